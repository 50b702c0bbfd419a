#pragma once

#include "engine/aws/hosts.h"
#include "engine/aws/model.h"
#include "engine/aws/pricing.h"
#include "engine/base/input/link.h"
#include "engine/estimate/settings.h"

namespace scalecalc {

// The inputs of a quick estimate.
struct Question {
  Count tasks = 0;
  std::optional<Count> to;
  std::optional<Micro> metric;
  std::optional<Micro> times;              // The load that the count and the metric describe is multiplied by this.
  std::optional<Micro> requestsPerSecond;  // Of that load, before it is.
  Micro target = kDefaultTarget;
  std::optional<Count> min;
  std::optional<Count> max;
  Seconds scaleInCooldownSeconds = kDefaultCooldownSeconds;
  Seconds scaleOutCooldownSeconds = kDefaultCooldownSeconds;
  std::optional<Seconds> changedAtSeconds;  // The time of day at which the load dropped or rose.
  std::optional<Micro> ceiling;
  TimingSettings timing;
  ModelSettings model;
  Pricing pricing;
  std::optional<Count> tasksPerHost;
  Count targetCapacity = 100;
  std::optional<Seconds> hostsLagSeconds;  // No input: only a variation moves it.
  bool operator==(const Question&) const = default;
};

// The inputs that are neither assumptions nor pricing.
Inputs ownInputsOf(Question& question);
// Every input, in the order of a link.
Inputs inputsOf(Question& question);
Assumptions assumptionsOf(Question& question);
Inputs hostInputsOf(Question& question);
// At rest under its tasks, which are packed, and with no limit of their own.
std::optional<HostSettings> hostsOf(const Question& question);
Micro ceilingOf(const Question& question);
// With none given, a growing load meets AWS's limit, and any other question only the calculator's.
Count maximumOf(const Question& question);
// Whether the metric that is given is one that a growing load takes to its ceiling.
bool topsOut(const Question& question);
// The metric's sum over the fleet once the load has changed. The metric must be given.
Micro loadOf(const Question& question);
// The estimate has no unit for its metric; values up to 100 are shown as a utilisation.
bool readsAsPercent(const Question& question);

// What no single field can check. The problem's place is a flag.
Checked<void> checkQuestion(const Question& question);

std::vector<Problem> applySettings(Question& question, const Settings& settings);
// What a link holds: all that differs from the defaults, and the price in use.
Settings settingsOf(Question question);

}  // namespace scalecalc
