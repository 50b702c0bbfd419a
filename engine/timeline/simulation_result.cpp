#include "engine/timeline/simulation_result.h"

#include "engine/base/result/columns.h"
#include "engine/diagnose/finding_result.h"
#include "engine/report/writers.h"
#include "engine/simulation/outcome/summary_result.h"
#include "engine/timeline/moment.h"
#include "engine/timeline/run_report.h"

namespace scalecalc {
namespace {

constexpr double kNoValue = std::numeric_limits<double>::quiet_NaN();
constexpr std::string_view kFloatsType = "Float64Array";
constexpr std::string_view kBytesType = "Uint8Array";
constexpr std::string_view kReasonType = "Reason";
using Floats = JsonOf<kFloatsType>;

bool asksFor(std::string_view key, const Simulation& simulation) { return member(simulation.request, key) == true; }

double amountOrNan(Micro amount) { return amount == kMissing ? kNoValue : static_cast<double>(amount) / kOne; }

std::optional<std::vector<Text>> sentencesOf(const std::vector<Decision>& decisions, const Simulation& simulation) {
  if (!asksFor("sentences", simulation)) return std::nullopt;
  return listOf(decisions, [&](const Decision& each) { return simulation.narrator.explain(each); });
}

Columns<Decision> activityColumns() {
  const auto ofPolicy = [](auto get) {
    return [get](const Decision& each) {
      return isByPolicy(each.reason.why) ? static_cast<double>(get(each.reason)) : kNoValue;
    };
  };
  const auto sourceAmong = [](Why first, Why last) {
    return [=](const Decision& each) {
      return each.reason.why >= first && each.reason.why <= last ? each.reason.source : kNoValue;
    };
  };
  return Columns<Decision>("Activity")
      .add("atSeconds", &Decision::atSeconds)
      .add("from", &Decision::from)
      .add("to", &Decision::to)
      .add(
          "cause", [](const Decision& each) { return static_cast<int>(each.reason.why); }, kReasonType)
      .add("policy", ofPolicy(std::mem_fn(&Reason::source)), "number | null",
           "One of these three is the index of what caused it.")
      .add("schedule", sourceAmong(Why::Scheduled, Why::ScheduleRefused), "number | null")
      .add("event", sourceAmong(Why::SetFromOutside, Why::Unhealthy), "number | null")
      .add("metric", ofPolicy([](const Reason& reason) { return amountOrNan(reason.metric); }), "number | null",
           "A policy's arithmetic: the reading, the count that it started from, and its result before any limit.")
      .add("basis", ofPolicy(std::mem_fn(&Reason::basis)), "number | null")
      .add("wanted", ofPolicy(std::mem_fn(&Reason::wanted)), "number | null")
      .declare("sentence", "string");
}

const std::vector<Decision>& decisionsOf(const Simulation& simulation) {
  return simulation.runs.outcome.run.timeline->decisions;
}

template <class Convert>
Floats sampled(const Series& series, Convert convert, const Simulation& simulation, const Writing& writing) {
  const Series none{{0, kMissing}};
  Cursor cursor(series.empty() ? none : series);
  return {addColumn(*writing.numbers, decisionsOf(simulation),
                    [&](const Decision& each) { return convert(cursor.at(each.atSeconds).value); })};
}

std::vector<JsonOf<kReasonType>> reasonNames(const Simulation& /*simulation*/) {
  std::vector<JsonOf<kReasonType>> names;
  names.reserve(kWhyCount);
  for (std::size_t i = 0; i < kWhyCount; ++i) names.push_back({nameOf(static_cast<Why>(i))});
  return names;
}

Description<Simulation> timelineDescription() {
  const auto column = [](auto get) {
    return [get](const Simulation& each, const Writing& writing) {
      return Floats{addColumn(*writing.numbers, decisionsOf(each), get)};
    };
  };
  const auto countOrNan = [](Count count) { return count == kMissing ? kNoValue : static_cast<double>(count); };
  const auto ofHosts = [=](Series HostRun::* series) {
    return [=](const Simulation& each, const Writing& writing) {
      return each.runs.outcome.run.hosts.transform(
          [&](const HostRun& hosts) { return sampled(hosts.*series, countOrNan, each, writing); });
    };
  };
  return Description<Simulation>("Timeline")
      .add("atSeconds", column(&Decision::atSeconds))
      .about("Each array has an entry for every evaluation, scheduled action and event.")
      .add("running",
           [=](const Simulation& each, const Writing& writing) {
             return sampled(each.runs.outcome.run.running(), countOrNan, each, writing);
           })
      .add("desired", column(&Decision::to))
      .add("needed",
           [=](const Simulation& each, const Writing& writing) {
             return sampled(neededOf(each.runs.outcome.demand()), countOrNan, each, writing);
           })
      .addIfAny("hosts", ofHosts(&HostRun::inService))
      .addIfAny("waitingTasks", ofHosts(&HostRun::waitingTasks))
      .add("metrics",
           [](const Simulation& each, const Writing& writing) {
             return listOf(each.runs.outcome.run.timeline->datapoints,
                           [&](const Series& datapoints) { return sampled(datapoints, amountOrNan, each, writing); });
           })
      .about("By metric: the datapoint of the period that holds the time, or NaN.")
      .add("reason",
           [](const Simulation& each, const Writing& writing) {
             return JsonOf<kBytesType>{addColumn(*writing.numbers, decisionsOf(each), [](const Decision& decision) {
               return static_cast<int>(decision.reason.why);
             })};
           })
      .about("Indexes into `reasonNames`.")
      .add("reasonNames", reasonNames)
      .addIfAny("sentences", [](const Simulation& each) { return sentencesOf(decisionsOf(each), each); });
}

Description<Outcome> rangesDescription() {
  const auto hasRequests = [](const Outcome& each) { return each.run.summary.traffic == TrafficType::Requests; };
  const auto hasQueue = [](const Outcome& each) { return each.run.summary.traffic == TrafficType::Queue; };
  const auto costRange = [](const Outcome& each) {
    const Range billed = *each.spread.taskSeconds.range();
    return priceOf(each.scenario).transform([&](const Price& price) {
      return std::pair(Amount{costOf(billed.low, price)}, Amount{costOf(billed.high, price)});
    });
  };
  return Description<Outcome>()
      .add("firstScaleOutSeconds", [](const Outcome& each) { return rangeOf(each.spread.firstScaleOutSeconds); })
      .add("firstScaleInSeconds", [](const Outcome& each) { return rangeOf(each.spread.firstScaleInSeconds); })
      .add("peakCount", [](const Outcome& each) { return *each.spread.peakCount.range(); })
      .add("saturatedSeconds", [](const Outcome& each) { return *each.spread.saturatedSeconds.range(); })
      .add("costUsd", costRange)
      .addWhen([](const Outcome& each) { return each.run.hosts.has_value(); }, "waitedForHostsSeconds",
               [](const Outcome& each) { return *each.spread.waitedForHostsSeconds.range(); })
      .addWhen(hasRequests, "failedRequests", [](const Outcome& each) { return *each.spread.failedRequests.range(); })
      .addWhen(hasQueue, "longestWaitSeconds",
               [](const Outcome& each) { return *each.spread.longestWaitSeconds.range(); })
      .addWhen(hasQueue, "drainedAtSeconds", [](const Outcome& each) { return rangeOf(each.spread.drainedAtSeconds); });
}

PricedSummary pricedSummaryOf(const Outcome& outcome) { return {outcome.run.summary, priceOf(outcome.scenario)}; }

Description<Simulation> ownSummaryDescription() {
  return Description<Simulation>("SimulationSummary")
      .include([](const Simulation& each) { return pricedSummaryOf(each.runs.outcome); }, summaryDescription())
      .addIfAny("peakCountOnOtherBasis", [](const Simulation& each) { return each.runs.outcome.otherBasisPeak; })
      .about("Only where the other `countBasis` gives another peak.")
      .addIfAny(
          "range", [](const Simulation& each) { return onlyIf(asksFor("ranges", each), std::cref(each.runs.outcome)); },
          rangesDescription())
      .about("A time is null where the usual run has no such activity, and the cost where there is no price.");
}

struct MomentOfRun {
  Seconds atSeconds;
  FleetState state;
  Text sentence;
};

Description<MomentOfRun> momentDescription() {
  const auto state = Description<FleetState>()
                         .add("running", &FleetState::running)
                         .add("desired", &FleetState::desired)
                         .add("needed", &FleetState::needed)
                         .add("metrics", [](const FleetState& each) { return listOf(each.readings, amountOrNull); })
                         .about("The readings, in the order of the scenario's metrics.")
                         .add("reason",
                              [](const FleetState& each) {
                                return each.why.transform([](Why why) { return JsonOf<kReasonType>{nameOf(why)}; });
                              })
                         .about("Of the latest decision. There is none before the first evaluation.");
  return Description<MomentOfRun>("Moment")
      .add("atSeconds", &MomentOfRun::atSeconds)
      .include(&MomentOfRun::state, state)
      .add("sentence", &MomentOfRun::sentence);
}

std::optional<MomentOfRun> momentAskedOf(const Simulation& simulation) {
  const Outcome& outcome = simulation.runs.outcome;
  return simulation.atSeconds.transform([&](Seconds at) {
    return MomentOfRun{at, stateAt(outcome, at), momentOf(outcome, at, simulation.narrator).reason};
  });
}

Report answerIn(const Simulation& simulation) {
  return answerOf(simulation.runs.outcome, simulation.diagnosis, simulation.narrator);
}

std::optional<Text> answerIfAsked(const Simulation& simulation) {
  if (!asksFor("sentences", simulation)) return std::nullopt;
  const Report report = answerIn(simulation);
  return sentences({report.sentence(), sentences(report.paragraphs)});
}

}  // namespace

const Description<Simulation>& simulationDescription() {
  static const auto kSimulation =
      Description<Simulation>("Simulation")
          .add(
              "activities", [](const Simulation& each) { return std::span(each.runs.outcome.run.activities); },
              activityColumns())
          .about("Changes of the desired count, oldest first.")
          .add(
              "notices", [](const Simulation& each) { return std::span(each.runs.outcome.run.notices); },
              activityColumns())
          .about("Scheduled actions and events that left it as it was.")
          .addGroup("summary", ownSummaryDescription())
          .addIfAny(
              "pinnedSummary", [](const Simulation& each) { return each.runs.pinned.transform(pricedSummaryOf); },
              summaryDescription())
          .about("That of `view.pinned`, if the scenario has one.")
          .add(
              "findings",
              [](const Simulation& each) { return runFindingsOf(each.diagnosis.findings, each.runs.outcome.scenario); },
              runFindingDescription())
          .add("warnings", [](const Simulation& each) { return each.diagnosis.cautions(); })
          .add(
              "price", [](const Simulation& each) { return priceOf(each.runs.outcome.scenario); }, priceDescription())
          .addIfAny("answer", answerIfAsked)
          .addIfAny("brief",
                    [](const Simulation& each) {
                      return asksFor("brief", each) ? briefIfAsked(answerIn(each), each.request) : std::nullopt;
                    })
          .addIfAny(
              "timeline", [](const Simulation& each) { return onlyIf(asksFor("timeline", each), std::cref(each)); },
              timelineDescription())
          .addIfAny("at", momentAskedOf, momentDescription());
  return kSimulation;
}

Json simulationJson(const Simulation& simulation, const Writing& writing) {
  Json json = simulationDescription().write(simulation, writing);
  const Run& run = simulation.runs.outcome.run;
  const auto packing =
      Description<Simulation>()
          .add("reasonNames", reasonNames)
          .addIfAny("activities", [&](const Simulation& each) { return sentencesOf(run.activities, each); })
          .addIfAny("notices", [&](const Simulation& each) { return sentencesOf(run.notices, each); });
  put(json, "words", packing.write(simulation, writing));
  return json;
}

}  // namespace scalecalc
