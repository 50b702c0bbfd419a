#pragma once

#include "engine/report/report.h"
#include "web/ui/ui.h"

namespace scalecalc {

struct AnswerPanel {
  const Report* report = nullptr;  // Null until some input has been valid.
  std::optional<Text> fault;       // Why the report is out of date, or why there is none.
  std::optional<Text> working;     // What is being done towards a newer one.
  std::optional<Figure> offer;     // A figure that the user can press to get.
  Text onward;                     // A way to take the question further.
  Type headline = kHeadline;
  float fixedHeight = 0;  // If set, the card is this tall and shows only the headline and the figures.
};

struct AnswerPresses {
  bool offer = false;
  bool onward = false;
};
AnswerPresses drawAnswer(Ui& ui, Stack& stack, const AnswerPanel& panel);

}  // namespace scalecalc
