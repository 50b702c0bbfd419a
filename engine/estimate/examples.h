#pragma once

#include "engine/estimate/backlog.h"
#include "engine/estimate/group_estimate.h"
#include "engine/estimate/question.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/group_estimate.h"
#include "engine/words/catalog/questions.h"
#include "engine/words/catalog/timeline.h"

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

inline constexpr QuestionExample kSurgeExamples[] = {
    {msg::kExampleTriples, {.tasks = 20, .metric = 50 * kOne, .times = 3 * kOne, .requestsPerSecond = 1'000 * kOne}},
    {msg::kExampleSixfold, {.tasks = 20, .metric = 50 * kOne, .times = 6 * kOne, .requestsPerSecond = 1'000 * kOne}}};

inline constexpr std::pair<Label, BacklogQuestion> kBacklogExamples[] = {
    {msg::kExampleFixedWorkers,
     {.tasks = 200, .backlog = 200'000, .secondsPerMessage = 2 * kOne, .deadline = 15 * kMinute}},
    {msg::kExampleScalingWorkers,
     {.tasks = 2, .backlog = 200'000, .secondsPerMessage = 2 * kOne, .targetPerTask = 300 * kOne, .max = 200}}};

inline constexpr std::pair<Label, GroupQuestion> kGroupExamples[] = {
    {msg::kExampleEc2Default, {.instances = 2, .to = 6}},
    {msg::kExampleEc2ScaleIn, {.instances = 8, .to = 2, .policyCooldownSeconds = 180}},
    {msg::kExampleEc2Hook, {.instances = 2, .to = 6, .group = {.launchHookSeconds = 300}}},
    {msg::kExampleEc2HookAndDraining,
     {.instances = 6, .to = 2, .group = {.terminateHookSeconds = 900, .deregistrationDelaySeconds = 300}}}};

}  // namespace scalecalc
