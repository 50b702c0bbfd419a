#pragma once

#include "engine/scenario/document.h"
#include "engine/words/text.h"

namespace scalecalc {

std::vector<Text> exampleTitles();
// The tab opens on the first.
Document exampleDocument(std::size_t index);
bool isExample(const Scenario& scenario);

}  // namespace scalecalc
