#pragma once

#include "engine/base/result/description.h"
#include "engine/report/report.h"
#include "engine/tune/candidate.h"

namespace scalecalc {

// What the page's worker sends the Tune tab. Its summaries hold only what the chart needs.
struct TunePage {
  Report report;
  Candidate today;
  std::optional<Candidate> recommended;
  bool isPicked = false;
  std::vector<Candidate> front;
  std::vector<Candidate> singles;
  Diagnostics findings;
};

const Description<TunePage>& tunePageDescription();

}  // namespace scalecalc
