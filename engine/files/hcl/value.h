#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <variant>

#include "engine/files/hcl/source_file.h"

namespace scalecalc::hcl {

class Referent;
struct Unknown;

// Terraform calculates with 512 bits, and this with 53. Where that could have made a difference the number is
// `isRounded`: it is good enough for a setting, but not to be printed or compared with one very near it.
struct Number {
  double value = 0;
  bool isRounded = false;
};

// What an expression comes to. A collection may be partly unknown. It is cheap to copy, and never changes.
class Value {
 public:
  enum class Kind : std::uint8_t { Null, Bool, Number, String, Tuple, List, Set, Object, Map, Reference, Unknown };
  using Items = std::vector<Value>;
  using Entries = std::map<std::string, Value, std::less<>>;

  Value() = default;
  static Value ofBool(bool truth);
  static Value ofNumber(Number number);
  static Value ofWhole(std::int64_t whole) { return ofNumber({.value = static_cast<double>(whole)}); }
  static Value ofString(std::string text);
  // A set's items are sorted, and its repeats are dropped.
  static Value ofItems(Kind kind, Items items);
  static Value ofEntries(Kind kind, Entries entries);
  static Value ofReferent(Referent& referent);
  static Value ofUnknown(Unknown unknown);

  Kind kind() const { return kind_; }
  bool is(Kind kind) const { return kind_ == kind; }
  bool isNull() const { return is(Kind::Null); }
  bool isPrimitive() const { return is(Kind::Bool) || is(Kind::Number) || is(Kind::String); }
  bool hasItems() const { return is(Kind::Tuple) || is(Kind::List) || is(Kind::Set); }
  bool hasEntries() const { return is(Kind::Object) || is(Kind::Map); }
  bool isUnknown() const { return is(Kind::Unknown); }
  // Terraform itself would refuse the expression, which `try` and `can` tell from one that is only unknown.
  bool isError() const;
  // A reference counts as partly unknown, since only a provider knows all of a resource.
  bool isWhollyKnown() const { return isWhollyKnown_; }
  // With all that is within it, and roughly a unit for each 64 bytes of text.
  std::uint32_t size() const { return size_; }
  int depth() const { return depth_; }

  // Each needs a value of its kind.
  bool truth() const { return std::get<bool>(content_); }
  Number number() const { return std::get<Number>(content_); }
  const std::string& text() const { return *std::get<std::shared_ptr<const std::string>>(content_); }
  const Items& items() const { return *std::get<std::shared_ptr<const Items>>(content_); }
  const Entries& entries() const { return *std::get<std::shared_ptr<const Entries>>(content_); }
  Referent& referent() const { return *std::get<Referent*>(content_); }
  const Unknown& unknown() const { return *std::get<std::shared_ptr<const Unknown>>(content_); }

  // Two values with one identity are equal, even where they are unknown.
  std::string identity() const;
  // The same value, as set and read where `other` was.
  Value placedAs(const Value& other) const;

  // Of a list or a set: its first item, or if it is empty one of the kind that it would hold. Null if that is open.
  Value sampleItem() const;
  // The same collection, which holds items of the sample's kind even while it is empty.
  Value holding(const Value& sample) const { return holding(sample.kind_); }
  Value holding(Kind itemKind) const;

  // Where it was set: the literal, tfvars line or default, or else the expression that computed it.
  Span origin;
  // The resource whose attribute it is, if it has been passed on unchanged since.
  const Referent* readFrom = nullptr;

 private:
  void count(const Value& part);

  Kind kind_ = Kind::Null;
  Kind itemKind_ = Kind::Null;
  bool isWhollyKnown_ = true;
  std::uint16_t depth_ = 0;
  std::uint32_t size_ = 1;
  std::variant<bool, Number, std::shared_ptr<const std::string>, std::shared_ptr<const Items>,
               std::shared_ptr<const Entries>, Referent*, std::shared_ptr<const Unknown>>
      content_;
};

// A resource or a module call, whose attributes are worked out only when they are asked for.
class Referent {
 public:
  virtual ~Referent() = default;
  virtual const std::string& address() const = 0;
  virtual Value attribute(const std::string& name) = 0;
  // All of them as an object, or unknown if they cannot be listed.
  virtual Value members() = 0;
};

// Why a value cannot be worked out, and what is known of it all the same.
struct Unknown {
  enum class Reason {
    NotGiven,      // A variable, or something else that the user could tell us.
    Deployed,      // Only AWS or a provider knows it.
    NotEvaluated,  // A function that is not known here, or a case of one.
    Error,
  };

  Reason reason = Reason::Error;
  std::string subject;  // The variable, the attribute's address or the function.
  Span place;
  // Whether it is the subject itself, and not something worked out from it. Only then can the user give a part of it.
  bool isSubject = false;
  bool isPresent = false;  // It is neither null nor an empty string.
  std::string text;        // As a string, with a placeholder for each part that is not known.
  std::string knownText;   // Without the placeholders.
  std::string identity;
  std::vector<const Referent*> mentions;  // The resources that it may have come from.
  Value::Entries knownEntries;            // Of an object whose other keys are not known.
};

// `isSubject` is set.
Value unknownSubject(Unknown::Reason reason, const std::string& subject, const Span& place = {});
Value error();
Value notEvaluated(const std::string& what);
// The result of an operation on operands of which some part is unknown. It is unknown for the same reason.
Value unknownFrom(std::string_view operation, std::span<const Value> operands);
// Adds the resources that any part of the value was read from, or may have been.
void gatherMentions(const Value& value, std::vector<const Referent*>& mentions);
// The parts, which must be strings or unknown, run together. What is known of it is kept.
Value concatenated(std::span<const Value> parts);

}  // namespace scalecalc::hcl
