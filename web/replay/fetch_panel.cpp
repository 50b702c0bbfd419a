#include "web/replay/fetch_panel.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/base/text/shell_words.h"
#include "engine/words/catalog/replay.h"
#include "web/panels/settings_panels.h"

namespace scalecalc {

void FetchPanel::setNow(Seconds epochSeconds) {
  if (!question_.to.empty()) return;
  const Seconds hour = roundUpTo(epochSeconds, kHour);
  question_.from = isoInstant(hour - 4 * kDay);
  question_.to = isoInstant(hour);
}

void FetchPanel::suggest(const Scenario& replayed) {
  if (!replayed.service || std::exchange(suggested_, replayed.title) == replayed.title) return;
  const ServiceSettings& own = replayed.service->now;
  question_ = {own.platform, own.cluster, own.name, own.region, question_.from, question_.to};
  if (replayed.metrics.empty() || metricWithoutData(replayed) != nullptr) return;
  question_.from = isoInstant(startOf(replayed)->epochSeconds());
  question_.to = isoInstant(startOf(replayed)->epochSeconds() + replayed.durationSeconds);
}

void FetchPanel::drawFields() {
  const bool wasOpen = std::exchange(open_, ui::section({"fetch", msg::kGetTheData}));
  if (!open_) return;
  if (!wasOpen) ui::ask({EffectKind::Reveal, "copy-commands"});
  question_.platform = drawPlatformSwitch(question_.platform).value_or(question_.platform);
  for (const Input& input : inputsOf(question_))
    ui::field("fetch " + std::string(input.field().key), input, {.undoesAlone = true});
}

void FetchPanel::drawCommands() {
  if (!open_) return;
  Json request = inputsJson(inputsOf(question_));
  const std::string_view owner = namesOf(question_.platform).owner;
  std::string command = "scalecalc fetch";
  for (auto item = request.begin(); item != request.end(); ++item)
    command += shellFlag(item.key() == "service" ? std::string(owner) : item.key(), scalarText(*item));
  put(request, owner, question_.service);
  script.order(Job::FetchScript, std::move(request));
  const ui::Card card("commands", msg::kCommandsTitle, {.titled = true});
  if (script.problem) {
    return ui::notice(script.problem->told(), ui::drafts().typing.empty() ? ui::Tone::Danger : ui::Tone::Neutral);
  }
  ui::copyButton({"copy-commands", msg::kCopyCommands, ui::Emphasis::Primary, script.waiting},
                 scalarText(script.reply));
  ui::code("commands-code", scalarText(script.reply), msg::kCommandsTitle);
  ui::text(msg::kOrOneCommand);
  ui::code("fetch-code", command, "scalecalc fetch");
}

}  // namespace scalecalc
