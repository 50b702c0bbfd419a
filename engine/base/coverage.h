#pragma once

#include <span>

#include "engine/base/diagnostic.h"

namespace scalecalc {

// The ids of what a review can leave unread, from which its headline says why it is incomplete.
namespace unread {
inline constexpr std::string_view kModule = "module";
inline constexpr std::string_view kFile = "file";
inline constexpr std::string_view kOtherTool = "tool";
inline constexpr std::string_view kValue = "value";
inline constexpr std::string_view kLimits = "limits";
inline constexpr std::string_view kRefused = "refused";
}  // namespace unread

// What an answer rests on: what was read, what had to be assumed, and what was left unread. It travels with every
// result, and it alone can turn an `AllClear` into words.
class Coverage {
 public:
  // Each ignores empty words and a repeat.
  void noteRead(const Text& what);
  void assume(const Text& what);
  // `Severity::Warning` says that the part may hold settings which would change the answer.
  void leaveUnread(const Text& what, Severity severity = Severity::Note);
  void leaveUnread(Diagnostic unread);
  void absorb(const Coverage& other);
  // Takes back a remark that is made elsewhere.
  void withdraw(const Text& what);

  const std::vector<Text>& read() const { return read_; }
  const Diagnostics& assumed() const { return assumed_; }
  const Diagnostics& unread() const { return unread_; }
  // What was left unread, and then what was assumed.
  std::vector<Text> cautions() const;

  // The claim if nothing was found and nothing was left unread, and `otherwise` if something was.
  Text headline(const AllClear& claim, std::span<const Diagnostic> findings, const Text& otherwise) const;

 private:
  std::vector<Text> read_;
  Diagnostics assumed_;
  Diagnostics unread_;
};

}  // namespace scalecalc
