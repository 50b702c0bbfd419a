#pragma once

#include "engine/change/one_off_events.h"
#include "engine/change/trial.h"

namespace scalecalc {

// What a change adds to the bill. A saving is negative.
struct Cost {
  std::int64_t monthTaskSeconds = 0;             // Over 730 hours of ordinary load.
  std::optional<std::int64_t> eventTaskSeconds;  // The rest, for each one-off event, if the run has any.
};

struct RangedCost {
  Ranged monthTaskSeconds;
  std::optional<Ranged> eventTaskSeconds;
};

// The one place that prices a change, so that no incident is multiplied into a month. Ordinary load is the run's whole
// weeks or days without its one-off events or, in a run of under a day, rest at its first load. Where it is known what
// AWS ran, that is the bill, and a saving is the model's share of it. It must not outlive the outcome.
class Costing {
 public:
  // With `recurs`, the user says that the run's events come daily, so they belong to the month.
  Costing(const Outcome& today, ZoneLookup zones, bool recurs = false);

  std::int64_t billTaskSeconds() const { return billTaskSeconds_; }
  const std::vector<OneOffEvent>& events() const { return events_; }
  bool goesByRest() const { return !month_; }

  std::int64_t monthOf(const Changes& changes, const Variation& variation = {});
  Cost of(const Changes& changes, const Variation& variation = {});
  RangedCost rangedOf(const Changes& changes);
  // A sum of the model's over the run, as its share of what AWS ran.
  std::int64_t asBilled(std::int64_t taskSeconds) const;
  // What a month stands for.
  Text basis() const;

 private:
  // Runs one load under any settings.
  struct Meter {
    Trial trial;
    std::optional<std::int64_t> usualToday;

    std::int64_t today(const Variation& variation);
    std::int64_t more(const Changes& changes, const Variation& variation);
  };
  struct Rest {
    std::int64_t monthTaskSeconds = 0;
    std::int64_t runTaskSeconds = 0;  // Over the run's own hours.
  };

  void takeWholeDays();
  void takeRest();
  Rest restWith(const Changes& changes) const;
  // Of all the run's events together.
  std::int64_t eventsOf(const Changes& changes, const Variation& variation);

  const Outcome& today_;
  ZoneLookup zones_;
  bool recurs_;
  std::vector<OneOffEvent> events_;
  Count eventCount_ = 0;
  Seconds ordinarySeconds_ = 0;
  std::optional<Meter> month_;
  std::optional<Meter> withEvents_;
  std::optional<Meter> withoutEvents_;
  Rest rest_;
  std::int64_t modelTaskSeconds_ = 0;  // Of today's month.
  std::int64_t billTaskSeconds_ = 0;
};

}  // namespace scalecalc
