#include "engine/tune/tuning_result.h"

#include "engine/change/change_result.h"
#include "engine/diagnose/finding_result.h"
#include "engine/scenario/document.h"
#include "engine/simulation/outcome/summary_result.h"

namespace scalecalc {
namespace {

// A front may have a hundred points, each of which would repeat a long load.
constexpr std::size_t kMostPointsRepeated = 2'000;
constexpr std::string_view kGoalType = "Goal";

struct Offered {
  const Candidate& candidate;
  const TuningResult& result;

  const Scenario& today() const { return result.today.scenario; }
  ScenarioJson scenario() const { return {scenarioJson(scenarioWith(candidate.changes, today()))}; }
};

std::vector<Offered> offered(const std::vector<Candidate>& candidates, const TuningResult& result) {
  return listOf(candidates, [&](const Candidate& each) { return Offered{each, result}; });
}

bool hasShortLoad(const Offered& offer) {
  std::size_t points = 0;
  for (const Metric& metric : offer.today().metrics) points += metric.points.size();
  return points <= kMostPointsRepeated;
}

Description<Offered> costEntries() {
  return Description<Offered>()
      .add("monthlyCostUsd",
           [](const Offered& each) { return dollarsFor(each.candidate.cost->monthTaskSeconds, priceOf(each.today())); })
      .about("More than today, over 730 hours of ordinary load. A saving is negative.")
      .add("eventCostUsd",
           [](const Offered& each) {
             return each.candidate.cost->eventTaskSeconds.and_then(
                 [&](std::int64_t seconds) { return dollarsFor(seconds, priceOf(each.today())); });
           })
      .about("What it adds to that for each one-off event, or null if the run has none.");
}

Description<Offered> candidateEntries(std::string_view name) {
  return Description<Offered>(name)
      .add("key", [](const Offered& each) { return keyOf(each.candidate.changes); })
      .about("As `pick` takes it.")
      .add(
          "summary", [](const Offered& each) { return PricedSummary{each.candidate.summary, priceOf(each.today())}; },
          summaryDescription())
      .add(
          "changes",
          [](const Offered& each) {
            return listOf(each.candidate.changes,
                          [&](const Change& change) { return WordedChange{change, each.today()}; });
          },
          wordedChangeDescription());
}

std::optional<PricedSummary> summaryUnder(Stress stress, const Offered& offer) {
  const std::vector<Stress>& stresses = offer.result.tuning.stresses;
  const auto found = std::ranges::find(stresses, stress);
  if (found == stresses.end()) return std::nullopt;
  return PricedSummary{offer.candidate.stressed[found - stresses.begin()], priceOf(offer.today())};
}

Description<Offered> stressedEntries(std::string_view name) {
  Description<Offered> stressed;
  for (const auto& [key, stress] : {std::pair{"moreLoad", Stress::MoreLoad},
                                    {"earlierLoad", Stress::EarlierLoad},
                                    {"laterLoad", Stress::LaterLoad},
                                    {"longerLag", Stress::SlowAws},
                                    {"otherCountBasis", Stress::OtherCountBasis}})
    stressed.add(key, [stress](const Offered& each) { return *summaryUnder(stress, each); }, summaryDescription());
  stressed
      .addIfAny(
          "restingStart", [](const Offered& each) { return summaryUnder(Stress::RestingStart, each); },
          summaryDescription())
      .about("For the safe and the balanced goal.")
      .addIfAny(
          "heldOut", [](const Offered& each) { return summaryUnder(Stress::HeldOut, each); }, summaryDescription())
      .about("The same, with a run of four days or more.");
  return candidateEntries(name).include(std::identity(), costEntries()).addGroup("stressed", stressed);
}

// "cannotWake" for "cannot-wake".
std::string kindOf(const RunFinding& each) {
  std::string kind(each.finding.id);
  for (std::size_t dash = 0; (dash = kind.find('-')) != std::string::npos;)
    kind.replace(dash, 2, 1, static_cast<char>(std::toupper(kind[dash + 1])));
  return kind;
}

Description<RunFinding> tuneFindingDescription() {
  return Description<RunFinding>("TuneFinding")
      .add("kind", kindOf)
      .add("text", [](const RunFinding& each) { return each.finding.message; })
      .include(std::identity(), runFindingDescription());
}

}  // namespace

const Description<TuningResult>& tuningDescription() {
  using Result = TuningResult;
  static const auto kTuning =
      Description<Result>("Tuning")
          .include([](const Result& each) { return Worded{each.report, each.report.sentence(), each.request}; },
                   wordsDescription())
          .add("goal", [](const Result& each) { return JsonOf<kGoalType>{nameOf(each.tuning.goal)}; })
          .add("improves", [](const Result& each) { return !each.tuning.best.empty(); })
          .about("If false, `recommended` is today's settings.")
          .add(
              "baseline", [](const Result& each) { return Offered{each.tuning.today, each}; },
              stressedEntries("Finalist"))
          .add(
              "recommended", [](const Result& each) { return Offered{each.tuning.recommended(), each}; },
              stressedEntries("Recommended").add("scenario", &Offered::scenario))
          .add(
              "front", [](const Result& each) { return offered(each.tuning.front, each); },
              candidateEntries("FrontCandidate").addWhen(hasShortLoad, "scenario", &Offered::scenario))
          .about("Cheapest first. Each has its scenario unless the load has more than 2,000 points.")
          .add(
              "finalists", [](const Result& each) { return offered(each.tuning.best, each); },
              stressedEntries("Finalist"))
          .add(
              "remedies", [](const Result& each) { return offered(each.tuning.singles, each); },
              candidateEntries("Candidate").include(std::identity(), costEntries()))
          .about("Each on its own, at its best value.")
          .add(
              "findings",
              [](const Result& each) { return runFindingsOf(each.diagnosis.findings, each.today.scenario); },
              tuneFindingDescription())
          .add("monthlyBillUsd",
               [](const Result& each) {
                 return priceOf(each.today.scenario).transform([&](const Price& price) {
                   return Amount{billOf(each.tuning.billTaskSeconds, kMonthSeconds, price)};
                 });
               })
          .add("tried", [](const Result& each) { return each.tuning.tried; })
          .add("possible", [](const Result& each) { return each.tuning.possible; })
          .add("runs", [](const Result& each) { return each.tuning.runs; })
          .about("The simulations that the search took, with its stress runs.");
  return kTuning;
}

Json frontRows(const Tuning& tuning, const Scenario& today, Language language) {
  Json rows = Json::array(
      {Json::array({"taskSeconds", "surplusTaskSeconds", "shortfallTaskSeconds", "saturatedSeconds", "changes"})});
  for (const Candidate& each : tuning.front) {
    const Summary& summary = each.summary;
    push(rows, {summary.taskSeconds, summary.surplusTaskSeconds, summary.shortfallTaskSeconds, summary.saturatedSeconds,
                changesText(each.changes, today).in(language)});
  }
  return rows;
}

}  // namespace scalecalc
