#pragma once

#include "web/ui/controls.h"

namespace scalecalc {

struct CopyLook {
  Text label;
  Emphasis emphasis = Emphasis::Plain;
  bool disabled = false;
};
// A button that copies the text whole.
void drawCopyCode(Ui& ui, Flow& flow, const std::string& id, const std::string& code, const CopyLook& look);
// Commands or configuration. A long one shows only its start.
void drawCodeBlock(Ui& ui, Stack& stack, const std::string& id, const std::string& code, const Text& name);

}  // namespace scalecalc
