#include "engine/files/export/export_names.h"

namespace scalecalc {

ServiceSettings ownerOf(const Scenario& scenario) {
  const Platform platform = scenario.platform;
  if (scenario.service)
    return {platform, scenario.service->now.cluster, scenario.service->now.name, scenario.service->now.region};
  if (!traitsOf(platform).hasScalableTarget)
    return {platform, "", scenario.title.empty() || scenario.title.contains(' ') ? "my-group" : scenario.title};
  const std::vector<std::string_view> parts = splitAt(scenario.title, '/');
  if (parts.size() == 3 && parts[0] == "service") return {platform, std::string(parts[1]), std::string(parts[2])};
  return {platform, "my-cluster", "my-service"};
}

}  // namespace scalecalc
