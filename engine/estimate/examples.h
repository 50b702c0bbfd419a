#pragma once

#include "engine/estimate/question.h"
#include "engine/text/catalog/estimate.h"

namespace scalecalc {

struct QuestionExample {
  Label title;
  Question question;
};

// The page opens on the first.
inline constexpr QuestionExample kQuestionExamples[] = {
    {msg::kExampleAfterSpike, {.tasks = 100, .to = 10, .scaleInCooldownSeconds = 180}},
    {msg::kExampleSettlesHigh, {.tasks = 100, .metric = 5 * kOne, .scaleInCooldownSeconds = 180}},
    {msg::kExampleStuckAtTwo, {.tasks = 2, .metric = 30 * kOne}},
    {msg::kExampleOneJump, {.tasks = 16, .metric = 80 * kOne, .max = 100}},
    {msg::kExampleDoubling, {.tasks = 10, .to = 80, .scaleOutCooldownSeconds = 60}},
};

}  // namespace scalecalc
