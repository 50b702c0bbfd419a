#pragma once

#include "engine/base/input/json.h"

namespace scalecalc {

// In a template, what stands for a value that cannot be worked out:
//   kUnresolved  the variable or parameter that would settle it, or "" if none would
//   "text"       as much as is known of it, with the rest marked
//   "known"      the same without the marks
//   "deployed"   true if only AWS knows it, so that a plan would settle it sooner than the user could
//   "cause"      the construct that is not evaluated, with its file and line, if that is why
inline constexpr std::string_view kUnresolved = "scalecalc:unresolved";
Json unresolved(const std::string& name, const std::string& text);
bool isUnresolved(const Json& value);
// What is worked out from an unresolved value is unresolved for the same reason.
Json dependentOn(const Json& value);

// "FILL_IN_Queue.QueueName", in characters that any name may have.
std::string placeholderFor(std::string_view name);
// A value's text, or what is known of an unresolved one's.
std::string markedText(const Json& value);
// The same without the marks.
std::string knownText(const Json& value);

// Text with unresolved parts is unresolved as a whole.
class Concatenation {
 public:
  void add(const Json& part);
  Json result() const;

 private:
  std::string text_;
  std::string knownText_;
  Json unknown_;
};

}  // namespace scalecalc
