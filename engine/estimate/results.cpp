#include "engine/estimate/results.h"

#include "engine/base/text/format.h"
#include "engine/report/report_result.h"
#include "engine/simulation/outcome/activity_rows.h"
#include "engine/simulation/outcome/summary_result.h"

namespace scalecalc {
namespace {

constexpr std::string_view kEndingNames[] = {
    "reachedGoal", "atMinimum", "atMaximum", "betweenThresholds", "oneFewerWouldPassTarget", "ceilingNotAboveTarget"};
constexpr std::string_view kSpanNames[] = {"launch",           "Pending:Wait", "InService", "draining",
                                           "Terminating:Wait", "shutdown",     "cooldown",  "alarmWait"};
constexpr std::string_view kTriggerNames[] = {"inService", "terminated", "hookEnd", "drainEnd", "drainStart"};
constexpr std::string_view kCooldownSources[] = {"default", "policy"};
constexpr std::string_view kCaseNames[] = {"asExpected", "halfAsLargeAgain", "tenMinutesEarly"};

Description<Step> stepDescription() {
  return Description<Step>("Step")
      .add("from", &Step::from)
      .add("to", &Step::to)
      .add("atSeconds", &Step::atSeconds)
      .about("From the load's change.");
}

// What a scale-in and a scale-out share.
Description<ServiceAnswer> scalingEntries(std::string_view name) {
  const auto own = Description<Estimate>()
                       .add("steps", &Estimate::steps, stepDescription())
                       .add("intervalSeconds", &Estimate::intervalSeconds)
                       .add("totalSeconds", &Estimate::totalSeconds)
                       .add("alarmWaitSeconds", &Estimate::alarmWaitSeconds)
                       .add("alarmLagSeconds", [](const Estimate& each) { return each.model.alarmLagSeconds; });
  const auto ranges =
      Description<EstimateSpread>()
          .add("firstStepSeconds", [](const EstimateSpread& each) { return *each.firstStepSeconds.range(); })
          .add("endSeconds", [](const EstimateSpread& each) { return *each.endSeconds.range(); })
          .addIfAny("failedRequests", [](const EstimateSpread& each) { return rangeOf(each.failedRequests); });
  return Description<ServiceAnswer>(name)
      .include(&ServiceAnswer::estimate, own)
      .add(
          "range", [](const ServiceAnswer& each) -> const EstimateSpread& { return *each.spread; }, ranges)
      .about("From the load's change. The end is the last step of a scale-in, or when the last new task runs.");
}

Description<ServiceAnswer> scaleInDescription() {
  const auto phase = Description<Phase>()
                         .add("from", &Phase::from)
                         .add("to", &Phase::to)
                         .add("stepSize", &Phase::stepSize)
                         .add("steps", &Phase::steps);
  return scalingEntries("ScaleIn")
      .add(
          "phases", [](const ServiceAnswer& each) { return phasesOf(each.estimate); }, phase)
      .add("surplusTaskSeconds", [](const ServiceAnswer& each) { return each.estimate.surplusTaskSeconds; })
      .add("surplusCostUsd", [](const ServiceAnswer& each) {
        return dollarsFor(each.estimate.surplusTaskSeconds, priceOf(each.question().pricing));
      });
}

Description<ServiceAnswer> scaleOutDescription() {
  const auto overload =
      Description<Overload>()
          .add("overloadedSeconds", &Overload::seconds)
          .about("With `times`. Null if it never recovers; the failures are null without `requests` too.")
          .add("failedRequests", &Overload::failedRequests);
  return scalingEntries("ScaleOut")
      .add("startSeconds", [](const ServiceAnswer& each) { return each.estimate.timing.startSeconds; })
      .add("shortfallTaskSeconds", [](const ServiceAnswer& each) { return each.estimate.shortfallTaskSeconds; })
      .include(&ServiceAnswer::overload, overload)
      .addIfAny("spareTasksToAvoid", [](const ServiceAnswer& each) {
        return each.overload.transform(
            [&](const Overload& all) { return std::max<Count>(all.enough - each.question().tasks, 0); });
      });
}

Description<GroupAnswer> cycleDescription() {
  const auto cooldown =
      Description<GroupEstimate>()
          .add("seconds", &GroupEstimate::cooldownSeconds)
          .add("source",
               [](const GroupEstimate& each) {
                 return OneOf<kCooldownSources>(each.question.policyCooldownSeconds.has_value());
               })
          .add("startsAt", [](const GroupEstimate& each) { return OneOf<kTriggerNames>(each.cooldownStart.trigger); })
          .add("startsAfterSeconds", [](const GroupEstimate& each) { return each.cooldownStart.afterSeconds; });
  const auto span = Description<Span>()
                        .add("name", [](const Span& each) { return OneOf<kSpanNames>(each.kind); })
                        .add("fromSeconds", &Span::fromSeconds)
                        .add("toSeconds", &Span::toSeconds);
  const auto own = Description<GroupEstimate>()
                       .add("steps", &GroupEstimate::steps, stepDescription())
                       .about("Times count from the first action.")
                       .add("intervalSeconds", &GroupEstimate::intervalSeconds)
                       .add("totalSeconds", &GroupEstimate::totalSeconds)
                       .add("nextActionSeconds", &GroupEstimate::nextActionSeconds)
                       .addGroup("cooldown", cooldown)
                       .add("spans", &GroupEstimate::spans, span);
  const auto ranges =
      Description<GroupAnswer>()
          .add("firstStepSeconds", [](const GroupAnswer&) { return Range(); })
          .add("nextActionSeconds", [](const GroupAnswer& each) { return *each.spread->nextActionSeconds.range(); })
          .add("endSeconds", [](const GroupAnswer& each) { return *each.spread->endSeconds.range(); });
  return Description<GroupAnswer>("Cycle").include(&GroupAnswer::estimate, own).addGroup("range", ranges);
}

template <class Answer>
auto answerIfItGoes(Direction direction) {
  return [direction](const EstimateResult<Answer>& each) {
    return onlyIf(each.answer.estimate.direction == direction, std::cref(each.answer));
  };
}

std::string instantIn(const Plan& plan, Seconds epochSeconds) {
  return isoInstant(epochSeconds, plan.localOf(epochSeconds) - epochSeconds);
}

Description<Plan> casesDescription() {
  Description<Plan> cases;
  for (std::size_t i = 0; i < std::size(kCaseNames); ++i) {
    cases.addGroup(
        kCaseNames[i],
        Description<Plan>()
            .add(
                "withPlan",
                [i](const Plan& plan) { return PricedSummary{plan.cases[i].withPlan, priceOf(plan.with.scenario)}; },
                summaryDescription())
            .add(
                "without",
                [i](const Plan& plan) { return PricedSummary{plan.cases[i].without, priceOf(plan.with.scenario)}; },
                summaryDescription()));
  }
  return cases;
}

Description<Plan> planEntries() {
  return Description<Plan>()
      .add("needed", &Plan::needed)
      .add("raiseAt", [](const Plan& plan) { return instantIn(plan, plan.raiseAtSeconds); })
      .add("restoreAt", [](const Plan& plan) { return instantIn(plan, plan.restoreAtSeconds); })
      .add("restoreMaximumAt",
           [](const Plan& plan) {
             return plan.actionSeconds.size() > 2 ? std::optional(instantIn(plan, plan.actionSeconds.back()))
                                                  : std::nullopt;
           })
      .about("Null unless the plan moves the maximum.")
      .add("wayDownSeconds", [](const Plan& plan) { return plan.wayDownSeconds.value_or(Ranged()).usual(); })
      .about("From `restoreAt` to the last scale-in.")
      .addGroup("range", Description<Plan>().add("wayDownSeconds",
                                                 [](const Plan& plan) { return rangeOf(plan.wayDownSeconds); }))
      .add("extraCostUsd",
           [](const Plan& plan) { return dollarsFor(plan.extraTaskSeconds(), priceOf(plan.with.scenario)); })
      .about("Against the same event with no plan. Null where there is no price, as is the next.")
      .add("eventCostUsd",
           [](const Plan& plan) { return dollarsFor(plan.eventTaskSeconds(), priceOf(plan.with.scenario)); })
      .about("Against the usual count for the same time.")
      .add("vcpus", [](const Plan& plan) { return amountOrNull(plan.vcpus()); })
      .addGroup("cases", casesDescription())
      .add("scenario", [](const Plan& plan) { return ScenarioJson{documentJson(documentOf(plan))}; })
      .about("With the schedules. The event without them is pinned, so `export` with `changes` gives just those.");
}

Json stepRows(const std::vector<Step>& steps) {
  Json rows = Json::array({Json::array({"step", "from", "to", "atSeconds", "metric"})});
  for (const Step& step : steps)
    push(rows,
         {rows.size(), step.from, step.to, step.atSeconds, step.metric == kMissing ? Json() : amountJson(step.metric)});
  return rows;
}

}  // namespace

const Description<EstimateResult<ServiceAnswer>>& descriptionOf(std::type_identity<ServiceAnswer> /*kind*/) {
  using Result = EstimateResult<ServiceAnswer>;
  static const auto kEstimate =
      Description<Result>("Estimate")
          .addIfAny("scaleIn", answerIfItGoes<ServiceAnswer>(Direction::In), scaleInDescription())
          .addIfAny("scaleOut", answerIfItGoes<ServiceAnswer>(Direction::Out), scaleOutDescription())
          .add("finalCount", [](const Result& each) { return each.answer.estimate.finalCount; })
          .add("reason", [](const Result& each) { return OneOf<kEndingNames>(each.answer.estimate.ending); })
          .include(
              [](const Result& each) {
                return Worded{each.report, sentences({each.report.sentence(), sentences(each.report.paragraphs)}),
                              each.request};
              },
              wordsDescription())
          .add("price", [](const Result& each) { return priceOf(each.answer.question().pricing); }, priceDescription());
  return kEstimate;
}

const Description<EstimateResult<GroupAnswer>>& descriptionOf(std::type_identity<GroupAnswer> /*kind*/) {
  using Result = EstimateResult<GroupAnswer>;
  static const auto kEstimate =
      Description<Result>("GroupEstimate")
          .addIfAny("scaleIn", answerIfItGoes<GroupAnswer>(Direction::In), cycleDescription())
          .addIfAny("scaleOut", answerIfItGoes<GroupAnswer>(Direction::Out), cycleDescription())
          .add("finalCount", [](const Result& each) { return each.answer.question().to; })
          .add("reason", [](const Result&) { return OneOf<kEndingNames>(Ending::ReachedGoal); })
          .include(
              [](const Result& each) {
                return Worded{
                    each.report,
                    sentences({each.report.sentence(), each.report.working, sentences(each.report.paragraphs)}),
                    each.request};
              },
              wordsDescription());
  return kEstimate;
}

const Description<EstimateResult<BacklogEstimate>>& descriptionOf(std::type_identity<BacklogEstimate> /*kind*/) {
  using Result = EstimateResult<BacklogEstimate>;
  static const auto kQueue =
      Description<BacklogEstimate>()
          .add("drainedAtSeconds",
               [](const BacklogEstimate& each) { return each.drainedAtSeconds.transform(&Ranged::usual); })
          .about("Null if it does not clear.")
          .addGroup("range",
                    Description<BacklogEstimate>().add(
                        "drainedAtSeconds", [](const BacklogEstimate& each) { return rangeOf(each.drainedAtSeconds); }))
          .add("peakCount", [](const BacklogEstimate& each) { return each.outcome.run.summary.peakCount; })
          .add("tasksToClearInTime", &BacklogEstimate::tasksToClearInTime)
          .about("Null without `by`, or if no count would do.")
          .add("stoppedInMidJob", [](const BacklogEstimate& each) { return each.outcome.run.summary.stoppedInMidJob; })
          .add("lostWorkSeconds", [](const BacklogEstimate& each) { return each.outcome.run.summary.lostWorkSeconds; })
          .add("costUsd",
               [](const BacklogEstimate& each) {
                 return each.taskSeconds().and_then(
                     [&](std::int64_t seconds) { return dollarsFor(seconds, priceOf(each.question.pricing)); });
               })
          .about("Until it clears.");
  static const auto kEstimate =
      Description<Result>("BacklogEstimate")
          .add(
              "queue", [](const Result& each) -> const BacklogEstimate& { return each.answer; }, kQueue)
          .include(
              [](const Result& each) {
                return Worded{each.report,
                              sentences({each.report.sentence(), each.report.working, each.report.fix.advice}),
                              each.request};
              },
              wordsDescription());
  return kEstimate;
}

const Description<EstimateResult<Plan>>& descriptionOf(std::type_identity<Plan> /*kind*/) {
  using Result = EstimateResult<Plan>;
  static const auto kPlan =
      Description<Result>("Plan")
          .include([](const Result& each) -> const Plan& { return each.answer; }, planEntries())
          .include(
              [](const Result& each) {
                return Worded{each.report, sentences({each.report.sentence(), sentences(each.report.paragraphs)}),
                              each.request};
              },
              wordsDescription());
  return kPlan;
}

Json rowsOf(const ServiceAnswer& answer, Language /*language*/) { return stepRows(answer.estimate.steps); }

Json rowsOf(const GroupAnswer& answer, Language /*language*/) { return stepRows(answer.estimate.steps); }

Json rowsOf(const BacklogEstimate& answer, Language language) {
  return activityRows(answer.outcome, Narrator(answer.outcome.scenario), language);
}

Json rowsOf(const Plan& answer, Language language) {
  return activityRows(answer.with, Narrator(answer.with.scenario), language);
}

}  // namespace scalecalc
