#include "engine/diagnose/check/pairing.h"

#include <algorithm>
#include <map>
#include <set>

namespace scalecalc {

namespace {

// Empty unless all of it is known.
std::string realNameOf(const RecordedService& service) {
  const std::string& name = service.awsName.empty() ? service.name : service.awsName;
  return name.contains(kFillIn) ? "" : name;
}

// Two checkouts differ in how their paths begin, and two environments nearer their ends.
std::ptrdiff_t commonEndOf(const std::string& one, const std::string& other) {
  return std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
}

}  // namespace

Services formerSelvesOf(const Services& after, const Services& before) {
  std::multimap<std::string, const RecordedService*> byKey;
  for (const RecordedService* each : before) {
    byKey.emplace(realNameOf(*each), each);
    byKey.emplace(each->address, each);
  }
  byKey.erase("");

  using Likeness = std::tuple<bool, bool, std::ptrdiff_t, std::ptrdiff_t>;
  std::multimap<Likeness, std::pair<std::size_t, const RecordedService*>, std::greater<>> pairs;
  for (std::size_t i = 0; i < after.size(); ++i) {
    const RecordedService& now = *after[i];
    for (const std::string& key : {realNameOf(now), now.address}) {
      for (auto [each, end] = byKey.equal_range(key); each != end; ++each) {
        const RecordedService& was = *each->second;
        const bool areOfTwoEnvironments =
            was.environment != now.environment && !was.environment.empty() && !now.environment.empty();
        if (was.platform != now.platform || areOfTwoEnvironments) continue;
        pairs.insert({{was.environment == now.environment, key != now.address,
                       commonEndOf(was.resources.front().place.file, now.resources.front().place.file),
                       commonEndOf(was.name, now.name)},
                      {i, &was}});
      }
    }
  }
  Services formerSelves(after.size());
  std::set<const RecordedService*> taken;
  for (const auto& [likeness, pair] : pairs) {
    if (formerSelves[pair.first] == nullptr && taken.insert(pair.second).second) formerSelves[pair.first] = pair.second;
  }
  // A template that does not settle its service's name can only be the one service that was there.
  if (after.size() == 1 && before.size() == 1 && after[0]->platform == before[0]->platform &&
      (realNameOf(*after[0]).empty() || realNameOf(*before[0]).empty()))
    return before;
  return formerSelves;
}

}  // namespace scalecalc
