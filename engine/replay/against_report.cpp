#include "engine/base/by_enum.h"
#include "engine/base/text/format.h"
#include "engine/replay/against.h"
#include "engine/replay/replay_report.h"
#include "engine/report/range_words.h"
#include "engine/words/catalog/load_test.h"

namespace scalecalc {
namespace {

Text measureName(HeldAgainst::Measure measure) {
  constexpr Label kNames[] = {msg::kToFirstScaleOut, msg::kPeakOfRun, msg::kToCatchUp, msg::kFailuresOfRun,
                              msg::kWayDown};
  return entryFor(kNames, measure);
}

Row rowAgainst(const HeldAgainst& held) {
  const bool isCount =
      held.measure == HeldAgainst::Measure::Peak || held.measure == HeldAgainst::Measure::FailedRequests;
  const auto shown = [&](std::int64_t value) {
    return isCount ? Text(value) : (value < 0 ? "−" : "") + duration(std::abs(value));
  };
  const Text absent = held.inRange ? Text(msg::kNeverHappens) : Text("–");
  return {capitalized(measureName(held.measure)),
          held.predicted ? shown(held.predicted->usual()) : Text(msg::kNeverHappens),
          held.predicted && held.predicted->varies() ? rangeText(*held.predicted, shown) : Text("–"),
          held.actual ? shown(*held.actual) : absent,
          held.inRange ? Text(*held.inRange ? msg::kIsInRange : msg::kIsOutOfRange) : Text("–")};
}

}  // namespace

void tellAgainst(const Against& against, const Replay& replay, Report& report) {
  std::vector<Text> inside;
  std::vector<Text> outside;
  std::vector<Text> unknown;
  std::vector<Row> rows;
  for (const HeldAgainst& each : against.measures) {
    if (each.inRange) (*each.inRange ? inside : outside).push_back(measureName(each.measure));
    if (!each.inRange && each.predicted) unknown.push_back(measureName(each.measure));
    rows.push_back(rowAgainst(each));
  }
  report.headline = msg::kInRangeOn(inside.size(), inside.size() + outside.size());
  report.tail = sentences({outside.empty() ? Text() : msg::kOutsideRange(listed(outside)),
                           unknown.empty() ? Text() : msg::kNotMeasured(listed(unknown))});
  report.paragraphs.clear();
  report.fix = {};
  report.coverage.absorb(against.coverage);
  report.sections = {{"against",
                      msg::kAgainstTitle,
                      {msg::kLinedUpAt(replayTime(against.riseSeconds, replay.service))},
                      tableOf({},
                              {{msg::kMeasureOfRun},
                               {msg::kPredictedColumn, true},
                               {msg::kPredictedRange, true},
                               {"AWS", true},
                               {msg::kInRangeColumn}},
                              std::move(rows))}};
}

}  // namespace scalecalc
