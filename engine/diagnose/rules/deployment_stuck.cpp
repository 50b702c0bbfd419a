#include "engine/diagnose/rules.h"
#include "engine/words/catalog/mistakes.h"

namespace scalecalc::rule {
namespace {

Diagnostics stuckDeployments(const Subject& subject) {
  const Scaling& scaling = subject.scenario.scaling;
  const DeploymentSettings& deployment = scaling.deployment;
  const auto isStuckAt = [&](Count count) {
    return deployment.fewestOf(count) >= count && deployment.mostOf(count) <= count;
  };
  // Both percentages round to the count itself only while it is small, so the stuck counts are the lowest ones.
  const Count lowest = std::max<Count>(scaling.limits.min, 1);
  if (!subject.deploysInPlace || scaling.limits.assumed || lowest > scaling.limits.max || !isStuckAt(lowest)) return {};
  Count highest = lowest;
  while (highest < scaling.limits.max && isStuckAt(highest + 1)) ++highest;

  const Text counts = highest == lowest ? Text(lowest) : msg::kCountsFromTo(lowest, highest);
  return {Found(msg::kDeploymentHasNoRoom(counts, deployment.minimumHealthyPercent, deployment.maximumPercent),
                msg::kFixMaximumPercent)
              .atDeployment()
              .on("maximum_percent")};
}

}  // namespace

constexpr Rule kDeploymentStuck{
    .id = "deployment-stuck", .title = msg::kRuleDeploymentStuck, .ofSettings = stuckDeployments};

}  // namespace scalecalc::rule
