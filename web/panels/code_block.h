#pragma once

#include "web/ui/ui.h"

namespace scalecalc {

// Commands or configuration, with a button that copies them whole. A long one shows only its start.
void drawCodeBlock(Ui& ui, Stack& stack, const std::string& id, const std::string& code, const Text& copyLabel);

}  // namespace scalecalc
