#include "engine/aws/metrics/traffic.h"

#include "engine/base/input/field_makers.h"
#include "engine/words/catalog/scenario.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

constexpr Choice kTrafficTypes[] = {{"requests", msg::kRequestsTraffic, TrafficType::Requests},
                                    {"queue", msg::kQueueTraffic, TrafficType::Queue}};
constexpr Choice kReadings[] = {{"cpu", msg::kReadsCpu, Reads::Cpu},
                                {"requests", msg::kReadsRequests, Reads::Requests},
                                {"requestsPerTarget", msg::kReadsPerTarget, Reads::RequestsPerTarget},
                                {"failedRequests", msg::kReadsFailed, Reads::FailedRequests},
                                {"queueDepth", msg::kReadsDepth, Reads::QueueDepth},
                                {"backlogPerTask", msg::kReadsBacklogPerTask, Reads::BacklogPerTask},
                                {"oldestMessageAge", msg::kReadsAge, Reads::OldestMessageAge},
                                {"messagesInFlight", msg::kReadsInFlight, Reads::MessagesInFlight},
                                {"runningCount", msg::kReadsRunning, Reads::RunningCount}};

constexpr Field kTrafficTypeField = requiredField(choiceField("type", msg::kType, kTrafficTypes));
constexpr Field kPerTaskField =
    requiredField({"perTaskPerSecond", "", msg::kPerTaskPerSecond, Unit::Amount, 1, kMostArrivalsPerSecond});
constexpr Field kRetriesField{"retries", "", msg::kRetries, Unit::Whole, 0, 100, 0};
constexpr Field kInitialBacklogField{"initialBacklog", "", msg::kInitialBacklog, Unit::Whole, 0, kMostBacklog, 0};
constexpr Field kWakeField = durationField("wakeSeconds", msg::kWakeTime, 0, kHour, kQueueWakeSeconds);

}  // namespace

namespace field {

constexpr Field kReads = choiceField("reads", msg::kReads, kReadings);
constexpr Field kSecondsPerMessage = readBy(
    typedSeconds,
    requiredField({"secondsPerMessage", "seconds-per-message", msg::kSecondsPerMessage, Unit::Amount, 1, kDay* kOne}));
constexpr Field kConcurrency{"concurrency", "concurrency", msg::kConcurrency, Unit::Whole, 1, kMostTasks, 1};
constexpr Field kStopTimeout{"stopTimeoutSeconds",      "stop-timeout", msg::kStopTimeout, Unit::Duration, 0, kDay,
                             kDefaultStopTimeoutSeconds};
constexpr Field kProtected{"protected", "protected", msg::kProtectsWorkers, Unit::Switch};

}  // namespace field

double Traffic::ratePerTask() const {
  return isQueue() ? static_cast<double>(concurrency * kOne) / static_cast<double>(secondsPerMessage)
                   : static_cast<double>(perTaskPerSecond) / kOne;
}

Inputs inputsOf(Traffic& traffic) {
  if (!traffic.isQueue())
    return {
        {kTrafficTypeField, traffic.type}, {kPerTaskField, traffic.perTaskPerSecond}, {kRetriesField, traffic.retries}};
  return {{kTrafficTypeField, traffic.type},
          {kInitialBacklogField, traffic.initialBacklog},
          {field::kSecondsPerMessage, traffic.secondsPerMessage},
          {field::kConcurrency, traffic.concurrency},
          {kWakeField, traffic.wakeSeconds},
          {field::kStopTimeout, traffic.stopTimeoutSeconds},
          {field::kProtected, traffic.protectsWorkers}};
}

std::optional<Text> lackFor(Reads reads, const std::optional<Traffic>& traffic) {
  if (reads == Reads::RunningCount) return std::nullopt;
  if (!traffic) return msg::kNeedsTraffic;
  if (reads == Reads::Cpu || reads == Reads::Requests || traffic->isQueue() == (reads >= Reads::QueueDepth))
    return std::nullopt;
  return traffic->isQueue() ? msg::kNeedsRequests : msg::kNeedsQueue;
}

// A share p of attempts fails, and the capacity is arrivals × (1 − p^(retries + 1)).
// It is found by halving, since libraries' powers differ in the last bit.
double offeredRate(double arrivals, double capacity, Count retries) {
  if (arrivals <= capacity || retries == 0) return arrivals;
  double low = 0;
  double high = 1;
  double attempts = 1;
  for (int round = 0; round < 40; ++round) {
    const double failing = (low + high) / 2;
    attempts = 1;
    for (Count retry = 0; retry < retries; ++retry) attempts = 1 + attempts * failing;
    (arrivals * attempts * (1 - failing) > capacity ? low : high) = failing;
  }
  return arrivals * attempts;
}

}  // namespace scalecalc
