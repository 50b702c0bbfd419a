#include "web/replay/fetch_panel.h"

#include "engine/core/arithmetic.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/format.h"
#include "web/panels/code_block.h"
#include "web/panels/settings_panels.h"
#include "web/ui/surfaces.h"

namespace scalecalc {

void FetchPanel::setNow(Seconds epochSeconds) {
  if (!question_.to.empty()) return;
  const Seconds hour = roundUpTo(epochSeconds, kHour);
  question_.from = isoInstant(hour - 4 * kDay);
  question_.to = isoInstant(hour);
}

void FetchPanel::hear(const Event& event) {
  waiting_ = false;
  const Json reply = event.kind == "failure" ? Json() : parseOwnJson(event.value);
  if (event.kind == "result") script_ = scalarText(reply);
  const Text reason = event.kind == "failure" ? msg::kWorkerFailed(event.value) : textIn(reply, "reason");
  form_.setConflict(reason.empty() ? std::nullopt : std::optional(Problem{"fetch " + textIn(reply, "place"), reason}));
}

// One job at a time, since a second would stop the worker to be rid of the first.
void FetchPanel::askForScript(Ui& ui) {
  if (waiting_ || asked_ == std::pair(question_, ui.language)) return;
  asked_ = {question_, ui.language};
  waiting_ = true;
  Json request = inputsJson(inputsOf(question_));
  if (question_.platform == Platform::Ec2) put(request, "group", question_.service);
  put(request, "lang", ui.language == Language::Japanese ? "ja" : "en");
  ui.ask({"fetchScript", printJson(request)});
}

void FetchPanel::drawFields(Ui& ui, Stack& stack) {
  divider(ui, stack);
  const bool wasOpen = open_;
  if (!disclosure(ui, stack, "fetch", msg::kGetTheData, {}, open_)) return;
  if (!wasOpen) ui.ask({"reveal", "copy-commands"});
  question_.platform = drawPlatformSwitch(ui, stack, question_.platform).value_or(question_.platform);
  for (const Input& input : inputsOf(question_))
    form_.field(ui, stack, "fetch " + std::string(input.field().key), input);
}

void FetchPanel::drawCommands(Ui& ui, Stack& stack) {
  if (!open_) return;
  askForScript(ui);
  Card card(ui, stack, "commands", msg::kCommandsTitle);
  heading(ui, card.body, msg::kCommandsTitle);
  if (const auto fault = form_.fault()) return notice(ui, card.body, *fault, Tone::Danger);
  Flow flow(card.body, kControlHeight, 8, 8);
  drawCopyCode(ui, flow, "copy-commands", script_, {msg::kCopyCommands, Emphasis::Primary, waiting_});
  drawCodeBlock(ui, card.body, "commands-code", script_, msg::kCommandsTitle);
}

}  // namespace scalecalc
