#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/simulation/summary.h"
#include "engine/words/catalog/advice.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/run.h"

namespace scalecalc::rule {
namespace {

std::optional<Diagnostic> blockingBy(int index, RunReview& review) {
  const auto stretch = review.stretchOf({Why::OtherPolicyBlocks}, [&](const Pause& pause) {
    if (pause.decision.reason.source != index) return false;
    // A policy that keeps the count which the load needs is doing its job.
    return !review.outcome.workload.knowsNeed ||
           (pause.needed != kMissing && isClearlyMore(pause.decision.from, std::max(pause.needed, pause.minimum)));
  });
  if (!stretch || !isLasting(*stretch)) return std::nullopt;

  const Policy& policy = review.policyOf(stretch->example);
  const Metric& metric = metricOf(review.scenario, policy);
  // The least target whose low alarm this reading would set off.
  const Micro target = tidyTarget(mulDivFloor(kOne, std::max<Micro>(stretch->example.reason.metric, 0),
                                              modelFor(review.scenario, metric).lowAlarmRatio) +
                                  1);
  Fix fix = review.adviser.firstThatHelps(Adviser::Aim::Surplus,
                                          {{{.remedy = &remedy::kTarget, .value = target, .policy = index},
                                            msg::kAdviseUnblock(excerpt(metric.name), readingText(metric, target))}});
  if (!fix.change) fix.advice = msg::kFixMemoryOutOnly;
  return Found(msg::kFoundHeld(lengthOf(*stretch), review.narrator.explain(stretch->example)), fix,
               review.occurrenceOf(*stretch, RunReview::Harm::Any,
                                   msg::kBlockedFor(excerpt(metric.name), lengthOf(*stretch))))
      .at(policy);
}

// Target tracking scales in only when all its policies agree.
Diagnostics policyBlocksScaleIn(RunReview& review) {
  const std::vector<Policy>& policies = review.scenario.scaling.policies;
  if (std::ranges::count_if(policies, &Policy::tracks) < 2) return {};
  Diagnostics findings;
  for (int i = 0; i < std::ssize(policies); ++i) {
    if (auto finding = policies[i].tracks() ? blockingBy(i, review) : std::nullopt)
      findings.push_back(std::move(*finding));
  }
  return findings;
}

}  // namespace

constexpr Rule kPolicyBlocksScaleIn{
    .id = "policy-blocks-scale-in", .title = msg::kRulePolicyBlocks, .ofRun = policyBlocksScaleIn};

}  // namespace scalecalc::rule
