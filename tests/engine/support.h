#pragma once

#include <gtest/gtest.h>

#include <random>
#include <string>

#include "engine/base/units.h"
#include "engine/words/text.h"

namespace scalecalc {

inline testing::AssertionResult mentions(const std::string& text, std::string_view part) {
  if (text.contains(part)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "“" << part << "” is not in:\n" << text;
}

inline testing::AssertionResult says(const std::vector<Text>& texts, std::string_view part) {
  return mentions(joined(texts, "\n").en, part);
}

// The same numbers on every platform, which the standard distributions do not promise.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  std::int64_t between(std::int64_t least, std::int64_t most) {
    return least + static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(most - least + 1));
  }
  bool oneIn(int chances) { return between(1, chances) == 1; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace scalecalc
