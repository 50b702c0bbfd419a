#pragma once

#include <span>

#include "web/ui/layout.h"
#include "web/ui/wrapping.h"

namespace scalecalc::ui {

struct Look {
  Type type = kBody;
  Color color = theme().ink;
  Role role = Role::Text;
  Align align = Align::Left;
  float width = 0;  // If not given, what the words need, up to all that there is.
  std::size_t leastLines = 1;
  float drop = 0;  // To share a baseline with larger words before it on the line.
  std::string id;
  Text name;
  std::string hint;
  bool disabled = false;
};

// Wrapped. Plain text that is empty takes no room.
void text(const Text& words, const Look& look = {});
void smallPrint(const Text& words, Color color = theme().muted);
void heading(const Text& title);
// Beside controls of that width, which come next.
void textBeside(const Text& words, float controlsWidth, Look look = {});

enum class Tone { Neutral, Good, Caution, Danger, Accent };
void badge(const Text& words, Tone tone);
// A tinted paragraph. One of danger is announced at once by screen readers.
void notice(const Text& words, Tone tone);
// Commands or configuration, which the browser sets in its monospaced font. A long one shows only its start.
void code(const std::string& id, const std::string& source, const Text& name);

// Centres the lines in the area, notes in the node what they cover, and draws them unless a widget does.
void letter(Node& node, std::span<const std::string_view> lines, ImVec2 least, ImVec2 most, bool draws = true);

}  // namespace scalecalc::ui
