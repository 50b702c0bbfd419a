#include "engine/tune/tune_commands.h"

#include "engine/base/text/format.h"
#include "engine/change/change_words.h"
#include "engine/change/remedies_json.h"
#include "engine/report/report_json.h"
#include "engine/report/writers.h"
#include "engine/simulation/outcome/summary_result.h"
#include "engine/timeline/run_report.h"
#include "engine/tune/tune_report.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/tune.h"

namespace scalecalc {
namespace {

// A front may have a hundred points, each of which would repeat a long load.
constexpr std::size_t kMostPointsRepeated = 2'000;
constexpr std::string_view kStressNames[] = {"moreLoad",        "earlierLoad", "laterLoad",    "longerLag",
                                             "otherCountBasis", "longerLag",   "restingStart", "heldOut"};

class TuningWriter {
 public:
  TuningWriter(const Tuning& tuning, const Outcome& today, Language language)
      : tuning_(tuning), today_(today), language_(language) {}

  Json whole(const Report& report) const {
    const Finalist& best = tuning_.finalists.empty() ? tuning_.today : tuning_.finalists.front();
    std::size_t points = 0;
    for (const Metric& metric : today_.scenario.metrics) points += metric.points.size();
    Json json{{"answer", report.sentence().in(language_)},
              {"goal", nameOf(tuning_.goal)},
              {"improves", !tuning_.finalists.empty()},
              {"baseline", finalist(tuning_.today, false)},
              {"recommended", finalist(best, true)},
              {"front", Json::array()},
              {"finalists", Json::array()},
              {"remedies", Json::array()},
              {"findings", Json::array()},
              {"warnings", textsJson(report.cautions, language_)},
              {"tried", tuning_.tried},
              {"possible", tuning_.possible},
              {"runs", tuning_.runs}};
    for (const Candidate& each : tuning_.front) push(json["front"], candidate(each, points <= kMostPointsRepeated));
    for (const Finalist& each : tuning_.finalists) push(json["finalists"], finalist(each, false));
    for (const Candidate& each : tuning_.singles) push(json["remedies"], candidate(each, false));
    for (std::size_t i = 0; i < today_.findings.size(); ++i) {
      const Finding& each = today_.findings[i];
      push(json["findings"], {{"kind", nameOf(each.kind)},
                              {"fromSeconds", each.fromSeconds},
                              {"toSeconds", each.toSeconds},
                              {"text", findingText(today_, i, Narrator(today_.scenario)).in(language_)}});
    }
    return json;
  }

  Json rows() const {
    Json rows = Json::array(
        {Json::array({"taskSeconds", "surplusTaskSeconds", "shortfallTaskSeconds", "saturatedSeconds", "changes"})});
    for (const auto& [choices, summary] : tuning_.front) {
      push(rows, {summary.taskSeconds, summary.surplusTaskSeconds, summary.shortfallTaskSeconds,
                  summary.saturatedSeconds, changesText(choices, tuning_.remedies, today_.scenario).in(language_)});
    }
    return rows;
  }

  // The page rebuilds a candidate from its choices.
  Json forPage(const Report& report) const {
    const auto brief = [](const Candidate& each) {
      return Json::array({each.choices, each.summary.taskSeconds, each.summary.shortfallTaskSeconds});
    };
    Json json{{"report", reportJson(report)},
              {"remedies", remediesJson(tuning_.remedies, tuning_.part ? tuning_.part->low : 0)},
              {"today", brief(tuning_.today.candidate)},
              {"front", Json::array()},
              {"singles", Json::array()}};
    if (!tuning_.finalists.empty()) put(json, "recommended", brief(tuning_.finalists.front().candidate));
    for (const Candidate& each : tuning_.front) push(json["front"], brief(each));
    for (const Candidate& each : tuning_.singles) push(json["singles"], brief(each));
    return json;
  }

 private:
  Json candidate(const Candidate& each, bool withScenario) const {
    Json json{{"summary", summaryJson(each.summary, priceOf(today_.scenario))}, {"changes", Json::array()}};
    for (std::size_t i = 0; i < each.choices.size(); ++i) {
      const Remedy& remedy = tuning_.remedies.list[i];
      if (each.choices[i] != 0)
        push(json["changes"], {{"remedy", nameOf(remedy.kind)},
                               {"text", changeText(remedy, each.choices[i], today_.scenario).in(language_)}});
    }
    if (withScenario) put(json, "scenario", scenarioJson(tuning_.scenarioWith(each.choices, today_.scenario)));
    return json;
  }

  Json finalist(const Finalist& each, bool withScenario) const {
    Json json = candidate(each.candidate, withScenario);
    for (std::size_t i = 0; i < tuning_.stresses.size(); ++i)
      put(json["stressed"], kStressNames[static_cast<int>(tuning_.stresses[i])],
          summaryJson(each.stressed[i], priceOf(today_.scenario)));
    return json;
  }

  const Tuning& tuning_;
  const Outcome& today_;
  Language language_;
};

void nameOtherGoals(const Outcome& today, TuneOptions options, ZoneLookup zones, Report& report) {
  if (isSlowToTune(today)) return report.findings.push_back(Text(msg::kOtherGoalsUntried));
  for (const Goal goal : {Goal::Safe, Goal::Balanced}) {
    options.goal = goal;
    if (const Tuning other = tune(today, options, zones); !other.remedies.list.empty())
      report.findings.push_back(otherGoalText(other, today));
  }
}

}  // namespace

Checked<Json> tuneCommand(Request& request) {
  const auto options = settingsFrom(member(request.json, "settings")).and_then(readTuneOptions);
  if (!options) return std::unexpected(options.error());
  const auto today = documentFrom(request).and_then(
      [&](Document document) { return outcomeOf(std::move(document.scenario), request.zones, Detail::Timeline); });
  if (!today) return std::unexpected(today.error());
  const Tuning tuning = tune(*today, *options, request.zones, request.progress);
  Report report = reportOf(tuning, *today, *options);
  const TuningWriter writer(tuning, *today, languageOf(request.json));
  const std::string format = scalarText(member(request.json, "format"));
  if (!options->goal && !format.empty() && format != "rows") nameOtherGoals(*today, *options, request.zones, report);
  if (format == "page") return writer.forPage(report);
  if (format == "rows") return writer.rows();
  if (format.empty()) {
    Json json = writer.whole(report);
    addBriefIfAsked(json, report, request.json);
    return json;
  }
  for (std::size_t i = 0; i < today->findings.size(); ++i)
    report.findings.push_back(msg::kTodayFinding(findingText(*today, i, Narrator(today->scenario))));
  return writeReport(report, request.json);
}

}  // namespace scalecalc
