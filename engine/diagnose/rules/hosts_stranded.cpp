#include "engine/diagnose/rules.h"
#include "engine/words/catalog/hosts.h"

namespace scalecalc::rule {
namespace {

Diagnostics hostsStranded(const Subject& subject) {
  const auto& hosts = subject.hosts;
  // With one task a host, there is nothing to pack.
  if (!hosts || hosts->placement != Placement::Spread || hosts->targetCapacity == 100 || hosts->tasksPerHost == 1)
    return {};
  return {Found(msg::kSpreadFillsSpares(hosts->targetCapacity), msg::kFixBinpack, {.kind = Probe::Kind::Surge})
              .atProvider()
              .on("target_capacity")};
}

}  // namespace

constexpr Rule kHostsStranded{.id = "hosts-stranded", .title = msg::kRuleHostsStranded, .ofSettings = hostsStranded};

}  // namespace scalecalc::rule
