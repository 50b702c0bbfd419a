#include "engine/tune/vetting.h"

#include "engine/diagnose/diagnosis.h"

namespace scalecalc {

Vetting::Vetting(const Outcome& today, Goal goal, Costing& costing, ZoneLookup zones, Seconds originSeconds)
    : settings_(withoutLoad(today.scenario)),
      goal_(goal),
      costing_(costing),
      zones_(zones),
      originSeconds_(originSeconds) {
  giveDate(settings_);
  warnings_ = warningsAbout(settings_, zones);
}

bool Vetting::addsWarning(const Changes& changes) const {
  return !std::ranges::includes(warnings_,
                                warningsAbout(scenarioWith(laterBy(originSeconds_, changes), settings_), zones_));
}

bool Vetting::costsMoreToSave(const Changes& changes) {
  return goal_ != Goal::Safe && costing_.monthOf(laterBy(originSeconds_, changes)) > 0;
}

bool Vetting::passes(const Changes& changes) { return !addsWarning(changes) && !costsMoreToSave(changes); }

bool Vetting::mayPass(const Change& change) {
  return !addsWarning({change}) && (!costing_.goesByRest() || !costsMoreToSave({change}));
}

}  // namespace scalecalc
