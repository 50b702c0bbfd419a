#pragma once

#include "engine/base/result/description.h"
#include "engine/change/change.h"

namespace scalecalc {

// As the page's worker sends one to the page, which applies it to the scenario that it has.
Description<Change> changeDescription();

struct WordedChange {
  const Change& change;
  const Scenario& today;
};

// In a public result: its remedy and its words.
Description<WordedChange> wordedChangeDescription();

}  // namespace scalecalc
