#pragma once

#include "engine/replay/replayed_service.h"

namespace scalecalc {

// The answer "yes" to this says that series and activities which do not seem to meet belong together.
inline constexpr const char* kTimesAreRightKey = "timesAreRight";

// What keeps the files from making one story, and the question that would settle it.
struct Obstacle {
  Text headline;
  Text question;
  std::string key;  // Under which the answer comes back.
};

// Files whose clocks or days differ would make every change of the count pass for a person's.
std::optional<Obstacle> mismatchOfTimes(const ReplayedService& service, const Imported& imported,
                                        const ReplayOptions& options);
std::optional<Obstacle> lackOfDataInWindow(const ReplayedService& service, const ReplayOptions& options);

}  // namespace scalecalc
