#include "engine/replay/command/replay_result.h"

#include "engine/base/text/format.h"
#include "engine/replay/command/incident_result.h"
#include "engine/replay/replay_report.h"
#include "engine/report/report_result.h"
#include "engine/simulation/outcome/summary_result.h"

namespace scalecalc {
namespace {

constexpr std::string_view kJudgementNames[] = {"matches",  "heldBack",  "differs", "scheduled",
                                                "external", "notScaled", "unknown"};
constexpr std::string_view kLackNames[] = {"", "countBefore", "policy", "alarm", "datapoints", "cause", "forecast"};
constexpr std::string_view kEventNames[] = {"started", "stopped",  "launchFailed", "steady",
                                            "alarmOn", "alarmOff", "other",        "actionFailed"};
constexpr std::string_view kNotModelledType = "NotModelled";

std::optional<bool> trueOrAbsent(bool value) { return onlyIf(value, true); }

struct JudgedChange {
  const CountChange& change;
  const ReplayedService& service;
};

const Description<JudgedChange>& activityDescription() {
  static const auto kChange =
      Description<CountChange>()
          .add("at", [](const CountChange& each) { return isoInstant(each.atSeconds); })
          .add("from", &CountChange::from)
          .add("to", &CountChange::to)
          .add("expected", &CountChange::expected)
          .add("verdict", [](const CountChange& each) { return OneOf<kJudgementNames>(each.judgement); })
          .add("inferred", [](const CountChange& each) { return each.inferred && each.from; })
          .about("Whether `from` rests on the previous activity alone.")
          .addIfAny("policy",
                    [](const CountChange& each) {
                      return unlessEmpty(each.activity != nullptr ? each.activity->policy : "");
                    })
          .addIfAny("metric", [](const CountChange& each) { return amountOrNull(each.metric); })
          .addIfAny(
              "missing",
              [](const CountChange& each) { return onlyIf(each.lack != Lack::Nothing, OneOf<kLackNames>(each.lack)); })
          .about("What an unknown verdict lacks.")
          .addIfAny("launchFailed",
                    [](const CountChange& each) {
                      return trueOrAbsent(each.activity != nullptr && !each.activity->launchFailure.empty());
                    })
          .addIfAny("lateSeconds",
                    [](const CountChange& each) { return onlyIf(each.lateSeconds > 0, each.lateSeconds); });
  static const auto kActivity =
      Description<JudgedChange>("ReplayedActivity")
          .include([](const JudgedChange& each) -> const CountChange& { return each.change; }, kChange)
          .addIfAny("metricFollowsCount",
                    [](const JudgedChange& each) {
                      return onlyIf(each.change.policy != nullptr && !each.service.followsCount(*each.change.policy),
                                    false);
                    })
          .add("why", [](const JudgedChange& each) { return explanationOf(each.change, each.service); });
  return kActivity;
}

Description<Replay> fitDescription() {
  const auto traffic = Description<TrafficFit>()
                           .addIfAny("perTaskPerSecond",
                                     [](const TrafficFit& fit) {
                                       return onlyIf(fit.type == TrafficType::Requests, Amount{fit.perTaskPerSecond});
                                     })
                           .addIfAny("secondsPerMessage",
                                     [](const TrafficFit& fit) {
                                       return onlyIf(fit.type == TrafficType::Queue, Amount{fit.secondsPerMessage});
                                     })
                           .add("observations", &TrafficFit::observations)
                           .add("errorPercent", [](const TrafficFit& fit) { return Amount{fit.errorPercent}; })
                           .about("That of a typical period.");
  Description<Replay> values;
  Description<Replay> observations;
  values.add("scaleInCapPercent", [](const Replay& each) { return amountOrNull(each.fit.capPercent.value); })
      .about("Each is null where the data cannot tell.");
  observations.add("scaleInCapPercent", [](const Replay& each) { return each.fit.capPercent.observations; });
  for (const auto& [key, constant] : {std::pair{"scaleInIntervalSeconds", &Fit::intervalSeconds},
                                      {"alarmLagSeconds", &Fit::lagSeconds},
                                      {"startSeconds", &Fit::startSeconds}}) {
    values.add(key, [constant](const Replay& each) { return (each.fit.*constant).value; });
    observations.add(key, [constant](const Replay& each) { return (each.fit.*constant).observations; });
  }
  return values.addGroup("observations", observations)
      .addIfAny("traffic", &Replay::trafficFit, traffic)
      .about("Only where the traffic was rebuilt.");
}

struct PricedEpisode : Episode {
  std::optional<Price> price;
};

Description<PricedEpisode> episodeDescription() {
  return Description<PricedEpisode>()
      .add("at", [](const Episode& each) { return isoInstant(each.fromSeconds); })
      .add("from", &Episode::from)
      .add("to", &Episode::to)
      .add("steps", &Episode::steps)
      .add("seconds", [](const Episode& each) { return each.toSeconds - each.fromSeconds; })
      .add("surplusTaskSeconds", &Episode::surplusTaskSeconds)
      .add("surplusCostUsd", [](const PricedEpisode& each) { return dollarsFor(each.surplusTaskSeconds, each.price); });
}

std::vector<PricedEpisode> pricedEpisodesOf(const ReplayResult& result) {
  const Replay& replay = result.replay();
  return listOf(replay.episodes, [&](const Episode& each) { return PricedEpisode{each, replay.price()}; });
}

struct SeriesInRole {
  std::string label;
  std::string role;
  std::size_t datapoints;
  bool guessed;
};

// A series that has two roles is told by the one that it has as a metric.
SeriesInRole inRole(const RecordedSeries& series, const SeriesMatches& matches) {
  SeriesInRole told{
      .label = series.label, .role = std::string(kNoRole), .datapoints = series.points.size(), .guessed = false};
  for (const bool secondary : {false, true}) {
    for (const auto& [role, match] : matches.byRole) {
      if (match.series != &series || match.isSecondary != secondary) continue;
      told.role = role;
      told.guessed = match.guessed;
      return told;
    }
  }
  return told;
}

std::vector<OpenQuestion> questionsOf(const ReplayResult& result) {
  std::vector<OpenQuestion> questions = result.replay().questions;
  if (const auto& obstacle = result.replay().obstacle)
    questions.insert(questions.begin(), {std::string(obstacle->key), obstacle->question});
  return questions;
}

// What the user can choose or correct.
Description<ReplayResult> choiceEntries() {
  using Result = ReplayResult;
  const auto series = Description<SeriesInRole>()
                          .add("label", &SeriesInRole::label)
                          .add("role", &SeriesInRole::role)
                          .add("datapoints", &SeriesInRole::datapoints)
                          .addIfAny("guessed", [](const SeriesInRole& each) { return trueOrAbsent(each.guessed); });
  const auto file = Description<FileNote>()
                        .add("name", &FileNote::name)
                        .add("used", &FileNote::used)
                        .add("note", &FileNote::read)
                        .addIfAny("quiet", [](const FileNote& each) { return trueOrAbsent(each.quiet); })
                        .about("It came with a folder, and has nothing to say.");
  return Description<Result>()
      .add("service", [](const Result& each) { return each.replay().service.recorded.nameWithEnvironment(); })
      .add(
          "services",
          [](const Result& each) { return listOf(candidatesOf(each.imported), &RecordedService::nameWithEnvironment); })
      .add("environments",
           [](const Result& each) {
             return std::vector(each.imported.environments.begin(), each.imported.environments.end());
           })
      .add("metrics", [](const Result& each) { return listOf(each.replay().service.view.metrics, &Metric::name); })
      .add("notModelled",
           [](const Result& each) {
             return listOf(each.replay().service.view.notModelled.names(),
                           [](const auto& name) { return JsonOf<kNotModelledType>{name}; });
           })
      .add(
          "series",
          [](const Result& each) {
            return listOf(each.imported.series,
                          [&](const RecordedSeries& one) { return inRole(one, each.replay().service.matches); });
          },
          series)
      .add("questions", questionsOf,
           Description<OpenQuestion>().add("key", &OpenQuestion::key).add("question", &OpenQuestion::asked))
      .add(
          "files", [](const Result& each) -> const auto& { return each.imported.files; }, file)
      .add("missing", [](const Result& each) { return each.replay().missing; });
}

Description<RecordedEvent> eventDescription() {
  return Description<RecordedEvent>()
      .add("at", [](const RecordedEvent& each) { return isoInstant(each.atSeconds); })
      .add("kind", [](const RecordedEvent& each) { return OneOf<kEventNames>(each.kind); })
      .add("subject", &RecordedEvent::subject)
      .add("message", &RecordedEvent::message)
      .about("An alarm's is its new state.")
      .addIfAny("count", &RecordedEvent::count);
}

constexpr std::string_view kRunMeasures[] = {"firstScaleOutSeconds", "peakCount", "catchUpSeconds", "failedRequests",
                                             "wayDownSeconds"};

Description<HeldAgainst> againstDescription() {
  return Description<HeldAgainst>("Against")
      .add("measure", [](const HeldAgainst& each) { return OneOf<kRunMeasures>(each.measure); })
      .about("Times count from the load's rise.")
      .add("predicted", [](const HeldAgainst& each) { return each.predicted.transform(&Ranged::usual); })
      .add("range", [](const HeldAgainst& each) { return rangeOf(each.predicted); })
      .add("actual", &HeldAgainst::actual)
      .add("inRange", &HeldAgainst::inRange)
      .about("Null where the files cannot tell.");
}

Worded wordsOf(const ReplayResult& result) {
  const Report& report = result.report;
  return {report, sentences({report.sentence(), sentences(report.paragraphs), report.fix.advice, report.aboutModel}),
          result.request};
}

}  // namespace

const Description<ReplayResult>& replayDescription() {
  using Result = ReplayResult;
  static const auto kSource = Description<SourceLine>()
                                  .add("resource", &SourceLine::resource)
                                  .add("setting", &SourceLine::setting)
                                  .about("Empty for the resource itself.")
                                  .add("file", &SourceLine::file)
                                  .add("line", &SourceLine::line);
  static const auto kLatencyGoal =
      Description<LatencyGoal>()
          .add("goalSeconds", [](const LatencyGoal& each) { return Amount{each.goalSeconds}; })
          .add("healthyCpu",
               [](const LatencyGoal& each) { return each.healthyCpu.transform([](Micro cpu) { return Amount{cpu}; }); })
          .about("The highest at which the goal was kept. Null if it never broke, or the CPU does not explain when.")
          .add("periods", &LatencyGoal::periods)
          .add("periodsBroken", &LatencyGoal::periodsBroken);
  static const auto kReplay =
      Description<Result>("Replay")
          .add(
              "activities",
              [](const Result& each) {
                return listOf(each.replay().history,
                              [&](const CountChange& change) { return JudgedChange{change, each.replay().service}; });
              },
              activityDescription())
          .add("fit", &Result::replay, fitDescription())
          .add(
              "slo", [](const Result& each) { return each.replay().latencyGoal; }, kLatencyGoal)
          .about("Null unless the option was given.")
          .add(
              "against",
              [](const Result& each) { return each.against ? each.against->measures : std::vector<HeldAgainst>(); },
              againstDescription())
          .about("Empty unless a scenario was given.")
          .add("episodes", pricedEpisodesOf, episodeDescription())
          .include([](const Result& each) { return wordsOf(each); }, wordsDescription())
          .add(
              "incidents",
              [](const Result& each) {
                return listOf(each.review.incidents.worstFirst,
                              [&](const Incident& incident) { return ReviewedIncident{incident, each.review}; });
              },
              incidentDescription())
          .about("Worst first.")
          .include(std::identity(), choiceEntries())
          .add(
              "events", [](const Result& each) -> const auto& { return each.replay().events; }, eventDescription())
          .about("Of the service's tasks or instances, and of its alarms.")
          .add(
              "sources", [](const Result& each) { return each.replay().service.lines(); }, kSource)
          .about("Where Terraform's source has each setting.")
          .add("scenario",
               [](const Result& each) {
                 return each.replay().document.transform(
                     [](const Document& document) { return ScenarioJson{scenarioJson(document.scenario)}; });
               })
          .about("Null while a question about the configuration is unanswered.");
  return kReplay;
}

const Description<ReplayResult>& replayFormDescription() {
  using Result = ReplayResult;
  static const auto kForm =
      choiceEntries()
          .add("platform", [](const Result& each) { return each.replay().service.recorded.platform; })
          .add("pricing",
               [](const Result& each) {
                 Pricing pricing = each.replay().pricing;
                 return inputsJson(inputsOf(pricing));
               })
          .add("zoneless", [](const Result& each) { return each.imported.hasZonelessTimes; })
          .add("ambiguousDates", [](const Result& each) { return each.imported.hasAmbiguousDates; });
  return kForm;
}

Json changeRows(const Replay& replay, Language language) {
  Json rows =
      Json::array({Json::array({"at", "from", "to", "expected", "verdict", "inferred", "policy", "metric", "why"})});
  for (const CountChange& change : replay.history) {
    const Json described = activityDescription().write({change, replay.service}, {.language = language});
    Json row = Json::array();
    for (const Json& key : rows.front()) push(row, member(described, scalarText(key)));
    push(rows, std::move(row));
  }
  return rows;
}

}  // namespace scalecalc
