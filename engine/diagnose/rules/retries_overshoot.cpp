#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/simulation/summary.h"
#include "engine/words/catalog/rules.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc::rule {
namespace {

// A load balancer counts each retry as a request, so a policy on requests sizes the service for them too.
Diagnostics retriesOvershoot(RunReview& review) {
  const Summary& summary = review.outcome.run.summary;
  if (summary.failedRequests == 0 || review.scenario.traffic->retries == 0) return {};
  const Decision* jump =
      largestJumpOn([](const Metric& each) { return each.reads == Reads::RequestsPerTarget; }, review);
  if (jump == nullptr || !isClearlyMore(jump->to, summary.peakNeeded)) return {};
  // A reading holds retries only if it is more than a task serves.
  if (jump->reason.metric <= review.scenario.traffic->perTaskPerSecond * kMinute) return {};
  const Policy& policy = review.policyOf(*jump);
  return {Found(msg::kFoundRetries(policyName(policy), review.narrator.count(jump->to), summary.peakNeeded), Fix(),
                review.occurrenceOf(stretchAt(*jump), RunReview::Harm::Any))
              .at(policy)};
}

}  // namespace

constexpr Rule kRetriesOvershoot{
    .id = "retries-overshoot", .title = msg::kRuleRetriesOvershoot, .ofRun = retriesOvershoot};

}  // namespace scalecalc::rule
