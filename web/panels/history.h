#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace scalecalc {

// A tab's input as it is now, as it was last meant, and before that. `Session` decides when each changes.
class History {
 public:
  virtual ~History() = default;
  virtual bool differs() const = 0;
  virtual void commit() = 0;
  virtual void revert() = 0;
  virtual bool canStep(bool back) const = 0;
  virtual void step(bool back) = 0;
};

template <class State>
class HistoryOf final : public History {
 public:
  explicit HistoryOf(State first = {}) : now(first), meant_(std::move(first)) {}

  State now;
  // Large inputs keep fewer, so that editing a month of points cannot grow without bound.
  std::size_t mostSteps = 100;

  const State& meant() const { return meant_; }
  // As a link or a file does. What nobody saw is nothing to go back to.
  void replace(State state) {
    now = std::move(state);
    if (!seen_) meant_ = now;
    commit();
  }

  bool differs() const override { return now != meant_; }
  void commit() override {
    seen_ = true;
    if (!differs()) return;
    past_.push_back(std::exchange(meant_, now));
    future_.clear();
    past_.erase(past_.begin(), past_.end() - static_cast<std::ptrdiff_t>(std::min(past_.size(), mostSteps)));
  }
  void revert() override { now = meant_; }
  bool canStep(bool back) const override { return !(back ? past_ : future_).empty(); }
  void step(bool back) override {
    std::vector<State>& from = back ? past_ : future_;
    now = std::move(from.back());
    from.pop_back();
    (back ? future_ : past_).push_back(std::exchange(meant_, now));
  }

 private:
  State meant_;
  std::vector<State> past_;
  std::vector<State> future_;
  bool seen_ = false;
};

}  // namespace scalecalc
