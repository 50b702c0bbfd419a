#pragma once

#include "engine/simulation/queue_flow.h"
#include "engine/simulation/run.h"

namespace scalecalc {

// Counts the requests and those that fail, while the run goes on or after it.
class RequestTotals {
 public:
  RequestTotals(Run& run, const Scenario& scenario, const Workload& workload)
      : run_(run),
        arrivals_(workload.arrivals),
        serving_(run.serving),
        points_(workload.arrivals.size()),
        perTaskPerSecond_(static_cast<double>(scenario.traffic->perTaskPerSecond)),
        durationSeconds_(scenario.durationSeconds) {}

  void addUntil(Seconds nowSeconds);

 private:
  Run& run_;
  Cursor<Point> arrivals_;
  Cursor<Point> serving_;
  std::size_t points_;
  double perTaskPerSecond_;
  Seconds durationSeconds_;
  Seconds atSeconds_ = 0;
  double arrived_ = 0;
  double failed_ = 0;
};

// Adds what became of the messages to a finished run: to its summary, and to its timeline if it has one.
void addQueueTotals(Run& run, QueueFlow& queue, const Workload& workload, Seconds durationSeconds);

}  // namespace scalecalc
