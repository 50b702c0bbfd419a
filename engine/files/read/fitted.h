#pragma once

#include "engine/aws/metrics/traffic.h"

// What Replay works out from a service's files. A saved replay has it too, since it may hold only a part of them.
namespace scalecalc {

// A constant as this service's data gives it. It is unset where the data cannot tell.
struct Fitted {
  std::optional<std::int64_t> value;
  Count observations = 0;
};

struct Fit {
  Fitted capPercent;  // In millionths.
  Fitted intervalSeconds;
  Fitted lagSeconds;
  Seconds sourceLagSeconds = 0;  // The fitted lag is that of the metrics whose source usually has this one.
  Fitted startSeconds;
  Count largestScaleIn = 0;  // The highest count that target tracking scaled in from.
};

// What one task can do, as the recorded series show it.
struct TaskRate {
  TrafficType type;
  Micro perTaskPerSecond = 0;
  Micro idleCpu = 0;
  Micro secondsPerMessage = 0;
  Count observations = 0;
  Micro errorPercent = 0;  // The root mean square of the misses, against the mean.
};

}  // namespace scalecalc
