#pragma once

#include "engine/files/terraform/functions.h"
#include "engine/files/terraform/syntax.h"

namespace scalecalc {

// Stands for something whose attributes are worked out only when they are asked for: `var`, a resource, a module.
inline constexpr std::string_view kHandle = "scalecalc:handle";
// On a value that is, or was made from, references to scaling policies: their placeholders.
inline constexpr std::string_view kPolicies = "scalecalc:policies";

// Values may refer to each other so often, or so deeply, that they would never finish.
class EvaluationBudget {
 public:
  bool exhausted() const { return steps_ > kMostSteps; }
  void exhaust() { steps_ = kMostSteps + 1; }
  void spend(std::size_t steps) { steps_ += static_cast<std::int64_t>(steps); }
  // By its size.
  void spendOn(const Json& value);

  int depth = 0;

 private:
  static constexpr std::int64_t kMostSteps = 5'000'000;
  std::int64_t steps_ = 0;
};

// What names mean where an expression stands.
struct HclScope {
  std::function<Json(const std::string& name)> named;
  // Of a handle, or of an unresolved value.
  std::function<Json(const Json& owner, const std::string& name)> attributeOf;
  EvaluationBudget& budget;
  HclPlace place;
};

Json evaluate(const Json& expression, const HclScope& scope);
// Unresolved, because of a construct that is not evaluated.
Json notEvaluated(const std::string& construct, const HclPlace& place);
// A variable's value as its type has it: with the defaults of optional attributes, and words as numbers or booleans.
Json conformed(Json value, const Json& type, const HclScope& scope);

}  // namespace scalecalc
