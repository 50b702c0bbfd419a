#pragma once

#include "engine/report/report.h"
#include "web/ui/theme.h"

namespace scalecalc {

struct AnswerPanel {
  const Report* report = nullptr;  // Null until some input has been valid.
  std::optional<Text> working;     // What is being done towards a newer one.
  std::optional<Text> advice;      // In place of the report's, where the offers say some of that.
  std::vector<Text> offers;        // Changes that the user can press to get.
  Text onward;                     // A way to take the question further.
  Type headline = kTitle;          // Under the largest, the figures are one quiet line.
  bool held = false;               // It keeps its height, and shows only the headline and the figures.
};

struct AnswerPress {
  bool onward = false;
  std::optional<std::size_t> offer;
};

AnswerPress drawAnswer(const AnswerPanel& panel);
// All that is about the model and not the service, closed at first. If it is open, the caller may add to it.
bool drawModelSection(const Report& report);

}  // namespace scalecalc
