#include "engine/change/change_result.h"

#include "engine/change/remedies.h"

namespace scalecalc {
namespace {

constexpr std::string_view kRemedyType = "RemedyName";

}  // namespace

Description<Change> changeDescription() {
  const auto spike = Description<Spike>()
                         .keep("fromSeconds", &Spike::fromSeconds)
                         .keep("toSeconds", &Spike::toSeconds)
                         .keep("peakNeeded", &Spike::peakNeeded)
                         .keep("neededAfter", &Spike::neededAfter)
                         .keep("scheduledMinimum", &Spike::scheduledMinimum)
                         .keep("scheduledMaximum", &Spike::scheduledMaximum);
  return Description<Change>()
      .keep(
          "remedy", [](const Change& change) { return std::string(change.remedy->name); },
          [](Change& change, const std::string& name) { change.remedy = remedy::named(name); }, kPlain)
      .keep("value", &Change::value)
      .keep("policy", &Change::policy)
      .keep("spikes", &Change::spikes, spike);
}

Description<WordedChange> wordedChangeDescription() {
  return Description<WordedChange>("Change")
      .add("remedy", [](const WordedChange& each) { return JsonOf<kRemedyType>{each.change.remedy->name}; })
      .add("text", [](const WordedChange& each) { return changeText(each.change, each.today); });
}

}  // namespace scalecalc
