#include "web/tune/tune_view.h"

#include <utility>

#include "engine/api/request.h"
#include "engine/report/report_json.h"
#include "engine/report/run_report.h"
#include "engine/report/tune_report.h"
#include "engine/report/writers.h"
#include "engine/text/catalog/page.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/catalog/report.h"
#include "engine/text/catalog/tune.h"
#include "engine/text/format.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"
#include "web/timeline/examples.h"
#include "web/tune/front_chart.h"
#include "web/ui/surfaces.h"

namespace scalecalc {
namespace {

constexpr std::size_t kRemediesTable = 2;

Candidate candidateFrom(const Json& brief) {
  return {brief[0].get<Choices>(),
          {.taskSeconds = brief[1].get<std::int64_t>(), .shortfallTaskSeconds = brief[2].get<std::int64_t>()}};
}

}  // namespace

void TuneView::take(const Json& found) {
  report_ = reportFrom(member(found, "report"));
  tuning_.today = {candidateFrom(member(found, "today"))};
  for (const Json& each : member(found, "front")) tuning_.front.push_back(candidateFrom(each));
  for (const Json& each : member(found, "singles")) tuning_.singles.push_back(candidateFrom(each));
  if (!found.contains("recommended")) return;
  tuning_.finalists = {{candidateFrom(member(found, "recommended"))}};
  recommended_ = scenarioWith(tuning_.finalists.front().candidate.choices, tuning_.remedies, today_->scenario);
}

void TuneView::hear(const Event& event) {
  if (event.id == "export") return export_.hear(event);
  if (!percent_) return;
  percent_ =
      event.kind == "progress" ? std::optional(static_cast<int>(typedCount(event.value).value_or(0))) : std::nullopt;
  if (event.kind == "result") take(parseOwnJson(event.value));
  if (event.kind == "problem" || event.kind == "failure") fault_ = msg::kWorkerFailed(event.value);
}

void TuneView::refresh(Ui& ui) {
  const Outcome* outcome = timeline_.baseline(ui);
  if (outcome == nullptr) {
    today_.reset();
    report_.reset();
    percent_.reset();
    fault_ = msg::kMendScenario;
    return;
  }
  if (today_ && today_->scenario == outcome->scenario && searched_ == options) return;
  if (!today_ || today_->scenario != outcome->scenario) {
    locksTop_ = pageBottom_ = 0;
    isExample_ = isExample(outcome->scenario);
  }
  today_ = *outcome;
  today_->run.timeline.reset();
  searched_ = options;
  tuning_ = {remediesFor(*today_, options.recurs)};
  report_.reset();
  recommended_.reset();
  export_.outdate();
  fault_.reset();
  percent_ = 0;
  ++revision;
  ui.ask({"tune"});
}

Json TuneView::wantedSearch() const {
  Json request;
  if (!percent_ || !today_) return request;
  put(request, "scenario", scenarioJson(today_->scenario));
  put(request, "settings", settingsJson(settingsOf(searched_)));
  return request;
}

Json TuneView::link() const {
  Settings settings = settingsOf(options);
  settings.insert(settings.begin(), {"tab", "tune"});
  return today_ ? linkOfDocument(settings, {today_->scenario}) : Json();
}

void TuneView::compare(const Candidate& candidate) {
  forTimeline = {scenarioWith(candidate.choices, tuning_.remedies, today_->scenario), today_->scenario};
  timeline_.keepTuningPinned();
}

// A saving on some other scenario must not pass for the user's own.
void TuneView::drawWhoseScenario(Ui& ui, Stack& stack) {
  if (!today_) return;
  const Runs* replayed = replay_.ownRuns();
  const Scenario& tuned = today_->scenario;
  if (replayed == nullptr ||
      (replayed->outcome.scenario.title == tuned.title && replayed->outcome.scenario.start == tuned.start)) {
    if (isExample_) notice(ui, stack, msg::kTuningAnExample, Tone::Accent);
    return;
  }
  notice(ui, stack, msg::kNotTheReplayed, Tone::Caution);
  stack.y -= 6;
  if (action(ui, stack, "tune-replayed", msg::kTuneTheReplayed)) timeline_.show(documentOf(*replayed, {}));
}

void TuneView::drawSide(Ui& ui, Stack& stack) {
  Card card(ui, stack, "inputs", msg::kInputs);
  ui.paragraph(card.body, msg::kTunesTheTimeline, kBody, ui.theme.ink, 2);
  if (!today_) return;
  if (action(ui, card.body, "edit-scenario", msg::kEditInTimeline)) forTimeline = {today_->scenario};
  const auto toggle = [&](const std::string& id, const Text& label, bool on) {
    const Rect row = card.body.take(std::max(28.0F, ui.heightOf(label, kBody, card.body.width - 32) + 4), 2);
    ui.add({.role = "label",
            .rect = {row.x, row.y, row.width - 32, row.height},
            .text = ui.say(label),
            .hint = id,
            .color = ui.theme.ink});
    return checkbox(ui, row, id, label, on);
  };
  if (tuning_.remedies.list.empty()) return;
  divider(ui, card.body);
  if (toggle("recurs", msg::kLoadRecurs, options.recurs)) options.recurs = !options.recurs;
  divider(ui, card.body);
  heading(ui, card.body, msg::kMayChange);
  for (std::size_t kind = 0; kind < static_cast<std::size_t>(RemedyKind::LowerMinimum); ++kind) {
    const bool applies = std::ranges::contains(tuning_.remedies.list, static_cast<RemedyKind>(kind), &Remedy::kind);
    if (applies &&
        toggle("may-change" + std::to_string(kind), remedyName(static_cast<RemedyKind>(kind)), !options.locked[kind]))
      options.locked.flip(kind);
  }
  card.body.y += 4;
}

void TuneView::drawFindings(Ui& ui, Stack& stack) {
  if (today_->findings.empty()) return;
  Card card(ui, stack, "findings", msg::kFindingsTitle);
  heading(ui, card.body, msg::kFindingsTitle);
  for (std::size_t i = 0; i < today_->findings.size(); ++i) {
    const Finding& finding = today_->findings[i];
    ui.paragraph(card.body, findingText(finding, today_->scenario, Narrator(today_->scenario)), kBody, ui.theme.ink,
                 finding.toSeconds == 0 ? 8 : 0);
    if (finding.toSeconds == 0 || !action(ui, card.body, "finding" + std::to_string(i), msg::kShowOnTimeline)) continue;
    forTimeline = {
        today_->scenario,
        {},
        {std::max<Seconds>(finding.fromSeconds - kHour / 2, 0),
         std::min(finding.toSeconds + kHour / 2, today_->scenario.durationSeconds), finding.example.atSeconds}};
  }
}

void TuneView::drawTable(Ui& ui, Stack& stack, std::size_t index) {
  const Table& table = report_->tables[index];
  if (table.rowCount == 0) return;
  const std::string id = "tune-table" + std::to_string(index);
  Card card(ui, stack, id + "/card", table.title);
  heading(ui, card.body, table.title);
  if (const auto pressed =
          TableView().draw(ui, card.body, id, table, {.rowsPerPage = 200, .rowsArePressable = index == kRemediesTable}))
    compare(tuning_.singles[*pressed]);
}

void TuneView::draw(Ui& ui, Stack& page) {
  Columns columns(ui, page);
  Stack& main = columns.main();
  drawWhoseScenario(ui, main);
  const AnswerPanel panel{.report = report_ ? &*report_ : nullptr,
                          .fault = fault_,
                          .working = percent_.transform([](int percent) { return msg::kSearching(percent); }),
                          .onward = recommended_ ? Text(msg::kCompareInTimeline) : Text(),
                          .headline = kTitle};
  if (drawAnswer(ui, main, panel).onward) compare(tuning_.finalists.front().candidate);
  if (today_ && !report_) {
    Flow flow(main, kControlHeight, 8, kGap);
    if (button(ui, flow, {"search", percent_ ? msg::kCancel : msg::kSearchAgain})) {
      if (std::exchange(percent_, std::nullopt)) {
        fault_ = msg::kCancelled;
        ui.ask({"tune"});
      } else {
        today_.reset();
      }
    }
  }
  // A lock stays under the finger while the search that it started runs.
  if (percent_ && ui.narrow) main.y = std::max(main.y, locksTop_);
  if (report_) locksTop_ = columns.side().y;
  drawSide(ui, columns.side());
  if (!today_) return;
  drawFindings(ui, main);
  if (report_ && !tuning_.remedies.list.empty()) {
    Card card(ui, main, "chart", msg::kFrontTitle);
    heading(ui, card.body, msg::kFrontTitle);
    if (!ui.hasGraphics)
      ui.paragraph(card.body, msg::kChartNeedsWebGl, kBody, ui.theme.muted, 8);
    else if (const Candidate* picked = drawFront(ui, card.body, tuning_, today_->scenario))
      compare(*picked);
  }
  for (std::size_t i = 0; report_ && i < report_->tables.size(); ++i) drawTable(ui, main, i);
  if (percent_ && ui.narrow) main.y = std::max(main.y, pageBottom_);
  if (percent_) return;
  const Report summary = recommended_ ? Report{.subject = report_->subject,
                                               .headline = report_->headline,
                                               .tail = report_->tail,
                                               .cautions = report_->cautions,
                                               .tables = {report_->tables[1], report_->tables[0]}}
                                      : Report();
  export_.draw(ui, main, today_->scenario, recommended_ ? &*recommended_ : nullptr,
               recommended_ ? reportMarkdown(summary, ui.language, "") : "");
  pageBottom_ = main.y;
}

}  // namespace scalecalc
