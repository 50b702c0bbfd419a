#include "engine/files/hcl/expression_parser.h"

namespace scalecalc::hcl {
namespace {

using Written = Expression::Kind;

struct BinaryOperator {
  std::string_view sign;
  int binding;
};
// A longer sign comes before one that it starts with.
constexpr BinaryOperator kBinaryOperators[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4},
                                               {">=", 4}, {"<", 4},  {">", 4},  {"+", 5},  {"-", 5},
                                               {"*", 6},  {"/", 6},  {"%", 6}};

class ExpressionParser {
 public:
  ExpressionParser(Scanner& scanner, Lines lines) : in_(scanner), lines_(lines) {}

  Expression whole() {
    const Scanner::Nesting nesting(in_);
    const std::size_t start = next();
    Expression condition = operation(1);
    if (!take("?")) return condition;
    Expression whenTrue = whole();
    expect(":");
    Expression whenFalse = whole();
    return made(Written::Conditional, start, {},
                partsOf(std::move(condition), std::move(whenTrue), std::move(whenFalse)));
  }

  std::vector<Expression> loopHead() {
    Expression key{.kind = Written::Name};
    Expression item = name();
    if (take(",")) key = std::exchange(item, name());
    if (!takeWord("in")) in_.fail();
    Expression collection = whole();
    return partsOf(std::move(key), std::move(item), std::move(collection));
  }

 private:
  std::size_t next() {
    in_.skipSpace(lines_ == Lines::Continue);
    return in_.position();
  }

  // What is not taken is left with the space before it, so that a span ends with its last token.
  template <class Take>
  bool takeBy(Take attempt) {
    const std::size_t before = in_.position();
    next();
    if (attempt()) return true;
    in_.backTo(before);
    return false;
  }
  bool take(std::string_view sign) {
    return takeBy([&] { return in_.take(sign); });
  }
  bool takeWord(std::string_view word) {
    return takeBy([&] { return in_.takeWord(word); });
  }
  void expect(std::string_view sign) {
    next();
    in_.expect(sign);
  }

  ExpressionParser bracketed() const { return {in_, Lines::Continue}; }

  Expression made(Written kind, std::size_t start, std::string_view text = {},
                  std::vector<Expression> parts = {}) const {
    return {.kind = kind, .span = in_.spanFrom(start), .text = std::string(text), .parts = std::move(parts)};
  }

  Expression name() {
    const std::size_t start = next();
    const std::string_view word = in_.takeName();
    if (word.empty()) in_.fail();
    return made(Written::Name, start, word);
  }

  const BinaryOperator* takeOperator(int leastBinding) {
    const BinaryOperator* found = nullptr;
    const bool isTaken = takeBy([&] {
      found = std::ranges::find_if(kBinaryOperators, [&](const BinaryOperator& each) { return in_.take(each.sign); });
      return found != std::end(kBinaryOperators) && found->binding >= leastBinding;
    });
    return isTaken ? found : nullptr;
  }

  Expression operation(int leastBinding) {
    Scanner::Nesting nesting(in_);
    const std::size_t start = next();
    Expression left = unary();
    while (const BinaryOperator* taken = takeOperator(leastBinding)) {
      nesting.deepen();
      Expression right = operation(taken->binding + 1);
      left = made(Written::Operator, start, taken->sign, partsOf(std::move(left), std::move(right)));
    }
    return left;
  }

  Expression unary() {
    const std::size_t start = next();
    for (const std::string_view sign : {"-", "!"}) {
      if (!in_.take(sign)) continue;
      const Scanner::Nesting nesting(in_);
      Expression operand = unary();
      return made(Written::Operator, start, sign, partsOf(std::move(operand)));
    }
    return traversal(term(), start, false);
  }

  bool takeDot() {
    return takeBy([&] { return in_.peek(1) != '.' && in_.take("."); });
  }

  // After a dot comes a name, or an index in the old way: list.0.
  Expression afterDot(Expression owner, std::size_t start) {
    const std::size_t keyStart = next();
    const std::string_view digits = in_.rest().substr(0, in_.rest().find_first_not_of("0123456789"));
    if (digits.empty()) {
      const std::string attribute = name().text;
      return made(Written::Attribute, start, attribute, partsOf(std::move(owner)));
    }
    in_.advance(digits.size());
    return made(Written::Index, start, {}, partsOf(std::move(owner), made(Written::Number, keyStart, digits)));
  }

  Expression splatOf(Expression list, std::size_t start, bool isOld) {
    Expression each = traversal(made(Written::Name, start, "*"), start, isOld);
    return made(Written::Splat, start, {}, partsOf(std::move(list), std::move(each)));
  }

  // The old splat, list.*.id, covers only the dots after it. The new one covers all that follows.
  Expression traversal(Expression value, std::size_t start, bool onlyDots) {
    for (Scanner::Nesting nesting(in_); !in_.failed(); nesting.deepen()) {
      if (takeDot()) {
        value = take("*") ? splatOf(std::move(value), start, true) : afterDot(std::move(value), start);
      } else if (onlyDots || !take("[")) {
        break;
      } else if (take("*")) {
        expect("]");
        value = splatOf(std::move(value), start, false);
      } else {
        Expression key = bracketed().whole();
        bracketed().expect("]");
        value = made(Written::Index, start, {}, partsOf(std::move(value), std::move(key)));
      }
    }
    return value;
  }

  Expression term() {
    const std::size_t start = next();
    if (in_.peek() == '"') return readQuoted(in_);
    if (in_.rest().starts_with("<<")) return readHeredoc(in_);
    if (const std::string_view digits = in_.takeNumber(); !digits.empty()) return made(Written::Number, start, digits);
    if (in_.take("[")) return bracketed().tuple(start);
    if (in_.take("{")) return bracketed().object(start);
    if (in_.take("(")) {
      Expression inner = bracketed().whole();
      bracketed().expect(")");
      return inner;
    }
    std::string word = name().text;
    // A provider's function is called as provider::aws::arn_parse().
    while (in_.take("::")) word += "::" + name().text;
    if (take("(")) return bracketed().call(word, start);
    if (word == "null") return made(Written::Null, start);
    return made(word == "true" || word == "false" ? Written::Bool : Written::Name, start, word);
  }

  std::vector<Expression> itemsUntil(std::string_view closing) {
    std::vector<Expression> items;
    while (!take(closing) && !in_.failed()) {
      const std::size_t start = next();
      items.push_back(whole());
      if (closing == ")" && take("..."))
        items.back() = made(Written::Spread, start, {}, partsOf(std::move(items.back())));
      if (take(",")) continue;
      expect(closing);
      break;
    }
    return items;
  }

  Expression call(const std::string& function, std::size_t start) {
    std::vector<Expression> arguments = itemsUntil(")");
    return made(Written::Call, start, function, std::move(arguments));
  }

  Expression tuple(std::size_t start) {
    if (takeWord("for")) return loop(start, "]");
    std::vector<Expression> items = itemsUntil("]");
    return made(Written::Tuple, start, {}, std::move(items));
  }

  Expression loop(std::size_t start, std::string_view closing) {
    std::vector<Expression> parts = loopHead();
    const std::size_t condition = parts.size();
    parts.push_back(made(Written::Bool, start, "true"));
    expect(":");
    parts.push_back(whole());
    if (closing == "}") {
      expect("=>");
      parts.push_back(whole());
    }
    const bool isGrouped = take("...");
    if (takeWord("if")) parts[condition] = whole();
    expect(closing);
    return made(Written::For, start, isGrouped ? "..." : "", std::move(parts));
  }

  Expression object(std::size_t start) {
    if (takeWord("for")) return loop(start, "}");
    std::vector<Expression> parts;
    ExpressionParser line(in_, Lines::End);
    while (!take("}") && !in_.failed()) {
      next();
      const bool isBracketed = in_.peek() == '(';
      parts.push_back(line.whole());
      // A bare word is a key, and no reference.
      if (parts.back().kind == Written::Name && !isBracketed) parts.back().kind = Written::String;
      if (!line.take("=")) line.expect(":");
      parts.push_back(line.whole());
      line.next();
      if (!in_.take(",") && !in_.take("\n") && in_.peek() != '}') in_.fail();
    }
    return made(Written::Object, start, {}, std::move(parts));
  }

  Scanner& in_;
  Lines lines_;
};

}  // namespace

Expression readExpression(Scanner& scanner, Lines lines) { return ExpressionParser(scanner, lines).whole(); }

std::vector<Expression> readLoopHead(Scanner& scanner) { return ExpressionParser(scanner, Lines::Continue).loopHead(); }

Parsed<Expression> parseExpression(std::string_view text, const Span& span) {
  Scanner scanner(text, span);
  Expression expression = readExpression(scanner, Lines::Continue);
  scanner.skipSpace(true);
  return scanner.finish(std::move(expression));
}

}  // namespace scalecalc::hcl
