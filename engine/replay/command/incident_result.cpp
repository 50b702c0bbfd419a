#include "engine/replay/command/incident_result.h"

#include "engine/base/text/format.h"
#include "engine/change/remedy.h"
#include "engine/replay/incident/incident_report.h"
#include "engine/replay/incident/incident_timeline.h"
#include "engine/report/report_result.h"
#include "engine/simulation/outcome/summary_result.h"

namespace scalecalc {
namespace {

constexpr std::string_view kPartNames[] = {"alarm",   "lag",       "starting", "cooldown",        "atMaximum",
                                           "blocked", "replacing", "reset",    "waitingForHosts", "unexplained"};
static_assert(std::size(kPartNames) == kParts);

struct ReplayedWhatIf {
  const WhatIf& tried;
  const Replay& replay;
  bool isWithheld;

  const Scenario& today() const { return replay.document->scenario; }
};

bool isToldInFull(const ReplayedWhatIf& each) { return each.tried.cost.has_value(); }

Description<ReplayedWhatIf> whatIfDescription() {
  using Tried = ReplayedWhatIf;
  const auto ranges = Description<WhatIf>()
                          .add("secondsSaved", [](const WhatIf& each) { return *each.secondsSaved.range(); })
                          .add("requestsSaved", [](const WhatIf& each) { return rangeOf(each.requestsSaved); });
  return Description<Tried>("Help")
      .add("setting", [](const Tried& each) { return each.tried.change.remedy->name; })
      .about("A name that Tune's `lock` takes.")
      .add("change", [](const Tried& each) { return whatIfText(each.tried, each.replay); })
      .add("secondsSaved",
           [](const Tried& each) {
             return each.isWithheld ? std::nullopt : std::optional(each.tried.secondsSaved.usual());
           })
      .about("In the model, against the model with today's settings. Null where the model misses the incident.")
      .add("requestsSaved",
           [](const Tried& each) {
             return each.isWithheld ? std::nullopt : each.tried.requestsSaved.transform(&Ranged::usual);
           })
      .addWhen([](const Tried& each) { return isToldInFull(each) && !each.isWithheld; }, "range",
               [](const Tried& each) -> const WhatIf& { return each.tried; }, ranges)
      .about("This and the rest are only for the incident that is told in full.")
      .addWhen(isToldInFull, "monthlyCostUsd",
               [](const Tried& each) { return dollarsFor(each.tried.cost->monthTaskSeconds, priceOf(each.today())); })
      .about("Over 730 hours of ordinary load, which leaves one-off events out.")
      .addWhen(isToldInFull, "eventCostUsd",
               [](const Tried& each) {
                 return each.tried.cost->eventTaskSeconds.and_then(
                     [&](std::int64_t seconds) { return dollarsFor(seconds, priceOf(each.today())); });
               })
      .about("What it adds to that for each such event.")
      .addWhen(isToldInFull, "settings",
               [](const Tried& each) {
                 return ScenarioJson{scenarioJson(withoutLoad(scenarioWith({each.tried.change}, each.today())))};
               })
      .about("With the change and no load, for `export` with `changes`.");
}

struct ToldMoment {
  std::string at;
  Text what;
  bool inferred;
};

std::vector<ToldMoment> momentsOf(const ReviewedIncident& each) {
  return listOf(timelineOf(each.incident, each.review, each.review.zones), [&](const auto& moment) {
    return ToldMoment{each.instant(moment.atSeconds), moment.what, moment.inferred};
  });
}

std::vector<ReplayedWhatIf> helpfulOf(const ReviewedIncident& each) {
  if (!each.whatIfs()) return {};
  return listOf(each.whatIfs()->helpful, [&](const WhatIf& tried) {
    return ReplayedWhatIf{tried, each.review.replay, each.whatIfs()->savingsAreWithheld};
  });
}

}  // namespace

std::string ReviewedIncident::instant(Seconds epochSeconds) const {
  return isoInstant(epochSeconds, review.replay.service.recorded.utcOffsetSeconds);
}

Description<ReviewedIncident> incidentDescription() {
  using Reviewed = ReviewedIncident;
  Description<Reviewed> parts;
  for (std::size_t i = 0; i < kParts; ++i)
    parts.add(kPartNames[i], [i](const Reviewed& each) { return each.incident.parts[i]; });
  const auto moment = Description<ToldMoment>()
                          .add("at", &ToldMoment::at)
                          .add("what", &ToldMoment::what)
                          .add("inferred", &ToldMoment::inferred);
  const auto model = Description<WhatIfs>()
                         .add("seconds", &WhatIfs::modelledSeconds)
                         .add("failedRequests", &WhatIfs::modelledFailedRequests)
                         .add("rough", &WhatIfs::isRough)
                         .about("Saturation hid the load.")
                         .add("misses", &WhatIfs::savingsAreWithheld)
                         .about("By more than a factor of two.");
  const auto responseTime = Description<ResponseTime>()
                                .add("statistic", &ResponseTime::statistic)
                                .add("peakSeconds", [](const ResponseTime& each) { return Amount{each.peakSeconds}; })
                                .add("usualSeconds", [](const ResponseTime& each) {
                                  return each.usualSeconds.transform([](Micro usual) { return Amount{usual}; });
                                });
  return Description<Reviewed>("Incident")
      .add("from", [](const Reviewed& each) { return each.instant(each.incident.span.low); })
      .add("to", [](const Reviewed& each) { return each.instant(each.incident.span.high); })
      .add("seconds", [](const Reviewed& each) { return each.incident.span.width(); })
      .add("failedRequests", [](const Reviewed& each) { return each.incident.failedRequests; })
      .about("By the load balancer's own counts, if they were given.")
      .add("answer", [](const Reviewed& each) { return headlineOf(each.incident); })
      .add(
          "responseTimes",
          [](const Reviewed& each) -> const std::vector<ResponseTime>& { return each.incident.responseTimes; },
          responseTime)
      .addGroup("parts", parts)
      .about("In seconds, which add up to `seconds`.")
      .add("timeline", momentsOf, moment)
      .add("wouldHaveHelped", helpfulOf, whatIfDescription())
      .about("Best first.")
      .add("model", &Reviewed::whatIfs, model)
      .about("What the model makes of it with today's settings.");
}

}  // namespace scalecalc
