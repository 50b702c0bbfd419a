#pragma once

#include "web/ui/ui.h"

namespace scalecalc {

// A titled region on a raised surface. Its height is that of whatever is put in `body` during its life.
class Card {
 public:
  Card(Ui& ui, Stack& outer, std::string id, const Text& name);
  Card(const Card&) = delete;
  ~Card();

  Stack body;

 private:
  Ui& ui_;
  Stack& outer_;
};

// An element around whatever is put in the stack during its life.
class Group {
 public:
  Group(Ui& ui, Stack& stack, Node node);
  Group(const Group&) = delete;
  ~Group();

 private:
  Ui& ui_;
  Stack& stack_;
  float top_;
};

enum class Tone { Neutral, Good, Caution, Danger, Accent };

float badgeWidth(const Ui& ui, const Text& text);
void badge(Ui& ui, Position corner, const Text& text, Tone tone);
// A tinted paragraph. One of danger is announced at once by screen readers.
void notice(Ui& ui, Stack& stack, const Text& text, Tone tone);
void heading(Ui& ui, Stack& stack, const Text& title, const Text& aside = {});
void divider(Ui& ui, Stack& stack);

// The form beside the results, or one stack for both on a narrow screen.
class Columns {
 public:
  Columns(const Ui& ui, Stack& page);
  Columns(const Columns&) = delete;
  ~Columns();

  Stack& side() { return narrow_ ? main_ : side_; }
  Stack& main() { return main_; }

 private:
  Stack& page_;
  Stack side_;
  Stack main_;
  bool narrow_;
};

}  // namespace scalecalc
