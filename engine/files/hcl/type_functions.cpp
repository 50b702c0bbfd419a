#include <algorithm>

#include "engine/files/hcl/conversion.h"
#include "engine/files/hcl/functions.h"

namespace scalecalc::hcl {
namespace {

template <Value (*kConvert)(const Value&)>
Value primitiveOf(Arguments given) {
  return given[0].isNull() ? given[0] : kConvert(given[0]);
}

template <Value::Kind kKind>
Value sequenceOf(Arguments given) {
  if (given[0].isNull()) return given[0];
  return given[0].hasItems() ? collectionOf(kKind, given[0].items()) : error();
}

Value tomapOf(Arguments given) {
  if (given[0].isNull() || given[0].is(Value::Kind::Reference)) return given[0];
  return given[0].hasEntries() ? mapOf(given[0].entries()) : error();
}

Value itselfOf(Arguments given) { return given[0]; }

// Terraform 0.11 had these two in place of brackets and braces.
Value listOf(Arguments given) { return Value::ofItems(Value::Kind::Tuple, {given.begin(), given.end()}); }
Value pairsOf(Arguments given) {
  if (given.size() % 2 != 0) return error();
  Value::Entries entries;
  for (std::size_t i = 0; i < given.size(); i += 2) {
    if (!given[i].is(Value::Kind::String)) return unknownFrom("map()", given);
    entries[given[i].text()] = given[i + 1];
  }
  return Value::ofEntries(Value::Kind::Object, std::move(entries));
}

Value jsondecodeOf(Arguments given) {
  // Our parser passes over comments and Terraform's does not, but a text that has one would stop the deployment anyway.
  const auto parsed = parseJson(given[0].text());
  if (parsed) return valueOfJson(*parsed);
  const bool mayBePastOurLimits = given[0].text().size() > 100;
  return mayBePastOurLimits ? notEvaluated("jsondecode()") : error();
}

bool hasExactDigits(const Value& value) {
  if (value.hasItems()) return std::ranges::all_of(value.items(), hasExactDigits);
  if (value.hasEntries())
    return std::ranges::all_of(value.entries(), [](const auto& each) { return hasExactDigits(each.second); });
  return !value.is(Value::Kind::Number) || !asString(value).isUnknown();
}

Value jsonencodeOf(Arguments given) {
  if (!hasExactDigits(given[0])) return notEvaluated("a number of many digits");
  std::string text;
  // Terraform escapes these, so that the result is safe in HTML.
  for (const char letter : printJson(jsonOfValue(given[0]))) {
    switch (letter) {
      case '<': text += "\\u003c"; break;
      case '>': text += "\\u003e"; break;
      case '&': text += "\\u0026"; break;
      default: text += letter;
    }
  }
  return Value::ofString(std::move(text));
}

using enum Function::Takes;
constexpr Function kTypeFunctions[] = {{"tostring", "a", primitiveOf<asString>, Anything},
                                       {"tonumber", "a", primitiveOf<asNumber>, Anything},
                                       {"tobool", "a", primitiveOf<asBool>, Anything},
                                       {"tolist", "a", sequenceOf<Value::Kind::List>, UnknownItems},
                                       {"toset", "a", sequenceOf<Value::Kind::Set>, UnknownItems},
                                       {"tomap", "a", tomapOf, UnknownItems},
                                       {"nonsensitive", "a", itselfOf, Anything},
                                       {"list", "A+", listOf, Anything},
                                       {"map", "A+", pairsOf, Anything},
                                       {"jsondecode", "s", jsondecodeOf, Name},
                                       {"jsonencode", "a", jsonencodeOf}};

}  // namespace

std::span<const Function> typeFunctions() { return kTypeFunctions; }

}  // namespace scalecalc::hcl
