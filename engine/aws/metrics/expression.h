#pragma once

#include <cmath>
#include <expected>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/base/series.h"
#include "engine/words/text.h"

namespace scalecalc {

inline constexpr std::int64_t kLongestExpression = 2'048;  // As CloudWatch's.
inline constexpr int kDeepestExpression = 32;

// CloudWatch's metric math, evaluated one period at a time.
class Expression {
 public:
  static std::expected<Expression, Text> parse(std::string_view text);

  // Each name once, in the order that `evaluate` takes their datapoints.
  const std::vector<std::string>& operands() const { return operands_; }
  std::size_t size() const { return terms_.size(); }

  // Takes the periods in order, since FILL may repeat the last value. NaN is a missing datapoint, in and out.
  double evaluate(std::span<const double> datapoints);

 private:
  friend class ExpressionParser;

  enum class Op {
    Number,
    Operand,
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    And,
    Or,
    If,
    Fill,
    Repeat,
    Ceil,
    Floor,
    Abs,
    TimeSeries,
    Max,
    Min,
    Sum,
    Avg,
  };

  // Those that it is made of come before it.
  struct Term {
    Op op;
    std::vector<std::size_t> of;
    bool isScalar = false;
    double value = 0;  // The latest.
  };

  double combine(const Term& term) const;
  double choose(const Term& term) const;
  double reduce(const Term& term) const;

  std::vector<Term> terms_;
  std::vector<std::string> operands_;
};

// The same text with each of its names replaced.
std::string withOperandsRenamed(std::string_view text, const std::function<std::string(const std::string&)>& rename);

inline double datapointOf(Micro reading) {
  return reading == kMissing ? std::numeric_limits<double>::quiet_NaN() : static_cast<double>(reading) / kOne;
}

// A reading is never negative, so a result below 0 reads as 0.
inline Micro readingOfDatapoint(double datapoint) {
  if (std::isnan(datapoint)) return kMissing;
  return static_cast<Micro>(std::rint(std::clamp(datapoint * kOne, 0.0, 1.0 * kMostAmount)));
}

}  // namespace scalecalc
