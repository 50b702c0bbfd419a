#pragma once

#include <span>

#include "engine/diagnose/rule.h"
#include "engine/simulation/run.h"

// Each is one file in rules/.
namespace scalecalc::rule {

extern const Rule kCannotScaleOut;
extern const Rule kCannotWake;
extern const Rule kCannotScaleIn;
extern const Rule kFlapping;
extern const Rule kMetricIgnoresCount;
extern const Rule kThinHeadroom;
extern const Rule kCooldownOmitted;
extern const Rule kScheduleNeverRuns;
extern const Rule kScheduleNeverRestored;
extern const Rule kMemoryHoldsScaleIn;
extern const Rule kNotModelled;
extern const Rule kSlowerScaleOut;
extern const Rule kSlowerScaleIn;
extern const Rule kLessHeadroom;

// In the order that they are told.
std::span<const Rule* const> all();

// What the findings of a run share with the rules.

// The first policy that would scale out, if none of them can at a count of 0.
std::optional<int> policyAsleepAtZero(const Scenario& scenario);
Text whyAsleep(const Scenario& scenario, const std::string& metric);
Text adviceOnWaking(const Scenario& scenario, const Metric& metric);

// Of scaling in and out again, before it is a pattern.
inline constexpr Count kLeastRounds = 3;
// Whether a policy removed some, and then a policy added some.
bool isRound(const Decision& in, const Decision& out);

bool tracksFixedMetric(const Scenario& scenario, const Policy& policy);
bool hasZeroCooldown(const Scenario& scenario, const Policy& policy);

inline constexpr Micro kThinCpuTarget = 85 * kOne;

}  // namespace scalecalc::rule
