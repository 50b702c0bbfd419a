#include "engine/base/input/problem.h"

#include <algorithm>
#include <numeric>

#include "engine/base/input/typed.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Text Problem::told() const { return place.empty() ? reason : msg::kLabelled(place, reason); }

std::unexpected<Problem> refuse(std::string_view place, Text reason) {
  return std::unexpected(Problem{std::string(place), std::move(reason)});
}

Text nearestTo(std::string_view key, std::span<const std::string_view> known) {
  const std::string typed = looseKey(key.substr(0, 64));
  std::string_view nearest;
  std::size_t nearestDistance = std::max<std::size_t>(2, typed.size() / 2) + 1;
  for (const std::string_view candidate : known) {
    const std::string loose = looseKey(candidate);
    const bool overlaps = typed.size() > 2 && loose.size() > 2 && (loose.contains(typed) || typed.contains(loose));
    const std::size_t distance = std::min(editDistance(typed, loose), overlaps ? std::size_t{2} : SIZE_MAX);
    if (distance < nearestDistance) {
      nearest = candidate;
      nearestDistance = distance;
    }
  }
  return nearest.empty() ? Text() : msg::kDidYouMean(nearest);
}

Text unknownKey(std::string_view key, std::span<const std::string_view> known) {
  return sentences({msg::kUnknownKey, nearestTo(key, known)});
}

std::string itemPlace(std::string_view list, std::size_t index) {
  return std::string(list) + "[" + std::to_string(index) + "]";
}
std::string memberPlace(std::string_view object, std::string_view key) {
  return std::string(object) + (object.empty() ? "" : ".") + std::string(key);
}

}  // namespace scalecalc
