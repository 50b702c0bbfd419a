#pragma once

#include <memory>

#include "engine/base/units.h"
#include "engine/base/variations.h"
#include "engine/words/text.h"

namespace scalecalc {

struct Change;
struct Probe;

enum class Severity { Note, Warning, Error };

// What a diagnostic is about.
struct Place {
  // `Deployment` is the ECS service, or the group's launch template.
  enum class Part { Service, Policy, Alarm, Schedule, Deployment, Provider };

  Part part = Part::Service;
  std::string name;     // Of the policy, the alarm or the schedule.
  std::string setting;  // Terraform's name for it, if one setting is the cause.
  std::string file;
  Count line = 0;  // 0 if it is not known.

  // Of what is written there, if it was left unread. It tells whether a change has touched it.
  std::uint64_t fingerprint = 0;

  // main.tf:12
  std::string source() const { return line > 0 ? file + ":" + std::to_string(line) : file; }
};

// Where a run shows it.
struct Occurrence {
  Range longestSeconds;  // The longest unbroken stretch.
  Seconds exampleSeconds = 0;
  Ranged totalSeconds;
  Text headline;  // Set if it accounts for enough of the run's harm to be the answer.
  bool causesShortage = false;
};

struct Fix {
  Text advice;
  // What the advice comes to, if it names a value. It has then been simulated, and was seen to help.
  std::shared_ptr<const Change> change;
};

// The one way to say that something is wrong, or that something was assumed or left unread.
struct Diagnostic {
  Text message;
  Fix fix;
  std::string_view id;  // Of its rule, if it has one.
  Severity severity = Severity::Warning;
  Place place;
  // The evidence: a stretch of the run, or a made-up load under which the settings show it.
  std::optional<Occurrence> occurrence;
  std::shared_ptr<const Probe> probe;
  // The rule could not tell, and the message says why.
  bool isUnchecked = false;
  // In a review of a change: the settings before it had this fault too.
  bool isOld = false;
  // `check --fix` would mend it.
  bool isFixable = false;

  Text withAdvice() const { return sentences({message, fix.advice}); }
};

using Diagnostics = std::vector<Diagnostic>;

}  // namespace scalecalc
