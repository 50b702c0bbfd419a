#include "engine/diagnose/rules.h"
#include "engine/words/catalog/hosts.h"

namespace scalecalc::rule {
namespace {

// It judges the largest tripling that the limits allow.
Diagnostics hostsTooSlow(const Subject& subject) {
  const Limits& limits = subject.scenario.scaling.limits;
  if (!subject.hosts || limits.assumed) return {};
  HostSettings hosts = *subject.hosts;
  const bool isSizeKnown = hosts.tasksPerHost > 0;
  // At worst a host holds one.
  if (!isSizeKnown) hosts.tasksPerHost = 1;
  const Count most = isSizeKnown ? std::min(limits.max, hosts.mostTasks()) : limits.max;
  const Count from = std::max({limits.min, most / 3, Count{1}});
  const Count to = std::min(3 * from, most);
  const Count lacking = std::min(hosts.hostsFor(to), hosts.max) - (isSizeKnown ? hosts.restingHostsFor(from) : 1);
  if (lacking <= hosts.maximumStep) return {};
  return {Found(msg::kStepHoldsTripling(from, to, lacking, hosts.maximumStep), msg::kFixGreaterStep(lacking),
                {.kind = Probe::Kind::Surge, .count = from})
              .atProvider()
              .on("maximum_scaling_step_size")
              .unless(isSizeKnown ? Text() : Text(msg::kTasksPerHostUnknown))};
}

}  // namespace

constexpr Rule kHostsTooSlow{.id = "hosts-too-slow", .title = msg::kRuleHostsTooSlow, .ofSettings = hostsTooSlow};

}  // namespace scalecalc::rule
