#pragma once

#include "engine/base/result/description.h"
#include "engine/diagnose/check/check_writers.h"
#include "engine/report/report.h"

namespace scalecalc {

struct CheckResult {
  const Check& check;
  const Report& report;
  const Linker& linkOf;
  std::optional<std::string> brief;
};

const Description<CheckResult>& checkDescription();

}  // namespace scalecalc
