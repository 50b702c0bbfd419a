#pragma once

#include "engine/simulation/run.h"

namespace scalecalc {

// Empty where no worker is stopped in mid-job.
Text midJobText(const Summary& summary);
Text midJobCures(const Traffic& traffic);

}  // namespace scalecalc
