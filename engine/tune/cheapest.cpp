#include "engine/tune/cheapest.h"

#include <numeric>
#include <set>

namespace scalecalc {

namespace {

class Search {
 public:
  Search(Bench& bench, const Remedies& remedies, const TuneOptions& options, Count budget, Progress progress)
      : bench_(bench), budget_(budget), progress_(progress) {
    for (const Remedy& remedy : remedies.list) {
      sizes_.push_back(options.searches(remedy.kind) ? std::ssize(remedy.values) + 1 : 1);
      possible_ *= sizes_.back();
    }
    visit(Choices(sizes_.size()));
    today_ = found.front().summary;
  }

  // Walks outwards from the best found so far, and spends what budget is left evenly over all the rest.
  void run() {
    for (bool grew = true; grew;) {
      grew = false;
      std::vector<Candidate> leads = frontOf(found);
      if (const Candidate* best = bestWithin(kMostTasks)) leads.insert(leads.begin(), *best);
      std::ranges::stable_partition(leads, [&](const Candidate& each) { return isNoWorse(each.summary, today_); });
      for (std::size_t i = 0, taken = 0; i < leads.size() && taken < 4 && std::ssize(seen_) < budget_; ++i) {
        if (!expanded_.insert(leads[i].choices).second) continue;
        expand(leads[i].choices);
        grew = ++taken > 0;
      }
    }
    Count stride = possible_ * 618 / 1'000 + 1;
    while (std::gcd(stride, possible_) != 1) ++stride;
    for (Count step = 0; step < possible_ && std::ssize(seen_) < budget_; ++step)
      visit(choicesAt(step * stride % possible_));
  }

  // The cheapest that beats today and is no worse, and among equals the one with the fewest changes.
  const Candidate* bestWithin(Count mostChanges) const {
    const Candidate* best = nullptr;
    for (const Candidate& each : found) {
      if (!isNoWorse(each.summary, today_) || each.summary.taskSeconds >= today_.taskSeconds ||
          changesIn(each.choices) > mostChanges)
        continue;
      const auto rank = [](const Candidate& one) { return std::pair(one.summary.taskSeconds, changesIn(one.choices)); };
      if (best == nullptr || rank(each) < rank(*best)) best = &each;
    }
    return best;
  }

  std::vector<Candidate> found;

 private:
  Choices choicesAt(Count index) const {
    Choices choices;
    for (const Count size : sizes_)
      choices.push_back(static_cast<std::uint8_t>(std::exchange(index, index / size) % size));
    return choices;
  }

  void expand(const Choices& from) {
    for (std::size_t i = 0; i < sizes_.size(); ++i) {
      Choices near = from;
      for (near[i] = 0; near[i] < sizes_[i]; ++near[i]) visit(near);
    }
  }

  void visit(const Choices& choices) {
    if (std::ssize(seen_) >= budget_ || !seen_.insert(choices).second) return;
    if (const auto summary = bench_.run(choices)) found.push_back({choices, *summary});
    const auto percent = static_cast<int>(100 * std::ssize(seen_) / std::min(budget_, possible_));
    if (progress_ != nullptr && percent / 10 > std::exchange(percent_, percent) / 10) progress_(percent);
  }

  Bench& bench_;
  Count budget_;
  Count possible_ = 1;
  Progress progress_;
  int percent_ = 0;
  std::vector<Count> sizes_;
  Summary today_;
  std::set<Choices> seen_;
  std::set<Choices> expanded_;
};

}  // namespace

void searchCheapest(Tuning& tuning, Bench& bench, const TuneOptions& options, Count candidates, Progress progress) {
  Search search(bench, tuning.remedies, options, candidates, progress);
  search.run();
  tuning.front = frontOf(search.found);
  tuning.tried = std::ssize(search.found);
  for (const Count mostChanges : {kMostTasks, Count{2}, Count{1}}) {
    const Candidate* best = search.bestWithin(mostChanges);
    if (best != nullptr && (tuning.finalists.empty() || tuning.finalists.back().candidate.choices != best->choices))
      tuning.finalists.push_back({*best});
  }
}

}  // namespace scalecalc
