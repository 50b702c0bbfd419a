#include "web/tune/tune_view.h"

#include <utility>

#include "engine/base/request.h"
#include "engine/change/change_words.h"
#include "engine/report/report_json.h"
#include "engine/timeline/run_report.h"
#include "engine/report/writers.h"
#include "engine/scenario/examples.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/timeline.h"
#include "engine/words/catalog/tune.h"
#include "engine/base/text/format.h"
#include "engine/change/remedies_json.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"
#include "web/tune/front_chart.h"

namespace scalecalc {
namespace {

constexpr std::size_t kRemediesTable = 2;

auto scalingOf(const Scenario& scenario) {
  return std::tie(scenario.scaling.limits.min, scenario.scaling.limits.max, scenario.scaling.group, scenario.scaling.policies, scenario.scaling.schedules);
}

Candidate candidateFrom(const Json& brief) {
  return {brief[0].get<Choices>(),
          {.taskSeconds = brief[1].get<std::int64_t>(), .shortfallTaskSeconds = brief[2].get<std::int64_t>()}};
}

}  // namespace

void TuneView::take(const Json& found) {
  report_ = reportFrom(member(found, "report"));
  hadReport_ = true;
  tuning_ = {.remedies = remediesFrom(member(found, "remedies")), .today = {candidateFrom(member(found, "today"))}};
  for (const Json& each : member(found, "front")) tuning_.front.push_back(candidateFrom(each));
  for (const Json& each : member(found, "singles")) tuning_.singles.push_back(candidateFrom(each));
  if (!found.contains("recommended")) return;
  tuning_.finalists = {{candidateFrom(member(found, "recommended"))}};
  export_.recommend(scenarioWith(tuning_.finalists.front().candidate.choices, tuning_.remedies, today_->scenario));
}

void TuneView::hear(const News& news) {
  if (!percent_) return;
  percent_ = news.kind == NewsKind::Progress ? std::optional(news.number) : std::nullopt;
  problem_ = problemIn(news);
  if (news.kind == NewsKind::Result) take(news.data);
}

TuneOptions TuneView::asked() const {
  TuneOptions options = options_.now;
  if (!options.goal && choosesGoal_ && today_)
    options.goal = hasOutage(today_->run.summary) ? Goal::Safe : Goal::Balanced;
  return options;
}

void TuneView::pick(const Candidate& candidate) {
  picked_ = candidate;
  export_.recommend(scenarioWith(candidate.choices, tuning_.remedies, today_->scenario), msg::kYourPick);
  ui::ask({EffectKind::Reveal, "picked"});
}

void TuneView::startSearch(const Runs& runs) {
  const Scenario& shown = runs.outcome.scenario;
  const bool pinned = !shown.service && runs.pinned && !isRecording(runs.pinned->scenario) &&
                      runs.pinned->scenario.platform == shown.platform;
  const Scenario real = pinned ? runs.pinned->scenario : withRealSettings(shown);

  searched_ = {timeline_.revision, options_.now};
  ++revision;
  if (!today_ || today_->scenario != real) {
    today_ = real == shown ? runs.outcome : outcomeOf(real, zones_, Detail::Timeline).value_or(runs.outcome);
    today_->run.timeline.reset();
    hadReport_ = false;
    tuning_ = {};
  }
  const bool edited = today_->scenario != shown;
  whose_ = edited ? (pinned ? msg::kTodayIsPinned : msg::kTodayIsReal)
                  : (isExample(real) ? Text(msg::kTuningAnExample) : Text());
  // Some edits, such as limits that were only guessed, are part of today and still to be exported.
  const bool exportsEdits = edited || (shown.service && scalingOf(shown) != scalingOf(shown.service->replayed));
  export_.show(today_->scenario, exportsEdits ? &shown : nullptr, timeline_.service());

  picked_.reset();
  preview_.reset();
  report_.reset();
  problem_.reset();
  percent_ = 0;
  Json request;
  put(request, "scenario", scenarioJson(today_->scenario));
  put(request, "settings", settingsJson(settingsOf(asked())));
  ui::ask({.kind = EffectKind::RunJob, .data = std::move(request), .job = Job::Tune});
}

std::optional<Problem> TuneView::refresh(bool /*asMeant*/) {
  if (timeline_.refresh(false)) {
    today_.reset();
    report_.reset();
    percent_.reset();
    searched_.reset();
    return Problem{"", msg::kMendScenario};
  }
  if (searched_ != std::pair(timeline_.revision, options_.now)) startSearch(*timeline_.runs());
  return problem_;
}

Link TuneView::link() const {
  TuneOptions options = asked();
  options.goal = options.goal.value_or(Goal::Cheapest);
  Settings settings = settingsOf(options);
  settings.insert(settings.begin(), {"tab", "tune"});
  return {settings, today_ ? documentJson({today_->scenario}) : Json()};
}

Link TuneView::address() const {
  Link address = timeline_.link();
  address.pairs = link().pairs;
  return address;
}

// Whether it has edits or a pin that showing today's settings there would replace.
bool TuneView::timelineHoldsWork() const {
  const Document shown = documentOf(*timeline_.runs(), {});
  if (sent_ && sent_->scenario == shown.scenario && sent_->pinned == shown.pinned) return false;
  return shown.scenario != today_->scenario || (shown.pinned && !isRecording(*shown.pinned));
}

void TuneView::showRun(Document document) {
  if (!timelineHoldsWork()) {
    sent_ = document;
    intent_ = {Screen::Timeline, std::move(document), true};
    return;
  }
  previewView_ = document.view;
  if (auto runs = runsOf(std::move(document), zones_, Detail::Timeline)) preview_ = std::move(*runs);
  ui::ask({EffectKind::Reveal, "chart"});
}

void TuneView::compare(const Candidate& candidate) {
  showRun({scenarioWith(candidate.choices, tuning_.remedies, today_->scenario), today_->scenario});
}

void TuneView::drawPreview() {
  ui::notice(msg::kShownInTune, ui::Tone::Accent);
  previewChart_.draw(*preview_, 0, previewView_);
  if (ui::action("close-preview", msg::kClose)) preview_.reset();
}

// A saving on some other scenario must not pass for the user's own.
void TuneView::drawWhoseScenario() {
  const Runs* replayed = replay_.ownRuns();
  const Scenario& tuned = today_->scenario;
  if (replayed != nullptr &&
      (replayed->outcome.scenario.title != tuned.title || replayed->outcome.scenario.start != tuned.start)) {
    ui::notice(msg::kNotTheReplayed, ui::Tone::Caution);
    if (ui::action("tune-replayed", msg::kTuneTheReplayed)) intent_ = {Screen::Tune, documentOf(*replayed, {})};
  } else if (!whose_.empty()) {
    ui::notice(whose_, ui::Tone::Accent);
  }
}

void TuneView::drawHeadline() {
  const Text onward = report_ ? (tuning_.finalists.empty() ? Text() : msg::kCompareInTimeline)
                              : (percent_ ? msg::kCancel : msg::kSearchAgain);
  // In one column the locks lie under the answer, and one stays under the finger while the search that it started runs.
  if (!drawAnswer({.report = report(),
                   .working = percent_.transform([](int percent) { return msg::kSearching(percent); }),
                   .onward = today_ ? onward : Text(),
                   .held = percent_ && hadReport_ && ui::narrow()})
           .onward)
    return;
  if (report_) return compare(tuning_.finalists.front().candidate);
  if (!std::exchange(percent_, std::nullopt)) return searched_.reset();
  problem_ = {"", msg::kCancelled};
  ui::ask({.kind = EffectKind::CancelJob, .job = Job::Tune});
}

void TuneView::drawSide() {
  TuneOptions& options = options_.now;
  const ui::Card card("inputs", msg::kInputs);
  constexpr Label kAbout[] = {msg::kAboutSafe, msg::kAboutBalanced, msg::kAboutCheapest};
  const auto goal = static_cast<std::size_t>(asked().goal.value_or(Goal::Cheapest));
  const ui::Options goals{
      "goal", msg::kGoal, {goalName(Goal::Safe), goalName(Goal::Balanced), goalName(Goal::Cheapest)}, goal};
  if (const auto picked = ui::segmented(goals, ImGui::GetContentRegionAvail().x))
    options.goal = static_cast<Goal>(*picked);
  ui::text(kAbout[goal], {.leastLines = 2});
  if (ui::action("edit-scenario", msg::kEditInTimeline)) intent_ = {Screen::Timeline};
  if (!today_ || tuning_.remedies.list.empty()) return;
  ImGui::Separator();
  if (ui::toggle("recurs", msg::kLoadRecurs, options.recurs)) options.recurs = !options.recurs;
  ImGui::Separator();
  ui::heading(msg::kMayChange);
  const ui::Spacing spacing(6, 0);
  for (std::size_t kind = 0; isSearched(static_cast<RemedyKind>(kind)); ++kind) {
    const bool applies = std::ranges::contains(tuning_.remedies.list, static_cast<RemedyKind>(kind), &Remedy::kind);
    if (applies && ui::toggle("may-change" + std::to_string(kind), remedyName(static_cast<RemedyKind>(kind)),
                              !options.locked[kind]))
      options.locked.flip(kind);
  }
}

void TuneView::drawFindings() {
  const ui::Card card("findings", msg::kFindingsTitle, {.titled = true});
  for (std::size_t i = 0; i < today_->findings.size(); ++i) {
    const Finding& finding = today_->findings[i];
    ui::text(findingText(*today_, i, Narrator(today_->scenario)));
    if (finding.toSeconds == 0 || !ui::action("finding" + std::to_string(i), msg::kShowOnTimeline)) continue;
    const ViewSettings around{std::max<Seconds>(finding.fromSeconds - kHour / 2, 0),
                              std::min(finding.toSeconds + kHour / 2, today_->scenario.durationSeconds),
                              finding.example.atSeconds};
    showRun({today_->scenario, {}, around});
  }
}

void TuneView::drawResults() {
  if (!tuning_.remedies.list.empty()) {
    const ui::Card card("front-card", msg::kFrontTitle, {.titled = true});
    if (!paint::lacksGraphics()) {
      if (const Candidate* picked = drawFront(tuning_, today_->scenario)) pick(*picked);
      ui::smallPrint(msg::kFrontHint);
    }
  }
  for (std::size_t i = 0; i < report_->tables.size(); ++i) {
    if (report_->tables[i].rowCount == 0) continue;
    if (const auto pressed = drawTableCard("tune" + std::to_string(i), report_->tables[i],
                                           {.rowsPerPage = 200, .rowsArePressable = i == kRemediesTable}))
      pick(tuning_.singles[*pressed]);
  }
}

void TuneView::drawPicked() {
  const ui::Card card("picked", msg::kYourPick);
  const Scenario& scenario = today_->scenario;
  ui::text(msg::kPicked(changesText(picked_->choices, tuning_.remedies, scenario)));
  const Summary& today = tuning_.today.candidate.summary;
  ui::text(msg::kPickedFigures(costChange(picked_->summary, today, scenario),
                               harmChange(picked_->summary, today, HarmKind::Shortfall, scenario.platform)));
  ui::smallPrint(risksText(picked_->choices, tuning_.remedies, scenario), ui::theme().caution);
  if (ui::action("compare-picked", msg::kCompareInTimeline)) compare(*picked_);
  if (tuning_.finalists.empty()) return;
  ui::sameLine();
  if (!ui::action("unpick", msg::kBackToRecommended)) return;
  picked_.reset();
  export_.recommend(scenarioWith(tuning_.finalists.front().candidate.choices, tuning_.remedies, today_->scenario));
}

void TuneView::drawDetails() {
  if (!ui::section({"tune-details", msg::kDetails})) return;
  if (!today_->findings.empty()) drawFindings();
  drawResults();
}

Intent TuneView::draw() {
  ui::Columns columns = pageColumns();
  columns.right();
  if (today_) drawWhoseScenario();
  if (const auto fault = timeline_.drafts.firstFault(); fault && today_)
    ui::notice(msg::kOutOfDate(*fault), ui::Tone::Caution);
  drawHeadline();
  if (preview_) drawPreview();
  columns.left();
  drawSide();
  columns.right();
  if (picked_) drawPicked();
  if (today_ && !percent_) {
    const bool recommends = report_ && !tuning_.finalists.empty() && !picked_;
    const auto summary = [&] {
      return Report{.subject = report_->subject,
                    .headline = report_->headline,
                    .tail = report_->tail,
                    .footnote = report_->footnote,
                    .findings = report_->findings,
                    .cautions = report_->cautions,
                    .figures = report_->figures,
                    .tables = {report_->tables[1], report_->tables[0]}};
    };
    export_.draw(recommends ? reportMarkdown(summary(), ui::pass().language, "") : "");
  }
  if (report_) drawDetails();
  ui::keepRoom("foot", percent_ && hadReport_ && ui::narrow());
  return std::exchange(intent_, {});
}

}  // namespace scalecalc
