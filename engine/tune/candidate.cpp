#include "engine/tune/candidate.h"

#include "engine/base/sorting.h"

namespace scalecalc {

std::vector<Candidate> frontOf(std::vector<Candidate> candidates) {
  std::ranges::stable_sort(candidates, {}, [](const Candidate& each) {
    return std::tuple(each.summary.taskSeconds, each.summary.shortfallTaskSeconds, each.changes.size(),
                      each.summary.saturatedSeconds);
  });
  std::vector<Candidate> front;
  for (Candidate& each : candidates) {
    if (front.empty() || each.summary.shortfallTaskSeconds < front.back().summary.shortfallTaskSeconds)
      front.push_back(std::move(each));
  }
  return front;
}

}  // namespace scalecalc
