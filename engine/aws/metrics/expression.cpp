#include "engine/aws/metrics/expression.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace scalecalc {
namespace {

constexpr double kNoDatapoint = std::numeric_limits<double>::quiet_NaN();

double orZero(double datapoint) { return std::isnan(datapoint) ? 0 : datapoint; }

// By squares and square roots, which unlike libraries' powers are the same everywhere to the last bit.
double power(double base, double exponent) {
  if (exponent < 0) return base == 0 ? kNoDatapoint : 1 / power(base, -exponent);
  double result = 1;
  double square = base;
  for (auto whole = static_cast<std::int64_t>(std::min(exponent, 1e18)); whole > 0; whole /= 2, square *= square)
    result *= whole % 2 == 1 ? square : 1;
  double root = base;
  double fraction = exponent - std::floor(exponent);
  for (int bit = 0; bit < 53 && fraction > 0; ++bit) {
    root = std::sqrt(root);
    fraction *= 2;
    result *= fraction >= 1 ? root : 1;
    fraction -= std::floor(fraction);
  }
  return result;
}

}  // namespace

// A series has a point wherever one of its operands' series has, and there a missing operand counts as 0.
double Expression::combine(const Term& term) const {
  const Term& left = terms_[term.of[0]];
  const Term& right = terms_[term.of[1]];
  const auto hasPoint = [](const Term& each) { return !each.isScalar && !std::isnan(each.value); };
  if (!term.isScalar && !hasPoint(left) && !hasPoint(right)) return kNoDatapoint;
  const double a = orZero(left.value);
  const double b = orZero(right.value);
  switch (term.op) {
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return b == 0 ? kNoDatapoint : a / b;
    case Op::Power: return power(a, b);
    case Op::Less: return a < b;
    case Op::AtMost: return a <= b;
    case Op::Greater: return a > b;
    case Op::AtLeast: return a >= b;
    case Op::Equal: return a == b;
    case Op::Unequal: return a != b;
    case Op::And: return a != 0 && b != 0;
    default: return a != 0 || b != 0;
  }
}

// As the tables of AWS's guide have it.
double Expression::choose(const Term& term) const {
  const Term& condition = terms_[term.of[0]];
  const Term& whenTrue = terms_[term.of[1]];
  if (std::isnan(condition.value) || (condition.value == 0 && term.of.size() < 3)) return kNoDatapoint;
  const double chosen = condition.value != 0 ? whenTrue.value : terms_[term.of[2]].value;
  return condition.isScalar || whenTrue.isScalar ? chosen : orZero(chosen);
}

double Expression::reduce(const Term& term) const {
  if (std::ranges::all_of(term.of, [&](std::size_t each) { return std::isnan(terms_[each].value); }))
    return kNoDatapoint;
  double result = orZero(terms_[term.of[0]].value);
  for (const std::size_t each : std::span(term.of).subspan(1)) {
    const double value = orZero(terms_[each].value);
    if (term.op == Op::Max || term.op == Op::Min)
      result = term.op == Op::Max ? std::max(result, value) : std::min(result, value);
    else
      result += value;
  }
  return term.op == Op::Avg ? result / static_cast<double>(term.of.size()) : result;
}

double Expression::evaluate(std::span<const double> datapoints) {
  for (Term& term : terms_) {
    if (term.op == Op::Number) continue;
    const double first = term.op == Op::Operand ? datapoints[term.of[0]] : terms_[term.of[0]].value;
    switch (term.op) {
      case Op::Operand:
      case Op::TimeSeries: term.value = first; break;
      case Op::Negate: term.value = -first; break;
      case Op::Ceil: term.value = std::ceil(first); break;
      case Op::Floor: term.value = std::floor(first); break;
      case Op::Abs: term.value = std::abs(first); break;
      case Op::Fill: term.value = std::isnan(first) ? terms_[term.of[1]].value : first; break;
      case Op::Repeat: term.value = std::isnan(first) ? term.value : first; break;
      case Op::If: term.value = choose(term); break;
      default: term.value = term.op >= Op::Max ? reduce(term) : combine(term);
    }
  }
  return terms_.back().value;
}

}  // namespace scalecalc
