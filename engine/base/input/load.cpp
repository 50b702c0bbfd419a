#include "engine/base/input/load.h"

#include <algorithm>

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/loads.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {
namespace {

// What stands before and after a word.
using Sides = std::pair<std::string_view, std::string_view>;

std::optional<Sides> sidesOf(std::string_view text, std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    if (const std::size_t at = text.find(word); at != std::string_view::npos)
      return Sides{text.substr(0, at), text.substr(at + word.size())};
  }
  return std::nullopt;
}

Typed loadOfTimes(const Typed& times, const LoadScale& scale) {
  if (!times || *times < 0) return times;
  if (scale.usual == 0) return std::unexpected(msg::kNoUsualLoad);
  return mulDivRound(*times, scale.usual, kOne);
}

Typed loadOfReading(const Typed& reading, const Typed& count, const LoadScale& scale) {
  if (!reading || *reading < 0 || !scale.isShared) return reading;
  if (!count) return count;
  if (*count < 1) return std::unexpected(msg::kTooSmall(1));
  if (*reading < scale.baseline) return std::unexpected(msg::kUnderBaseline(decimal(scale.baseline)));
  return mulDivFloor(*count, *reading - scale.baseline, 1);
}

}  // namespace

Typed typedLoad(std::string_view typed, const LoadScale& scale) {
  if (const Typed number = typedAmount(typed)) {
    if (scale.unit == LoadUnit::Sum) return number;
    if (scale.unit == LoadUnit::Reading) return loadOfReading(number, scale.count, scale);
    if (!plainText(typed).ends_with('%')) return loadOfTimes(number, scale);
    return std::unexpected(msg::kPercentOfWhat(decimal(*number / 100), decimal(*number), scale.count));
  }
  const std::string text = plainText(typed);
  Typed load = typedAmount(typed);
  if (const auto sides = sidesOf(text, {"at", "@"})) {
    if (const Typed reading = typedAmount(sides->first))
      load = loadOfReading(reading, typedCount(sides->second), scale);
  } else if (const auto reversed = sidesOf(text, {"で"})) {
    load = loadOfReading(typedAmount(reversed->second), typedCount(reversed->first), scale);
  } else if (const auto ends = sidesOf(text, {"x", "×", "倍", "times"});
             ends && (ends->first.empty() || ends->second.empty())) {
    if (const Typed times = typedAmount(ends->first.empty() ? ends->second : ends->first))
      load = loadOfTimes(times, scale);
  }
  return load;
}

Text shownLoad(Micro load, const LoadScale& scale) {
  if (scale.unit == LoadUnit::Sum) return decimal(load, 6);
  if (scale.unit == LoadUnit::Times) return msg::kTimes(decimal(mulDivRound(kOne, load, scale.usual)));
  return msg::kReadingAt(decimal(scale.baseline + load / scale.count) + (scale.isPercentage ? " %" : ""), scale.count);
}

}  // namespace scalecalc
