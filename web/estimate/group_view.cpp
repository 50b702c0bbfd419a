#include "web/estimate/group_view.h"

#include "engine/estimate/to_scenario.h"
#include "engine/report/group_report.h"
#include "engine/text/catalog/group_estimate.h"
#include "engine/text/catalog/page.h"
#include "engine/text/catalog/report.h"
#include "engine/text/catalog/timeline.h"
#include "web/estimate/cycle_chart.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"
#include "web/ui/surfaces.h"

namespace scalecalc {
namespace {

constexpr std::pair<Label, GroupQuestion> kGroupExamples[] = {
    {msg::kExampleEc2Default, {.instances = 2, .to = 6}},
    {msg::kExampleEc2ScaleIn, {.instances = 8, .to = 2, .policyCooldownSeconds = 180}},
    {msg::kExampleEc2Hook, {.instances = 2, .to = 6, .group = {.launchHookSeconds = 300}}},
    {msg::kExampleEc2HookAndDraining,
     {.instances = 6, .to = 2, .group = {.terminateHookSeconds = 900, .deregistrationDelaySeconds = 300}}}};

}  // namespace

Checked<void> GroupView::open(const Settings& settings) {
  result_.reset();
  answered_.reset();
  question_ = {};
  const Inputs inputs = inputsOf(question_);
  return keepRefusedSettings(form_, inputs, settings, applySettings(inputs, settings, Platform::Ec2));
}

Json GroupView::link() const { return currentReport() != nullptr ? linkOfSettings(settingsOf(question_)) : Json(); }

void GroupView::refresh(Ui& /*ui*/) {
  fault_ = form_.fault();
  if (fault_ || answered_ == question_) return;
  answered_ = question_;
  result_ = estimate(question_);
  report_ = reportOf(*result_);
  ++revision;
}

void GroupView::drawForm(Ui& ui, Stack& stack) {
  Card card(ui, stack, "inputs", msg::kInputs);
  platform_ = drawPlatformSwitch(ui, card.body, Platform::Ec2).value_or(Platform::Ec2);
  const bool out = question_.to >= question_.instances;
  const Options modes{"direction", msg::kDirection, {msg::kScaleIn, msg::kScaleOut}, out ? 1U : 0U};
  if (segmented(ui, card.body.take(34, 10), modes)) {
    std::swap(question_.instances, question_.to);
    if (question_.instances == question_.to) ++question_.instances;
    form_.clear();
    ui.ask({"newHistoryEntry"});
  }
  for (const Input& input : inputsOf(question_)) {
    const std::string flag(input.field().flag);
    const bool ofOtherDirection =
        out ? flag == "terminate-hook" || flag == "deregistration-delay" : flag == "launch-hook";
    if (!ofOtherDirection || form_.refuses(flag)) form_.field(ui, card.body, flag, input);
    if (flag == "at") break;
  }
  drawAssumptionsSection(ui, card.body, form_, assumptionsOf(question_), placeOfFlag, assumptionsOpen_);
  std::vector<Text> titles;
  for (const auto& [title, question] : kGroupExamples) titles.emplace_back(title);
  if (const auto pressed = drawExamplesSection(ui, card.body, titles, examplesOpen_)) {
    question_ = kGroupExamples[*pressed].second;
    form_.clear();
  }
}

void GroupView::draw(Ui& ui, Stack& page) {
  Columns columns(ui, page);
  if (drawAnswer(ui, columns.main(),
                 {.report = result_ ? &report_ : nullptr, .fault = fault_, .onward = msg::kOpenInTimeline})
          .onward)
    forTimeline = {scenarioOf(*result_)};
  drawForm(ui, columns.side());
  if (!result_ || result_->steps.empty()) return;
  {
    Card card(ui, columns.main(), "chart", msg::kOneCycle);
    heading(ui, card.body, msg::kOneCycle);
    if (ui.hasGraphics) drawCycleChart(ui, card.body, *result_);
    TableView().draw(ui, card.body, "cycle-table", report_.tables.front());
  }
  Card card(ui, columns.main(), "steps", msg::kEveryAction);
  heading(ui, card.body, msg::kEveryAction);
  actionsView_.draw(ui, card.body, "steps-table", report_.tables.back(), {.rowsPerPage = 20});
}

}  // namespace scalecalc
