#pragma once

#include "engine/aws/policies/kind.h"
#include "engine/base/series.h"
#include "engine/words/catalog/forecast.h"

namespace scalecalc {

// It has no alarm. From each hour less its buffer, the count is at least the forecast.
struct Predictive {
  static constexpr std::string_view kKey = "predictive";
  static constexpr Label kLabel = msg::kPredictiveScaling;
  static constexpr std::string_view kAwsType = "PredictiveScaling";
  enum class Mode { ForecastAndScale, ForecastOnly };

  Micro target = kDefaultTarget;
  Seconds bufferSeconds = 300;
  Mode mode = Mode::ForecastAndScale;
  std::optional<Count> maximumBufferPercent;  // If it is set, the maximum rises to the forecast and so much more.
  Series forecast;                            // AWS's, as counts. With none, the simulator makes its own.

  bool operator==(const Predictive&) const = default;
  bool scales() const { return mode == Mode::ForecastAndScale; }
  // The count that a forecast asks for at each time, which is 0 before it begins.
  Series floorUnder(const Series& counts) const;
  Count maximumUnder(Count forecastCount, Count maximum) const;

  static bool appliesTo(Platform /*platform*/) { return true; }
  Inputs inputs(const PolicyContext& context);
  static Checked<void> check(const Model& /*model*/) { return {}; }
  static Predictive like(const Policy& other);

  static std::vector<PolicyAlarm> alarms(const Model& /*model*/) { return {}; }
  static Waits waits(const PolicyContext& /*context*/) { return {}; }
  static bool needsReading(AlarmRole /*role*/) { return false; }
  static Proposal propose(AlarmRole /*role*/, Reading /*reading*/, const Bases& /*bases*/, const Model& /*model*/) {
    return {Direction::None, Why::HeldByForecast};
  }
  static Text arithmetic(const Reason& reason) { return msg::kForecastSum(reason.wanted); }

  Reach reach(const Bounds& /*bounds*/) const { return {.adds = scales()}; }
  std::optional<Micro> level() const { return target; }

  Json request(Platform platform, const Json& metricSpecification) const;
  static Predictive fromRequest(const Json& request, Platform platform);
  static Json metricSpecificationIn(const Json& request, Platform platform);
};

// A point of a forecast.
Inputs forecastInputsOf(Point& point);

}  // namespace scalecalc
