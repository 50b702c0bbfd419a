#pragma once

#include "engine/estimate/question_kind.h"
#include "tests/engine/scenarios.h"

namespace scalecalc {

template <class Asked>
AnswerTo<Asked> answered(const Asked& question) {
  return answerTo(question, {.zones = testZones}).value();
}

// The question that the settings ask, or the first problem with them or with it.
template <class Asked>
Checked<Asked> askedBy(const Settings& settings) {
  Asked question;
  if (const auto problems = applySettings(question, settings); !problems.empty())
    return std::unexpected(problems.front());
  return answerTo(question, {.zones = testZones}).transform([&](const auto&) { return question; });
}

}  // namespace scalecalc
