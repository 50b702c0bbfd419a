#pragma once

#include "engine/report/report.h"
#include "engine/scenario/document.h"

namespace scalecalc {

// What an answer may depend on besides its question.
struct Circumstances {
  ZoneLookup zones = nullptr;
  std::optional<Seconds> nowSeconds;
};

// What each of the Estimate tab's questions offers. One command and one view serve them all.
template <class Asked>
concept QuestionKind =
    std::regular<Asked> && requires(Asked question, const Settings& settings, const Circumstances& circumstances) {
      // Every input, in the order of a link.
      { inputsOf(question) } -> std::same_as<Inputs>;
      // Applies every good setting, and returns a problem for each bad one.
      { applySettings(question, settings) } -> std::same_as<std::vector<Problem>>;
      { settingsOf(question) } -> std::same_as<Settings>;
      // It checks what no single field can.
      { reportOf(*answerTo(question, circumstances)) } -> std::same_as<Report>;
      // The same question for the Timeline.
      { documentOf(*answerTo(question, circumstances)) } -> std::same_as<Document>;
    };

template <class Asked>
using AnswerTo = decltype(answerTo(std::declval<Asked>(), Circumstances()))::value_type;

}  // namespace scalecalc
