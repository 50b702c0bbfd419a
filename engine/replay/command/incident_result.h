#pragma once

#include "engine/base/result/description.h"
#include "engine/replay/incident/review.h"

namespace scalecalc {

struct ReviewedIncident {
  const Incident& incident;
  const Review& review;

  const std::optional<WhatIfs>& whatIfs() const {
    return review.whatIfs[&incident - review.incidents.worstFirst.data()];
  }
  std::string instant(Seconds epochSeconds) const;
};

Description<ReviewedIncident> incidentDescription();

}  // namespace scalecalc
