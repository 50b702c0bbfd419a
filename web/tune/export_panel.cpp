#include "web/tune/export_panel.h"

#include "engine/scenario/document.h"
#include "engine/text/catalog/page.h"
#include "engine/text/catalog/pricing.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/catalog/timeline.h"
#include "engine/text/catalog/tune.h"
#include "web/panels/code_block.h"
#include "web/ui/surfaces.h"

namespace scalecalc {

namespace {

// Today's settings of a typed scenario have nothing to be compared with.
bool hasChanges(const Scenario& today, bool ofRecommendation) { return ofRecommendation || today.service; }

}  // namespace

void ExportPanel::outdate() {
  asked_.reset();
  waiting_ = false;
  code_.clear();
  notes_.clear();
  refusal_ = {};
}

void ExportPanel::hear(const Event& event) {
  if (!std::exchange(waiting_, false)) return;
  const Json reply = event.kind == "failure" ? Json() : parseOwnJson(event.value);
  code_ = textIn(reply, "code");
  notes_.clear();
  for (const Json& note : member(reply, "notes")) notes_.emplace_back(scalarText(note));
  refusal_ = event.kind == "failure" ? msg::kWorkerFailed(event.value) : textIn(reply, "reason");
}

// One job at a time, since a second would stop the worker to be rid of the first.
void ExportPanel::askForCode(Ui& ui, const Scenario& today, const Scenario* recommended) {
  choices_.language = ui.language;
  if (waiting_ || asked_ == choices_) return;
  asked_ = choices_;
  waiting_ = true;
  const bool ofRecommendation = recommended != nullptr && !choices_.ofToday;
  constexpr const char* kFormats[] = {"terraform", "cloudformation", "cli"};
  Json request;
  put(request, "format", kFormats[static_cast<int>(choices_.format)]);
  put(request, "scenario", scenarioJson(withoutLoad(ofRecommendation ? *recommended : today)));
  if (ofRecommendation) put(request, "before", scenarioJson(withoutLoad(today)));
  put(request, "changes", !choices_.everything && hasChanges(today, ofRecommendation));
  put(request, "cluster", choices_.cluster);
  put(request, "service", choices_.service);
  put(request, "region", choices_.region);
  put(request, "lang", ui.language == Language::Japanese ? "ja" : "en");
  ui.ask({"export", printJson(request)});
}

void ExportPanel::drawChoices(Ui& ui, Stack& stack, const Scenario& today, bool hasRecommendation) {
  Flow flow(stack, 34, 10, 8);
  if (const auto picked = segmented(ui, flow.take(310),
                                    {"export-format",
                                     msg::kExportFormat,
                                     {"Terraform", "CloudFormation", "AWS CLI"},
                                     static_cast<std::size_t>(choices_.format)}))
    choices_.format = static_cast<ExportFormat>(*picked);
  const auto either = [&](const char* id, const Text& name, const Text& first, const Text& second, bool& isSecond) {
    if (const auto picked = segmented(ui, flow.take(220), {id, name, {first, second}, isSecond ? 1U : 0U}))
      isSecond = *picked == 1;
  };
  if (hasRecommendation)
    either("export-which", msg::kExportWhich, msg::kRecommended, today.service ? msg::kYourEdits : msg::kToday,
           choices_.ofToday);
  if (hasChanges(today, hasRecommendation && !choices_.ofToday))
    either("export-extent", msg::kExportExtent, msg::kOnlyChanges, msg::kAllSettings, choices_.everything);

  if (const ServiceSettings owner = ownerOf(today); std::exchange(owner_, owner) != owner) {
    choices_.cluster = choices_.service = choices_.region = "";
    form_.clear();
  }
  Stack fields{stack.x, stack.y, std::min(stack.width, 420.0F)};
  const auto nameBox = [&](const char* id, const Text& label, std::string& typedName, const std::string& name) {
    form_.entry(ui, form_.labelledRow(ui, fields, id, label, true), {id, label, typedName, name},
                [&](std::string_view typed) -> std::expected<void, Text> {
                  typedName = typed;
                  return {};
                });
  };
  if (today.platform == Platform::Ecs) nameBox("export-cluster", msg::kCluster, choices_.cluster, owner_.cluster);
  nameBox("export-service", today.platform == Platform::Ecs ? msg::kService : msg::kGroupName, choices_.service,
          owner_.name);
  nameBox("export-region", msg::kRegion, choices_.region, owner_.region);
  stack.y = fields.y + 2;
}

void ExportPanel::draw(Ui& ui, Stack& stack, const Scenario& today, const Scenario* recommended,
                       const std::string& summary) {
  Card card(ui, stack, "export", msg::kExportTitle);
  heading(ui, card.body, msg::kExportTitle);
  drawChoices(ui, card.body, today, recommended != nullptr);
  askForCode(ui, today, recommended);
  if (!refusal_.empty()) return notice(ui, card.body, refusal_, Tone::Danger);
  for (const Text& note : notes_) ui.paragraph(card.body, note, kSmall, ui.theme.caution, 6);
  // Code for other choices than those shown must not be taken away.
  Flow buttons(card.body, kControlHeight, 8, 8);
  constexpr const char* kFileNames[] = {"autoscaling.tf", "autoscaling.template.json", "autoscaling.sh"};
  drawCopyCode(ui, buttons, "copy-code", code_, {msg::kCopyCode, Emphasis::Primary, waiting_});
  if (button(ui, buttons, {.id = "save-code", .label = msg::kSaveFile, .disabled = waiting_}))
    ui.ask({"saveText", kFileNames[static_cast<int>(choices_.format)] + ("\n" + code_)});
  if (recommended != nullptr) drawCopyCode(ui, buttons, "copy-summary", summary, {msg::kCopyForPullRequest});
  drawCodeBlock(ui, card.body, "export-code", code_, msg::kExportTitle);
}

}  // namespace scalecalc
