#include "engine/files/hcl/formatting.h"

#include <algorithm>

#include "engine/files/hcl/conversion.h"

namespace scalecalc::hcl {
namespace {

struct Verb {
  bool padsWithZeros = false;
  std::size_t width = 0;
  std::optional<std::size_t> position;  // From 1.
  char letter = '\0';
};

std::size_t takeSmallNumber(std::string_view& rest) {
  std::size_t number = 0;
  for (int digits = 0; digits < 2 && !rest.empty() && rest[0] >= '0' && rest[0] <= '9'; ++digits, rest.remove_prefix(1))
    number = 10 * number + (rest[0] - '0');
  return number;
}

// After the percent sign.
Verb takeVerb(std::string_view& rest) {
  Verb verb{.padsWithZeros = rest.starts_with('0')};
  rest.remove_prefix(verb.padsWithZeros ? 1 : 0);
  verb.width = takeSmallNumber(rest);
  if (rest.starts_with('[')) {
    rest.remove_prefix(1);
    verb.position = takeSmallNumber(rest);
    if (!rest.starts_with(']')) return verb;
    rest.remove_prefix(1);
  }
  verb.letter = rest.empty() ? '\0' : rest[0];
  rest.remove_prefix(rest.empty() ? 0 : 1);
  return verb;
}

bool isPlainAscii(const std::string& text) {
  return std::ranges::all_of(text, [](char letter) {
    return letter >= ' ' && letter <= '~' && !std::string_view("\"\\<>&").contains(letter);
  });
}

Value unpadded(char verb, const Value& argument) {
  if (argument.isUnknown()) return argument;
  if (verb == 's') return asString(argument);
  if (verb == 't') return asString(asBool(argument));
  if (verb == 'd') {
    const Value number = asNumber(argument);
    const bool isFraction = !number.isUnknown() && !number.number().isRounded && !wholeOf(number);
    return isFraction ? error() : asString(number);
  }
  const bool isSmallWhole = std::abs(wholeOf(argument).value_or(1'000'000)) < 1'000'000;
  if (verb == 'v' && (argument.is(Value::Kind::String) || argument.is(Value::Kind::Bool) || isSmallWhole))
    return asString(argument);
  if (verb == 'q' && argument.is(Value::Kind::String) && isPlainAscii(argument.text()))
    return Value::ofString("\"" + argument.text() + "\"");
  return notEvaluated("format()");
}

Value formatted(const Verb& verb, const Value& argument) {
  Value text = unpadded(verb.letter, argument);
  if (text.isUnknown() || verb.width == 0) return text;
  if (!isPlainAscii(text.text()) || text.text().starts_with('-') || (verb.letter != 'd' && verb.letter != 's'))
    return notEvaluated("format()");
  return Value::ofString(
      std::string(verb.width - std::min(verb.width, text.text().size()), verb.padsWithZeros ? '0' : ' ') + text.text());
}

}  // namespace

Value formatOf(Arguments given) {
  if (given[0].isUnknown()) return unknownFrom("format()", given);
  Value::Items parts;
  std::size_t position = 0;
  std::size_t furthest = 0;
  std::size_t size = 0;
  std::string_view rest = given[0].text();
  for (std::size_t percent = 0; (percent = rest.find('%')) != std::string_view::npos;) {
    parts.push_back(Value::ofString(std::string(rest.substr(0, percent))));
    rest.remove_prefix(percent + 1);
    const Verb verb = takeVerb(rest);
    if (verb.letter == '%') {
      parts.push_back(Value::ofString("%"));
      continue;
    }
    position = verb.position.value_or(position + 1);
    furthest = std::max(furthest, position);
    if (position == 0 || position >= given.size()) return error();
    parts.push_back(formatted(verb, given[position]));
    size += parts.back().size();
    if (size > kMostResultItems) return tooLarge();
    // After a verb that is not known here, what is left of it would be taken for text.
    if (!std::string_view("sdvtq").contains(verb.letter)) return notEvaluated("format()");
  }
  parts.push_back(Value::ofString(std::string(rest)));
  return furthest + 1 < given.size() ? error() : concatenated(parts);
}

Value formatlistOf(Arguments given) {
  const auto longest = std::ranges::find_if(given, &Value::hasItems);
  const std::size_t length = longest != given.end() ? longest->items().size() : 1;
  if (std::ranges::any_of(given, [&](const Value& each) { return each.hasItems() && each.items().size() != length; }))
    return error();
  Value::Items results;
  for (std::size_t i = 0, size = 0; i < length; ++i) {
    Value::Items row;
    for (const Value& each : given) row.push_back(each.hasItems() ? each.items()[i] : each);
    results.push_back(formatOf(row));
    size += results.back().size() + row.size();
    if (size > kMostResultItems) return tooLarge();
  }
  return Value::ofItems(Value::Kind::List, std::move(results));
}

}  // namespace scalecalc::hcl
