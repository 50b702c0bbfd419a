#include "engine/diagnose/check/behaviour_words.h"

#include "engine/base/text/format.h"
#include "engine/diagnose/changes.h"
#include "engine/report/report.h"
#include "engine/words/catalog/behaviour.h"

namespace scalecalc {

Text behaviourText(const ServiceBehaviour& behaviour, const Scenario& settings) {
  const Limits& limits = settings.scaling.limits;
  std::vector<Text> said;
  if (behaviour.absorbsTimes) said.push_back(msg::kAbsorbs(absorbedText(*behaviour.absorbsTimes)));
  if (behaviour.scaleOutSeconds)
    said.push_back(msg::kCatchesUp(taskCount(std::max<Count>(limits.min, 1), settings.platform),
                                   catchUpText(*behaviour.scaleOutSeconds)));
  if (behaviour.stopsShort) said.push_back(msg::kStopsShort(limits.max));
  if (behaviour.scaleInSeconds)
    said.push_back(
        msg::kComesDown(taskCount(limits.max, settings.platform), limits.min, duration(*behaviour.scaleInSeconds)));
  return sentences(said);
}

}  // namespace scalecalc
