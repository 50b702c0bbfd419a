#pragma once

#include <cassert>
#include <vector>

#include "engine/aws/policies/kind.h"

namespace scalecalc {

struct Datapoint {
  Micro value = kMissing;
  Count count = 0;  // Those serving when its period began.
};

// The newest few real datapoints of a stream. Adding one and reading them all cost the same however many it holds.
class RecentDatapoints {
 public:
  // It holds up to `most`, none older than `periods`.
  RecentDatapoints(int most, int periods, Pick pick, bool pairsCounts = false);

  // Each period has one call. `marked` ones are counted.
  [[gnu::always_inline]] void add(Datapoint datapoint, bool marked = false) {
    const int period = period_ + 1;
    const int begin = begin_;
    const int mask = mask_;
    Entry* const ring = ring_.data();
    int end = end_;
    int marks = marked_;
    if (datapoint.value != kMissing) {
      ring[end++ & mask] = {datapoint.value, static_cast<int>(datapoint.count), period * 2 + (marked ? 1 : 0)};
      marks += marked ? 1 : 0;
    }
    // At most one came, so at most one has to go.
    const int oldest = ring[begin & mask].stamp;
    if (end - begin > most_ || (oldest / 2 <= period - periods_ && end > begin)) {
      marks -= oldest & 1;
      begin_ = begin + 1;
    }
    period_ = period;
    end_ = end;
    marked_ = marks;
  }

  // The same for a real datapoint, where they are unbroken and neither it nor any of them is marked.
  [[gnu::always_inline]] void slideUnmarked(Datapoint datapoint) {
    assert(isUnbroken() && marked_ == 0 && datapoint.value != kMissing);
    ring_[end_++ & mask_] = {datapoint.value, static_cast<int>(datapoint.count), ++period_ * 2};
    ++begin_;
  }

  // Whether it is full, and no period since the oldest lacks a datapoint.
  bool isUnbroken() const { return size() == most_ && ageOfOldest() == most_; }
  int size() const { return end_ - begin_; }
  int marked() const { return marked_; }
  // In periods, from 1. There must be one.
  int ageOfOldest() const { return period_ - ring_[begin_ & mask_].stamp / 2 + 1; }

  // These catch up with what was added since the last call, so a stream that is never read costs nothing more.
  Reading reading();
  // The pick must be the mean.
  Wide sum();

 private:
  struct Entry {
    Micro value;
    int count;
    int stamp;  // Twice its period, and 1 if it is marked.
  };

  const Entry& at(int index) const { return ring_[index & mask_]; }
  Count pairedCount(const Entry& entry) const { return pairsCounts_ ? std::max(entry.count, 1) : 0; }
  [[gnu::always_inline]] inline Micro weightOf(const Entry& entry) const;
  const Entry& extreme();

  int most_;
  int periods_;
  Pick pick_;
  bool pairsCounts_;
  int mask_;
  std::vector<Entry> ring_;
  int period_ = 0;
  int begin_ = 0;
  int end_ = 0;
  int marked_ = 0;
  int caughtUp_ = 0;
  // For an extreme, the entries that no newer one beats, oldest first. For a mean, each entry's running total.
  std::vector<int> leaders_;
  int firstLeader_ = 0;
  int endOfLeaders_ = 0;
  std::vector<Wide> totals_;
  Wide total_ = 0;
};

}  // namespace scalecalc
