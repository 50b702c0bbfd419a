#include "engine/import/readers.h"

namespace scalecalc {

MetricSource metricSourceOf(const Record& specification) {
  MetricSource source{specification.text("Namespace"), specification.text("MetricName"),
                      specification.text("Statistic")};
  const Record dimensions = specification["Dimensions|MetricDimension"];
  const Json& json = dimensions.json();
  // A Terraform alarm has a map where all others have a list.
  for (auto item = json.begin(); json.is_object() && item != json.end(); ++item)
    source.dimensions.push_back({item.key(), dimensions.text(item.key())});
  for (const Record& each : json.is_array() ? dimensions.items() : std::vector<Record>())
    source.dimensions.push_back({each.text("Name"), each.text("Value")});
  // Half a source would name some other metric.
  const bool whole =
      !source.space.empty() && !source.metricName.empty() && source.dimensions.size() <= kMostDimensions &&
      std::ranges::none_of(source.dimensions,
                           [](const Dimension& each) { return each.name.empty() || each.value.empty(); });
  return whole ? source : MetricSource();
}

}  // namespace scalecalc
