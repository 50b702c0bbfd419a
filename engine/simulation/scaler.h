#pragma once

#include "engine/simulation/monitor.h"
#include "engine/simulation/platform_rules.h"

namespace scalecalc {

// Turns the alarms' states into one decision. It changes nothing.
class Scaler {
 public:
  Scaler(const Scenario& scenario, const Monitor& monitor, const ScalingTarget& target, const PlatformRules& rules);
  Decision decide(Seconds nowSeconds);

 private:
  struct Reading {
    Micro metric;
    Count basis;
  };

  void offer(const Verdict& verdict, Count to);
  void wait(const Verdict& verdict) { offer(verdict, decision_.from); }
  void wait(Verdict verdict, Hold hold);
  std::optional<Hold> holdOn(int policy, bool out) const;
  // `invoker` is the alarm whose turn it has to be.
  void offerScaleOut(Verdict verdict, const Watch& invoker);
  void offerInvoked(Verdict verdict, Count to, const Watch& invoker);

  Reading readingOf(const Watch& watch, ScaleOutDatapoint pick, Count running) const;
  bool waitsForAlarm(const Watch& watch, Why filling, Why quiet);
  void judgeHighAlarm(const Watch& watch);
  const Watch* agreedScaleIn();
  void judgeLowAlarms();
  void judgeOwnAlarm(const Watch& watch);

  const std::vector<Policy>& policies_;
  const Monitor& monitor_;
  const ScalingTarget& target_;
  const PlatformRules& rules_;
  Model model_;
  std::vector<const Watch*> lowAlarms_;
  Decision decision_;
};

}  // namespace scalecalc
