#include "engine/tune/search.h"

#include <set>

#include "engine/base/sorting.h"

namespace scalecalc {
namespace {

constexpr std::size_t kLeadsPerRound = 3;
// Few teams would keep more pairs of schedules.
constexpr std::size_t kMostSchedulePairs = 3;
// A round that gains under this share of today's score ends the search.
constexpr std::int64_t kTellingShare = 200;

// For each setting, 0 to leave it as it is, or else one more than the index of its value.
using Choices = std::vector<std::uint8_t>;

struct Tried {
  Choices choices;
  Candidate candidate;
};

class Search {
 public:
  Search(const std::vector<Alternatives>& settings, const GoalRules& rules, Vetting& vetting, const Outcome& today,
         const SearchBudget& budget, ZoneLookup zones)
      : settings_(settings),
        rules_(rules),
        vetting_(vetting),
        budget_(budget),
        whole_(rules, today, zones),
        leads_{Choices(settings.size())} {
    if (const auto untilSeconds = rules.stressesDecide() ? heldOutFromOf(today.scenario) : std::nullopt)
      partial_.emplace(rules, today, zones, untilSeconds);
    seen_.insert(leads_.front());
  }

  SearchResult run(Progress progress) {
    std::int64_t bestScore = judge().today().score;
    const std::int64_t tellingGain = bestScore / kTellingShare;
    for (std::size_t round = 1; round <= rules_.mostChanges() && bestScore > 0 && !leads_.empty(); ++round) {
      const std::vector<Scored> best = bestAmong(measureAll(neighboursOfLeads()));
      if (progress != nullptr) progress(static_cast<int>(100 * round / (rules_.mostChanges() + 1)));
      keepFirstConfirmed(best);
      const std::int64_t gain = best.empty() ? 0 : bestScore - best.front().score;
      bestScore -= std::max<std::int64_t>(gain, 0);
      if ((gain <= tellingGain && round > 1) || budget_.isForOneChange) break;
    }
    if (!rules_.stressesDecide()) exploreFront();
    return {.today = whole_.today().candidate,
            .best = chosen(),
            .front = budget_.isForOneChange ? std::vector<Candidate>() : front(),
            .tried = tried_,
            .runs = runs()};
  }

 private:
  // The one that the search goes by, which does not see the part of the load that is held out.
  GoalJudge& judge() { return partial_ ? *partial_ : whole_; }
  Count runs() const { return whole_.runs() + (partial_ ? partial_->runs() : 0); }

  Changes changesOf(const Choices& choices) const {
    Changes changes;
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (choices[i] != 0) changes.push_back(settings_[i][choices[i] - 1]);
    }
    return changes;
  }

  static bool hasFewEnoughSchedules(const Changes& changes) {
    std::size_t pairs = 0;
    for (const Change& each : changes) pairs += each.remedy->isSetting ? each.spikes.size() : 0;
    return pairs <= kMostSchedulePairs;
  }

  // Each has one more change than a lead. Where one run judges a candidate, another value for a change is cheap to try
  // too.
  std::vector<Choices> neighboursOfLeads() {
    std::vector<Choices> neighbours;
    for (const Choices& lead : leads_) {
      for (std::size_t i = 0; i < lead.size(); ++i) {
        if (lead[i] != 0 && rules_.stressesDecide()) continue;
        Choices near = lead;
        for (near[i] = 0; near[i] <= settings_[i].size(); ++near[i]) {
          if (seen_.insert(near).second) neighbours.push_back(near);
        }
      }
    }
    return neighbours;
  }

  // Returns those that are no worse than today on the load as given, the most promising first.
  std::vector<Tried> measureAll(const std::vector<Choices>& all) {
    std::vector<Tried> hopeful;
    for (const Choices& choices : all) {
      Changes changes = changesOf(choices);
      if (runs() >= budget_.runs || tried_ >= budget_.candidates) break;
      if (!hasFewEnoughSchedules(changes)) continue;
      ++tried_;
      const auto summary = judge().measure(changes);
      if (!summary) continue;
      measured_.push_back({.changes = std::move(changes), .summary = *summary});
      choicesMeasured_.push_back(choices);
      if (!rules_.stressesDecide() || judge().isNoWorseThanToday(*summary))
        hopeful.push_back({choices, measured_.back()});
    }
    sortCompactly(hopeful, [&](const Tried& each) {
      const Summary& summary = each.candidate.summary;
      return std::tuple(rules_.scoreOf(summary), summary.shortfallTaskSeconds, summary.taskSeconds, each.choices);
    });
    return hopeful;
  }

  // The best few become the leads. So do the most promising one that was refused, and the one that would have won for
  // the least over the budget: another change may mend them.
  std::vector<Scored> bestAmong(const std::vector<Tried>& hopeful) {
    std::vector<std::pair<Scored, Choices>> best;
    leads_.clear();
    const Tried* nearlyAffordable = nullptr;
    for (const Tried& tried : hopeful) {
      const auto& [choices, candidate] = tried;
      const std::int64_t bar = best.size() == kLeadsPerRound ? best.back().first.score : kNever;
      // It may overrun its budget by a quarter, so as not to end a round with nothing.
      const bool isSpent = runs() >= (best.empty() ? budget_.runs + budget_.runs / 4 : budget_.runs);
      if (rules_.scoreOf(candidate.summary) > bar || (isSpent && rules_.stressesDecide())) break;
      if (auto scored = judge().score(candidate, bar)) {
        best.emplace_back(std::move(*scored), choices);
        sortCompactly(best, [](const auto& each) {
          return std::tuple(each.first.score, each.first.candidate.summary.taskSeconds, each.second);
        });
        best.resize(std::min(best.size(), kLeadsPerRound));
      } else if (leads_.empty() && (!rules_.minimisesHarm() || judge().isTooDear(candidate.summary))) {
        leads_.push_back(choices);
      }
      if (best.empty() && rules_.minimisesHarm() && judge().isTooDear(candidate.summary) &&
          (nearlyAffordable == nullptr ||
           candidate.summary.taskSeconds < nearlyAffordable->candidate.summary.taskSeconds))
        nearlyAffordable = &tried;
    }
    if (nearlyAffordable != nullptr) leads_.push_back(nearlyAffordable->choices);
    std::vector<Scored> scores;
    for (auto& [scored, choices] : best) {
      scores.push_back(std::move(scored));
      leads_.push_back(choices);
    }
    return scores;
  }

  // What the search did not see may still refuse a candidate.
  void keepFirstConfirmed(const std::vector<Scored>& round) {
    const auto confirm = [&](const Changes& changes) {
      return whole_.measure(changes).and_then(
          [&](const Summary& summary) { return whole_.score({.changes = changes, .summary = summary}); });
    };
    for (const Scored& each : round) {
      if (!vetting_.passes(each.candidate.changes)) continue;
      if (const auto confirmed = partial_ ? confirm(each.candidate.changes) : each)
        return bestByRound_.push_back(*confirmed);
    }
  }

  // The fewest changes that give nearly all that the best gives, and then the others that gain on fewer.
  std::vector<Candidate> chosen() {
    const std::int64_t today = whole_.today().score;
    std::vector<const Scored*> gaining;
    for (const Scored& each : bestByRound_) {
      if (each.score < (gaining.empty() ? today : gaining.back()->score)) gaining.push_back(&each);
    }
    const auto recommended = std::ranges::find_if(gaining, [&](const Scored* each) {
      return rules_.isNearEnough(each->score, gaining.back()->score, today) && rules_.isWorthwhile(each->score, today);
    });
    if (recommended == gaining.end()) return {};

    std::vector<Candidate> best{(*recommended)->candidate};
    const Scored* richest = rules_.stressesDecide() || gaining.size() < 2 ? gaining.back() : gaining[1];
    for (const Scored* other : {richest, gaining.front()}) {
      if (!std::ranges::contains(best, other->candidate.changes, &Candidate::changes)) best.push_back(other->candidate);
    }
    for (Candidate& each : best) {
      if (each.stressed.empty()) whole_.stress(each);
    }
    return best;
  }

  // The rounds follow the goal, so they pass by what trades shortage for cost. The user may still want to see that, and
  // where one run judges a candidate it is cheap to try the neighbours of the front until it stops moving.
  void exploreFront() {
    for (std::size_t known = 0; known < measured_.size();) {
      known = measured_.size();
      leads_.clear();
      for (const Candidate& each : frontOf(measured_))
        leads_.push_back(
            choicesMeasured_[std::ranges::find(measured_, each.changes, &Candidate::changes) - measured_.begin()]);
      measureAll(neighboursOfLeads());
    }
  }

  std::vector<Candidate> front() {
    std::vector<Candidate> all{whole_.today().candidate};
    for (const Scored& each : bestByRound_) all.push_back(each.candidate);
    for (Candidate& each : frontOf(measured_)) {
      if (const auto summary = partial_ ? whole_.measure(each.changes) : each.summary)
        all.push_back({.changes = std::move(each.changes), .summary = *summary});
    }
    return frontOf(std::move(all));
  }

  const std::vector<Alternatives>& settings_;
  const GoalRules& rules_;
  Vetting& vetting_;
  SearchBudget budget_;
  GoalJudge whole_;
  std::optional<GoalJudge> partial_;
  std::vector<Choices> leads_;
  std::set<Choices> seen_;
  std::vector<Candidate> measured_;
  std::vector<Choices> choicesMeasured_;  // In the same order.
  std::vector<Scored> bestByRound_;
  Count tried_ = 1;
};

}  // namespace

std::vector<Alternatives> bySetting(const Changes& changes) {
  std::vector<Alternatives> settings;
  for (const Change& each : changes) {
    const bool isNext = settings.empty() || settings.back().front().remedy != each.remedy ||
                        settings.back().front().policy != each.policy;
    (isNext ? settings.emplace_back() : settings.back()).push_back(each);
  }
  return settings;
}

SearchResult search(const std::vector<Alternatives>& settings, const GoalRules& rules, Vetting& vetting,
                    const Outcome& today, const SearchBudget& budget, ZoneLookup zones, Progress progress) {
  return Search(settings, rules, vetting, today, budget, zones).run(progress);
}

}  // namespace scalecalc
