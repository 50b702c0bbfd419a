#include "engine/base/text/format.h"
#include "engine/files/output/output.h"
#include "engine/scenario/fields.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/forecast.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {
namespace {

// Negative values cannot be a load, and are left out like missing ones.
void addDatapoint(RecordedSeries& series, Seconds atSeconds, double value) {
  if (value >= 0) series.points.push_back({atSeconds, std::min(microOf(value), kMostAmount)});
}

// A list of numbers, whether it came in the JSON or beside it.
template <class Read>
std::vector<double> numbersOf(const Record& list, Read read) {
  if (const auto column = columnOf(list.json(), list.reading().options.numbers))
    return {column->begin(), column->end()};
  std::vector<double> numbers;
  for (const Json& item : list.json()) {
    const std::expected<double, Text> number = read(item);
    if (!number) list.reading().fail(itemPlace(list.place(), numbers.size()), number.error());
    numbers.push_back(number.value_or(-1));
  }
  return numbers;
}

}  // namespace

void readMetricData(std::span<const Record> results) {
  FileReading& reading = results.front().reading();
  std::map<std::string, std::string> idsByLabel;
  std::size_t datapoints = 0;
  for (const Record& result : results) {
    RecordedSeries series{result.has("Label|Id") ? result.text("Label|Id") : reading.baseName()};
    // One id may come on several pages, but two ids with one label are two series.
    if (idsByLabel.try_emplace(series.label, result.text("Id")).first->second != result.text("Id"))
      series.label += " (" + result.text("Id") + ")";
    const auto times = numbersOf(result["Timestamps"], [&](const Json& each) {
      return instantOf(each).transform([&](const Instant& at) { return static_cast<double>(reading.epochOf(at)); });
    });
    const auto values = numbersOf(result["Values"], [](const Json& each) -> std::expected<double, Text> {
      if (each.is_null()) return -1;
      return amountOf(each).transform([](Micro amount) { return static_cast<double>(amount) / kOne; });
    });
    if (times.size() != values.size()) reading.fail(result.place(), msg::kUnevenSeries(times.size(), values.size()));
    for (std::size_t i = 0; i < times.size() && !reading.problem; ++i) {
      const auto at = epochSecondsOf(times[i]);
      if (!at)
        reading.fail(itemPlace(result["Timestamps"].place(), i), msg::kNotAnInstant(excerpt(printJson(times[i]))));
      addDatapoint(series, at.value_or(0), values[i]);
    }
    const std::string status = result.text("StatusCode");
    if (status == "Forbidden" || status == "InternalError")
      reading.imported.coverage.leaveUnread(msg::kSeriesIncomplete(excerpt(series.label), status));
    datapoints += series.points.size();
    reading.imported.series.push_back(std::move(series));
  }
  reading.held.push_back(msg::kHeldSeries(idsByLabel.size(), datapoints));
}

void readCapacityForecast(const Record& forecast) {
  FileReading& reading = forecast.reading();
  std::vector<RecordedSeries>& all = reading.imported.series;
  readMetricData({&forecast, 1});
  for (const Point& point : all.back().points)
    reading.imported.forecast.push_back({point.atSeconds, std::min(ceilDiv(point.value, kOne), kMostTasks)});
  reading.held.back() = msg::kHeldForecast(all.back().points.size());
  all.pop_back();
}

void readMetricStatistics(const Record& file) {
  FileReading& reading = file.reading();
  std::map<std::string, Series> byStatistic;
  std::size_t datapoints = 0;
  for (const Record& datapoint : file["Datapoints"].items()) {
    const auto at = datapoint.time("Timestamp|Time");
    if (!at) return reading.fail(datapoint["Timestamp"].place(), msg::kRequired);
    const auto add = [&](const Record& holder, const std::string& statistic) {
      if (const auto value = holder.amount(statistic)) byStatistic[statistic].push_back({*at, *value});
    };
    for (const char* statistic : {"Average", "Sum", "Maximum", "Minimum", "SampleCount"}) add(datapoint, statistic);
    const Record extended = datapoint["ExtendedStatistics"];
    for (auto item = extended.json().begin(); extended.json().is_object() && item != extended.json().end(); ++item)
      add(extended, item.key());
    ++datapoints;
  }
  reading.held.push_back(msg::kHeldSeries(std::max<std::size_t>(byStatistic.size(), 1), datapoints));
  for (auto& [statistic, points] : byStatistic)
    reading.imported.series.push_back(
        {file.has("Label") ? file.text("Label") : reading.baseName(), std::move(points), kMinute, statistic});
}

}  // namespace scalecalc
