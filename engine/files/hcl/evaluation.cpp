#include "engine/files/hcl/evaluation.h"

#include <algorithm>

#include "engine/files/hcl/conversion.h"
#include "engine/files/hcl/functions.h"
#include "engine/files/hcl/operators.h"

namespace scalecalc::hcl {
namespace {

constexpr int kDeepestEvaluation = 300;
constexpr int kDeepestValue = 60;
// About 32 MB of text. Sharing lets a few lines double a value far past what memory could hold.
constexpr std::uint32_t kLargestValue = 500'000;

// The places of a `For`'s parts.
struct LoopPart {
  enum : std::size_t { KeyName, ItemName, Collection, Condition, Result, ValueOfKey };
};

class Evaluator {
 public:
  Evaluator(Scope& scope, const Binding* bindings) : scope_(scope), bindings_(bindings) {}

  Value valueOf(const Expression& expression) {
    Budget& budget = scope_.budget();
    budget.spend(1);
    if (budget.depth > kDeepestEvaluation) budget.exhaust();
    if (budget.isSpent()) return error();
    ++budget.depth;
    Value value = byKind(expression);
    --budget.depth;
    if (value.size() > kLargestValue || value.depth() > kDeepestValue) budget.exhaust();
    return budget.isSpent() ? error() : placed(std::move(value), expression.span);
  }

 private:
  // What was only passed on keeps the place where it was set, and an unknown value the place where it first arose.
  static Value placed(Value value, const Span& span) {
    if (value.origin.file == nullptr) value.origin = span;
    if (!value.isUnknown() || value.unknown().place.isUsers() || !span.isUsers()) return value;
    Unknown unknown = value.unknown();
    unknown.place = span;
    return Value::ofUnknown(std::move(unknown)).placedAs(value);
  }

  Value byKind(const Expression& expression) {
    using enum Expression::Kind;
    const std::vector<Expression>& parts = expression.parts;
    switch (expression.kind) {
      case Null: return {};
      case Bool: return Value::ofBool(expression.text == "true");
      case Number: return Value::ofNumber(numberOf(expression.text));
      case String: return Value::ofString(expression.text);
      case Template: return joinedText(valuesOf(parts));
      case Name: return bound(expression.text) != nullptr ? bound(expression.text)->value : error();
      case Attribute: return attribute(expression);
      case Index: return index(expression);
      case Splat: return splat(valueOf(parts[0]), parts[1]);
      case Call: return call(expression);
      case Spread: return error();
      case Operator: return operation(expression);
      case Conditional: return conditional(parts);
      case Tuple: return Value::ofItems(Value::Kind::Tuple, valuesOf(parts));
      case Object: return object(valuesOf(parts));
      case For: return loop(expression);
      case Joined: {
        const Value pieces = valueOf(parts[0]);
        return pieces.isUnknown() ? pieces : joinedText(pieces.items());
      }
    }
    return error();
  }

  Value::Items valuesOf(std::span<const Expression> expressions) {
    Value::Items values;
    values.reserve(expressions.size());
    for (const Expression& each : expressions) values.push_back(valueOf(each));
    return values;
  }

  // An operation may look at all of its operands, so it is paid for by their size.
  bool affords(std::span<const Value> operands) {
    for (const Value& each : operands) scope_.budget().spend(each.size() / 4);
    return !scope_.budget().isSpent();
  }

  const Binding* bound(std::string_view name) const {
    const Binding* binding = bindings_;
    while (binding != nullptr && binding->name != name) binding = binding->outer;
    return binding;
  }
  bool isUnboundName(const Expression& expression) const {
    return expression.kind == Expression::Kind::Name && bound(expression.text) == nullptr;
  }

  Value joinedText(Value::Items pieces) {
    if (!affords(pieces)) return error();
    std::size_t size = 0;
    for (Value& piece : pieces) {
      piece = asString(piece);
      size += piece.size();
    }
    if (size > kLargestValue) scope_.budget().exhaust();
    return scope_.budget().isSpent() ? error() : concatenated(pieces);
  }

  Value entryOf(const Value& owner, const Value& key) {
    if (key.isUnknown() && owner.hasEntries()) scope_.noteChoices(key.unknown(), owner.entries());
    if (key.isUnknown() && !affords({&owner, 1})) return error();
    // The user may give one part of what is unknown: --set data.aws_ssm_parameter.size.value=9.
    if (owner.isUnknown() && owner.unknown().isSubject && key.isPrimitive() && !asString(key).isUnknown())
      return scope_.given(owner.unknown().subject + "." + asString(key).text(), owner.unknown().reason);
    return elementOf(owner, key);
  }

  Value attribute(const Expression& expression) {
    const Expression& owner = expression.parts[0];
    if (isUnboundName(owner)) return scope_.lookUp(owner.text, expression.text);
    // A data source is named by three words.
    if (owner.kind == Expression::Kind::Attribute && isUnboundName(owner.parts[0]) && owner.parts[0].text == "data")
      return scope_.lookUp("data." + owner.text, expression.text);
    const Value value = valueOf(owner);
    return value.hasItems() ? error() : entryOf(value, Value::ofString(expression.text));
  }

  Value index(const Expression& expression) {
    const Value key = valueOf(expression.parts[1]);
    if (!isUnboundName(expression.parts[0])) return entryOf(valueOf(expression.parts[0]), key);
    return key.is(Value::Kind::String) ? scope_.lookUp(expression.parts[0].text, key.text())
                                       : unknownFrom("[]", {&key, 1});
  }

  Value splat(const Value& list, const Expression& each) {
    const auto of = [&](const Value& item) {
      const Binding binding{.name = "*", .value = item, .outer = bindings_};
      return Evaluator(scope_, &binding).valueOf(each);
    };
    if (list.isUnknown()) return unknownFrom("[*]", std::array{list, Value::ofString(std::string(each.span.text()))});
    // Anything but a list is taken as a list of one, and null as an empty one.
    Value::Items results;
    if (list.hasItems())
      std::ranges::transform(list.items(), std::back_inserter(results), of);
    else if (!list.isNull())
      results.push_back(of(list));
    const bool isTyped = list.is(Value::Kind::List) || list.is(Value::Kind::Set);
    return Value::ofItems(isTyped ? Value::Kind::List : Value::Kind::Tuple, std::move(results));
  }

  Value operation(const Expression& expression) {
    const Value::Items operands = valuesOf(expression.parts);
    if (!affords(operands)) return error();
    return operands.size() == 1 ? unaryOperation(expression.text, operands[0])
                                : binaryOperation(expression.text, operands[0], operands[1]);
  }

  Value conditional(const std::vector<Expression>& parts) {
    Value condition = asBool(valueOf(parts[0]));
    if (condition.isError()) return condition;
    if (condition.isUnknown()) return eitherOf(condition, valuesOf(std::span(parts).subspan(1)));
    Value results[] = {valueOf(parts[condition.truth() ? 1 : 2]), Value()};
    if (results[0].isNull() || results[0].isUnknown()) return results[0];
    // The result takes the type that both have, so `true ? 1 : "a"` is "1". An error in the other is passed over.
    results[1] = scope_.aside([&] { return valueOf(parts[condition.truth() ? 2 : 1]); });
    if (!affords(results)) return error();
    const bool mayBecomeText = !results[0].is(Value::Kind::String) && results[0].isPrimitive() &&
                               results[1].isUnknown() && results[1].unknown().reason == Unknown::Reason::NotEvaluated;
    return mayBecomeText ? results[1] : unify(results).value_or(results[0]);
  }

  Value eitherOf(const Value& condition, const Value::Items& results) {
    if (!affords(results)) return error();
    if (!results[0].isError() && results[0].identity() == results[1].identity()) return results[0];
    Value::Items operands{condition};
    std::ranges::copy_if(results, std::back_inserter(operands), std::not_fn(&Value::isError));
    return unknownFrom("?:", operands);
  }

  static Value object(const Value::Items& keysAndValues) {
    Value::Entries entries;
    for (std::size_t i = 0; i < keysAndValues.size(); i += 2) {
      const Value key = asString(keysAndValues[i]);
      if (key.isError() || keysAndValues[i + 1].isError()) return key.isError() ? key : keysAndValues[i + 1];
      if (key.isUnknown()) return unknownFrom("{}", keysAndValues);
      entries[key.text()] = keysAndValues[i + 1];
    }
    return Value::ofEntries(Value::Kind::Object, std::move(entries));
  }

  static Value gathered(const Elements& results, bool isGrouped) {
    std::map<std::string, Value::Items> groups;
    for (const auto& [key, value] : results) groups[key.text()].push_back(value);
    Value::Entries entries;
    for (auto& [key, group] : groups) {
      if (!isGrouped && group.size() > 1) return error();
      entries[key] = isGrouped ? Value::ofItems(Value::Kind::Tuple, std::move(group)) : group.front();
    }
    return Value::ofEntries(Value::Kind::Object, std::move(entries));
  }

  Value loop(const Expression& expression) {
    const std::vector<Expression>& parts = expression.parts;
    const bool makesObject = parts.size() > LoopPart::ValueOfKey;
    const Value collection = valueOf(parts[LoopPart::Collection]);
    const auto unknownBecause = [&](const Value& cause) {
      return unknownFrom("for", std::array{cause, collection, Value::ofString(std::string(expression.span.text()))});
    };
    const auto elements = elementsOf(collection);
    if (!affords({&collection, 1})) return error();
    if (!elements) return unknownBecause(elements.error());

    Elements results;
    for (const auto& [key, item] : *elements) {
      const Binding keyBinding{.name = parts[LoopPart::KeyName].text, .value = key, .outer = bindings_};
      const Binding itemBinding{.name = parts[LoopPart::ItemName].text, .value = item, .outer = &keyBinding};
      Evaluator inner(scope_, &itemBinding);
      const Value isKept = asBool(inner.valueOf(parts[LoopPart::Condition]));
      if (isKept.isUnknown()) return unknownBecause(isKept);
      if (!isKept.truth()) continue;
      const Value resultKey = makesObject ? asString(inner.valueOf(parts[LoopPart::Result])) : Value();
      if (resultKey.isUnknown()) return unknownBecause(resultKey);
      results.emplace_back(resultKey, inner.valueOf(parts.back()));
    }
    if (makesObject) return gathered(results, !expression.text.empty());
    Value::Items items;
    for (auto& [key, result] : results) items.push_back(std::move(result));
    return Value::ofItems(Value::Kind::Tuple, std::move(items));
  }

  // An unknown value is taken as it is. It might yet fail, but then it is not known what the result is either.
  Value firstThatWorks(const std::vector<Expression>& attempts) {
    for (const Expression& attempt : attempts) {
      if (Value value = valueOf(attempt); !value.isError()) return value;
    }
    return error();
  }

  Value works(const Expression& attempt) {
    const Value value = valueOf(attempt);
    const bool mayYetFail = value.isUnknown() && !value.isError() && !value.unknown().isPresent;
    return mayYetFail ? unknownFrom("can", {&value, 1}) : Value::ofBool(!value.isError());
  }

  Value call(const Expression& expression) {
    const std::string& name = expression.text;
    if (name == "try") return firstThatWorks(expression.parts);
    if (name == "can") return expression.parts.size() == 1 ? works(expression.parts[0]) : error();

    Value::Items arguments;
    for (const Expression& part : expression.parts) {
      const bool isSpread = part.kind == Expression::Kind::Spread;
      Value value = valueOf(isSpread ? part.parts[0] : part);
      if (value.isError()) return value;
      if (isSpread && !value.hasItems()) return value.isUnknown() ? unknownFrom(name, {&value, 1}) : error();
      if (isSpread)
        arguments.insert(arguments.end(), value.items().begin(), value.items().end());
      else
        arguments.push_back(value);
    }
    if (!affords(arguments)) return error();
    if (name == "lookup" && arguments.size() > 1 && arguments[0].hasEntries() && arguments[1].isUnknown())
      scope_.noteChoices(arguments[1].unknown(), arguments[0].entries());
    Value result = resultOf(name, arguments, scope_);
    return affords({&result, 1}) ? result : error();
  }

  Scope& scope_;
  const Binding* bindings_;
};

}  // namespace

Value evaluate(const Expression& expression, Scope& scope, const Binding* bindings) {
  return Evaluator(scope, bindings).valueOf(expression);
}

std::expected<Elements, Value> elementsOf(const Value& collection) {
  if (collection.is(Value::Kind::Reference)) return elementsOf(collection.referent().members());
  Elements elements;
  if (collection.hasEntries()) {
    for (const auto& [key, entry] : collection.entries()) elements.emplace_back(Value::ofString(key), entry);
  } else if (collection.hasItems()) {
    for (const Value& item : collection.items())
      elements.emplace_back(collection.is(Value::Kind::Set) ? item : Value::ofWhole(std::ssize(elements)), item);
  } else {
    return std::unexpected(collection.isUnknown() ? collection : error());
  }
  return elements;
}

}  // namespace scalecalc::hcl
