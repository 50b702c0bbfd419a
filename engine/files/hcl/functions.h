#pragma once

#include "engine/files/hcl/evaluation.h"

// Terraform's pure functions. One that is not here, or a case that could differ from Terraform's, is unknown.
namespace scalecalc::hcl {

using Arguments = std::span<const Value>;

struct Function {
  // What it can do with arguments that are not wholly known.
  enum class Takes {
    Known,         // Nothing: the result is unknown.
    UnknownItems,  // It needs only the collections themselves, and not all that is in them.
    Anything,
    // It cuts or alters a name. Of an unknown one, what is known is kept, and a part of a secret is a secret.
    Name,
  };

  std::string_view name;
  // A letter for each argument, to which it is converted: s a string, n a number, w a whole number, l a list, a tuple
  // or a set, p one of strings, numbers or booleans, m a map or an object, and a anything. A capital may be left out,
  // and a + lets the last one repeat.
  std::string_view parameters;
  Value (*call)(Arguments arguments);
  Takes takes = Takes::Known;
  // What a list that it makes holds. If this is null, it holds what the first argument does.
  Value::Kind itemKind = Value::Kind::Null;
};

std::span<const Function> numberFunctions();
std::span<const Function> stringFunctions();
std::span<const Function> collectionFunctions();
std::span<const Function> setFunctions();
std::span<const Function> typeFunctions();

// Those that are not pure are the scope's.
Value resultOf(const std::string& name, Arguments arguments, Scope& scope);

// No real configuration comes near this, and a function that could multiply its input stops at it.
inline constexpr std::size_t kMostResultItems = 100'000;
inline Value tooLarge() { return notEvaluated("a very large value"); }

}  // namespace scalecalc::hcl
