#include "web/replay/replay_view.h"

#include <utility>

#include "engine/api/request.h"
#include "engine/report/report_json.h"
#include "engine/text/catalog/page.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/catalog/run.h"
#include "engine/text/catalog/timeline.h"
#include "engine/text/format.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"
#include "web/ui/surfaces.h"

namespace scalecalc {

void ReplayView::take(Json found) {
  report_ = reportFrom(member(found, "report"));
  form_.showPricing(member(found, "pricing"));
  runs_.reset();
  auto runs = readDocument(member(found, "document")).and_then([&](Document document) {
    return runsOf(std::move(document), zones_, Detail::Activities);
  });
  if (runs) runs_ = std::move(*runs);
  marks_.clear();
  for (const Json& mark : member(found, "marks"))
    marks_.push_back({mark[0].get<Seconds>(), mark[1] == true, mark[2] == true});
  for (const char* key : {"report", "document", "marks"}) found.erase(key);
  found_ = std::move(found);
  view_ = {};
  tableViews_.assign(report_ ? report_->tables.size() : 0, {});
  ++revision;
}

void ReplayView::hear(const Event& event) {
  if (event.id == "fetchScript") return form_.fetch.hear(event);
  if (event.kind == "files") {
    if (std::exchange(isExample_, event.value == "0") || isExample_) form_.forgetChoices();
    stale_ = true;
    return;
  }
  if (event.kind == "reading") {
    working_ = event.value.empty() ? Text(msg::kAnalysing) : msg::kReadingFile(excerpt(event.value));
    return;
  }
  working_.reset();
  fault_.reset();
  form_.form.setConflict(std::nullopt);
  if (event.kind == "fault") fault_ = hostFault(event.value);
  if (event.kind == "failure") fault_ = msg::kWorkerFailed(excerpt(event.value));
  if (event.kind == "result") take(parseOwnJson(event.value));
  if (event.kind != "problem") return;
  const Json problem = parseOwnJson(event.value);
  form_.form.setConflict(Problem{scalarText(member(problem, "place")), scalarText(member(problem, "reason"))});
  fault_ = form_.form.fault();
}

void ReplayView::refresh(Ui& ui) {
  if (runs_) navigator_.follow(ui.pointer, view_);
  if (!std::exchange(stale_, false)) return;
  working_ = msg::kAnalysing;
  Json options = form_.options();
  put(options, "lang", ui.language == Language::Japanese ? "ja" : "en");
  ui.ask({"replay", printJson(options)});
}

Json ReplayView::link() const {
  return currentReport() != nullptr && runs_ ? linkOfDocument({}, documentOf(*runs_, view_)) : Json();
}

// Files are not in the address. Only a link that the user asks for carries what was made of them.
Json ReplayView::address() const { return linkOfSettings({{"tab", "replay"}}); }

void ReplayView::drawChart(Ui& ui, Stack& stack) {
  Card card(ui, stack, "chart", msg::kChart);
  if (!ui.hasGraphics) return ui.paragraph(card.body, msg::kChartNeedsWebGl, kBody, ui.theme.muted, 8);
  drawReplayChart(ui, card.body, *runs_, marks_, navigator_, view_);
  if (!view_.toSeconds || !action(ui, card.body, "use-zoom", msg::kUseZoom)) return;
  const Instant start = *startOf(runs_->outcome.scenario);
  const auto written = [&](Seconds at) {
    return isoInstant((start.epochSeconds() + at) / kMinute * kMinute, start.utcOffsetSeconds.value_or(0));
  };
  form_.setWindow(written(view_.fromSeconds.value_or(0)), written(*view_.toSeconds + kMinute - 1));
  stale_ = true;
}

void ReplayView::drawActivities(Ui& ui, Stack& stack) {
  const Table& all = report_->tables.back();
  Card card(ui, stack, "activities", all.title);
  Rect row = card.body.take(34, 4);
  ui.label({row.x, row.y, row.width - 190, row.height}, all.title, kStrong, ui.theme.ink, Align::Left, "heading");
  row = {row.right() - 180, row.y, 180, row.height};
  if (const auto picked =
          segmented(ui, row, {"misses", msg::kTableView, {msg::kEverything, msg::kOnlyMisses}, onlyMisses_ ? 1U : 0U}))
    onlyMisses_ = *picked == 1;
  const Seconds zeroSeconds = runs_ ? startOf(runs_->outcome.scenario)->epochSeconds() : 0;
  std::vector<std::size_t> shown;
  TableLook look{.rowsPerPage = 12, .rowsArePressable = runs_.has_value()};
  for (std::size_t i = 0; i < marks_.size(); ++i) {
    if (onlyMisses_ && !marks_[i].miss) continue;
    if (view_.cursorSeconds && marks_[i].atSeconds - zeroSeconds <= *view_.cursorSeconds) look.markedRow = shown.size();
    shown.push_back(i);
  }
  const auto pressed = tableViews_.back().draw(
      ui, card.body, "log", {all.title, all.columns, shown.size(), [&](std::size_t i) { return all.row(shown[i]); }},
      look);
  if (!pressed) return;
  navigator_.goTo(marks_[shown[*pressed]].atSeconds - zeroSeconds, view_);
  ui.ask({"reveal", "chart"});
}

void ReplayView::draw(Ui& ui, Stack& page) {
  Columns columns(ui, page);
  Stack& main = columns.main();
  if (isExample_ && !working_) notice(ui, main, msg::kSyntheticLogs, Tone::Accent);
  const AnswerPanel panel{.report = report_ ? &*report_ : nullptr,
                          .fault = fault_,
                          .working = working_,
                          .onward = runs_ ? Text(msg::kWhatIf) : Text(),
                          .headline = kTitle};
  if (drawAnswer(ui, main, panel).onward) forTimeline = documentOf(*runs_, view_);
  stale_ = form_.draw(ui, columns.side(), found_, isExample_) || stale_;
  form_.fetch.drawCommands(ui, main);
  if (runs_ && !runs_->outcome.scenario.metrics.empty() &&
      (runs_->pinned || peakOf(runs_->outcome.workload.loads.front()) > 0))
    drawChart(ui, main);
  if (!report_ || report_->tables.empty()) return;
  if (!marks_.empty()) drawActivities(ui, main);
  for (std::size_t i = 0; i < report_->tables.size() - (marks_.empty() ? 0 : 1); ++i) {
    const Table& table = report_->tables[i];
    Card card(ui, main, "study" + std::to_string(i), table.title);
    heading(ui, card.body, table.title);
    tableViews_[i].draw(ui, card.body, "study-table" + std::to_string(i), table, {.rowsPerPage = 10});
  }
}

}  // namespace scalecalc
