#pragma once

#include "engine/report/report.h"
#include "web/ui/theme.h"

namespace scalecalc {

struct AnswerPanel {
  const Report* report = nullptr;  // Null until some input has been valid.
  std::optional<Text> working;     // What is being done towards a newer one.
  std::optional<Figure> offer;     // A figure that the user can press to get.
  Text onward;                     // A way to take the question further.
  Type headline = kTitle;
  bool held = false;  // It keeps its height, and shows only the headline and the figures.
};

enum class AnswerPress { None, Offer, Onward };
AnswerPress drawAnswer(const AnswerPanel& panel);

}  // namespace scalecalc
