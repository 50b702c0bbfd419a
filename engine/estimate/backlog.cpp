#include "engine/estimate/backlog.h"

#include <cmath>

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/estimate/plan_actions.h"
#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/questions.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

constexpr Field kWorkersField{
    .key = "tasks", .flag = "tasks", .label = msg::kTasksNow, .most = kMostTasks, .required = true};
constexpr Field kBacklogField{.key = "backlog",
                              .flag = "backlog",
                              .label = msg::kInitialBacklog,
                              .least = 1,
                              .most = kMostBacklog,
                              .required = true};
constexpr Field kArrivalsField{"arrivals", "arrivals", msg::kArrivalsPerSecond, Unit::Amount, 0, kMostArrivalsPerSecond,
                               0};
constexpr Field kNowField{"at", "at", msg::kTimeNow, Unit::TimeOfDay};
constexpr Field kByField{"by", "by", msg::kClearBy, Unit::Deadline, 1, kLongestRunSeconds};
constexpr Field kPerTaskTargetField{"target", "target", msg::kBacklogTarget, Unit::Amount, 1, kMostAmount};
constexpr Field kFewestWorkersField{"min", "min", msg::kMinimum, Unit::Whole, 0, kMostTasks};
constexpr Field kMostWorkersField{"max", "max", msg::kMaximum, Unit::Whole, 0, kMostTasks};

// A policy that has not cleared it by then is keeping it.
constexpr Seconds kLongestWaitForPolicySeconds = 7 * kDay;

double workSecondsOf(double messages, const BacklogQuestion& question) {
  return messages * static_cast<double>(question.secondsPerMessage) / kOne / static_cast<double>(question.concurrency);
}

// The tasks that the arrivals keep busy.
double busyTasksOf(const BacklogQuestion& question) {
  return workSecondsOf(static_cast<double>(question.arrivalsPerSecond) / kOne, question);
}

std::int64_t wholeUp(double amount) { return static_cast<std::int64_t>(std::ceil(std::min(amount, 1e15) - 1e-6)); }

// A message cannot be shared between tasks, so they take the backlog in whole rounds.
Seconds secondsOfRounds(Count rounds, const BacklogQuestion& question) {
  return wholeUp(static_cast<double>(rounds) * static_cast<double>(question.secondsPerMessage) / kOne);
}

std::optional<Seconds> drainSecondsAtFixedCount(const BacklogQuestion& question) {
  const double spare = static_cast<double>(question.tasks) - busyTasksOf(question);
  if (spare < 1e-9) return std::nullopt;
  return std::max({wholeUp(workSecondsOf(static_cast<double>(question.backlog), question) / spare),
                   secondsOfRounds(ceilDiv(question.backlog, question.tasks * question.concurrency), question),
                   Seconds{1}});
}

// Those that run now work all the time, and any more only once they have started.
std::optional<Count> tasksToClearWithin(Seconds seconds, const BacklogQuestion& question) {
  const auto doneByOneIn = [&](Seconds time) {
    return static_cast<double>(mulDivFloor(std::max<Seconds>(time, 0), kOne, question.secondsPerMessage)) *
           static_cast<double>(question.concurrency);
  };
  const double messages = static_cast<double>(question.backlog) +
                          static_cast<double>(question.arrivalsPerSecond) / kOne * static_cast<double>(seconds);
  const double byRunning = doneByOneIn(seconds);
  if (byRunning * static_cast<double>(question.tasks) >= messages)
    return std::max<Count>(wholeUp(messages / byRunning), 1);
  const double byNew = doneByOneIn(seconds - timingOf(question.timing).startSeconds);
  if (byNew == 0) return std::nullopt;
  const Count tasks = question.tasks + wholeUp((messages - byRunning * static_cast<double>(question.tasks)) / byNew);
  return tasks <= kMostTasks ? std::optional(tasks) : std::nullopt;
}

Outcome simulatedFor(Seconds durationSeconds, const BacklogQuestion& question, Detail detail) {
  Scenario scenario{.start = question.nowSeconds.transform(clockTime).value_or(""),
                    .durationSeconds = durationSeconds,
                    .capacity = {.initial = question.tasks, .timing = question.timing},
                    .scaling = {.limits = {.min = question.min.value_or(std::min<Count>(question.tasks, 1)),
                                           .max = question.max.value_or(std::max(question.tasks, kAwsMostTasks))}},
                    .traffic = Traffic{.type = TrafficType::Queue,
                                       .initialBacklog = question.backlog,
                                       .secondsPerMessage = question.secondsPerMessage,
                                       .concurrency = question.concurrency,
                                       .stopTimeoutSeconds = question.stopTimeoutSeconds,
                                       .protectsWorkers = question.protectsWorkers},
                    .metrics = {{.name = "backlog", .kind = MetricKind::Fixed, .reads = Reads::BacklogPerTask}},
                    .model = question.model,
                    .pricing = question.pricing};
  scenario.traffic->arrivals.points = {{0, question.arrivalsPerSecond}};
  if (question.targetPerTask) {
    scenario.scaling.policies = {{.metric = "backlog",
                                  .kind = TargetTracking{*question.targetPerTask, question.scaleOutCooldownSeconds,
                                                         question.scaleInCooldownSeconds}}};
  }
  return *outcomeOf(std::move(scenario), nullptr, detail);
}

}  // namespace

std::optional<Seconds> BacklogQuestion::withinSeconds() const {
  return deadline && isOnClock(*deadline) ? floorMod(*deadline - *nowSeconds, kDay) : deadline;
}

Assumptions assumptionsOf(BacklogQuestion& question) {
  Assumptions assumptions = timingAssumptions(question.timing, Platform::Ecs, true);
  for (const Assumption& each : alarmAssumptions(question.model, Platform::Ecs)) assumptions.push_back(each);
  return assumptions;
}

Inputs ownInputsOf(BacklogQuestion& question) {
  return {{kWorkersField, question.tasks},
          {kBacklogField, question.backlog},
          {field::kSecondsPerMessage, question.secondsPerMessage},
          {field::kConcurrency, question.concurrency},
          {kArrivalsField, question.arrivalsPerSecond},
          {kNowField, question.nowSeconds},
          {kByField, question.deadline},
          {kPerTaskTargetField, question.targetPerTask},
          {kFewestWorkersField, question.min},
          {kMostWorkersField, question.max},
          {field::kScaleOutCooldown, question.scaleOutCooldownSeconds},
          {field::kScaleInCooldown, question.scaleInCooldownSeconds},
          {field::kStopTimeout, question.stopTimeoutSeconds},
          {field::kProtected, question.protectsWorkers}};
}

Inputs inputsOf(BacklogQuestion& question) {
  Inputs inputs = ownInputsOf(question);
  append(inputs, inputsOf(assumptionsOf(question)));
  append(inputs, inputsOf(question.pricing, Platform::Ecs));
  return inputs;
}

bool asksAboutBacklog(const Settings& settings) {
  return findSetting(settings, kBacklogField.flag) != nullptr ||
         findSetting(settings, field::kSecondsPerMessage.flag) != nullptr;
}

std::vector<Problem> applySettings(BacklogQuestion& question, const Settings& settings) {
  return applySettings(inputsOf(question), settings, Platform::Ecs);
}

Checked<void> checkQuestion(const BacklogQuestion& question) {
  if (question.deadline && isOnClock(*question.deadline)) {
    if (!question.nowSeconds) return refuse(kNowField.flag, msg::kDeadlineNeedsNow(clockTime(*question.deadline)));
    if (question.withinSeconds() == 0) return refuse(kByField.flag, msg::kDeadlineIsNow);
  }
  if (question.min > question.tasks) return refuse(kFewestWorkersField.flag, msg::kMinimumAboveCount(question.tasks));
  if (question.max && *question.max < question.tasks)
    return refuse(kMostWorkersField.flag, msg::kMaximumBelowCount(question.tasks));
  return checkPricingFlags(question.pricing);
}

Settings settingsOf(BacklogQuestion question) {
  question.pricing = withListPriceSaved(question.pricing);
  return givenSettings(inputsOf(question));
}

Checked<BacklogEstimate> answerTo(const BacklogQuestion& question, const Circumstances& circumstances) {
  if (const auto checked = checkQuestion(question); !checked) return std::unexpected(checked.error());
  const auto drainSeconds =
      question.targetPerTask
          ? simulatedFor(kLongestWaitForPolicySeconds, question, Detail::Activities).run.summary.drainedAtSeconds
          : drainSecondsAtFixedCount(question);
  // Long enough for the slowest variation to clear it too.
  const Seconds runSeconds = drainSeconds ? roundUpTo(*drainSeconds * 3 / 2 + 10 * kMinute, 30 * kMinute)
                                          : (question.targetPerTask ? kLongestWaitForPolicySeconds : 2 * kHour);
  BacklogEstimate result{.question = question,
                         .outcome = simulatedFor(std::min(runSeconds, kLongestRunSeconds), question, Detail::Chart)};
  if (question.targetPerTask) {
    addRanges(result.outcome);
    result.drainedAtSeconds = result.outcome.spread.drainedAtSeconds;
  } else if (drainSeconds) {
    result.drainedAtSeconds.emplace(*drainSeconds).admit(*drainSeconds);
  }
  result.tasksForArrivals = wholeUp(busyTasksOf(question));
  if (const auto seconds = question.withinSeconds()) result.tasksToClearInTime = tasksToClearWithin(*seconds, question);
  if (circumstances.nowSeconds && result.tasksToClearInTime > question.tasks)
    result.raiseAtSeconds = roundUpTo(*circumstances.nowSeconds + kPlanSpareSeconds, kMinute);
  return result;
}

std::optional<std::int64_t> BacklogEstimate::taskSeconds() const {
  return drainedAtSeconds.transform([&](const Ranged& at) { return taskSecondsOf(outcome.run.serving, at.usual()); });
}

Checked<Document> exportedOf(const BacklogEstimate& answer) {
  if (!answer.raiseAtSeconds) return refuse("export", msg::kNoCountToSchedule);
  const BacklogQuestion& question = answer.question;
  const auto actionAt = [&](Seconds atSeconds, const char* purpose, Count min, Count max) {
    std::string stamp = isoInstant(*answer.raiseAtSeconds).substr(0, std::string_view("2026-11-12T20:00").size());
    std::erase_if(stamp, [](char letter) { return letter == '-' || letter == ':'; });
    const bool movesMaximum = question.max && question.max < answer.tasksToClearInTime;
    return Schedule{.name = "backlog-" + stamp + "-" + purpose,
                    .expression = oneOffAt(atSeconds),
                    .timeZone = "UTC",
                    .min = min,
                    .max = movesMaximum ? std::optional(max) : std::nullopt};
  };

  Scenario before = answer.outcome.scenario;
  before.start = isoInstant(*answer.raiseAtSeconds);
  before.scaling.limits = {.min = question.min.value_or(question.tasks),
                           .max = question.max.value_or(std::max(*answer.tasksToClearInTime, kAwsMostTasks))};
  Scenario after = before;
  after.scaling.schedules = {
      actionAt(*answer.raiseAtSeconds, "raise", *answer.tasksToClearInTime, *answer.tasksToClearInTime),
      actionAt(*answer.raiseAtSeconds + roundUpTo(*question.withinSeconds(), kMinute) + kPlanSpareSeconds, "restore",
               before.scaling.limits.min, before.scaling.limits.max)};
  return Document{after, before};
}

}  // namespace scalecalc
