#include "engine/files/hcl/functions.h"

#include <algorithm>

#include "engine/files/hcl/conversion.h"

namespace scalecalc::hcl {
namespace {

const Function* functionNamed(std::string_view name) {
  static const auto kByName = [] {
    std::map<std::string_view, const Function*> all;
    for (const auto group :
         {numberFunctions(), stringFunctions(), collectionFunctions(), setFunctions(), typeFunctions()}) {
      for (const Function& each : group) all[each.name] = &each;
    }
    return all;
  }();
  const auto found = kByName.find(name);
  return found != kByName.end() ? found->second : nullptr;
}

bool isOptionalParameter(char letter) { return letter >= 'A' && letter <= 'Z'; }

Value convertedArgument(const Value& argument, char parameter) {
  if (argument.isUnknown()) return argument;
  switch (isOptionalParameter(parameter) ? parameter - 'A' + 'a' : parameter) {
    case 's': return asString(argument);
    case 'n': return asNumber(argument);
    case 'w': {
      Value number = asNumber(argument);
      if (number.isUnknown() || wholeOf(number)) return number;
      return number.number().isRounded ? notEvaluated("a number that may be a fraction") : error();
    }
    case 'l': return argument.hasItems() ? argument : error();
    case 'p':
      return argument.hasItems() && !argument.sampleItem().hasItems() && !argument.sampleItem().hasEntries() ? argument
                                                                                                             : error();
    case 'm':
      if (argument.is(Value::Kind::Reference)) return argument.referent().members();
      return argument.hasEntries() ? argument : error();
    default: return argument;
  }
}

std::optional<Value::Items> convertedArguments(Arguments arguments, std::string_view parameters) {
  const bool repeats = parameters.ends_with('+');
  if (repeats) parameters.remove_suffix(1);
  const auto required = static_cast<std::size_t>(std::ranges::count_if(parameters, std::not_fn(isOptionalParameter)));
  if (arguments.size() < required || (!repeats && arguments.size() > parameters.size())) return std::nullopt;
  Value::Items converted;
  for (std::size_t i = 0; i < arguments.size(); ++i)
    converted.push_back(convertedArgument(arguments[i], parameters[std::min(i, parameters.size() - 1)]));
  return converted;
}

bool canTake(const Value& argument, Function::Takes takes) {
  if (takes == Function::Takes::Anything) return !argument.isError();
  return takes == Function::Takes::UnknownItems ? !argument.isUnknown() : argument.isWhollyKnown();
}

// "${var.stage}-API" is still known by its "API" after it has been put in lower case or cut to length.
Value withTextOf(const Value& original, const Value& result) {
  if (!original.isUnknown() || result.isError()) return result;
  Unknown kept = result.unknown();
  kept.text = original.unknown().text;
  kept.knownText = original.unknown().knownText;
  return Value::ofUnknown(std::move(kept));
}

}  // namespace

Value resultOf(const std::string& name, Arguments arguments, Scope& scope) {
  const Function* function = functionNamed(name);
  if (function == nullptr) {
    if (auto result = scope.call(name, arguments)) return *result;
    return unknownFrom(name + "()", arguments);
  }
  const auto converted = convertedArguments(arguments, function->parameters);
  if (!converted) return error();
  const bool altersName = function->takes == Function::Takes::Name;
  if (!std::ranges::all_of(*converted, [&](const Value& each) { return canTake(each, function->takes); })) {
    const Value result = unknownFrom(name + "()", *converted);
    return altersName ? withTextOf(converted->front(), result) : result;
  }
  Value result = function->call(*converted).holding(function->itemKind);
  if (!converted->empty() && converted->front().hasItems() && result.size() == 1)
    result = result.holding(converted->front().sampleItem());
  for (std::size_t i = 0; altersName && i < converted->size(); ++i) scope.noteCutFrom((*converted)[i], result);
  return result;
}

}  // namespace scalecalc::hcl
