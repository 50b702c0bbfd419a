#pragma once

#include "engine/aws/policies/decision.h"
#include "engine/simulation/cloudwatch.h"

namespace scalecalc {

// Makes one decision out of those of all the policies whose alarms are on. It changes no count and no timer.
class Scaler {
 public:
  // Unless it `explains`, a decision to wait has no reason, which saves judging the alarms that are off.
  Scaler(CloudWatch& cloudWatch, bool explains);

  const Decision& decideAmongPolicies(const Situation& situation);
  // What made the latest decision, if that was to act.
  const Invocation& actor() const { return *actor_; }

 private:
  // Any action beats any wait.
  void wait(const Reason& reason) {
    if (explains_ && reason.why > decision_.reason.why && decision_.to == decision_.from) decision_.reason = reason;
  }
  // `invoker` is the alarm whose turn it has to be.
  void offer(const Decision& decision, const Watch& decider, const Watch& invoker);
  bool waitsForAlarm(const Watch& watch);
  const Watch* agreedScaleIn(const Counts& counts);
  void judgeLowAlarms(const Situation& situation);

  CloudWatch& cloudWatch_;
  bool explains_;
  std::vector<Watch*> lowAlarms_;
  Decision decision_;
  const Invocation* actor_ = nullptr;
};

}  // namespace scalecalc
