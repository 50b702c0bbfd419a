#pragma once

#include <optional>

#include "engine/report/report.h"
#include "web/ui/ui.h"

namespace scalecalc {

struct AnswerPanel {
  const Report* report = nullptr;  // Null until some input has been valid.
  std::optional<Text> fault;       // Why the report is out of date, or why there is none.
  std::optional<Figure> offer;     // A figure that the user can press to get.
  Type headline = kHeadline;
};

// Returns whether the offer was pressed.
bool drawAnswer(Ui& ui, Stack& stack, const AnswerPanel& panel);

}  // namespace scalecalc
