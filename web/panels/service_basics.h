#pragma once

#include "engine/aws/pricing.h"

namespace scalecalc {

// What the questions about an ECS service share, and take along when the user goes from one to another.
struct ServiceBasics {
  Count tasks = 0;
  Micro target = 0;
  std::optional<Count> min;
  std::optional<Count> max;
  Seconds scaleInCooldownSeconds = 0;
  Seconds scaleOutCooldownSeconds = 0;
  Pricing pricing;
  bool operator==(const ServiceBasics&) const = default;

  static ServiceBasics of(const auto& question) {
    return {question.tasks,
            question.target,
            question.min,
            question.max,
            question.scaleInCooldownSeconds,
            question.scaleOutCooldownSeconds,
            question.pricing};
  }

  void copyTo(auto& question) const {
    question.tasks = tasks;
    question.target = target;
    question.min = min;
    question.max = max;
    question.scaleInCooldownSeconds = scaleInCooldownSeconds;
    question.scaleOutCooldownSeconds = scaleOutCooldownSeconds;
    question.pricing = pricing;
  }
};

}  // namespace scalecalc
