#include "web/panels/export_panel.h"

#include "engine/scenario/document.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/patch.h"
#include "engine/words/catalog/pricing.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/timeline.h"
#include "engine/words/catalog/tune.h"
#include "web/ui/form.h"

namespace scalecalc {

void ExportPanel::show(const Scenario& today, const Scenario* edited, int service) {
  const Json own = edited != nullptr ? scenarioJson(withoutLoad(*edited)) : Json();
  // Someone who has just made an edit expects to export that.
  if (own != edited_) ofOwn_ = edited != nullptr;
  if (service != service_ || ownerOf(today) != owner_) names_ = {};
  edited_ = own;
  today_ = scenarioJson(withoutLoad(today));
  recommended_ = nullptr;
  owner_ = ownerOf(today);
  hasSource_ = today.service &&
               std::ranges::any_of(today.service->now.resources, [](const Resource& each) { return !each.id.empty(); });
  service_ = service;
}

void ExportPanel::recommend(const Scenario& recommended, const Text& name) {
  recommended_ = scenarioJson(withoutLoad(recommended));
  recommendedName_ = name.empty() ? msg::kRecommended : name;
  ofOwn_ = ofOwn_ && name.empty();
}

void ExportPanel::showChange(const Scenario& before, const Scenario& after, std::vector<Text> notes) {
  show(before, nullptr, 0);
  recommend(after);
  recommendedName_ = {};
  notes_ = std::move(notes);
}

// Returns the request that they make.
Json ExportPanel::drawChoices() {
  constexpr const char* kFormats[] = {"terraform", "cloudformation", "cli", "patch"};
  constexpr std::size_t kPatch = 3;
  std::vector<Text> labels{"Terraform", "CloudFormation", "AWS CLI"};
  if (hasSource_) labels.emplace_back(msg::kPatchFormat);
  if (format_ >= labels.size()) format_ = 0;
  const ui::Options formats{"export-format", msg::kExportFormat, labels, format_};
  format_ = ui::segmented(formats, std::min(ui::widthOfSegments(formats), ImGui::GetContentRegionAvail().x))
                .value_or(format_);
  const bool hasChoice = recommended_.is_null() || !recommendedName_.empty();
  if (!recommended_.is_null() && hasChoice) {
    ui::sameLine();
    ui::either("export-which", msg::kExportWhich, recommendedName_, edited_.is_null() ? msg::kToday : msg::kYourEdits,
               ofOwn_);
  }
  const Json& changed = ofOwn_ || recommended_.is_null() ? edited_ : recommended_;
  if (format_ == kPatch) return {{"format", kFormats[format_]}, {"scenario", changed.is_null() ? today_ : changed}};
  if (!changed.is_null() && hasChoice) {
    ui::sameLine();
    if (recommended_.is_null()) ui::badge(msg::kYourEdits, ui::Tone::Accent);
    if (recommended_.is_null()) ui::sameLine();
    ui::either("export-extent", msg::kExportExtent, msg::kOnlyChanges, msg::kAllSettings, everything_);
  }
  Json request{{"format", kFormats[format_]}, {"changes", !changed.is_null() && !everything_}};
  put(request, "scenario", changed.is_null() ? today_ : changed);
  put(request, "before", today_);
  for (const Text& note : notes_) push(request["notes"], ui::say(note));

  ui::Columns pair("names", 0, 0);
  pair.left();
  const auto nameBox = [&](const std::string& key, const Text& label, std::string& typedName, const std::string& name) {
    ui::entry({.id = "export-" + key, .name = label, .value = typedName, .placeholder = name, .undoesAlone = true},
              [&](std::string_view typed) -> std::expected<void, Text> {
                typedName = typed;
                return {};
              });
    put(request, key, typedName);
  };
  if (traitsOf(owner_.platform).hasScalableTarget) nameBox("cluster", msg::kCluster, names_[0], owner_.cluster);
  nameBox("service", wordsOf(owner_.platform).ownerName, names_[1], owner_.name);
  pair.right();
  nameBox("region", msg::kRegion, names_[2], owner_.region);
  return request;
}

void ExportPanel::draw(const std::string& summary, bool foldsCode) {
  constexpr const char* kFileNames[] = {"autoscaling.tf", "autoscaling.template.json", "autoscaling.sh",
                                        "autoscaling.patch"};
  const ui::Card card("export", msg::kExportTitle, {.titled = true});
  Json request = drawChoices();
  if (member(request, "scenario") != member(code_.request, "scenario")) code_.reply = nullptr;
  code_.order(Job::Export, std::move(request));
  if (code_.problem)
    return ui::notice(code_.problem->reason, ui::drafts().typing.empty() ? ui::Tone::Danger : ui::Tone::Neutral);
  const std::string written = textIn(code_.reply, "code");
  // Code for other choices than those shown must not be taken away.
  ui::copyButton({"copy-code", msg::kCopyCode, ui::Emphasis::Primary, code_.waiting}, written);
  ui::sameLine();
  if (ui::button({.id = "save-code", .label = msg::kSaveFile, .disabled = code_.waiting}))
    ui::ask({EffectKind::SaveText, kFileNames[format_], written});
  if (!summary.empty() && !ofOwn_) {
    ui::sameLine();
    ui::copyButton({"copy-summary", msg::kCopyForPullRequest}, summary);
  }
  if (foldsCode && !ui::section({"code-section", msg::kCode})) return;
  // Terraform and a script open with their notes, as comments.
  const bool hasComments = member(code_.request, "format") == "terraform" || member(code_.request, "format") == "cli";
  for (const Json& note : hasComments ? Json() : member(code_.reply, "notes")) ui::smallPrint(scalarText(note));
  ui::code("export-code", written, msg::kExportTitle);
}

}  // namespace scalecalc
