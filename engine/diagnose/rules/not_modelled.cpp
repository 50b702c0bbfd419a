#include "engine/diagnose/rules.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc::rule {

namespace {

Breaches checkNotModelled(const Subject& subject) {
  const Text caution = subject.notModelled.caution();
  return caution.empty() ? Breaches() : Breaches{{caution, msg::kFixReplayIt}};
}

}  // namespace

constexpr Rule kNotModelled{"not-modelled", Severity::Note, msg::kRuleNotModelled, Rule::Needs::Nothing,
                            checkNotModelled};

}  // namespace scalecalc::rule
