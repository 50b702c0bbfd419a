#pragma once

#include <functional>

#include "engine/files/hcl/syntax.h"
#include "engine/files/hcl/value.h"

namespace scalecalc::hcl {

// Values may refer to each other so often, or so deeply, that they would never finish.
class Budget {
 public:
  bool isSpent() const { return steps_ > kMostSteps; }
  void spend(std::int64_t steps) { steps_ += steps; }
  void exhaust() { steps_ = kMostSteps + 1; }

  int depth = 0;

 private:
  static constexpr std::int64_t kMostSteps = 5'000'000;
  std::int64_t steps_ = 0;
};

// What lies outside an expression: the module or the Terragrunt file that it stands in.
class Scope {
 public:
  virtual ~Scope() = default;

  // The first two words of a reference, such as "var" and "size".
  virtual Value lookUp(const std::string& first, const std::string& second) = 0;
  // What the user says that this is, or else that it is unknown.
  virtual Value given(const std::string& subject, Unknown::Reason reason) = 0;
  // A function that needs the files. Nothing if there is none of that name.
  virtual std::optional<Value> call(const std::string& function, std::span<const Value> arguments) = 0;
  // Hears that an unknown key was looked up in a known collection, whose keys are then the values that it may have.
  virtual void noteChoices(const Unknown& key, const Value::Entries& among) = 0;
  // Hears of a value that was cut out of another, and so is secret if that one is.
  virtual void noteCutFrom(const Value& whole, const Value& part) = 0;
  // Evaluates something that does not bear on the result, but only on its type.
  virtual Value aside(const std::function<Value()>& work) = 0;
  virtual Budget& budget() = 0;
};

// A name that `for`, `for_each`, `count` or `dynamic` gives a value.
struct Binding {
  std::string_view name;
  Value value;
  const Binding* outer = nullptr;
};

Value evaluate(const Expression& expression, Scope& scope, const Binding* bindings = nullptr);

// The keys and the items of a list, a set, a map or a module's outputs. Otherwise what is wrong with it.
using Elements = std::vector<std::pair<Value, Value>>;
std::expected<Elements, Value> elementsOf(const Value& collection);

// The value as a variable of that type would hold it: converted, with the defaults of optional attributes, and without
// the attributes that the type lacks.
Value conformed(const Value& value, const Expression& type, Scope& scope);

}  // namespace scalecalc::hcl
