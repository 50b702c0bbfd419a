#pragma once

#include "engine/base/result/description.h"
#include "engine/estimate/backlog.h"
#include "engine/estimate/group_answer.h"
#include "engine/estimate/plan.h"
#include "engine/estimate/service_answer.h"

namespace scalecalc {

template <class Answer>
struct EstimateResult {
  const Answer& answer;
  const Report& report;
  const Json& request;
};

const Description<EstimateResult<ServiceAnswer>>& descriptionOf(std::type_identity<ServiceAnswer> kind);
const Description<EstimateResult<GroupAnswer>>& descriptionOf(std::type_identity<GroupAnswer> kind);
const Description<EstimateResult<BacklogEstimate>>& descriptionOf(std::type_identity<BacklogEstimate> kind);
const Description<EstimateResult<Plan>>& descriptionOf(std::type_identity<Plan> kind);

// For CSV, with a header.
Json rowsOf(const ServiceAnswer& answer, Language language);
Json rowsOf(const GroupAnswer& answer, Language language);
Json rowsOf(const BacklogEstimate& answer, Language language);
Json rowsOf(const Plan& answer, Language language);

}  // namespace scalecalc
