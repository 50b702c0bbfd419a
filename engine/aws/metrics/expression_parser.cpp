#include <algorithm>
#include <limits>

#include "engine/aws/metrics/expression.h"
#include "engine/base/input/typed.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/math.h"

namespace scalecalc {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";
constexpr std::string_view kNumberLetters = "0123456789.";
constexpr std::string_view kNameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

bool isNumberToken(std::string_view token) { return !token.empty() && kNumberLetters.contains(token[0]); }
bool isWordToken(std::string_view token) {
  return !token.empty() && !isNumberToken(token) && kNameLetters.contains(token[0]);
}

// The first token of the text, which is empty at its end.
std::string_view firstToken(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  if (isNumberToken(text) || isWordToken(text))
    return text.substr(0, text.find_first_not_of(isNumberToken(text) ? kNumberLetters : kNameLetters));
  for (const std::string_view sign : {"<=", ">=", "==", "!=", "&&", "||"}) {
    if (text.starts_with(sign)) return text.substr(0, 2);
  }
  std::size_t length = std::min<std::size_t>(text.size(), 1);
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;  // Keeps a character whole.
  return text.substr(0, length);
}

std::string_view tokenAfter(std::string_view token, std::string_view text) {
  return firstToken(text.substr(token.end() - text.begin()));
}

}  // namespace

// By precedence climbing. After a fault it reads no further.
class ExpressionParser {
 public:
  explicit ExpressionParser(std::string_view text) : text_(text), token_(firstToken(text)) {}

  std::expected<Expression, Text> parse() {
    binary(0, 0);
    if (!token_.empty()) fail(msg::kUnexpectedToken(excerpt(token_)));
    if (fault_) return std::unexpected(*fault_);
    if (result_.operands_.empty()) return std::unexpected(msg::kNamesNoMetric);
    return std::move(result_);
  }

 private:
  using Op = Expression::Op;

  struct Operator {
    std::string_view sign;
    Op op;
    int precedence;
  };

  static constexpr int kPowerPrecedence = 6;
  static constexpr Operator kOperators[] = {
      {"OR", Op::Or, 1},      {"||", Op::Or, 1},      {"AND", Op::And, 2},
      {"&&", Op::And, 2},     {"<", Op::Less, 3},     {"<=", Op::AtMost, 3},
      {">", Op::Greater, 3},  {">=", Op::AtLeast, 3}, {"==", Op::Equal, 3},
      {"!=", Op::Unequal, 3}, {"+", Op::Add, 4},      {"-", Op::Subtract, 4},
      {"*", Op::Multiply, 5}, {"/", Op::Divide, 5},   {"^", Op::Power, kPowerPrecedence}};
  static constexpr std::pair<std::string_view, Op> kFunctions[] = {
      {"IF", Op::If},   {"FILL", Op::Fill}, {"CEIL", Op::Ceil}, {"FLOOR", Op::Floor}, {"ABS", Op::Abs},
      {"MAX", Op::Max}, {"MIN", Op::Min},   {"SUM", Op::Sum},   {"AVG", Op::Avg},     {"TIME_SERIES", Op::TimeSeries}};

  std::size_t fail(const Text& reason) {
    if (!fault_) fault_ = msg::kAtCharacter(token_.begin() - text_.begin() + 1, reason);
    token_ = text_.substr(text_.size());
    return add(Op::Number, {});
  }

  void advance() { token_ = tokenAfter(token_, text_); }

  bool take(std::string_view sign) {
    if (token_ != sign) return false;
    advance();
    return true;
  }

  void expect(std::string_view sign) {
    if (!take(sign)) fail(msg::kExpectedSign(sign));
  }

  std::size_t add(Op op, std::vector<std::size_t> of, double value = std::numeric_limits<double>::quiet_NaN()) {
    auto& terms = result_.terms_;
    const bool isScalar = op != Op::Operand && op != Op::TimeSeries &&
                          std::ranges::all_of(of, [&](std::size_t each) { return terms[each].isScalar; });
    terms.push_back({op, std::move(of), isScalar, value});
    return terms.size() - 1;
  }

  std::size_t binary(int leastPrecedence, int depth) {
    if (depth > kDeepestExpression) return fail(msg::kNestedTooDeep(kDeepestExpression));
    std::size_t left = single(depth);
    while (true) {
      const Operator* found = std::ranges::find(kOperators, token_, &Operator::sign);
      if (found == std::end(kOperators) || found->precedence < leastPrecedence) return left;
      advance();
      const bool fromRight = found->op == Op::Power;
      left = add(found->op,
                 {left, fromRight ? binary(found->precedence, depth + 1) : binary(found->precedence + 1, depth)});
    }
  }

  std::size_t single(int depth) {
    if (take("-")) return add(Op::Negate, {binary(kPowerPrecedence, depth + 1)});
    if (take("(")) {
      const std::size_t inner = binary(0, depth + 1);
      expect(")");
      return inner;
    }
    if (isNumberToken(token_)) {
      const Typed number = typedAmount(token_);
      if (!number) return fail(number.error());
      advance();
      return add(Op::Number, {}, datapointOf(*number));
    }
    if (!isWordToken(token_) || std::ranges::contains(kOperators, token_, &Operator::sign))
      return fail(msg::kExpectedOperand);
    if (tokenAfter(token_, text_) == "(") return call(depth + 1);
    std::vector<std::string>& operands = result_.operands_;
    const std::size_t index = std::ranges::find(operands, token_) - operands.begin();
    if (index == operands.size()) operands.emplace_back(token_);
    advance();
    return add(Op::Operand, {index});
  }

  std::size_t call(int depth) {
    const auto* function = std::ranges::find(kFunctions, token_, [](const auto& each) { return each.first; });
    if (function == std::end(kFunctions)) {
      std::vector<Text> names;
      for (const auto& [name, op] : kFunctions) names.emplace_back(name);
      return fail(msg::kUnknownFunction(excerpt(token_), listed(names)));
    }
    advance();
    advance();
    Op op = function->second;
    if (op >= Op::Max && !take("[")) return fail(msg::kNeedsList(function->first));
    std::vector<std::size_t> of{binary(0, depth)};
    if (op >= Op::Max) {
      while (take(",")) of.push_back(binary(0, depth));
      expect("]");
    } else if (op == Op::If || op == Op::Fill) {
      expect(",");
      if (op == Op::Fill && token_ == "LINEAR") return fail(msg::kUnknownFunction(token_, "REPEAT"));
      if (op == Op::Fill && take("REPEAT"))
        op = Op::Repeat;
      else
        of.push_back(binary(0, depth));
      if (op == Op::If && take(",")) of.push_back(binary(0, depth));
    }
    expect(")");
    return add(op, std::move(of));
  }

  std::string_view text_;
  std::string_view token_;
  Expression result_;
  std::optional<Text> fault_;
};

std::expected<Expression, Text> Expression::parse(std::string_view text) {
  if (std::ssize(text) > kLongestExpression) return std::unexpected(msg::kExpressionTooLong(kLongestExpression));
  return ExpressionParser(text).parse();
}

std::string withOperandsRenamed(std::string_view text, const std::function<std::string(const std::string&)>& rename) {
  std::string renamed;
  std::size_t copied = 0;
  for (std::string_view token = firstToken(text); !token.empty(); token = tokenAfter(token, text)) {
    if (!isWordToken(token) || tokenAfter(token, text) == "(" || token == "AND" || token == "OR" || token == "REPEAT")
      continue;
    const std::size_t at = token.begin() - text.begin();
    renamed.append(text.substr(copied, at - copied)).append(rename(std::string(token)));
    copied = at + token.size();
  }
  return renamed.append(text.substr(copied));
}

}  // namespace scalecalc
