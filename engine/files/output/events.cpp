#include "engine/files/output/log_record.h"

namespace scalecalc {

namespace {

// Without its key, the name is the one value that is nothing else.
std::string alarmNameOf(const LogRecord& item) {
  constexpr std::string_view kOthers[] = {"ALARMHISTORYITEMS", "MetricAlarm", "CompositeAlarm", "StateUpdate"};
  if (item.record.has("AlarmName")) return item.record.text("AlarmName");
  const std::string_view prefixed = item.saying(": Alarm updated from ");
  if (!prefixed.empty()) return std::string(prefixed.substr(0, prefixed.find(": Alarm updated from ")));
  const auto name = std::ranges::find_if(item.values(), [&](const std::string& value) {
    return !isLogPhrase(value) && !anyTimeIn(value) && !std::ranges::contains(kOthers, value);
  });
  return name != item.values().end() ? *name : "";
}

// Only a scaling policy's failure is kept: the other actions notify people.
void readAlarmAction(const LogRecord& item, Seconds atSeconds) {
  const Json data = parseJson(item.saying("\"actionState\"")).value_or(Json());
  if (!item.saying("Failed to execute").contains(":autoscaling:") &&
      !item.saying("Failed to execute").contains("AutoScaling"))
    return;
  const std::string error = textIn(data, "error");
  item.record.reading().imported.events.push_back({atSeconds, RecordedEvent::Kind::ActionFailed, alarmNameOf(item),
                                                   error.empty() ? "Failed to execute action" : error});
}

}  // namespace

bool readAlarmHistory(const LogRecord& item) {
  const auto start = item.start();
  if (!start) return false;
  FileReading& reading = item.record.reading();
  const Seconds atSeconds = reading.epochOf(*start);
  const Json data = parseJson(item.saying("\"newState\"")).value_or(Json());
  const Record state = Record(data, item.record.place(), reading)["newState"];
  const std::string_view summary = between(item.saying("Alarm updated from "), "Alarm updated from ");
  const std::string_view said = between(summary, " to ");
  const std::string now = state ? state.text("stateValue") : std::string(said.substr(0, said.find_first_of(" .")));
  if (now.empty()) {
    readAlarmAction(item, atSeconds);
    return true;
  }
  const std::string name = alarmNameOf(item);
  const auto kind = now == "ALARM" ? RecordedEvent::Kind::AlarmOn : RecordedEvent::Kind::AlarmOff;
  reading.imported.events.push_back({atSeconds, kind, name, now});
  const Record seen = state["stateReasonData"];
  const auto from = seen.time("startDate");
  const auto period = seen.seconds("period");
  if (now == "ALARM" && from && period)
    reading.imported.alarmDelays.push_back(
        {name, atSeconds, atSeconds - *from - *period * std::ssize(seen["recentDatapoints"].json())});
  return true;
}

bool readServiceEvent(const LogRecord& event) {
  using enum RecordedEvent::Kind;
  constexpr std::pair<std::string_view, RecordedEvent::Kind> kPhrases[] = {{" has started ", Started},
                                                                           {" has stopped ", Stopped},
                                                                           {" unable to place a task", LaunchFailed},
                                                                           {" failed to launch a task", LaunchFailed},
                                                                           {" has reached a steady state", Steady},
                                                                           {" is unhealthy in ", Other},
                                                                           {" failed container health checks", Other},
                                                                           {"(service ", Other}};
  const auto start = event.start();
  for (const auto& [phrase, kind] : kPhrases) {
    const std::string_view message = event.saying(phrase);
    if (message.empty() || !start) continue;
    const std::string_view named = between(message, "service ");
    event.record.reading().imported.events.push_back({event.record.reading().epochOf(*start), kind,
                                                      std::string(named.substr(0, named.find_first_of(" ,)"))),
                                                      std::string(message), numberAfter(message, phrase)});
    break;
  }
  return start.has_value();
}

}  // namespace scalecalc
