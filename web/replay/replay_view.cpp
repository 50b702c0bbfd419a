#include "web/replay/replay_view.h"

#include <utility>

#include "engine/base/request.h"
#include "engine/base/text/format.h"
#include "engine/report/report_result.h"
#include "engine/words/catalog/fleet.h"
#include "engine/words/catalog/incident.h"
#include "engine/words/catalog/incident_page.h"
#include "engine/words/catalog/load_test.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/timeline.h"
#include "engine/words/catalog/tune.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"
#include "web/replay/account_bar.h"

namespace scalecalc {

namespace {

// A phone has room for the figures, and for the advice on a line of its own.
constexpr std::size_t kFleetColumnsOfPhone[] = {0, 1, 2, 4, 6, 5};

// The zone and the price are the user's, and stay. The rest was said of other files.
void forgetWhatWasSaid(Json& options) {
  for (const char* key : {"folder", "service", "env", "series", "values", "from", "to", "at", "slo"})
    options.erase(key);
}

}  // namespace

void ReplayView::take(Json found) {
  fleetFolders_ = member(member(found, "fleet"), "folders");
  if (!fleetFolders_.is_null()) {
    report_ = reportDescription().read(member(member(found, "fleet"), "report"));
    runs_.reset();
    found_ = nullptr;
    return;
  }
  page_ = replayPageDescription().read(member(found, "page"));
  report_ = std::move(page_.report);

  runs_.reset();
  auto runs = readDocument(std::exchange(page_.document, {})).and_then([&](Document document) {
    return runsOf(std::move(document), zones_, Detail::Activities);
  });
  if (runs) runs_ = std::move(*runs);
  if (runs_ && isQuickToVary(runs_->outcome.scenario)) addRanges(runs_->outcome);
  if (runs_ && !isExample_) fetch.suggest(runs_->outcome.scenario);
  review_.take(std::move(page_.review));
  found.erase("page");
  found_ = std::move(found);
  view_ = {};
  help_.reset();
  if (!page_.recorded.incidents.empty()) zoomTo(page_.recorded.incidents[page_.told]);
}

void ReplayView::zoomTo(const Range& seconds) {
  const Seconds marginSeconds = std::max(20 * kMinute, seconds.width() / 4);
  const Range shown{std::max<Seconds>(seconds.low - marginSeconds, 0),
                    std::min(seconds.high + marginSeconds, runs_ ? runs_->outcome.scenario.durationSeconds : 0)};
  if (shown.width() > 0) view_ = {shown.low, shown.high};
}

Link ReplayView::linkTo(const std::string& packed) {
  Link link{{{"tab", "replay"}}};
  if (!packed.empty()) link.pairs.push_back({"r", packed});
  return link;
}

void ReplayView::leaveLink() {
  if (!std::exchange(linked_, {}).empty()) options_.replace(ownOptions_);
  asked_.reset();
}

void ReplayView::open(const Settings& link) {
  const Setting* packed = findSetting(link, "r");
  if ((packed != nullptr ? packed->value : "") == linked_) return;
  leaveLink();
  report_.reset();
  runs_.reset();
  found_ = nullptr;
  if (packed == nullptr) return;
  linked_ = packed->value;
  ownOptions_ = options_.meant();
  options_.replace(Json::object());
}

void ReplayView::hear(const News& news) {
  if (news.kind == NewsKind::PasteRefused) {
    pasteRefused_ = true;
  } else if (news.kind == NewsKind::Files) {
    leaveLink();
    Json options = options_.meant();
    if (std::exchange(isExample_, news.number == 0) || isExample_) forgetWhatWasSaid(options);
    options_.replace(options);
    drafts = {};
  } else if (news.kind == NewsKind::Reading) {
    working_ = news.text.empty() ? Text(msg::kAnalysing) : msg::kReadingFile(excerpt(news.text));
  } else {
    working_.reset();
    problem_ = news.kind == NewsKind::FilesRefused ? Problem{"", hostFault(news.text)} : problemIn(news);
    if (news.kind != NewsKind::FilesRefused) isExample_ = news.number == 0 && linked_.empty();
    if (news.kind != NewsKind::Result) return;
    hasKeptFiles_ = news.text == "kept" && linked_.empty();
    if (news.data.is_string())
      saved_ = scalarText(news.data);
    else
      take(news.data);
  }
}

// Reading is slow, so an option takes effect when the user leaves its box.
std::optional<Problem> ReplayView::refresh(bool /*asMeant*/) {
  if (!saved_.empty()) ui::ask({EffectKind::SaveText, "replay.json", std::exchange(saved_, {})});
  if (asked_ == options_.meant()) return problem_;
  asked_.emplace(options_.meant());
  if (!isExample_ && linked_.empty()) ui::ask({.kind = EffectKind::Remember, .id = "replay", .data = *asked_});
  order("page");
  return problem_;
}

void ReplayView::holdAgainst(const Scenario& prediction) { put(options_.now, "against", scenarioJson(prediction)); }

void ReplayView::order(const char* format) {
  Json request = *asked_;
  if (isExample_ && linked_.empty()) request.erase("against");
  put(request, "lang", ui::say({"en", "ja"}));
  put(request, "format", format);
  put(request, "linked", linked_);
  put(request, "defaultRegion", usualRegion_);
  ui::ask({.kind = EffectKind::RunJob, .data = request, .job = Job::Replay});
  working_ = msg::kAnalysing;
  problem_.reset();
}

Scenario ReplayView::helped() const { return scenarioWith({page_.helpful[*help_]}, runs_->outcome.scenario); }

void ReplayView::pickHelp(std::size_t index) {
  help_ = index;
  export_.showChange(runs_->outcome.scenario, helped(), {});
}

// The rows after the incidents are slow scale-ins, which only the chart has more to say of.
void ReplayView::pickIncident(std::size_t row) {
  const std::size_t incidents = page_.recorded.incidents.size();
  if (row < incidents)
    put(options_.now, "at",
        isoInstant(startOf(runs_->outcome.scenario)->epochSeconds() + page_.recorded.incidents[row].low));
  else
    zoomTo(page_.recorded.scaleIns[row - incidents]);
  ui::ask({EffectKind::Reveal, row < incidents ? "answer" : "chart"});
}

void ReplayView::openFolder(const std::optional<std::string>& folder) {
  forgetWhatWasSaid(options_.now);
  if (folder) put(options_.now, "folder", *folder);
  ui::ask({EffectKind::Reveal, "answer"});
}

void ReplayView::drawFleet() {
  drawAnswer({.report = &*report_, .working = working_});
  const Table table =
      ui::narrow() ? withColumns(report_->tables.front(), kFleetColumnsOfPhone) : report_->tables.front();
  const ui::Card card("fleet", table.title, {.titled = true});
  if (const auto pressed = ui::table("fleet-table", table, {.rowsArePressable = true}))
    openFolder(scalarText(fleetFolders_[*pressed]));
  ui::smallPrint(msg::kPickAService);
  ui::sameLine();
  if (ui::action("clear-fleet", msg::kStartAgain, {.type = kSmall})) ui::ask({EffectKind::RemoveFile});
}

void ReplayView::drawSharing() {
  const Json& link = member(found_, "link");
  if (!runs_ || (!link.is_null() && !link.contains("part"))) return;
  ui::smallPrint(
      link.is_null() ? Text(msg::kLinkHoldsNothing) : msg::kLinkHoldsPart(Plain<Text>::read(member(link, "part"))),
      ui::theme().caution);
  ui::sameLine();
  if (ui::action("save-replay", msg::kSaveFile, {.type = kSmall, .disabled = working_.has_value()})) order("saved");
  ui::smallPrint(msg::kFileKeepsSettingsWhole);
}

void ReplayView::drawSection(const Section& section) {
  const bool actions = section.id == "actions";
  const bool incidents = section.id == "incidents";
  // The chart shows the same events, and the answer tells a lone incident.
  const bool folds = section.id == "timeline" || (incidents && page_.recorded.incidents.size() == 1);
  if (folds && !ui::section({section.id + "-section", section.title, section.table.rowCount})) return;
  {
    const ui::Card card(section.id, section.title, {.titled = !folds});
    if (section.id == "factors" && ui::pass().viewport.graphics) drawAccountBar(page_.account);
    ui::TableLook look{.rowsPerPage = incidents ? 6U : 30U, .rowsArePressable = (actions || incidents) && runs_};
    if (actions || incidents) look.markedRow = actions ? help_ : page_.told;
    const bool hasRows = section.table.rowCount > 0;
    Table table = section.table;
    table.title = section.title;
    if (const auto pressed = hasRows ? ui::table(section.id + "-table", table, look) : std::nullopt)
      actions ? pickHelp(*pressed) : pickIncident(*pressed);
    if (actions && help_ && ui::action("compare-help", msg::kCompareInTimeline))
      intent_ = {Screen::Timeline, Document{helped(), runs_->outcome.scenario, view_}};

    for (const Text& line : section.lines) hasRows ? ui::smallPrint(line) : ui::text(line);
  }
  if (actions && help_ && page_.helpful[*help_].remedy->isSetting) export_.draw("");
}

void ReplayView::drawChart() {
  const ui::Card card("chart", msg::kChart);
  if (paint::lacksGraphics()) return;
  drawReplayChart(page_.recorded, runs_->outcome, page_.marks, navigator_, view_);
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
  const ui::Card card("activities", all.title, {.titled = true});
  const ui::Options filter{"misses", msg::kTableView, {msg::kEverything, msg::kOnlyMisses}, onlyMisses_ ? 1U : 0U};
  onlyMisses_ = ui::segmented(filter).value_or(filter.chosen) == 1;
  const Seconds zeroSeconds = runs_ ? startOf(runs_->outcome.scenario)->epochSeconds() : 0;
  std::vector<std::size_t> shown;
  ui::TableLook look{.rowsPerPage = 12, .rowsArePressable = runs_.has_value()};
  for (std::size_t i = 0; i < page_.marks.size(); ++i) {
    if (onlyMisses_ && !page_.marks[i].miss && !page_.marks[i].external) continue;
    if (view_.cursorSeconds && page_.marks[i].atSeconds - zeroSeconds <= *view_.cursorSeconds)
      look.markedRow = shown.size();
    shown.push_back(i);
  }
  const auto pressed =
      ui::table("log", {all.title, all.columns, shown.size(), [&](std::size_t i) { return all.row(shown[i]); }}, look);
  if (!pressed) return;
  navigator_.goTo(page_.marks[shown[*pressed]].atSeconds - zeroSeconds, view_);
  ui::ask({EffectKind::Reveal, "chart"});
}

void ReplayView::drawHeadline() {
  const bool hasFix = report_ && runs_ && !page_.helpful.empty() && page_.helpful.front().remedy->isSetting;
  const AnswerPress pressed =
      drawAnswer({.report = report_ ? &*report_ : nullptr,
                  .working = working_,
                  .offers = hasFix ? std::vector<Text>{msg::kGetThatChange} : std::vector<Text>(),
                  .onward = runs_ ? Text(msg::kWhatIf) : Text()});
  if (pressed.onward) intent_ = {Screen::Timeline, documentOf(*runs_, view_)};
  if (!pressed.offer) return;
  pickHelp(0);
  ui::ask({EffectKind::Reveal, "export"});
}

void ReplayView::drawDetails() {
  for (const Section& section : report_->sections) drawSection(section);
  // With an incident to tell, the activities only add their verdicts, which grade the model.
  const bool hasActivities = !page_.marks.empty();
  const bool isCalm = report_->sections.empty();
  if (hasActivities && isCalm) drawActivities();
  const std::size_t studies = report_->tables.size() - (hasActivities ? 1 : 0);
  const bool grades = studies > 0 || !report_->aboutModel.empty() || (hasActivities && !isCalm);
  if (!grades || !drawModelSection(*report_)) return;
  if (hasActivities && !isCalm) drawActivities();
  for (std::size_t i = 0; i < studies; ++i)
    drawTableCard("study" + std::to_string(i), report_->tables[i], {.rowsPerPage = 10});
}

Intent ReplayView::draw() {
  if (report_ && !fleetFolders_.is_null()) {
    drawFleet();
    return {};
  }
  ui::Columns columns = pageColumns();
  columns.right();
  if (member(found_, "isOfFleet") == true && ui::action("all-services", msg::kAllServices)) openFolder(std::nullopt);
  if (options_.now.contains("against")) {
    if (isExample_) ui::notice(msg::kDropRunFiles, ui::Tone::Caution);
    if (ui::action("stop-comparing", msg::kStopComparing)) options_.now.erase("against");
  }
  if (isExample_ && report_) ui::notice(msg::kSyntheticLogs, ui::Tone::Accent);
  if (hasKeptFiles_ && report_) ui::notice(msg::kFilesAreCopies, ui::Tone::Accent);
  if (!linked_.empty() && report_) ui::notice(msg::kOpenedFromLink, ui::Tone::Accent);
  drawHeadline();
  drawSharing();
  columns.left();
  ReplayForm(options_.now, found_).draw(fetch, isExample_ || !linked_.empty(), pasteRefused_);
  columns.right();
  fetch.drawCommands();
  if (runs_ && (!page_.recorded.metrics.empty() || !page_.recorded.desired.empty() || !page_.recorded.errors.empty()))
    drawChart();
  if (!report_) return std::exchange(intent_, {});
  if (Intent onward = review_.draw(options_.now); onward.screen) intent_ = std::move(onward);
  drawDetails();
  return std::exchange(intent_, {});
}

}  // namespace scalecalc
