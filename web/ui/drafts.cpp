#include "web/ui/drafts.h"

#include <algorithm>

#include "engine/words/catalog/units.h"

namespace scalecalc {

std::optional<Text> Drafts::reasonAgainst(const std::string& id) const {
  const auto draft = texts.find(id);
  if (draft != texts.end() && draft->second.refusal && id != typing) return draft->second.refusal;
  return problem && problem->place == id && typing.empty() ? std::optional(problem->reason) : std::nullopt;
}

bool Drafts::refusesWithin(const std::string& place) const {
  const auto refused = [&](const std::string& id) { return id.starts_with(place) && reasonAgainst(id); };
  return std::ranges::any_of(texts, refused, [](const auto& each) { return each.first; }) ||
         (problem && refused(problem->place));
}

bool Drafts::hasRefusal() const {
  return std::ranges::any_of(texts, [](const auto& each) { return each.second.refusal.has_value(); });
}

std::optional<Text> Drafts::firstFault() const {
  const auto labelled = [&](const Problem& found) {
    const auto label = labels.find(found.place);
    return label == labels.end() ? found.told() : msg::kLabelled(label->second, found.reason);
  };
  for (const auto& [id, draft] : texts) {
    if (draft.refusal && id != typing) return labelled({id, *draft.refusal});
  }
  return typing.empty() || (problem && problem->place.empty()) ? problem.transform(labelled) : std::nullopt;
}

}  // namespace scalecalc
