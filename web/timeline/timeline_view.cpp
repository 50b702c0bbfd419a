#include "web/timeline/timeline_view.h"

#include <utility>

#include "engine/base/request.h"
#include "engine/base/result/description.h"
#include "engine/report/scenario_tables.h"
#include "engine/scenario/checks.h"
#include "engine/scenario/edits.h"
#include "engine/scenario/examples.h"
#include "engine/scenario/traffic_edits.h"
#include "engine/timeline/run_report.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/incident.h"
#include "engine/words/catalog/load_test.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/ranges.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/timeline.h"
#include "engine/words/catalog/tune.h"
#include "web/panels/answer_panel.h"
#include "web/panels/load_test_button.h"
#include "web/panels/settings_panels.h"
#include "web/timeline/scenario_form.h"

namespace scalecalc {

namespace {

constexpr int kLongestSafeLink = 2'000;

// About 16 MB in all.
std::size_t undoStepsFor(const Scenario& scenario) {
  std::size_t items = 10'000 + 3 * scenario.events.size();
  for (const Metric& metric : scenario.metrics) items += 2 * metric.points.size();
  if (scenario.traffic) items += 2 * scenario.traffic->arrivals.points.size();
  return std::max<std::size_t>(1'000'000 / items, 1);
}

// The settings that would not come back from the other platform by themselves. Empty if all would.
Text whatIsLeftBehind(const Scenario& left, Platform platform) {
  constexpr std::size_t kMostNamed = 4;
  Scenario back = left;
  moveTo(platform, back);
  moveTo(left.platform, back);
  const Table lost = changesTable(left, back, {}, {}, {});
  std::vector<Text> settings;
  settings.reserve(lost.rowCount);
  for (std::size_t i = 0; i < lost.rowCount; ++i) settings.push_back(msg::kWithAside(lost.row(i)[0], lost.row(i)[1]));

  return settings.empty() ? Text() : msg::kLeftBehind(wordsOf(platform).owner, listedInShort(settings, kMostNamed));
}

}  // namespace

void TimelineView::showExample() {
  Document example = exampleDocument(0);
  example.scenario.pricing = usualPricing_;
  show(std::move(example));
}

Checked<void> TimelineView::open(const Checked<Json>& json) {
  auto document = json.and_then([](const Json& parsed) { return readDocument(parsed); });
  if (!document) return std::unexpected(document.error());
  if (const auto runs = runsOf(*document, zones_, Detail::Activities); !runs) return std::unexpected(runs.error());
  show(std::move(*document));
  return {};
}

void TimelineView::show(Document document, bool sameService) {
  input_.mostSteps = undoStepsFor(document.scenario);
  auto asOpened = sameService ? input_.now.asOpened : std::make_shared<const Scenario>(document.scenario);
  input_.replace({.scenario = std::move(document.scenario),
                  .pinned = std::move(document.pinned),
                  .service = sameService ? service() : ++servicesLoaded_,
                  .asOpened = std::move(asOpened)});
  view_ = document.view;
  drafts = {};
  loadMetric_ = 0;
  fileFault_.reset();
}

void TimelineView::restoreSwitch(const Json& local) {
  const auto left = readDocument(member(local, "left"));
  if (!left) return;
  TimelineInput input = input_.now;
  input.switched.emplace(left->scenario, member(local, "untouched") == true ? input.scenario : Scenario());
  input_.replace(std::move(input));
}

Link TimelineView::link() const {
  if (!runs_) return {};
  Link link{.scenario = documentJson(documentOf(*runs_, view_))};
  const auto& switched = input_.now.switched;
  if (!switched || switched->first.platform == runs_->outcome.scenario.platform) return link;
  put(link.local, "left", scenarioJson(switched->first));
  put(link.local, "untouched", switched->second == runs_->outcome.scenario);
  return link;
}

// Looking at an example or a link must not take the place of what the user wrote.
Json TimelineView::edited() const {
  if (runs_ && (isEdited() || service() == keptService_)) return link().scenario;
  return service() == editedService_ ? Json(false) : Json();
}

void TimelineView::hear(const News& news) {
  if (news.kind == NewsKind::LinkLength) {
    linkLength_ = news.number;
  } else if (const auto opened =
                 open(news.kind == NewsKind::ScenarioFile ? parseJson(news.text) : refuse("", hostFault(news.text)));
             !opened) {
    fileFault_ = msg::kFileRefused(opened.error().told());
  }
}

void TimelineView::point(const Pointer& pointer) {
  if (runs_) chart_.follow(pointer, view_, drafts.fault ? nullptr : loadBehind(input_.now.scenario, loadMetric_));
}

void TimelineView::workOutRanges() {
  addRanges(runs_->outcome, runs_->pinned ? &*runs_->pinned : nullptr);
  answeredView_.reset();
}

Checked<void> TimelineView::simulate(const TimelineInput& input) {
  const bool samePinned = runs_ && (runs_->pinned ? input.pinned == runs_->pinned->scenario : !input.pinned);
  if (samePinned && runs_->outcome.scenario == input.scenario && (complete_ || dragging())) return {};
  std::optional<Outcome> pinned;
  if (input.pinned && !samePinned) pinned = *outcomeOf(*input.pinned, zones_, Detail::Timeline);
  const std::optional<Outcome>& baseline = samePinned ? runs_->pinned : pinned;
  // A long run keeps up with a drag by leaving its reasons until the drag ends.
  const Detail detail = dragging() && input.scenario.durationSeconds > 4 * kDay ? Detail::Chart : Detail::Timeline;
  auto outcome = checkScenario(input.scenario).and_then([&] {
    return outcomeOf(input.scenario, zones_, detail, baseline ? &*baseline : nullptr);
  });
  if (!outcome) return std::unexpected(outcome.error());
  if (!samePinned) runs_.emplace().pinned = std::move(pinned);
  runs_->outcome = std::move(*outcome);
  answeredView_.reset();
  complete_ = !dragging();
  if (!complete_) return {};
  tryOtherCountBasis(runs_->outcome);
  if (isQuickToVary(input.scenario)) workOutRanges();
  if (runs_->pinned)
    changes_ = changesTable(runs_->pinned->scenario, runs_->outcome.scenario, msg::kChangedSettings, "A", "B");
  const bool justSwitched = input.switched && input.switched->second == input.scenario;
  leftBehind_ = justSwitched ? whatIsLeftBehind(input.switched->first, input.scenario.platform) : Text();
  log_ = logOf(runs_->outcome.run);
  return {};
}

std::optional<Problem> TimelineView::refresh(bool asMeant) {
  // Not sooner, since the first answer does not need it.
  if (service() == 0) showExample();
  if (isEdited()) editedService_ = service();
  const auto simulated = simulate(asMeant ? input_.meant() : input_.now);
  if (runs_ && answeredView_ != view_) {
    // Moving the cursor changes the link, but neither the findings nor their words.
    if (!answeredView_ || answeredView_->elapsedTime != view_.elapsedTime) answer();
    answeredView_ = view_;
    ++revision;
  }
  return simulated ? std::nullopt : std::optional(simulated.error());
}

void TimelineView::answer() {
  const Outcome& outcome = runs_->outcome;
  diagnosis_ = diagnose(outcome, narrator(), zones_, complete_ ? Depth::Whole : Depth::Glance);
  answer_ = answerOf(outcome, diagnosis_, narrator(), runs_->pinned ? &*runs_->pinned : nullptr);
  chart_.restCursorAt(mostTellingMoment(outcome, diagnosis_));
}

Report TimelineView::fullReport() const {
  return reportOf(runs_->outcome, diagnosis_, narrator(), runs_->pinned ? &*runs_->pinned : nullptr);
}

// Each platform has settings that the other lacks, so going back brings back the scenario that was left.
void TimelineView::switchTo(Platform platform) {
  TimelineInput& input = input_.now;
  const Scenario leaving = input.scenario;
  const bool untouched = input.switched && input.switched->second == leaving;
  if (input.switched)
    input.scenario = input.switched->first;
  else
    moveTo(platform, input.scenario);
  input.switched =
      untouched ? std::nullopt : std::optional(std::pair(leaving, input.switched ? Scenario() : input.scenario));
  drafts.texts.clear();
}

void TimelineView::drawSide(Intent& intent) {
  const ui::Card card("inputs", msg::kInputs);
  TimelineInput& input = input_.now;
  const bool stale = drafts.answerIsStale() || !runs_;
  ui::button({.id = "undo",
              .label = msg::kUndo,
              .disabled = !input_.canStep(true) && !input_.differs() && !drafts.hasRefusal()});
  ui::sameLine();
  ui::button({.id = "redo", .label = msg::kRedo, .disabled = !input_.canStep(false)});
  ui::sameLine();
  if (ui::button({.id = "pin", .label = input.pinned ? msg::kUnpin : msg::kPinAsA, .disabled = stale && !input.pinned}))
    input.pinned = input.pinned ? std::nullopt : std::optional(input.scenario);
  if (const auto platform = drawPlatformSwitch(input.scenario.platform)) switchTo(*platform);
  ScenarioForm(input.scenario, runs_ ? chart_.cursorIn(runs_->outcome, view_) : 0, loadMetric_).draw();
  if (const auto pressed = drawExamplesSection(exampleTitles(), msg::kExamplesAreSynthetic))
    intent = {Screen::Timeline, exampleDocument(*pressed)};
  ImGui::Separator();
  if (ui::button({"open-file", msg::kOpenFile})) ui::ask({EffectKind::PickFiles});
  ui::sameLine();
  if (ui::button({.id = "save-file", .label = msg::kSaveFile, .disabled = stale}))
    ui::ask({.kind = EffectKind::SaveScenario, .data = link().scenario});
  ui::sameLine();
  if (ui::button({.id = "save-csv", .label = msg::kExportCsv, .disabled = stale}))
    ui::ask({.kind = EffectKind::SaveCsv, .data = timelineRows(runs_->outcome, narrator(), ui::pass().language)});
  ui::sameLine();
  if (ui::button({.id = "save-png", .label = msg::kExportPng, .disabled = stale || !ui::hasGraphics()}))
    ui::ask({EffectKind::SavePicture, "plot"});
  if (runs_) drawLoadTestButton(runs_->outcome, stale);
  if (ui::button({.id = "compare-run", .label = msg::kCompareWithRun, .disabled = stale}))
    intent = {.screen = Screen::Replay, .prediction = runs_->outcome.scenario};
  if (input.scenario.service) ui::smallPrint(msg::kFileKeepsSettingsWhole);
}

void TimelineView::drawNotices() {
  if (service() == keptService_ && !isEdited()) ui::notice(msg::kScenarioKept, ui::Tone::Accent);
  if (!leftBehind_.empty()) ui::notice(leftBehind_, ui::Tone::Accent);
  if (fileFault_) {
    ui::notice(*fileFault_, ui::Tone::Danger);
    if (ui::action("dismiss", msg::kDismiss)) fileFault_.reset();
  }
  if (linkLength_ >= 0 && linkLength_ <= kLongestSafeLink) return;
  ui::notice(linkLength_ < 0 ? Text(msg::kNoLink) : msg::kLongLink(linkLength_), ui::Tone::Caution);
  if (ui::action("save-instead", msg::kSaveFile)) ui::ask({.kind = EffectKind::SaveScenario, .data = link().scenario});
}

void TimelineView::drawComparison() {
  const Outcome& a = *runs_->pinned;
  const Outcome& b = runs_->outcome;
  const ui::Card card("comparison", msg::kComparisonTitle, {.titled = true});
  if (a.scenario == b.scenario) return ui::text(msg::kPinHint, {.color = ui::theme().muted});
  ui::table("differences",
            differencesTable({a.run.summary, priceOf(a.scenario), "A"}, {b.run.summary, priceOf(b.scenario), "B"},
                             b.scenario.platform, msg::kComparisonTitle));
  if (changes_.rowCount > 0) ui::table("changes", changes_, {.rowsPerPage = 10});
}

void TimelineView::drawLog() {
  // The table waits for a drag to end.
  const ui::Card card("activities", msg::kActivities, {.titled = true, .held = !complete_});
  if (!complete_) return;
  if (log_.empty()) return ui::text(msg::kNoActivities, {.color = ui::theme().muted});
  const auto after = std::ranges::upper_bound(log_, chart_.cursorIn(runs_->outcome, view_), {}, &Decision::atSeconds);
  ui::TableLook look{.rowsPerPage = 6, .rowsArePressable = true};
  if (after != log_.begin()) look.markedRow = after - log_.begin() - 1;
  if (const auto pressed = ui::table("log", logTable(log_, narrator()), look)) {
    chart_.goTo(log_[*pressed]->atSeconds, view_);
    ui::ask({EffectKind::Reveal, "moment"});
  }
}

Changes TimelineView::offeredFixes() const {
  constexpr std::size_t kMostOffered = 2;
  Changes fixes;
  if (!runs_ || dragging()) return fixes;
  const auto add = [&](const Fix& fix) {
    if (fix.change && fixes.size() < kMostOffered && !std::ranges::contains(fixes, fix.change->remedy, &Change::remedy))
      fixes.push_back(*fix.change);
  };
  add(answer_.fix);
  for (const Diagnostic& finding : diagnosis_.findings) add(finding.fix);
  return fixes;
}

// What it replaces is pinned, so that the answer says what the fix did.
void TimelineView::tryFix(const Change& fix) {
  TimelineInput& input = input_.now;
  if (!input.pinned) input.pinned = input.scenario;
  input.scenario = scenarioWith({fix}, input.scenario);
  ui::pass().again = true;
}

Intent TimelineView::draw() {
  ui::Columns columns = pageColumns();
  columns.right();
  drawNotices();
  const Changes fixes = offeredFixes();
  // The answer's own fix stands beside the advice that names it.
  const auto labelOf = [&](const Change& fix) {
    const bool isAdvised = answer_.fix.change && answer_.fix.change->remedy == fix.remedy;
    return isAdvised ? Text(msg::kTryIt) : msg::kTryChange(changeText(fix, runs_->outcome.scenario));
  };
  const AnswerPress pressed = drawAnswer({.report = report(),
                                          .offers = listOf(fixes, labelOf),
                                          .onward = runs_ ? Text(msg::kFindBetter) : Text(),
                                          .held = dragging()});
  if (runs_ && !runs_->outcome.spread.hasRanges() && !isQuickToVary(runs_->outcome.scenario) &&
      ui::action("ranges", msg::kWorkOutRanges, {.disabled = !complete_}))
    workOutRanges();
  if (pressed.offer) tryFix(fixes[*pressed.offer]);
  if (runs_) chart_.draw(*runs_, loadMetric_, view_);
  if (runs_ && runs_->pinned) drawComparison();
  columns.left();
  Intent intent = pressed.onward ? Intent{Screen::Tune} : Intent();
  drawSide(intent);
  columns.right();
  if (runs_) drawLog();
  if (runs_ && !answer_.aboutModel.empty()) drawModelSection(answer_);
  return intent;
}

}  // namespace scalecalc
