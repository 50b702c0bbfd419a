#pragma once

#include "engine/change/remedy.h"

namespace scalecalc::remedy {

extern const Remedy kScaleInCooldown;
extern const Remedy kScaleOutCooldown;
extern const Remedy kWarmup;
extern const Remedy kTarget;
extern const Remedy kMaximum;
extern const Remedy kMinimum;
extern const Remedy kStepScaleOut;
extern const Remedy kTrackRequests;
extern const Remedy kFastMetrics;
extern const Remedy kStepScaleIn;
extern const Remedy kRaiseMinimum;
extern const Remedy kLowerMaximum;
extern const Remedy kCustomScaler;
extern const Remedy kLowerMinimum;
extern const Remedy kSpareHosts;
extern const Remedy kHostStep;
extern const Remedy kBinpack;
extern const Remedy kPredictive;
extern const Remedy kStartTime;
extern const Remedy kHealthCheck;
extern const Remedy kKeepCount;
extern const Remedy kLargerActions;
extern const Remedy kStepsForSimple;
extern const Remedy kWakeOnDepth;
extern const Remedy kFillAtZero;

// In the order that they are applied.
std::span<const Remedy* const> all();
// Null if there is none. Letter case does not matter.
const Remedy* named(std::string_view name);

// All that could apply to today's scenario, in order. None if nothing says what the load needs.
Changes worthTrying(const Today& today);

}  // namespace scalecalc::remedy
