#include "engine/diagnose/run_review.h"

#include "engine/report/range_words.h"

namespace scalecalc {

Subject subjectOf(const Scenario& scenario, ZoneLookup zones) {
  Subject subject{.scenario = scenario, .zones = zones};
  if (scenario.service) {
    subject.notModelled = scenario.service->notModelled;
    subject.settings = &scenario.service->now;
    subject.runsOnlyOnSpot = scenario.service->runsOnlyOnSpot;
    subject.deploysInPlace = !scenario.service->blueGreen && !scenario.service->barsHighResolution;
  }
  subject.protectsWorkers = scenario.hasQueue() && scenario.traffic->protectsWorkers;
  if (scenario.scaling.limits.assumed) subject.mayHaveMore = msg::kLimitsGuessed;
  for (const ScenarioEvent& event : scenario.events) {
    const auto* suspension = std::get_if<Suspension>(&event.kind);
    if (suspension != nullptr && event.atSeconds == 0 && !suspension->durationSeconds)
      subject.suspended.push_back(suspension->process);
  }
  return subject;
}

namespace {

std::optional<Stretch> stretchIn(const Run& run, const Outcome& outcome, std::initializer_list<Why> reasons,
                                 const std::function<bool(const Pause&)>& counts) {
  Cursor demand(run.demandOf(outcome.workload));
  Cursor minimum(run.minimum);
  const auto belongs = [&](const Decision& each) {
    if (!std::ranges::contains(reasons, each.reason.why)) return false;
    return !counts || counts({.decision = each,
                              .needed = demand.at(each.atSeconds).needed,
                              .minimum = minimum.at(each.atSeconds).value});
  };

  const std::vector<Decision>& decisions = run.timeline->decisions;
  Stretch stretch;
  Seconds totalSeconds = 0;
  for (std::size_t first = 0, next = 0; first < decisions.size(); first = next + 1) {
    for (next = first; next < decisions.size() && belongs(decisions[next]);) ++next;
    if (next == first) continue;
    const Range part{decisions[first].atSeconds,
                     next < decisions.size() ? decisions[next].atSeconds : outcome.scenario.durationSeconds};
    totalSeconds += part.width();
    if (part.width() > stretch.longestSeconds.width())
      stretch = {.example = decisions[(first + next) / 2], .longestSeconds = part};
  }
  stretch.totalSeconds = Ranged(totalSeconds);
  return totalSeconds > 0 ? std::optional(stretch) : std::nullopt;
}

}  // namespace

RunReview::RunReview(const Outcome& reviewed, const Narrator& teller, ZoneLookup zones, Depth depth)
    : outcome(reviewed),
      scenario(reviewed.scenario),
      narrator(teller),
      settings(subjectOf(reviewed.scenario, zones)),
      adviser(reviewed, zones, depth != Depth::Glance),
      depth_(depth) {}

const Run* RunReview::explainedRun() {
  if (outcome.detail == Detail::Timeline) return &outcome.run;
  if (!explained_ && depth_ != Depth::Glance)
    explained_ = simulate(scenario, outcome.workload, outcome.agenda, {.detail = Detail::Timeline});
  return explained_ ? &*explained_ : nullptr;
}

std::optional<Stretch> RunReview::stretchOf(std::initializer_list<Why> reasons,
                                            const std::function<bool(const Pause&)>& counts) {
  const Run* usual = explainedRun();
  std::optional<Stretch> stretch = usual != nullptr ? stretchIn(*usual, outcome, reasons, counts) : std::nullopt;
  if (!stretch || !outcome.spread.hasRanges()) return stretch;
  Ranged& total = stretch->totalSeconds;
  total.admit(total.usual());
  forEachVariedRun(outcome, {.detail = Detail::Timeline}, [&](const Run& run, const Variation& variation) {
    total.admit(stretchIn(run, outcome, reasons, counts).value_or(Stretch()).totalSeconds.usual(), variation);
  });
  return stretch;
}

Occurrence RunReview::occurrenceOf(const Stretch& stretch, Harm harm, const Text& headline) const {
  const Summary& summary = outcome.run.summary;
  const Seconds seconds = stretch.totalSeconds.usual();
  const Seconds harmSeconds =
      harm == Harm::Shortage ? summary.shortSeconds : std::max(summary.shortSeconds, summary.oversizedSeconds);
  const bool isQuarterOfHarm = 4 * seconds >= harmSeconds;
  const bool isHalfOfSaturation = seconds >= summary.saturatedSeconds / 2;
  return {.longestSeconds = stretch.longestSeconds,
          .exampleSeconds = stretch.example.atSeconds,
          .totalSeconds = stretch.totalSeconds,
          .headline = isQuarterOfHarm && isHalfOfSaturation ? headline : Text(),
          .causesShortage = harm == Harm::Shortage};
}

Stretch stretchAt(const Decision& action) {
  return {.example = action, .longestSeconds = {action.atSeconds, action.atSeconds + kMinute}};
}

Text lengthOf(const Stretch& stretch) { return roughDuration(stretch.totalSeconds).value; }

const Decision* largestJumpOn(bool (*isOfSort)(const Metric&), const RunReview& review) {
  const Decision* largest = nullptr;
  for (const Decision& each : review.outcome.run.activities) {
    if (each.to < each.from || !isByPolicy(each.reason.why) || (largest != nullptr && each.to <= largest->to)) continue;
    const Policy& policy = review.policyOf(each);
    if (policy.tracks() && isOfSort(metricOf(review.scenario, policy))) largest = &each;
  }
  return largest;
}

bool reachesZero(const Run& run) { return std::ranges::contains(run.desired, 0, &Point::value); }

Text otherBasisText(const Scenario& scenario) {
  return scenario.model.countBasis == CountBasis::AtDatapoint ? msg::kIfOvershoot : msg::kIfNoOvershoot;
}

Micro tidyTarget(Micro least) { return least > 10 * kOne ? roundUpTo(least, kOne) : least; }

}  // namespace scalecalc
