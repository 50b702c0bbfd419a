#include "web/tune/tune_view.h"

#include <utility>

#include "engine/base/request.h"
#include "engine/base/text/format.h"
#include "engine/report/report_result.h"
#include "engine/report/writers.h"
#include "engine/scenario/examples.h"
#include "engine/timeline/run_report.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/timeline.h"
#include "engine/words/catalog/tune.h"
#include "web/panels/answer_panel.h"
#include "web/panels/before_and_after.h"
#include "web/panels/settings_panels.h"
#include "web/tune/front_chart.h"

namespace scalecalc {

void TuneView::take(const Json& found) {
  found_ = tunePageDescription().read(found);
  report_ = std::move(found_.report);
  hadReport_ = true;
  recommended_.reset();
  if (!found_.recommended) return;
  const Scenario changed = scenarioOf(*found_.recommended);
  export_.recommend(changed, found_.isPicked ? Text(msg::kYourPick) : Text());
  if (auto outcome = outcomeOf(changed, zones_, Detail::Activities)) recommended_ = std::move(*outcome);
}

void TuneView::hear(const News& news) {
  if (!percent_) return;
  percent_ = news.kind == NewsKind::Progress ? std::optional(news.number) : std::nullopt;
  problem_ = problemIn(news);
  if (news.kind == NewsKind::Result) take(news.data);
}

TuneOptions TuneView::asked() const {
  TuneOptions options = options_.now;
  if (!options.goal && today_) options.goal = usualGoalFor(*today_);
  return options;
}

void TuneView::pick(const Candidate& candidate) {
  options_.now.pick = keyOf(candidate.changes);
  ui::ask({EffectKind::Reveal, "answer"});
}

void TuneView::startSearch(const Runs& runs) {
  const Scenario& shown = runs.outcome.scenario;
  const bool pinned = !shown.service && runs.pinned && !isRecording(runs.pinned->scenario) &&
                      runs.pinned->scenario.platform == shown.platform;
  const Scenario real = pinned ? runs.pinned->scenario : withRealSettings(shown);

  // A pick is one of the choices for one scenario, one goal and one set of locks.
  if (searched_ && searched_->second.pick == options_.now.pick) options_.now.pick.clear();
  searched_ = {timeline_.revision, options_.now};
  ++revision;
  if (!today_ || today_->scenario != real) {
    today_ = real == shown ? runs.outcome : outcomeOf(real, zones_, Detail::Activities).value_or(runs.outcome);
    today_->run.timeline.reset();
    hadReport_ = false;
    found_ = {};
  }
  const bool edited = today_->scenario != shown;
  whose_ = edited ? (pinned ? msg::kTodayIsPinned : msg::kTodayIsReal)
                  : (isExample(real) ? Text(msg::kTuningAnExample) : Text());
  // Some edits, such as limits that were only guessed, are part of today and still to be exported.
  const bool exportsEdits = edited || (shown.service && shown.scaling != shown.service->replayed.scaling);
  export_.show(today_->scenario, exportsEdits ? &shown : nullptr, timeline_.service());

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
  Settings settings = settingsOf(asked());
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

void TuneView::compare(const Candidate& candidate) { showRun({scenarioOf(candidate), today_->scenario}); }

void TuneView::drawPreview() {
  ui::notice(msg::kShownInTune, ui::Tone::Accent);
  previewChart_.draw(*preview_, 0, previewView_);
  if (ui::action("close-preview", msg::kClose)) preview_.reset();
}

const Runs* TuneView::replayedInstead() const {
  const Runs* replayed = replay_.shownRuns();
  if (replayed == nullptr || timeline_.runs() == nullptr) return replayed;
  const Scenario& shown = timeline_.runs()->outcome.scenario;
  const Scenario& recorded = replayed->outcome.scenario;
  return recorded.title == shown.title && recorded.start == shown.start ? nullptr : replayed;
}

// A saving on some other scenario must not pass for the user's own.
void TuneView::drawWhoseScenario() {
  if (const Runs* replayed = replayedInstead(); replayed != nullptr && !replay_.showsExample()) {
    ui::notice(msg::kNotTheReplayed, ui::Tone::Caution);
    if (ui::action("tune-replayed", msg::kTuneTheReplayed)) intent_ = {Screen::Tune, documentOf(*replayed, {})};
  } else if (whose_.empty() && replay_.showsExample() && replay_.shownRuns() != nullptr && replayed == nullptr) {
    ui::notice(msg::kTuningAnExample, ui::Tone::Accent);
  } else if (!whose_.empty()) {
    ui::notice(whose_, ui::Tone::Accent);
  }
}

void TuneView::drawHeadline() {
  const Text onward = report_ ? (!found_.recommended ? Text() : msg::kCompareInTimeline)
                              : (percent_ ? msg::kCancel : msg::kSearchAgain);
  // In one column the locks lie under the answer, and one stays under the finger while the search that it started runs.
  if (!drawAnswer({.report = report(),
                   .working = percent_.transform([](int percent) { return msg::kSearching(percent); }),
                   .onward = today_ ? onward : Text(),
                   .held = percent_ && hadReport_ && ui::narrow()})
           .onward)
    return;
  if (report_) return compare(*found_.recommended);
  if (!std::exchange(percent_, std::nullopt)) return searched_.reset();
  problem_ = {"", msg::kCancelled};
  ui::ask({.kind = EffectKind::CancelJob, .job = Job::Tune});
}

void TuneView::drawSide() {
  TuneOptions& options = options_.now;
  const ui::Card card("inputs", msg::kInputs);
  constexpr Label kAbout[] = {msg::kAboutSafe, msg::kAboutBalanced, msg::kAboutCheapest};
  const auto goal = static_cast<std::size_t>(asked().goal.value_or(Goal::Balanced));
  const ui::Options goals{
      "goal", msg::kGoal, {goalName(Goal::Safe), goalName(Goal::Balanced), goalName(Goal::Cheapest)}, goal};
  if (const auto picked = ui::segmented(goals, ImGui::GetContentRegionAvail().x))
    options.goal = static_cast<Goal>(*picked);
  ui::text(kAbout[goal], {.leastLines = 2});
  if (ui::action("edit-scenario", msg::kEditInTimeline)) intent_ = {Screen::Timeline};
  if (!today_ || found_.singles.empty()) return;
  ImGui::Separator();
  if (ui::toggle("recurs", msg::kLoadRecurs, options.recurs)) options.recurs = !options.recurs;
  ImGui::Separator();
  ui::heading(msg::kMayChange);
  const ui::Spacing spacing(6, 0);
  for (const Remedy* remedy : remedy::all()) {
    const bool applies = std::ranges::contains(found_.singles, remedy,
                                               [](const Candidate& each) { return each.changes.front().remedy; });
    if (applies && remedy->use != Remedy::Use::Shown &&
        ui::toggle("may-change-" + std::string(remedy->name), remedy->title, options.searches(*remedy)))
      options.toggle(*remedy);
  }
}

void TuneView::drawFindings() {
  const ui::Card card("findings", msg::kFindingsTitle, {.titled = true});
  for (std::size_t i = 0; i < found_.findings.size(); ++i) {
    ui::text(found_.findings[i].message);
    const Occurrence shown = found_.findings[i].occurrence.value_or(Occurrence());
    if (shown.longestSeconds.high == 0 || !ui::action("finding" + std::to_string(i), msg::kShowOnTimeline)) continue;
    const ViewSettings around{std::max<Seconds>(shown.longestSeconds.low - kHour / 2, 0),
                              std::min(shown.longestSeconds.high + kHour / 2, today_->scenario.durationSeconds),
                              shown.exampleSeconds};
    showRun({today_->scenario, {}, around});
  }
}

void TuneView::drawResults() {
  if (!found_.singles.empty()) {
    const ui::Card card("front-card", msg::kFrontTitle, {.titled = true});
    if (!paint::lacksGraphics()) {
      if (const Candidate* picked = drawFront(found_, today_->scenario)) pick(*picked);
      ui::smallPrint(msg::kFrontHint);
    }
  }
  for (std::size_t i = 0; i < report_->tables.size(); ++i) {
    if (report_->tables[i].rowCount == 0) continue;
    if (const auto pressed =
            drawTableCard("tune" + std::to_string(i), report_->tables[i],
                          {.rowsPerPage = 200, .rowsArePressable = report_->tables[i].id == "singles"}))
      pick(found_.singles[*pressed]);
  }
}

void TuneView::drawDetails() {
  if (!ui::section({"tune-details", msg::kDetails})) return;
  if (!found_.findings.empty()) drawFindings();
  drawResults();
  ui::text(withoutFlags(report_->aboutModel));
}

Intent TuneView::draw() {
  ui::Columns columns = pageColumns();
  columns.right();
  if (today_) drawWhoseScenario();
  if (const auto fault = timeline_.drafts.firstFault(); fault && today_)
    ui::notice(msg::kOutOfDate(*fault), ui::Tone::Caution);
  drawHeadline();
  if (report_ && found_.isPicked && ui::action("unpick", msg::kBackToRecommended)) options_.now.pick.clear();
  if (preview_)
    drawPreview();
  else if (report_ && recommended_)
    drawBeforeAndAfter({.id = "tune-chart",
                        .description = msg::kBeforeAndAfter,
                        .before = *today_,
                        .after = *recommended_,
                        .names = {msg::kToday, found_.isPicked ? msg::kYourPick : msg::kRecommended}});
  const bool holdsItsPlace = percent_ && hadReport_ && ui::narrow();
  ui::keepRoom("chart-foot", holdsItsPlace);
  columns.left();
  drawSide();
  columns.right();

  if (today_ && !percent_) {
    const bool recommends = report_ && found_.recommended;
    const auto summary = [&] {
      return Report{.subject = report_->subject,
                    .headline = report_->headline,
                    .tail = report_->tail,
                    .paragraphs = report_->paragraphs,
                    .aboutModel = report_->aboutModel,
                    .coverage = report_->coverage,
                    .figures = report_->figures,
                    .tables = {report_->table("changes"), report_->table("differences")}};
    };
    export_.draw(recommends ? reportMarkdown(summary(), ui::pass().language, "") : "", true);
  }
  if (report_) drawDetails();
  ui::keepRoom("foot", holdsItsPlace);
  return std::exchange(intent_, {});
}

}  // namespace scalecalc
