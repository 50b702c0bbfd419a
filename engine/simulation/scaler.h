#pragma once

#include "engine/simulation/monitor.h"
#include "engine/simulation/platform_rules.h"

namespace scalecalc {

// Turns the alarms' states into one decision. It changes nothing.
class Scaler {
 public:
  // Unless it `explains`, a decision to wait has no reason, which saves judging the alarms that are off.
  Scaler(const Scenario& scenario, const Monitor& monitor, const ScalingTarget& target, const PlatformRules& rules,
         bool explains);
  const Decision& decide(Seconds nowSeconds);

 private:
  struct Reading {
    Micro metric;
    Count basis;
  };

  // Any action beats any wait.
  bool outranks(Why waiting) const {
    return explains_ && waiting > decision_.verdict.why && decision_.to == decision_.from;
  }
  void wait(const Verdict& verdict) {
    if (outranks(verdict.why)) decision_.verdict = verdict;
  }
  void wait(const Verdict& verdict, Hold hold);
  std::optional<Hold> holdOn(int policy, bool out) const;
  // `invoker` is the alarm whose turn it has to be.
  void offerScaleOut(Verdict verdict, const Watch& invoker);
  void offerInvoked(const Verdict& verdict, Count to, const Watch& invoker);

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
  bool explains_;
  Model model_;
  std::vector<const Watch*> lowAlarms_;
  Decision decision_;
};

}  // namespace scalecalc
