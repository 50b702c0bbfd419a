#include "engine/files/hcl/value.h"

#include <algorithm>

#include "engine/base/text/fingerprint.h"
#include "engine/files/read/unresolved.h"

namespace scalecalc::hcl {
namespace {

constexpr std::size_t kBytesPerUnit = 64;
constexpr std::uint32_t kSizePastEveryLimit = 1U << 30;
// An alarm has few actions, so a value that mentions more resources than this ties nothing.
constexpr std::size_t kMostMentions = 64;
constexpr std::size_t kLongestUnknownText = 2'048;

// Terraform orders a set's strings and numbers as such, with anything else after them by its written form.
bool comesFirstInSet(const Value& one, const Value& other) {
  if (one.kind() != other.kind()) return std::pair(one.isNull(), one.kind()) < std::pair(other.isNull(), other.kind());
  if (one.is(Value::Kind::String)) return one.text() < other.text();
  if (one.is(Value::Kind::Number)) return one.number().value < other.number().value;
  return one.identity() < other.identity();
}

// An error outranks a value that is only unknown.
const Value* firstUnknownIn(std::span<const Value> values) {
  const Value* first = nullptr;
  const auto consider = [&](const Value* found) {
    if (first == nullptr || (found != nullptr && found->isError() && !first->isError())) first = found;
  };
  for (const Value& value : values) {
    if (value.isUnknown() || value.is(Value::Kind::Reference)) consider(&value);
    if (value.isWhollyKnown()) continue;
    if (value.hasItems()) consider(firstUnknownIn(value.items()));
    if (!value.hasEntries()) continue;
    for (const auto& [key, entry] : value.entries()) consider(firstUnknownIn({&entry, 1}));
  }
  return first;
}

// It keeps the identity of a long calculation short.
std::string digestOf(const std::string& identity) { return "\x01" + std::to_string(fingerprintOf(identity)) + "\x01"; }

}  // namespace

Value Value::ofBool(bool truth) {
  Value value;
  value.kind_ = Kind::Bool;
  value.content_ = truth;
  return value;
}

Value Value::ofNumber(Number number) {
  Value value;
  value.kind_ = Kind::Number;
  value.content_ = number;
  return value;
}

Value Value::ofString(std::string text) {
  Value value;
  value.kind_ = Kind::String;
  value.size_ += text.size() / kBytesPerUnit;
  value.content_ = std::make_shared<const std::string>(std::move(text));
  return value;
}

void Value::count(const Value& part) {
  isWhollyKnown_ = isWhollyKnown_ && part.isWhollyKnown_;
  size_ = std::min(size_ + part.size_, kSizePastEveryLimit);
  depth_ = std::max<std::uint16_t>(depth_, part.depth_ + 1);
}

Value Value::ofItems(Kind kind, Items items) {
  if (const auto failed = std::ranges::find_if(items, &Value::isError); failed != items.end()) return *failed;
  if (kind == Kind::Set) {
    std::ranges::stable_sort(items, comesFirstInSet);
    const auto repeats =
        std::ranges::unique(items, [](const Value& one, const Value& next) { return !comesFirstInSet(one, next); });
    items.erase(repeats.begin(), repeats.end());
  }
  Value value;
  value.kind_ = kind;
  for (const Value& item : items) value.count(item);
  value.content_ = std::make_shared<const Items>(std::move(items));
  return value;
}

Value Value::ofEntries(Kind kind, Entries entries) {
  Value value;
  value.kind_ = kind;
  for (const auto& [key, entry] : entries) {
    if (entry.isError()) return entry;
    value.count(entry);
    value.size_ += key.size() / kBytesPerUnit;
  }
  value.content_ = std::make_shared<const Entries>(std::move(entries));
  return value;
}

Value Value::ofReferent(Referent& referent) {
  Value value;
  value.kind_ = Kind::Reference;
  value.isWhollyKnown_ = false;
  value.content_ = &referent;
  return value;
}

Value Value::ofUnknown(Unknown unknown) {
  Value value;
  value.kind_ = Kind::Unknown;
  value.isWhollyKnown_ = false;
  for (const auto& [key, entry] : unknown.knownEntries) value.count(entry);
  value.content_ = std::make_shared<const Unknown>(std::move(unknown));
  return value;
}

bool Value::isError() const { return isUnknown() && unknown().reason == Unknown::Reason::Error; }

std::string Value::identity() const {
  if (isNull()) return "~";
  if (is(Kind::Bool)) return truth() ? "T" : "F";
  if (is(Kind::Number)) return printJson(exactJson(number().value));
  if (is(Kind::String)) return "\"" + text() + "\"";
  if (is(Kind::Reference)) return digestOf(referent().address());
  if (isUnknown()) return unknown().identity;
  std::string whole = hasItems() ? "[" : "{";
  if (hasItems()) {
    for (const Value& item : items()) whole += item.identity() + ";";
    return whole + "]";
  }
  for (const auto& [key, entry] : entries()) whole += key + ":" + entry.identity() + ";";
  return whole + "}";
}

Value Value::sampleItem() const {
  if (!items().empty()) return items().front();
  if (itemKind_ == Kind::Bool) return ofBool(false);
  if (itemKind_ == Kind::Number) return ofWhole(0);
  if (itemKind_ == Kind::String) return ofString("");
  if (itemKind_ == Kind::Object || itemKind_ == Kind::Map) return ofEntries(Kind::Map, {});
  return itemKind_ >= Kind::Tuple && itemKind_ <= Kind::Set ? ofItems(Kind::List, {}) : Value();
}

Value Value::holding(Kind itemKind) const {
  Value typed = *this;
  if (itemKind_ == Kind::Null && (is(Kind::List) || is(Kind::Set))) typed.itemKind_ = itemKind;
  return typed;
}

Value Value::placedAs(const Value& other) const {
  Value placed = *this;
  placed.origin = other.origin;
  placed.readFrom = other.readFrom;
  return placed;
}

Value unknownSubject(Unknown::Reason reason, const std::string& subject, const Span& place) {
  return Value::ofUnknown({.reason = reason,
                           .subject = subject,
                           .place = place,
                           .isSubject = true,
                           .text = placeholderFor(subject),
                           .identity = digestOf(subject)});
}

Value error() { return Value::ofUnknown({.reason = Unknown::Reason::Error, .text = placeholderFor("")}); }

Value notEvaluated(const std::string& what) {
  return Value::ofUnknown({.reason = Unknown::Reason::NotEvaluated,
                           .subject = what,
                           .text = placeholderFor(""),
                           .identity = digestOf(what)});
}

void gatherMentions(const Value& value, std::vector<const Referent*>& mentions) {
  const auto add = [&](const Referent* referent) {
    if (referent != nullptr && mentions.size() < kMostMentions && !std::ranges::contains(mentions, referent))
      mentions.push_back(referent);
  };
  add(value.is(Value::Kind::Reference) ? &value.referent() : value.readFrom);
  if (value.isUnknown()) {
    for (const Referent* each : value.unknown().mentions) add(each);
  } else if (value.hasItems()) {
    for (const Value& item : value.items()) gatherMentions(item, mentions);
  } else if (value.hasEntries()) {
    for (const auto& [key, entry] : value.entries()) gatherMentions(entry, mentions);
  }
}

Value unknownFrom(std::string_view operation, std::span<const Value> operands) {
  const Value* cause = firstUnknownIn(operands);
  if (cause != nullptr && cause->isError()) return *cause;
  Unknown result{.reason = Unknown::Reason::NotEvaluated, .subject = std::string(operation)};
  if (cause != nullptr && cause->isUnknown())
    result = {.reason = cause->unknown().reason, .subject = cause->unknown().subject, .place = cause->unknown().place};
  else if (cause != nullptr)
    result = {.reason = Unknown::Reason::Deployed, .subject = cause->referent().address()};

  std::string identity(operation);
  for (const Value& operand : operands) {
    identity += "," + operand.identity();
    gatherMentions(operand, result.mentions);
  }
  result.identity = digestOf(identity);
  result.text = placeholderFor(cause != nullptr ? result.subject : "");
  return Value::ofUnknown(std::move(result));
}

Value concatenated(std::span<const Value> parts) {
  const auto isEmpty = [](const Value& part) { return !part.isUnknown() && part.text().empty(); };
  if (std::ranges::count_if(parts, std::not_fn(isEmpty)) == 1) return *std::ranges::find_if_not(parts, isEmpty);
  std::string text;
  for (const Value& part : parts) text += part.isUnknown() ? part.unknown().text : part.text();
  if (std::ranges::none_of(parts, &Value::isUnknown)) return Value::ofString(std::move(text));

  Value whole = unknownFrom("", parts);
  if (whole.isError() || text.size() > kLongestUnknownText) return whole;
  Unknown result = whole.unknown();
  result.text = std::move(text);
  // However the pieces were put together, equal text must have one identity.
  result.identity.clear();
  for (const Value& part : parts) {
    result.knownText += part.isUnknown() ? part.unknown().knownText : part.text();
    result.identity += part.isUnknown() ? part.unknown().identity : part.text();
    result.isPresent = result.isPresent || (part.isUnknown() ? part.unknown().isPresent : !part.text().empty());
  }
  return Value::ofUnknown(std::move(result));
}

}  // namespace scalecalc::hcl
