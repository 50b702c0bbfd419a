#pragma once

#include <string>
#include <vector>

#include "engine/base/units.h"

namespace scalecalc {

// What the words of a column's heading, or of a CloudWatch label, say about its series.
class SeriesLabel {
 public:
  explicit SeriesLabel(std::string_view label);

  // Whether some of its words in a row spell the name. "RequestCountPerTarget" does not spell "RequestCount".
  bool spells(std::string_view name) const;
  bool isExactly(std::string_view name) const;
  // Whether it has a word that people use for that role, in English or Japanese.
  bool suggests(std::string_view role) const;
  bool suggestsSomeRole() const;
  // CPUReservation and PendingTaskCount look like the CPU and the count, and are neither.
  bool namesUnusedMetric() const;
  bool looksLikeCpu() const;
  // In lower case, as "average" or "p99". It is empty if the label has none.
  std::string statistic() const;
  // The words that neither `expected` has nor any label might. Each makes it likelier to be something else's.
  Count wordsForeignTo(std::string_view expected) const;

 private:
  std::vector<std::string> words_;
};

}  // namespace scalecalc
