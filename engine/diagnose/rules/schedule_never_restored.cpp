#include "engine/base/text/format.h"
#include "engine/diagnose/limits_left.h"
#include "engine/diagnose/rules.h"
#include "engine/diagnose/run_review.h"
#include "engine/diagnose/schedule_span.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc::rule {
namespace {

Diagnostics findingsOf(const LimitsLeft& left, const Limits& usual) {
  Diagnostics findings;
  const auto add = [&](const LimitLeft& set, const Message<3>& message, Count usualLimit) {
    findings.push_back(Found(message(excerpt(set.schedule->label()), set.limit, usualLimit),
                             msg::kFixRestore(usualLimit), probeAround(set.span, *set.schedule))
                           .at(*set.schedule)
                           .unless(left.doubt));
  };
  if (left.minimum) add(*left.minimum, msg::kMinimumStays, usual.min);
  if (left.maximum) add(*left.maximum, msg::kMaximumStays, usual.max);
  return findings;
}

Diagnostics neverRestoredOfSettings(const Subject& subject) {
  return findingsOf(limitsLeftIn(subject), subject.scenario.scaling.limits);
}

// Where the run shows the harm, minimum-never-restored tells it.
Diagnostics neverRestoredOfRun(RunReview& review) {
  LimitsLeft left = limitsLeftIn(review.settings);
  if (left.minimum && holdsTasksToTheEnd(*left.minimum, review.outcome)) left.minimum.reset();
  return findingsOf(left, review.scenario.scaling.limits);
}

}  // namespace

constexpr Rule kScheduleNeverRestored{.id = "schedule-never-restored",
                                      .title = msg::kRuleScheduleNeverRestored,
                                      .ofSettings = neverRestoredOfSettings,
                                      .ofRun = neverRestoredOfRun};

}  // namespace scalecalc::rule
