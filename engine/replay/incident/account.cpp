#include "engine/replay/incident/incident.h"

namespace scalecalc {

namespace {

// An alarm that is on invokes its policy once a minute.
constexpr Seconds kRepeatSeconds = kMinute;

// Marks each second with what held the service back. Several may hold at once, and the one marked later is told.
class Accountant {
 public:
  Accountant(const Range& span, const Replay& replay, const Symptoms& symptoms)
      : span_(span),
        replay_(replay),
        symptoms_(symptoms),
        changes_(changesWithin(replay, {span.low - kHour, span.high})),
        seconds_(span.width(), Part::Unexplained) {}

  const std::vector<Part>& account(const Causes& causes) {
    markDatapoints();
    markCooldowns();
    markLags();
    markMaximum();
    markStarts();
    markCauses(causes);
    markWaitsForHosts();
    markRefusals();
    markFailedLaunches();
    return seconds_;
  }

 private:
  void mark(Part part, Seconds fromSeconds, Seconds toSeconds) {
    const auto indexOf = [&](Seconds at) { return std::clamp(at, span_.low, span_.high) - span_.low; };
    if (toSeconds > fromSeconds)
      std::fill(seconds_.begin() + indexOf(fromSeconds), seconds_.begin() + indexOf(toSeconds), part);
  }

  // Calls `visit(from, to)` for each stretch around the incident in which the series is 1.
  void forEachOn(const Series& series, const std::function<void(Seconds, Seconds)>& visit) const {
    for (std::size_t i = indexAt(series, span_.low); i < series.size() && series[i].atSeconds < span_.high; ++i) {
      if (series[i].value == 1) visit(series[i].atSeconds, i + 1 < series.size() ? series[i + 1].atSeconds : kNever);
    }
  }

  Seconds nextScaleOut(Seconds fromSeconds) const {
    const auto next = std::ranges::find_if(changes_, [&](const CountChange* each) {
      return each->atSeconds >= fromSeconds && each->byPolicy() && each->isOut();
    });
    return next != changes_.end() ? (*next)->atSeconds : kNever;
  }

  auto watching() const {
    return symptoms_.alarms |
           std::views::filter([](const AlarmRecord& each) { return each.scalesOut && each.series != nullptr; });
  }

  void markDatapoints() {
    for (const AlarmRecord& alarm : watching()) {
      const Series& points = alarm.series->points;
      for (std::size_t i = indexAt(points, span_.low); i < points.size() && points[i].atSeconds < span_.high; ++i) {
        const Seconds endSeconds = points[i].atSeconds + alarm.series->periodSeconds;
        if (points[i].value >= alarm.level) mark(Part::Alarm, points[i].atSeconds, endSeconds);
        // A datapoint that never came is waited for too.
        if (i + 1 < points.size()) mark(Part::Alarm, endSeconds, points[i + 1].atSeconds);
      }
    }
    // What is suspended now was so then, unless a policy has scaled out since.
    const std::vector<Process>& suspended = replay_.service.recorded.suspended;
    const auto actsLater = [&](const RecordedActivity& each) {
      return each.kind == RecordedActivity::Kind::ByPolicy && each.atSeconds >= span_.low &&
             !each.alarm.contains("-AlarmLow-") && !(each.to < each.from);
    };
    const bool blocked =
        (std::ranges::contains(suspended, Process::ScaleOut) || std::ranges::contains(suspended, Process::Alarms)) &&
        std::ranges::none_of(replay_.service.recorded.activities, actsLater);
    if (blocked) mark(Part::Blocked, span_.low, span_.high);
    for (const AlarmRecord& alarm : watching()) {
      if (!blocked) forEachOn(alarm.met, [&](Seconds from, Seconds to) { mark(Part::Unexplained, from, to); });
    }
  }

  void markCooldowns() {
    for (const CountChange* change : changes_) {
      if (change->byPolicy() && change->isOut()) mark(Part::Lag, change->atSeconds - kRepeatSeconds, change->atSeconds);
    }
    for (const CountChange* change : changes_) {
      if (!change->byPolicy() || change->policy == nullptr) continue;
      const Waits waits = waitsOf(*change->policy, replay_.service.context());
      if (!change->isOut() && waits.pacing != Pacing::SimpleCooldown) continue;
      const Seconds cooldownSeconds = change->isOut() ? waits.scaleOutCooldownSeconds : waits.scaleInCooldownSeconds;
      const Seconds endSeconds =
          readySecondsOf(*change, replay_) + (waits.pacing == Pacing::Warmup ? waits.warmupSeconds : cooldownSeconds);
      mark(Part::Cooldown, change->atSeconds, endSeconds);
      mark(Part::Lag, endSeconds, endSeconds + kRepeatSeconds);
    }
  }

  // From the datapoint that completed the alarm to the action, for as long as a lag has been seen to take.
  void markLag(Seconds metSeconds, const Policy* policy, Seconds firedSeconds = kNever) {
    Seconds endSeconds = metSeconds + replay_.lagOf(policy).rangeSeconds.high;
    if (firedSeconds < metSeconds + 15 * kMinute) endSeconds = std::max(endSeconds, firedSeconds + kRepeatSeconds);
    mark(Part::Lag, metSeconds, std::min(endSeconds, nextScaleOut(metSeconds)));
  }

  void markLags() {
    if (seconds_.front() == Part::Blocked) return;
    for (const AlarmRecord& alarm : watching()) {
      forEachOn(alarm.met, [&](Seconds from, Seconds /*to*/) {
        markLag(from, alarm.policy,
                alarm.inferred ? kNever : firstWhere(alarm.states, from, [](auto on) { return on == 1; }));
        // An alarm that has been answered must still see the first datapoint of a new rise.
        if (from > span_.low || nextScaleOut(from) > span_.low) return;
        mark(Part::Alarm, span_.low, span_.low + alarm.series->periodSeconds);
        markLag(span_.low + alarm.series->periodSeconds, alarm.policy);
      });
    }
    if (!watching().empty() || nextScaleOut(span_.low) == kNever) return;
    // With no metric to go by, the alarm is taken to be target tracking's.
    const Seconds metSeconds = std::min(span_.low + modelOf({}).highAlarmDatapoints * kMinute, nextScaleOut(span_.low));
    mark(Part::Alarm, span_.low, metSeconds);
    markLag(metSeconds, nullptr);
  }

  void markWhere(Part part, const Series& first, const Series& second, bool (*holds)(Count, Count)) {
    Cursor a(first);
    Cursor b(second);
    for (Seconds at = span_.low; at < span_.high;) {
      const bool held = holds(a.at(at).value, b.at(at).value);
      const Seconds next = std::min(a.nextSeconds(), b.nextSeconds());
      if (held) mark(part, at, next);
      at = next;
    }
  }

  void markMaximum() {
    if (replay_.counts.known)
      markWhere(Part::AtMaximum, replay_.counts.desired, replay_.limits.maximum,
                [](Count desired, Count most) { return most > 0 && desired >= most; });
  }

  void markStarts() {
    markWhere(Part::Starting, replay_.counts.desired, replay_.counts.serving,
              [](Count desired, Count serving) { return desired > serving; });
    for (const CountChange* change : changes_) {
      if (change->from && change->to > change->from)
        mark(Part::Starting, change->atSeconds, readySecondsOf(*change, replay_));
    }
  }

  void markCauses(const Causes& causes) {
    for (const Reset& reset : causes.resets) mark(Part::Reset, reset.atSeconds, reset.undoneSeconds);
    if (!causes.replacing) return;
    for (const Range& each : causes.replacing->stretches) mark(Part::Replacing, each.low, each.high);
  }

  // The hosts may have other services, so a wait is this one's only while its own tasks are still to come.
  void markWaitsForHosts() {
    for (const Range& wait : replay_.service.waitsForHosts()) {
      for (Seconds at = std::max(wait.low, span_.low); at < std::min(wait.high, span_.high); ++at) {
        if (Part& part = seconds_[at - span_.low]; part == Part::Starting) part = Part::WaitingForHosts;
      }
    }
  }

  void markRefusals() {
    for (const RecordedEvent& event : replay_.events) {
      if (symptoms_.isFailedScaleOut(event)) mark(Part::Blocked, event.atSeconds, event.atSeconds + kRepeatSeconds);
    }
    for (const CountChange* change : changes_) {
      if (change->judgement != Judgement::NotScaled || change->activity->code.starts_with("AlreadyAt") ||
          change->activity->alarm.contains("-AlarmLow-"))
        continue;
      const Count desired = valueAt(replay_.counts.desired, change->atSeconds);
      mark(Part::Blocked, change->atSeconds,
           firstWhere(replay_.counts.desired, change->atSeconds, [&](Count each) { return each != desired; }));
    }
  }

  // From the failure until a launch succeeds, or as many run as were asked for.
  void markFailedLaunches() {
    using enum RecordedEvent::Kind;
    const std::vector<RecordedEvent>& events = replay_.events;
    const bool countsRunning = replay_.service.series(kRunningRole) != nullptr;
    for (auto event = std::ranges::lower_bound(events, span_.low - kHour, {}, &RecordedEvent::atSeconds);
         event != events.end() && event->atSeconds < span_.high; ++event) {
      if (event->kind != LaunchFailed) continue;
      const auto next = std::find_if(event + 1, events.end(), [&](const RecordedEvent& each) {
        return (each.kind == Started || each.kind == Steady || each.kind == LaunchFailed) &&
               each.atSeconds > event->atSeconds;
      });
      const Count desired = valueAt(replay_.counts.desired, event->atSeconds);
      Seconds endSeconds = next != events.end() ? next->atSeconds : kNever;
      if (countsRunning)
        endSeconds = std::min(endSeconds, firstWhere(replay_.counts.serving, event->atSeconds,
                                                     [&](Count each) { return each >= desired; }));
      else if (event->atSeconds < span_.low - 15 * kMinute)
        continue;
      mark(Part::Blocked, event->atSeconds, endSeconds);
    }
  }

  Range span_;
  const Replay& replay_;
  const Symptoms& symptoms_;
  std::vector<const CountChange*> changes_;
  std::vector<Part> seconds_;
};

}  // namespace

void accountFor(Incident& incident, const Replay& replay, const Symptoms& symptoms) {
  Accountant accountant(incident.span, replay, symptoms);
  Seconds at = incident.span.low;
  for (const Part part : accountant.account(incident.causes)) {
    ++incident.parts[static_cast<std::size_t>(part)];
    hold(incident.account, at++, static_cast<int>(part));
  }
}

}  // namespace scalecalc
