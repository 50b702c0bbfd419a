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

namespace scalecalc {

void ReplayView::take(Json found) {
  report_ = reportFrom(member(found, "report"));

  runs_.reset();
  auto runs = readDocument(member(found, "document")).and_then([&](Document document) {
    return runsOf(std::move(document), zones_, Detail::Activities);
  });
  if (runs) runs_ = std::move(*runs);
  if (runs_ && isQuickToVary(runs_->outcome.scenario)) addRanges(runs_->outcome);
  if (runs_ && !isExample_) fetch.suggest(runs_->outcome.scenario);
  marks_.clear();
  for (const Json& mark : member(found, "marks"))
    marks_.push_back({mark[0].get<Seconds>(), mark[1] == true, mark[2] == true});
  for (const char* key : {"report", "document", "marks"}) found.erase(key);
  found_ = std::move(found);
  view_ = {};
}

void ReplayView::hear(const News& news) {
  if (news.kind == NewsKind::PasteRefused) {
    pasteRefused_ = true;
  } else if (news.kind == NewsKind::Files) {
    // The zone and the price are the user's, and stay. The rest was said of other files.
    Json options = options_.meant();
    if (std::exchange(isExample_, news.number == 0) || isExample_) {
      for (const char* key : {"service", "series", "values", "from", "to"}) options.erase(key);
    }
    options_.replace(options);
    drafts = {};
    asked_.reset();
  } else if (news.kind == NewsKind::Reading) {
    working_ = news.text.empty() ? Text(msg::kAnalysing) : msg::kReadingFile(excerpt(news.text));
  } else {
    working_.reset();
    problem_ = news.kind == NewsKind::FilesRefused ? Problem{"", hostFault(news.text)} : problemIn(news);
    if (news.kind != NewsKind::FilesRefused) isExample_ = news.number == 0;
    if (news.kind == NewsKind::Result) take(news.data);
  }
}

// Reading is slow, so an option takes effect when the user leaves its box.
std::optional<Problem> ReplayView::refresh(bool /*asMeant*/) {
  if (asked_ == options_.meant()) return problem_;
  asked_.emplace(options_.meant());
  if (!isExample_) ui::ask({.kind = EffectKind::Remember, .id = "replay", .data = *asked_});
  Json request = *asked_;
  put(request, "lang", ui::say({"en", "ja"}));
  ui::ask({.kind = EffectKind::RunJob, .data = request, .job = Job::Replay});
  working_ = msg::kAnalysing;
  problem_.reset();
  return problem_;
}

void ReplayView::drawChart() {
  const ui::Card card("chart", msg::kChart);
  if (paint::lacksGraphics()) return;
  drawReplayChart(*runs_, marks_, navigator_, view_);
  if (!view_.toSeconds || !ui::action("use-zoom", msg::kUseZoom)) return;
  const Instant start = *startOf(runs_->outcome.scenario);
  const auto written = [&](Seconds at) {
    return isoInstant((start.epochSeconds() + at) / kMinute * kMinute, start.utcOffsetSeconds.value_or(0));
  };
  put(options_.now, "from", written(view_.fromSeconds.value_or(0)));
  put(options_.now, "to", written(*view_.toSeconds + kMinute - 1));
}

void ReplayView::drawActivities() {
  const Table& all = report_->tables.back();
  const ui::Card card("activities", all.title);
  const ui::Options filter{"misses", msg::kTableView, {msg::kEverything, msg::kOnlyMisses}, onlyMisses_ ? 1U : 0U};
  ui::textBeside(all.title, ui::widthOfSegments(filter), {.type = kStrong, .role = Role::Heading});
  onlyMisses_ = ui::segmented(filter).value_or(filter.chosen) == 1;
  const Seconds zeroSeconds = runs_ ? startOf(runs_->outcome.scenario)->epochSeconds() : 0;
  std::vector<std::size_t> shown;
  ui::TableLook look{.rowsPerPage = 12, .rowsArePressable = runs_.has_value()};
  for (std::size_t i = 0; i < marks_.size(); ++i) {
    if (onlyMisses_ && !marks_[i].miss) continue;
    if (view_.cursorSeconds && marks_[i].atSeconds - zeroSeconds <= *view_.cursorSeconds) look.markedRow = shown.size();
    shown.push_back(i);
  }
  const auto pressed =
      ui::table("log", {all.title, all.columns, shown.size(), [&](std::size_t i) { return all.row(shown[i]); }}, look);
  if (!pressed) return;
  navigator_.goTo(marks_[shown[*pressed]].atSeconds - zeroSeconds, view_);
  ui::ask({EffectKind::Reveal, "chart"});
}

Intent ReplayView::draw() {
  Intent intent;
  ui::Columns columns = pageColumns();
  columns.right();
  if (isExample_ && report_) ui::notice(msg::kSyntheticLogs, ui::Tone::Accent);
  if (drawAnswer(
          {.report = report_ ? &*report_ : nullptr, .working = working_, .onward = runs_ ? Text(msg::kWhatIf) : Text()})
          .onward)
    intent = {Screen::Timeline, documentOf(*runs_, view_)};
  columns.left();
  ReplayForm(options_.now, found_).draw(fetch, isExample_, pasteRefused_);
  columns.right();
  fetch.drawCommands();
  if (runs_ && !runs_->outcome.scenario.metrics.empty() &&
      (runs_->pinned || peakOf(runs_->outcome.workload.loads.front()) > 0))
    drawChart();
  if (!report_ || report_->tables.empty()) return intent;
  if (!marks_.empty()) drawActivities();
  for (std::size_t i = 0; i < report_->tables.size() - (marks_.empty() ? 0 : 1); ++i)
    drawTableCard("study" + std::to_string(i), report_->tables[i], {.rowsPerPage = 10});
  return intent;
}

}  // namespace scalecalc
