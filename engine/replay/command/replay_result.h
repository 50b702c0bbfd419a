#pragma once

#include "engine/base/result/description.h"
#include "engine/replay/against.h"
#include "engine/replay/incident/review.h"
#include "engine/report/report.h"

namespace scalecalc {

struct ReplayResult {
  const Review& review;
  const std::optional<Against>& against;
  const Imported& imported;
  const Report& report;
  const Json& request;

  const Replay& replay() const { return review.replay; }
};

const Description<ReplayResult>& replayDescription();
// What the page's form shows: the choices that a replay has, and what it was priced and read with.
const Description<ReplayResult>& replayFormDescription();
// For CSV, with a header.
Json changeRows(const Replay& replay, Language language);

}  // namespace scalecalc
