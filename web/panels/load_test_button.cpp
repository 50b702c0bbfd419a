#include "web/panels/load_test_button.h"

#include "engine/files/export/k6_script.h"
#include "engine/words/catalog/load_test.h"
#include "web/ui/form.h"

namespace scalecalc {

void drawLoadTestButton(const Outcome& outcome, bool disabled) {
  if (!hasRequests(outcome.scenario) || outcome.scenario.durationSeconds > kLongestLoadTestSeconds) return;
  if (!ui::button({.id = "save-k6", .label = msg::kSaveLoadTest, .disabled = disabled})) return;
  // Where there is no script, the file says why.
  const auto script = k6ScriptOf(outcome, "", ui::pass().language);
  ui::ask({EffectKind::SaveText, "load-test.js", script ? *script : "// " + ui::say(script.error().reason) + "\n"});
}

}  // namespace scalecalc
