#pragma once

#include "engine/input/json.h"
#include "engine/scenario/scenario.h"

namespace scalecalc {

// As CloudWatch's API takes them.
inline Json dimensionsJson(const std::vector<Dimension>& dimensions) {
  Json list = Json::array();
  for (const auto& [name, value] : dimensions) push(list, {{"Name", name}, {"Value", value}});
  return list;
}

// Those under which AWS publishes a service's or a group's own metrics.
inline Json ownDimensionsJson(Platform platform, const std::string& cluster, const std::string& serviceOrGroup) {
  return platform == Platform::Ecs ? dimensionsJson({{"ClusterName", cluster}, {"ServiceName", serviceOrGroup}})
                                   : dimensionsJson({{"AutoScalingGroupName", serviceOrGroup}});
}

}  // namespace scalecalc
