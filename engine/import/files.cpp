#include "engine/import/readers.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

// What `--query ScalingActivities` leaves is a bare list, whose items show what it was.
Json inEnvelope(const Json& list) {
  constexpr std::pair<const char*, const char*> kLists[] = {{"PolicyName", "ScalingPolicies"},
                                                            {"ScheduledActionName", "ScheduledActions"},
                                                            {"LifecycleHookName", "LifecycleHooks"},
                                                            {"MinSize", "AutoScalingGroups"},
                                                            {"MinCapacity", "ScalableTargets"},
                                                            {"ResourceId", "ScalingActivities"},
                                                            {"ActivityId", "Activities"},
                                                            {"ComparisonOperator", "MetricAlarms"}};
  for (const auto& [key, name] : kLists) {
    if (!list.empty() && list.front().contains(key)) return {{name, list}};
  }
  return Json::object();
}

void readJsonFile(const Json& json, const std::string& name, FileReading& reading) {
  if (json.is_array()) return readJsonFile(inEnvelope(json), name, reading);
  const Record file(json, "", reading);
  if (file.has("durationSeconds") && file.has("capacity")) return reading.fail("", msg::kScenarioNotLog);
  const bool scaling = readAwsOutput(file);
  const bool known = readCloudWatchOutput(file) || scaling || readCloudFormation(file) || readTerraform(file);
  if (!known) return reading.fail("", msg::kUnknownFile);
  if (reading.held.empty())
    return reading.fail("", reading.declined.empty() ? Text(msg::kNoScalingIn) : sentences(reading.declined));
  if (file.has("NextToken")) reading.imported.warn(msg::kCutShortByToken(excerpt(name)));
}

void readFile(const Json& file, const std::string& name, FileReading& reading) {
  if (const Json& fault = member(file, "fault"); !fault.is_null()) return reading.fail("", scalarText(fault));
  if (const Json& rows = member(file, "rows"); rows.is_array())
    return readMetricRows(rows, scalarText(member(file, "separator")).c_str()[0], name, reading);
  if (!file.contains("text")) return readJsonFile(member(file, "json"), name, reading);
  const auto parsed = parseJson(scalarText(member(file, "text")));
  if (!parsed) return reading.fail("", parsed.error().reason);
  readJsonFile(*parsed, name, reading);
}

}  // namespace

Imported readFiles(const Json& files, const ImportOptions& options) {
  Imported imported;
  for (const Json& file : files) {
    const std::string name = scalarText(member(file, "name"));
    FileReading reading{options};
    reading.file = imported.files.size();
    readFile(file, name, reading);
    imported.hasAmbiguousDates = imported.hasAmbiguousDates || reading.imported.hasAmbiguousDates;
    imported.files.push_back(
        {name,
         reading.problem ? reading.problem->told() : sentences({listed(reading.held), sentences(reading.declined)}),
         !reading.problem});
    // A bad answer spoils its file, and must still have its field to be mended in.
    for (const OpenQuestion& question : reading.imported.questions) imported.ask(question);
    if (!reading.problem) imported.absorb(std::move(reading.imported));
  }
  imported.settle();
  return imported;
}

}  // namespace scalecalc
