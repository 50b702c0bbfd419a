#include "web/timeline/timeline_view.h"

#include <utility>

#include "engine/api/request.h"
#include "engine/input/link.h"
#include "engine/report/run_report.h"
#include "engine/report/scenario_tables.h"
#include "engine/scenario/checks.h"
#include "engine/text/catalog/report.h"
#include "engine/text/catalog/run.h"
#include "engine/text/catalog/timeline.h"
#include "engine/text/catalog/tune.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"
#include "web/timeline/examples.h"
#include "web/ui/surfaces.h"

namespace scalecalc {
namespace {

constexpr std::int64_t kLongestSafeLink = 2'000;

}  // namespace

TimelineView::TimelineView(ZoneLookup zones) : zones_(zones), document_(exampleDocument(0)) {}

Checked<void> TimelineView::open(std::string_view json) {
  auto document = parseJson(json).and_then([](const Json& parsed) { return readDocument(parsed); });
  if (!document) return std::unexpected(document.error());
  if (const auto runs = runsOf(*document, zones_, Detail::Activities); !runs) return std::unexpected(runs.error());
  show(std::move(*document));
  return {};
}

void TimelineView::show(Document document) {
  document_ = std::move(document);
  candidate_ = std::exchange(candidateIsNext_, false) ? std::optional(document_.scenario) : std::nullopt;
  editor_.reset();
  fileFault_.reset();
  logView_ = {};
  history_.endGesture();
}

void TimelineView::openFile(const Checked<std::string>& content) {
  const auto opened = content.and_then([&](const std::string& json) { return open(json); });
  if (!opened) fileFault_ = msg::kFileRefused(opened.error().told());
}

// Returns whether there is a new result.
bool TimelineView::simulateChanges() {
  const bool samePinned = runs_ && (runs_->pinned ? document_.pinned == runs_->pinned->scenario : !document_.pinned);
  editor_.form.setConflict(std::nullopt);
  // A long run keeps up with a drag by leaving its reasons until the drag ends.
  const Detail detail =
      chart_.dragging() && document_.scenario.durationSeconds > 4 * kDay ? Detail::Chart : Detail::Timeline;
  if (samePinned && detail <= detail_ && runs_->outcome.scenario == document_.scenario) return false;
  std::optional<Outcome> pinned;
  if (document_.pinned && !samePinned) pinned = *outcomeOf(*document_.pinned, zones_, Detail::Timeline);
  const std::optional<Outcome>& baseline = samePinned ? runs_->pinned : pinned;
  auto outcome = checkScenario(document_.scenario).and_then([&] {
    return outcomeOf(document_.scenario, zones_, detail, baseline ? &*baseline : nullptr);
  });
  if (!outcome) {
    editor_.form.setConflict(outcome.error());
    return false;
  }
  if (!samePinned) runs_.emplace().pinned = std::move(pinned);
  runs_->outcome = std::move(*outcome);
  detail_ = detail;
  return true;
}

void TimelineView::refresh(Ui& ui) {
  std::vector<Metric>& metrics = document_.scenario.metrics;
  const bool wasDragging = chart_.dragging();
  if (runs_)
    chart_.follow(ui.pointer, document_.view,
                  !fault_ && editor_.loadMetric < metrics.size() ? &metrics[editor_.loadMetric] : nullptr);
  if (!chart_.dragging()) history_.note(document_, "");
  if (wasDragging != chart_.dragging() && !wasDragging) ui.ask({"newHistoryEntry"});

  const bool changed = simulateChanges();
  fault_ = editor_.form.fault();
  if (!runs_) return;
  complete_ = complete_ && !changed;
  // A drag leaves out the second run and the list of changes, to keep up with the pointer.
  const bool completing = !complete_ && !chart_.dragging();
  if (completing) {
    findOtherBasisPeak(runs_->outcome);
    if (runs_->pinned)
      changes_ = changesTable(runs_->pinned->scenario, runs_->outcome.scenario, msg::kChangedSettings, "A", "B");
    complete_ = true;
  }
  if (completing) log_ = logOf(runs_->outcome.run);
  if (!changed && !completing && linkedView_ == document_.view) return;
  answer_ = answerOf(runs_->outcome, Narrator(runs_->outcome.scenario, document_.view.elapsedTime),
                     runs_->pinned ? &*runs_->pinned : nullptr);
  linkedView_ = document_.view;
  if (!chart_.dragging()) ++revision;
}

const Outcome* TimelineView::baseline(Ui& ui) {
  refresh(ui);
  if (currentReport() == nullptr) return nullptr;
  return runs_->pinned && candidate_ == document_.scenario ? &*runs_->pinned : &runs_->outcome;
}

Report TimelineView::fullReport() const {
  return reportOf(runs_->outcome, Narrator(runs_->outcome.scenario, document_.view.elapsedTime),
                  runs_->pinned ? &*runs_->pinned : nullptr);
}

Json TimelineView::link() const { return currentReport() != nullptr ? linkOfDocument({}, document_) : Json(); }

Json TimelineView::exported(std::string_view kind, Language language) const {
  if (kind == "scenario") return documentJson(document_);
  return timelineRows(runs_->outcome, Narrator(runs_->outcome.scenario, document_.view.elapsedTime), language);
}

void TimelineView::drawHistoryButtons(Ui& ui, Stack& stack) {
  Flow flow(stack, kControlHeight, 6, 10);
  const bool undo = button(ui, flow, {.id = "undo", .label = msg::kUndo, .disabled = !history_.canUndo()});
  const bool redo = button(ui, flow, {.id = "redo", .label = msg::kRedo, .disabled = !history_.canRedo()});
  if (undo) history_.undo(document_);
  if (redo) history_.redo(document_);
  if (undo || redo) editor_.form.clear();
  if (button(ui, flow,
             {.id = "pin",
              .label = document_.pinned ? msg::kUnpin : msg::kPinAsA,
              .disabled = fault_ && !document_.pinned})) {
    document_.pinned = document_.pinned ? std::nullopt : std::optional(document_.scenario);
  }
}

void TimelineView::drawSide(Ui& ui, Stack& stack) {
  Card card(ui, stack, "inputs", msg::kInputs);
  drawHistoryButtons(ui, card.body);
  editor_.draw(ui, card.body, {document_.scenario, runs_ ? cursorOf(runs_->outcome, document_.view) : 0});
  if (const auto pressed = drawExamplesSection(ui, card.body, exampleTitles(), examplesOpen_))
    show(exampleDocument(*pressed));
  if (examplesOpen_) ui.paragraph(card.body, msg::kExamplesAreSynthetic, kSmall, ui.theme.muted, 6);
  divider(ui, card.body);
  card.body.y += 4;
  Flow flow(card.body, kControlHeight, 6, 6);
  if (button(ui, flow, {"open-file", msg::kOpenFile})) ui.ask({"pickFiles"});
  if (button(ui, flow, {.id = "save-file", .label = msg::kSaveFile, .disabled = fault_.has_value()}))
    ui.ask({"saveScenario"});
  if (button(ui, flow, {.id = "save-csv", .label = msg::kExportCsv, .disabled = fault_.has_value()}))
    ui.ask({"saveCsv"});
  if (button(ui, flow, {.id = "save-png", .label = msg::kExportPng, .disabled = fault_ || !ui.hasGraphics}))
    ui.ask({"savePicture", "plot"});
  card.body.y += 2;
}

void TimelineView::drawNotices(Ui& ui, Stack& stack) {
  if (const auto length = ui.happened("link", "length")) linkLength_ = typedCount(*length).value_or(0);
  if (fileFault_) {
    notice(ui, stack, *fileFault_, Tone::Danger);
    if (action(ui, stack, "dismiss", msg::kDismiss)) fileFault_.reset();
  }
  if (fault_ || (linkLength_ >= 0 && linkLength_ <= kLongestSafeLink)) return;
  notice(ui, stack, linkLength_ < 0 ? Text(msg::kNoLink) : msg::kLongLink(linkLength_), Tone::Caution);
  stack.y -= 6;
  if (action(ui, stack, "save-instead", msg::kSaveFile)) ui.ask({"saveScenario"});
}

void TimelineView::drawComparison(Ui& ui, Stack& stack) {
  const Outcome& a = *runs_->pinned;
  const Outcome& b = runs_->outcome;
  Card card(ui, stack, "comparison", msg::kComparisonTitle);
  heading(ui, card.body, msg::kComparisonTitle);
  if (a.scenario == b.scenario) return ui.paragraph(card.body, msg::kPinHint, kBody, ui.theme.muted, 8);
  TableView().draw(
      ui, card.body, "differences",
      differencesTable({a.run.summary, priceOf(a.scenario), "A"}, {b.run.summary, priceOf(b.scenario), "B"},
                       b.scenario.platform, msg::kComparisonTitle));
  if (changes_.rowCount > 0) changesView_.draw(ui, card.body, "changes", changes_, {.rowsPerPage = 10});
}

void TimelineView::drawLog(Ui& ui, Stack& stack) {
  Card card(ui, stack, "activities", msg::kActivities);
  heading(ui, card.body, msg::kActivities);
  // The table waits for a drag to end, and keeps its room meanwhile.
  if (!complete_) return void(card.body.take(logHeight_));
  const float top = card.body.y;
  if (log_.empty()) return ui.paragraph(card.body, msg::kNoActivities, kBody, ui.theme.muted, 8);
  const Narrator narrator(runs_->outcome.scenario, document_.view.elapsedTime);
  const auto after = std::ranges::upper_bound(log_, cursorOf(runs_->outcome, document_.view), {}, &Decision::atSeconds);
  TableLook look{.rowsPerPage = 12, .rowsArePressable = true};
  if (after != log_.begin()) look.markedRow = after - log_.begin() - 1;
  if (const auto pressed = logView_.draw(ui, card.body, "log", logTable(log_, narrator), look)) {
    chart_.goTo(log_[*pressed]->atSeconds, document_.view);
    ui.ask({"reveal", "moment"});
  }
  logHeight_ = card.body.y - top;
}

void TimelineView::draw(Ui& ui, Stack& page) {
  Columns columns(ui, page);
  Stack& main = columns.main();
  drawNotices(ui, main);
  // While a dot is dragged the answer keeps its height, so that the chart stays under the pointer.
  const float top = main.y;
  const AnswerPanel panel{.report = runs_ ? &answer_ : nullptr,
                          .fault = fault_,
                          .onward = msg::kFindCheaper,
                          .headline = kTitle,
                          .fixedHeight = chart_.dragging() ? answerHeight_ : 0};
  wantsTuning = drawAnswer(ui, main, panel).onward;
  answerHeight_ = main.y - top;
  if (runs_) chart_.draw(ui, main, *runs_, editor_.loadMetric, document_.view);
  if (runs_ && runs_->pinned) drawComparison(ui, main);
  drawSide(ui, columns.side());
  if (runs_) drawLog(ui, main);
  if (ui.event().kind == "commit") history_.endGesture();
  if (!ui.event().id.empty() && !chart_.dragging())
    history_.note(document_, ui.event().kind == "type" ? ui.event().id : "");
}

}  // namespace scalecalc
