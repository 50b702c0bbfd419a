#include "web/tune/export_panel.h"

#include "engine/text/catalog/page.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/catalog/timeline.h"
#include "engine/text/catalog/tune.h"
#include "web/panels/code_block.h"
#include "web/ui/surfaces.h"

namespace scalecalc {

void ExportPanel::draw(Ui& ui, Stack& stack, const Scenario& today, const Scenario* recommended,
                       const std::string& summary) {
  Card card(ui, stack, "export", msg::kExportTitle);
  heading(ui, card.body, msg::kExportTitle);
  Flow flow(card.body, 34, 10, 8);
  if (const auto picked = segmented(ui, flow.take(310),
                                    {"export-format",
                                     msg::kExportFormat,
                                     {"Terraform", "CloudFormation", "AWS CLI"},
                                     static_cast<std::size_t>(format_)}))
    format_ = static_cast<ExportFormat>(*picked);
  if (recommended != nullptr) {
    if (const auto picked =
            segmented(ui, flow.take(200),
                      {"export-which", msg::kExportWhich, {msg::kRecommended, msg::kToday}, ofToday_ ? 1U : 0U}))
      ofToday_ = *picked == 1;
  }
  ExportNames names = exportNamesOf(today);
  Stack fields{card.body.x, card.body.y, std::min(card.body.width, 420.0F)};
  const auto nameBox = [&](const char* id, const Text& label, std::string& typedName, std::string& name) {
    form_.entry(ui, form_.labelledRow(ui, fields, id, label, true), {id, label, typedName, name},
                [&](std::string_view typed) -> std::expected<void, Text> {
                  typedName = typed;
                  return {};
                });
    if (!typedName.empty()) name = typedName;
  };
  if (today.platform == Platform::Ecs) nameBox("export-cluster", msg::kCluster, names_.cluster, names.cluster);
  nameBox("export-service", today.platform == Platform::Ecs ? msg::kService : msg::kGroupName, names_.service,
          names.service);
  card.body.y = fields.y + 2;

  const Resources resources = resourcesOf(recommended != nullptr && !ofToday_ ? *recommended : today, names);
  for (const Text& note : resources.notes) ui.paragraph(card.body, note, kSmall, ui.theme.caution, 6);
  const std::string code = exported(resources, format_, ui.language);
  Flow buttons(card.body, kControlHeight, 8, 8);
  constexpr const char* kFileNames[] = {"autoscaling.tf", "autoscaling.template.json", "autoscaling.sh"};
  drawCopyCode(ui, buttons, "copy-code", code, {msg::kCopyCode, Emphasis::Primary});
  if (button(ui, buttons, {"save-code", msg::kSaveFile}))
    ui.ask({"saveText", kFileNames[static_cast<int>(format_)] + ("\n" + code)});
  if (recommended != nullptr) drawCopyCode(ui, buttons, "copy-summary", summary, {msg::kCopyForPullRequest});
  drawCodeBlock(ui, card.body, "export-code", code, msg::kExportTitle);
}

}  // namespace scalecalc
