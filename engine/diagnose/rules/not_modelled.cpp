#include "engine/diagnose/rules.h"
#include "engine/words/catalog/rules.h"

namespace scalecalc::rule {

namespace {

Diagnostics checkNotModelled(const Subject& subject) {
  const Text caution = subject.notModelled.caution();
  return caution.empty() ? Diagnostics() : Diagnostics{Found(caution, msg::kFixReplayIt)};
}

}  // namespace

constexpr Rule kNotModelled{
    .id = "not-modelled", .severity = Severity::Note, .title = msg::kRuleNotModelled, .ofSettings = checkNotModelled};

}  // namespace scalecalc::rule
