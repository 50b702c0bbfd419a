#pragma once

#include "engine/simulation/outcome/load_test.h"

namespace scalecalc {

// With no `url`, the script takes it from its environment, and refuses to run without one.
Checked<std::string> k6ScriptOf(const Outcome& outcome, const std::string& url, Language language);

}  // namespace scalecalc
