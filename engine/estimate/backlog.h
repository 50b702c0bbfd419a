#pragma once

#include "engine/estimate/question.h"
#include "engine/estimate/question_kind.h"
#include "engine/simulation/outcome/outcome.h"

namespace scalecalc {

// The inputs of a quick estimate for an ECS service that works through a queue.
struct BacklogQuestion {
  Count tasks = 0;
  Count backlog = 0;
  Micro secondsPerMessage = kOne;
  Count concurrency = 1;
  Micro arrivalsPerSecond = 0;
  std::optional<Seconds> nowSeconds;     // A time of day.
  std::optional<std::int64_t> deadline;  // As `Unit::Deadline` has it.

  std::optional<Micro> targetPerTask;  // Without it, the count stays as it is.
  std::optional<Count> min;
  std::optional<Count> max;
  Seconds scaleOutCooldownSeconds = kDefaultCooldownSeconds;
  Seconds scaleInCooldownSeconds = kDefaultCooldownSeconds;
  Seconds stopTimeoutSeconds = kDefaultStopTimeoutSeconds;
  bool protectsWorkers = false;
  TimingSettings timing;
  ModelSettings model;
  Pricing pricing;

  // From now to the deadline, if there is one. The question must have passed `checkQuestion`.
  std::optional<Seconds> withinSeconds() const;
  bool operator==(const BacklogQuestion&) const = default;
};

// Those that are neither assumptions nor prices.
Inputs ownInputsOf(BacklogQuestion& question);
// Every input, in the order of a link.
Inputs inputsOf(BacklogQuestion& question);
Assumptions assumptionsOf(BacklogQuestion& question);

bool asksAboutBacklog(const Settings& settings);
// Applies every good setting, and returns a problem for each bad one.
std::vector<Problem> applySettings(BacklogQuestion& question, const Settings& settings);
Checked<void> checkQuestion(const BacklogQuestion& question);

Settings settingsOf(BacklogQuestion question);

struct BacklogEstimate {
  BacklogQuestion question;
  std::optional<Ranged> drainedAtSeconds;   // Nothing if it does not clear.
  std::optional<Count> tasksToClearInTime;  // Nothing if no time is given, or no count would do.
  Count tasksForArrivals = 0;               // With no more than these, it cannot shrink for long.
  Outcome outcome;                          // The same question, simulated until some time after it clears.
  std::optional<Seconds> raiseAtSeconds;    // Since 1970. Only where more tasks are needed, and the time is known.

  // Until it clears. Nothing if it does not.
  std::optional<std::int64_t> taskSeconds() const;
};

Checked<BacklogEstimate> answerTo(const BacklogQuestion& question, const Circumstances& circumstances);
inline Document documentOf(const BacklogEstimate& answer) { return {answer.outcome.scenario}; }
// With the scheduled actions that hold the count until the deadline, and without them pinned.
Checked<Document> exportedOf(const BacklogEstimate& answer);

}  // namespace scalecalc
