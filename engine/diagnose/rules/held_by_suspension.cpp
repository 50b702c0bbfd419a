#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

Diagnostics heldBySuspension(RunReview& review) {
  if (std::ranges::none_of(review.scenario.events, &ScenarioEvent::is<Suspension>)) return {};
  const auto stretch = review.stretchOf({Why::Suspended});
  if (!stretch) return {};
  return {Found(msg::kFoundSuspension(lengthOf(*stretch)), Fix{msg::kAdviseResume},
                review.occurrenceOf(*stretch, RunReview::Harm::Any, msg::kSuspendedFor(lengthOf(*stretch))))};
}

}  // namespace

constexpr Rule kHeldBySuspension{
    .id = "held-by-suspension", .title = msg::kRuleHeldBySuspension, .ofRun = heldBySuspension};

}  // namespace scalecalc::rule
