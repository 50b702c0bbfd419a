#pragma once

#include "engine/files/read/imported.h"

namespace scalecalc {

// Joins the pieces of each series, puts its points in order and finds its period. Pieces of one label that disagree
// are different series, and are told apart by their files. Returns what the user should know.
Coverage settleSeries(std::vector<RecordedSeries>& series);

}  // namespace scalecalc
