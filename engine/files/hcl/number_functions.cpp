#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/files/hcl/conversion.h"
#include "engine/files/hcl/functions.h"
#include "engine/files/hcl/operators.h"

namespace scalecalc::hcl {
namespace {

Value absOf(Arguments given) {
  return Value::ofNumber({.value = std::abs(given[0].number().value), .isRounded = given[0].number().isRounded});
}

Value wholeNear(Number number, double whole) {
  // 10 × 1.1 may be a hair over 11 or under it, and only Terraform's own arithmetic can say which.
  if (!orderOf(number, {.value = std::round(number.value)})) return notEvaluated("the rounding of a fraction");
  return Value::ofNumber({.value = whole + 0.0});
}
Value ceilOf(Arguments given) { return wholeNear(given[0].number(), std::ceil(given[0].number().value)); }
Value floorOf(Arguments given) { return wholeNear(given[0].number(), std::floor(given[0].number().value)); }

// The one that wins is returned as it is, so that it still knows where it was set.
template <class Order>
Value extremeOf(Arguments given) {
  const Value& extreme =
      *std::ranges::min_element(given, Order(), [](const Value& each) { return each.number().value; });
  const bool isInDoubt =
      std::ranges::any_of(given, [&](const Value& each) { return !orderOf(each.number(), extreme.number()); });
  return isInDoubt ? Value::ofNumber({.value = extreme.number().value, .isRounded = true}).placedAs(extreme) : extreme;
}

Value signumOf(Arguments given) { return Value::ofWhole(std::clamp<std::int64_t>(*wholeOf(given[0]), -1, 1)); }

// Terraform works these two out in doubles as well, but not with the same library.
Value approximately(double result, bool isExact) {
  if (!std::isfinite(result)) return notEvaluated("a number of many digits");
  Value value = Value::ofNumber({.value = result});
  return isExact && wholeOf(value) ? value : Value::ofNumber({.value = result, .isRounded = true});
}
Value powOf(Arguments given) {
  return approximately(std::pow(given[0].number().value, given[1].number().value),
                       wholeOf(given[0]) && wholeOf(given[1]) >= 0);
}
Value logOf(Arguments given) {
  return approximately(std::log(given[0].number().value) / std::log(given[1].number().value), false);
}

Value parseintOf(Arguments given) {
  constexpr std::int64_t kLargestPlainBase = 36;
  if (!given[0].is(Value::Kind::String)) return error();
  const std::string& text = given[0].text();
  const std::int64_t base = *wholeOf(given[1]);
  if (base < 2 || base > kLargestPlainBase || text.starts_with('+') || text.size() > 9)
    return notEvaluated("parseint()");
  std::int64_t whole = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), whole, static_cast<int>(base));
  return fault == std::errc() && end == text.data() + text.size() ? Value::ofWhole(whole) : error();
}

Value sumOf(Arguments given) {
  if (given[0].items().empty()) return error();
  Value total = asNumber(given[0].items().front());
  for (const Value& item : std::span(given[0].items()).subspan(1)) total = binaryOperation("+", total, item);
  return total;
}

Value rangeOf(Arguments given) {
  constexpr std::size_t kLongestRange = 1'024;
  Value next = given.size() > 1 ? given[0] : Value::ofWhole(0);
  const Number end = given[given.size() > 1 ? 1 : 0].number();
  const bool descends = end.value < next.number().value;
  const Value step = given.size() > 2 ? given[2] : Value::ofWhole(descends ? -1 : 1);
  const double stride = step.number().value;
  if (stride == 0) return notEvaluated("range()");
  if (end.value != next.number().value && (stride < 0) != descends) return error();

  Value::Items items;
  for (; !next.isUnknown() && !next.number().isRounded && !end.isRounded; next = binaryOperation("+", next, step)) {
    if (stride < 0 ? next.number().value <= end.value : next.number().value >= end.value)
      return Value::ofItems(Value::Kind::List, std::move(items));
    if (items.size() == kLongestRange) return error();
    items.push_back(next);
  }
  return notEvaluated("a range of fractions");
}

constexpr Function kNumberFunctions[] = {{"abs", "n", absOf},
                                         {"ceil", "n", ceilOf},
                                         {"floor", "n", floorOf},
                                         {"min", "n+", extremeOf<std::less<>>},
                                         {"max", "n+", extremeOf<std::greater<>>},
                                         {"signum", "w", signumOf},
                                         {"pow", "nn", powOf},
                                         {"log", "nn", logOf},
                                         {"parseint", "aw", parseintOf},
                                         {"sum", "l", sumOf},
                                         {"range", "nNN", rangeOf, Function::Takes::Known, Value::Kind::Number}};

}  // namespace

std::span<const Function> numberFunctions() { return kNumberFunctions; }

}  // namespace scalecalc::hcl
