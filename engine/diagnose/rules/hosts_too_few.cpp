#include "engine/diagnose/rules.h"
#include "engine/words/catalog/hosts.h"

namespace scalecalc::rule {
namespace {

Diagnostics hostsTooFew(const Subject& subject) {
  const Scaling& scaling = subject.scenario.scaling;
  if (!subject.hosts || scaling.limits.assumed) return {};
  const HostSettings& hosts = *subject.hosts;
  Count mostAsked = scaling.limits.max;
  for (const Schedule& each : scaling.schedules) mostAsked = std::max(mostAsked, each.max.value_or(0));
  // A host holds at least one.
  if (hosts.tasksPerHost == 0)
    return hosts.max >= mostAsked + hosts.otherTasks ? Diagnostics()
                                                     : Diagnostics{Found().unless(msg::kTasksPerHostUnknown)};
  if (hosts.mostTasks() >= mostAsked) return {};
  return {Found(msg::kHostsHoldTooFew(hosts.max, hosts.mostTasks(), mostAsked),
                msg::kFixMoreHosts(hosts.hostsFor(mostAsked)),
                {.kind = Probe::Kind::Surge, .count = std::max(hosts.mostTasks() / 2, scaling.limits.min)})
              .atProvider()};
}

}  // namespace

constexpr Rule kHostsTooFew{.id = "hosts-too-few", .title = msg::kRuleHostsTooFew, .ofSettings = hostsTooFew};

}  // namespace scalecalc::rule
