#include "engine/report/behaviour_words.h"

#include "engine/check/changes.h"
#include "engine/text/catalog/behaviour.h"
#include "engine/text/format.h"

namespace scalecalc {

Text behaviourText(const ServiceBehaviour& behaviour, const Scenario& settings) {
  const Capacity& capacity = settings.capacity;
  std::vector<Text> said;
  if (behaviour.absorbsTimes) said.push_back(msg::kAbsorbs(absorbedText(*behaviour.absorbsTimes)));
  if (behaviour.scaleOutSeconds)
    said.push_back(msg::kCatchesUp(taskCount(std::max<Count>(capacity.min, 1), settings.platform),
                                   catchUpText(*behaviour.scaleOutSeconds)));
  if (behaviour.stopsShort) said.push_back(msg::kStopsShort(capacity.max));
  if (behaviour.scaleInSeconds)
    said.push_back(
        msg::kComesDown(taskCount(capacity.max, settings.platform), capacity.min, duration(*behaviour.scaleInSeconds)));
  return sentences(said);
}

}  // namespace scalecalc
