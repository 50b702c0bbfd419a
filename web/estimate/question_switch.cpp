#include "web/estimate/question_switch.h"

#include "engine/words/catalog/plan.h"
#include "engine/words/catalog/questions.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

Intent drawQuestionSwitch(Platform platform, Asked asked) {
  const bool ecs = platform == Platform::Ecs;
  const auto other = drawPlatformSwitch(platform);
  ui::Options options{
      "direction", msg::kQuestion, {msg::kScaleIn, msg::kScaleOut, msg::kSurge, msg::kBacklog, msg::kEvent}};
  if (!ecs) options.labels.erase(options.labels.begin() + 2, options.labels.end() - 1);
  options.chosen = std::min(static_cast<std::size_t>(asked), options.labels.size() - 1);
  const auto picked = ui::segmented(options, ImGui::GetContentRegionAvail().x);
  if (other && asked == Asked::Event) return {.screen = Screen::Plan, .platform = other};
  if (other) return {ecs ? Screen::Group : Screen::Service};
  if (!picked) return {};
  if (*picked == options.labels.size() - 1) return {.screen = Screen::Plan, .platform = platform};
  const auto wanted = static_cast<Asked>(*picked);
  if (wanted >= Asked::Surge) return {wanted == Asked::Surge ? Screen::Surge : Screen::Backlog};
  return {.screen = ecs ? Screen::Service : Screen::Group,
          .direction = wanted == Asked::ScaleIn ? Direction::In : Direction::Out};
}

}  // namespace scalecalc
