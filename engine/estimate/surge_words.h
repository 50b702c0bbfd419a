#pragma once

#include "engine/estimate/estimate_spread.h"
#include "engine/estimate/service_answer.h"
#include "engine/report/report.h"

namespace scalecalc {

// Turns the report of a scale-out into that of a load that grows, led by the harm if there is any.
void tellSurge(const ServiceAnswer& answer, Report& report);

}  // namespace scalecalc
