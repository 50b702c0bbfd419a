#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

Diagnostics heldByDeployment(RunReview& review) {
  if (std::ranges::none_of(review.scenario.events, &ScenarioEvent::is<Deployment>)) return {};
  const auto stretch = review.stretchOf({Why::Deployment});
  if (!stretch) return {};
  return {Found(msg::kFoundDeployment(lengthOf(*stretch)), Fix{msg::kAdviseDeployLater},
                review.occurrenceOf(*stretch, RunReview::Harm::Any, msg::kDeploymentHeldFor(lengthOf(*stretch))))};
}

}  // namespace

constexpr Rule kHeldByDeployment{
    .id = "held-by-deployment", .title = msg::kRuleHeldByDeployment, .ofRun = heldByDeployment};

}  // namespace scalecalc::rule
