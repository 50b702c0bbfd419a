#include "engine/simulation/outcome/summary_result.h"

#include "engine/base/text/format.h"

namespace scalecalc {
namespace {

constexpr std::string_view kPriceSources[] = {"own", "list"};

Description<Summary> capacityEntries() {
  return Description<Summary>()
      .add("taskSeconds", [](const Summary& each) { return each.hosts ? each.hosts->taskSeconds : each.taskSeconds; })
      .add("surplusTaskSeconds", &Summary::surplusTaskSeconds)
      .add("heldByMinimumTaskSeconds", &Summary::heldByMinimumTaskSeconds)
      .about("Above both the need and 2, and held by the minimum. It is waste too, beside the surplus.")
      .add("shortfallTaskSeconds", &Summary::shortfallTaskSeconds)
      .add("saturatedSeconds", &Summary::saturatedSeconds)
      .add("shortSeconds", &Summary::shortSeconds)
      .add("oversizedSeconds", &Summary::oversizedSeconds)
      .add("peakCount", &Summary::peakCount)
      .add("peakNeeded", &Summary::peakNeeded)
      .add("finalCount", &Summary::finalCount)
      .add("scaleOuts", &Summary::scaleOuts)
      .add("scaleIns", &Summary::scaleIns);
}

Description<HostSummary> hostEntries() {
  return Description<HostSummary>()
      .add("peakHosts", &HostSummary::peak)
      .about("This and the next two are for tasks on hosts. The cost is then that of the hosts.")
      .add("hostSeconds", &HostSummary::seconds)
      .add("waitedForHostsSeconds", &HostSummary::waitedSeconds);
}

Description<Summary> requestEntries() {
  return Description<Summary>()
      .add("requests", &Summary::arrivals)
      .about("This and the next two are for traffic of requests. Retries are not counted.")
      .add("failedRequests", &Summary::failedRequests)
      .add("overloadedSeconds", &Summary::overloadedSeconds);
}

Description<Summary> queueEntries() {
  return Description<Summary>()
      .add("messages", &Summary::arrivals)
      .about("This and the next six are for a queue.")
      .add("peakBacklog", &Summary::peakBacklog)
      .add("finalBacklog", &Summary::finalBacklog)
      .add("longestWaitSeconds", &Summary::longestWaitSeconds)
      .add("drainedAtSeconds", &Summary::drainedAtSeconds)
      .about("When it is first empty after its peak, or null if it never is.")
      .add("stoppedInMidJob", &Summary::stoppedInMidJob)
      .about("Workers whose job does not end within the stop timeout.")
      .add("lostWorkSeconds", &Summary::lostWorkSeconds);
}

}  // namespace

std::optional<Amount> dollarsFor(std::int64_t taskSeconds, const std::optional<Price>& price) {
  if (!price) return std::nullopt;
  return Amount{(taskSeconds < 0 ? -1 : 1) * costOf(std::abs(taskSeconds), *price)};
}

Description<PricedSummary> summaryDescription() {
  const auto withTraffic = [](TrafficType type) {
    return [type](const PricedSummary& each) { return onlyIf(each.summary.traffic == type, each.summary); };
  };
  return Description<PricedSummary>("Summary")
      .include([](const PricedSummary& each) { return each.summary; }, capacityEntries())
      .include(withTraffic(TrafficType::Requests), requestEntries())
      .include(withTraffic(TrafficType::Queue), queueEntries())
      .include([](const PricedSummary& each) { return each.summary.hosts; }, hostEntries())
      .add("costUsd",
           [](const PricedSummary& each) {
             return each.price.transform([&](const Price& price) {
               return Amount{billOf(each.summary.taskSeconds, each.summary.seconds, price)};
             });
           })
      .add("surplusCostUsd",
           [](const PricedSummary& each) { return dollarsFor(each.summary.surplusTaskSeconds, each.price); })
      .add("heldByMinimumCostUsd",
           [](const PricedSummary& each) { return dollarsFor(each.summary.heldByMinimumTaskSeconds, each.price); });
}

Description<Price> priceDescription() {
  return Description<Price>("Price")
      .add("perHourUsd", [](const Price& price) { return Amount{price.perHour}; })
      .add("source", [](const Price& price) { return OneOf<kPriceSources>(price.listDate.has_value()); })
      .add("date", [](const Price& price) { return onlyIf(price.listDate > 0, isoDate(price.listDate.value_or(0))); });
}

}  // namespace scalecalc
