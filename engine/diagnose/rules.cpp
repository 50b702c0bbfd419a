#include "engine/diagnose/rules.h"

namespace scalecalc::rule {

std::span<const Rule* const> all() {
  static constexpr const Rule* kAll[] = {&kCannotScaleOut,     &kCannotWake,         &kCannotScaleIn,
                                         &kFlapping,           &kMetricIgnoresCount, &kThinHeadroom,
                                         &kCooldownOmitted,    &kScheduleNeverRuns,  &kScheduleNeverRestored,
                                         &kMemoryHoldsScaleIn, &kNotModelled,        &kSlowerScaleOut,
                                         &kSlowerScaleIn,      &kLessHeadroom};
  return kAll;
}

}  // namespace scalecalc::rule
