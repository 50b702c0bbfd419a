#include "web/estimate/question_switch.h"

#include "engine/text/catalog/questions.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

Intent drawQuestionSwitch(Asked asked) {
  const bool leaves = drawPlatformSwitch(Platform::Ecs).has_value();
  const auto picked = ui::segmented({"direction",
                                     msg::kQuestion,
                                     {msg::kScaleIn, msg::kScaleOut, msg::kSurge, msg::kBacklog},
                                     static_cast<std::size_t>(asked)},
                                    ImGui::GetContentRegionAvail().x);
  if (leaves) return {Screen::Group};
  if (!picked) return {};
  const auto wanted = static_cast<Asked>(*picked);
  if (wanted >= Asked::Surge) return {wanted == Asked::Surge ? Screen::Surge : Screen::Backlog};
  return {.screen = Screen::Service, .direction = wanted == Asked::ScaleIn ? Direction::In : Direction::Out};
}

}  // namespace scalecalc
