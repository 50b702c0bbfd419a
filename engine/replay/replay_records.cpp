#include "engine/base/text/format.h"
#include "engine/replay/replay_report.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"

namespace scalecalc {

// What the files held, shown as it is.

Table eventsTable(const Replay& replay) {
  return {msg::kEventsTitle,
          {{msg::kAtColumn}, {msg::kContentColumn}},
          replay.events.size(),
          [&replay](std::size_t i) -> Row {
            const RecordedEvent& event = replay.events[i];
            return {replayTime(event.atSeconds, replay.service),
                    event.isOfAlarm() ? joined({event.subject, event.message}, " → ") : Text(event.message)};
          }};
}

Table sourcesTable(const Replay& replay) {
  std::vector<Row> rows;
  for (const auto& [resource, setting, file, line, value, bytes] : replay.service.lines()) {
    const std::size_t type = resource.rfind("aws_");
    if (value.is_number())
      rows.push_back({type == std::string::npos ? resource : resource.substr(type + std::string_view("aws_").size()),
                      setting.substr(setting.rfind('.') + 1), scalarText(value), file + ":" + std::to_string(line)});
  }
  return tableOf(msg::kSourcesTitle,
                 {{msg::kResourceColumn}, {msg::kArgumentColumn}, {msg::kNumberColumn, true}, {msg::kFileColumn}},
                 std::move(rows));
}

Text settingsInBrief(const SimulatedView& view) {
  std::vector<Text> parts;
  if (view.min && view.max) parts.push_back(msg::kSettingsInBrief(*view.min, *view.max));
  std::set<std::string> others;
  for (const Policy& policy : view.scaling.policies) {
    const auto metric = std::ranges::find(view.metrics, policy.metric, &Metric::name);
    if (const auto* tracking = policy.as<TargetTracking>(); tracking != nullptr && metric != view.metrics.end())
      parts.push_back(
          msg::kTracksAt(excerpt(policy.name), excerpt(metric->name), readingText(*metric, tracking->target)));
    else if (!policy.tracks())
      others.insert(policy.name);
  }
  if (!others.empty()) parts.push_back(msg::kOtherPolicies(others.size()));
  return sentences(parts);
}

Coverage unusedFilesOf(const Imported& imported) {
  constexpr std::size_t kMostNamed = 3;
  Coverage said;
  std::vector<Text> strays;
  std::size_t strayCount = 0;
  for (const FileNote& file : imported.files) {
    const std::string name = excerpt(file.name.substr(file.name.find_last_of("/\\") + 1));
    if (!file.used && !file.quiet) said.leaveUnread(msg::kLabelled(name, msg::kNotUsed(file.read)));
    if (!file.used && file.quiet && strayCount++ <= kMostNamed)
      strays.emplace_back(strayCount > kMostNamed ? "…" : name);
  }
  if (strayCount > 0) said.assume(msg::kOthersNotUsed(strayCount, listed(strays)));
  return said;
}

}  // namespace scalecalc
