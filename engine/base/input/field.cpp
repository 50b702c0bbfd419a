#include "engine/base/input/field.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

Text notAChoice(const Field& field, std::string_view typed) {
  std::vector<Text> keys;
  for (const Choice& choice : field.choices) keys.emplace_back(choice.key);
  return msg::kNotAChoice(excerpt(typed), listed(keys));
}

Typed typedChoice(const Field& field, std::string_view typed) {
  const std::string key = looseKey(typed);
  for (const Choice& choice : field.choices) {
    if (key == looseKey(choice.key) || key == looseKey(choice.label.en) || key == looseKey(choice.label.ja)) {
      return choice.value;
    }
  }
  return std::unexpected(notAChoice(field, typed));
}

Typed typedSwitch(std::string_view typed) {
  const std::string word = plainText(typed);
  if (word == "true" || word == "yes" || word == "on" || word == "1") return 1;
  if (word == "false" || word == "no" || word == "off" || word == "0") return 0;
  return std::unexpected(msg::kNotAChoice(excerpt(typed), listed({"true", "false"})));
}

Typed typedDeadline(std::string_view typed) {
  // Nobody writes a number of seconds with a zero before it, so 0900 is on the clock.
  if (const Typed time = typedTimeOfDay(typed); time && plainText(typed).starts_with('0'))
    return deadlineOnClock(*time);
  const Typed seconds = typedDuration(typed);
  if (seconds) return *seconds < 0 ? std::unexpected(msg::kNegative) : seconds;
  const Typed timeOfDay = typedClockReading(typed);
  return timeOfDay ? deadlineOnClock(*timeOfDay) : seconds;
}

Typed typedValue(const Field& field, std::string_view typed) {
  if (field.read != nullptr) return field.read(typed);
  switch (field.unit) {
    case Unit::Whole: return typedCount(typed);
    case Unit::Duration: return typedDuration(typed);
    case Unit::TimeOfDay: return typedClockReading(typed);
    case Unit::Deadline: return typedDeadline(typed);
    case Unit::Date: return plainText(typed) == msg::kUndated.en ? Typed(0) : typedDate(typed);
    case Unit::Choice: return typedChoice(field, typed);
    case Unit::Switch: return typedSwitch(typed);
    default: return typedAmount(typed);
  }
}

// A time of day is the first such after the start.
Typed secondsUntil(std::string_view typed, const std::optional<Instant>& start, const Text& otherwise) {
  const Typed timeOfDay = typedTimeOfDay(typed);
  const auto instant = typedInstant(typed);
  if (!timeOfDay && !instant) return std::unexpected(otherwise);
  if (!start || (instant && start->localSeconds < kDay)) return std::unexpected(msg::kClockNeedsStart);
  if (timeOfDay) return floorMod(*timeOfDay - start->localSeconds, kDay);
  return instant->utcOffsetSeconds ? instant->epochSeconds() - start->epochSeconds()
                                   : instant->localSeconds - start->localSeconds;
}

bool inMillionths(Unit unit) { return unit == Unit::Amount || unit == Unit::Percent || unit == Unit::Dollars; }

std::expected<void, Text> checkRange(const Field& field, std::int64_t value) {
  if (!field.choices.empty()) {
    if (choiceOf(field.choices, value) != nullptr) return {};
    return std::unexpected(notAChoice(field, std::to_string(value)));
  }
  if (field.unit == Unit::Switch || field.unit == Unit::TimeOfDay || field.unit == Unit::Date) return {};
  if (field.unit == Unit::Deadline && isOnClock(value)) return {};
  if (value > field.most) return std::unexpected(msg::kTooLarge(shownValue(field, field.most)));
  if (value >= field.least) return {};
  if (value < 0 && field.least >= 0) return std::unexpected(msg::kNegative);
  if (field.least == 1 && inMillionths(field.unit)) return std::unexpected(msg::kNotPositive);
  return std::unexpected(msg::kTooSmall(shownValue(field, field.least)));
}

}  // namespace

bool Input::given() const {
  if (field_->unit == Unit::Words) return !words().empty();
  return plain_ ? field_->required || value() != field_->byDefault.value_or(0) : value().has_value();
}

std::expected<void, Text> Input::set(std::int64_t value) const {
  const auto inRange = checkRange(*field_, value);
  if (inRange) set_(member_, value);
  return inRange;
}

std::expected<void, Text> Input::type(std::string_view typed) const {
  const bool blank = plainText(typed).empty();
  if (blank && field_->required) return std::unexpected(msg::kRequired);
  if (field_->unit == Unit::Words) {
    if (std::ssize(typed) > field_->most) return std::unexpected(msg::kNameTooLong(field_->most));
    words() = blank ? "" : typed;
    return {};
  }
  if (blank) {
    reset();
    return {};
  }
  Typed value = load_ ? typedLoad(typed, *load_) : typedValue(*field_, typed);
  if (!value && isMoment_) value = secondsUntil(typed, start_, value.error());
  return value ? set(*value) : std::unexpected(value.error());
}

std::string Input::written() const {
  if (field_->unit == Unit::Words) return words();
  if (!effective()) return "";
  const std::int64_t held = *effective();
  if (inMillionths(field_->unit)) return exactDecimal(held);
  switch (field_->unit) {
    case Unit::Choice: return std::string(choiceOf(field_->choices, held)->key);
    case Unit::Switch: return held != 0 ? "true" : "false";
    case Unit::TimeOfDay:
    case Unit::Date: return shownValue(*field_, held).en;
    case Unit::Deadline: return isOnClock(held) ? clockTime(held) : std::to_string(held);
    default: return std::to_string(held);
  }
}

Text Input::shown() const {
  if (field_->unit == Unit::Words) return words();
  if (load_ && value() >= 0) return shownLoad(*value(), *load_);
  return effective() ? shownValue(*field_, *effective()) : Text();
}

void append(Inputs& inputs, const Inputs& more) { inputs.insert(inputs.end(), more.begin(), more.end()); }

const Input* inputNamed(const Inputs& inputs, std::string_view name) {
  for (const Input& input : inputs) {
    if (sameKey(name, input.field().flag) || sameKey(name, input.field().key)) return &input;
  }
  return nullptr;
}

Text shownValue(const Field& field, std::int64_t value) {
  if (const Choice* choice = choiceOf(field.choices, value)) return choice->label;
  switch (field.unit) {
    case Unit::Duration: return settingDuration(value);
    case Unit::Amount: return decimal(value, 6);
    case Unit::Percent: return decimal(value, 6) + " %";
    case Unit::Dollars: return "$" + decimal(value, 6);
    case Unit::TimeOfDay: return clockTime(value);
    case Unit::Deadline: return isOnClock(value) ? Text(clockTime(value)) : settingDuration(value);
    case Unit::Date: return value == 0 ? Text(msg::kUndated) : isoDate(value);
    case Unit::Switch: return value != 0 ? msg::kYes : msg::kNo;
    default: return value;
  }
}

const Choice* choiceOf(std::span<const Choice> choices, std::int64_t value) {
  for (const Choice& choice : choices) {
    if (choice.value == value) return &choice;
  }
  return nullptr;
}

const Choice* choiceNamed(std::span<const Choice> choices, std::string_view key) {
  for (const Choice& choice : choices) {
    if (choice.key == key) return &choice;
  }
  return nullptr;
}

}  // namespace scalecalc
