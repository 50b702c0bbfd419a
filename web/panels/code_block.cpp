#include "web/panels/code_block.h"

#include "engine/input/typed.h"
#include "engine/text/catalog/page.h"
#include "engine/text/format.h"
#include "web/ui/controls.h"
#include "web/ui/surfaces.h"

namespace scalecalc {

void drawCopyCode(Ui& ui, Flow& flow, const std::string& id, const std::string& code, const CopyLook& look) {
  const Rect rect = flow.take(std::max(buttonWidth(ui, look.label), buttonWidth(ui, msg::kCopied)));
  if (copyButton(ui, rect, {id, look.label, look.emphasis, look.disabled})) ui.ask({"copyText", id + "\n" + code});
}

void drawCodeBlock(Ui& ui, Stack& stack, const std::string& id, const std::string& code, const Text& name) {
  constexpr std::size_t kMostLinesShown = 200;
  const std::vector<std::string_view> lines =
      splitAt(std::string_view(code).substr(0, code.find_last_not_of('\n') + 1), '\n');
  const Group block(ui, stack, {.role = "group", .id = id, .name = ui.say(name)});
  ui.paint.fill(stack.take(6), ui.theme.page);
  for (std::size_t i = 0; i < std::min(lines.size(), kMostLinesShown + 1); ++i) {
    const std::size_t indent = std::min(lines[i].find_first_not_of(' '), lines[i].size());
    // Padding that lines up in a terminal is ragged in the page's font.
    std::string words(lines[i].substr(indent));
    if (const std::size_t sign = words.find("  = "); sign != std::string::npos && !words.substr(0, sign).contains('"'))
      words.erase(words.find(' '), sign + 1 - words.find(' '));
    const Text line = i == kMostLinesShown ? msg::kMoreLines(lines.size() - i) : words;
    const float inset = 10 + 6 * static_cast<float>(indent);
    const Rect row = stack.take(ui.heightOf(line, kSmall, stack.width - inset - 10));
    ui.paint.fill(row, ui.theme.page);
    ui.label({row.x + inset, row.y, row.width - inset - 10, row.height}, line, kSmall,
             line.en.starts_with(':') || line.en.starts_with('#') ? ui.theme.muted : ui.theme.ink);
  }
  ui.paint.fill(stack.take(6, 8), ui.theme.page);
}

}  // namespace scalecalc
