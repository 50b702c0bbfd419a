#include "engine/report/axis_labels.h"

#include <utility>

#include "engine/base/text/format.h"

namespace scalecalc {

Text tickLabel(Seconds atSeconds, std::optional<Clock> clock) {
  if (!clock) return atSeconds == 0 ? Text("0") : duration(atSeconds);
  const Seconds reading = clock->zeroSeconds + atSeconds;
  if (reading % kDay != 0 || reading == 0) return clockTime(reading);
  return clock->dated ? Text(isoDate(reading).substr(5)) : clockTime(reading) + " +" + std::to_string(reading / kDay);
}

std::string gridLabel(Micro amount) {
  constexpr std::pair<Micro, const char*> kPrefixes[] = {{1'000'000'000, "G"}, {1'000'000, "M"}, {1'000, "k"}};
  for (const auto& [factor, prefix] : kPrefixes) {
    if (amount >= factor * kOne) return decimal(amount / factor) + prefix;
  }
  return decimal(amount);
}

}  // namespace scalecalc
