#include "engine/diagnose/check/unread.h"

#include <algorithm>

#include "engine/base/text/format.h"
#include "engine/base/text/shell_words.h"
#include "engine/words/catalog/check.h"

namespace scalecalc {
namespace {

// A value that services wait for, in one root or in several.
struct UnknownValue {
  Diagnostic unread;
  std::string key;
  std::set<std::string> services;
  std::set<std::string> declarations;
};

Diagnostic toldOnce(const UnknownValue& unknown) {
  Diagnostic unread = unknown.unread;
  unread.id = unread::kValue;
  unread.message = sentences(
      {unread.message, msg::kLeavesUnknown(listedInShort({unknown.services.begin(), unknown.services.end()}))});
  if (!unknown.declarations.empty()) {
    const Text environments = joined({unknown.declarations.begin(), unknown.declarations.end()}, ", ");
    unread.fix.advice =
        msg::kGiveOrDeclare(shellWord(unknown.key + "=VALUE"), "check: { environments: { " + environments + " } }");
  }
  return unread;
}

Place placeOfFirst(const RecordedService& service) {
  Place place{.file = service.resources.front().place.file, .line = service.resources.front().place.line};
  for (const RecordedResource& each : service.resources) place.fingerprint += each.place.fingerprint;
  return place;
}

Diagnostic untiedIn(const RecordedService& parts) {
  const Place place = placeOfFirst(parts);
  return {.message = msg::kCannotBeTied(excerpt(parts.resources.front().resource.name), place.source()),
          .fix = {msg::kGiveItsLimits},
          .id = unread::kLimits,
          .place = place};
}

}  // namespace

Diagnostics unreadIn(const Imported& imported, const std::vector<const ServiceUnderCheck*>& services) {
  Diagnostics unread;
  std::ranges::copy_if(imported.coverage.unread(), std::back_inserter(unread),
                       [](const Diagnostic& each) { return each.severity != Severity::Note; });
  for (const RecordedService& each : imported.services) {
    if (each.isUntied() && !each.resources.empty()) unread.push_back(untiedIn(each));
  }

  std::map<std::string, UnknownValue> unknowns;
  for (const ServiceUnderCheck* each : services) {
    const RecordedService& recorded = each->service.recorded;
    const std::string name = recorded.name.substr(recorded.name.rfind('/') + 1);
    for (const OpenQuestion& question : each->service.questions) {
      if (question.unread.message.empty()) continue;
      const auto [entry, isFirst] = unknowns.try_emplace(question.unread.message.en, question.unread, question.key);
      if (!isFirst) entry->second.unread.place.fingerprint += question.unread.place.fingerprint;
      entry->second.services.insert(name);
      entry->second.declarations.insert(question.declarations.begin(), question.declarations.end());
    }
    if (each->service.complete && !each->isKnown()) {
      const Text why = each->unsettled.empty() ? Text(msg::kLimitsNotInFiles) : each->unsettled;
      unread.push_back({.message = msg::kLabelled(name, why),
                        .fix = {each->unsettled.empty() ? msg::kGiveItsLimits : msg::kMendOrExclude},
                        .id = each->unsettled.empty() ? unread::kLimits : unread::kRefused,
                        .place = placeOfFirst(recorded)});
    }
  }
  for (const auto& [message, unknown] : unknowns) unread.push_back(toldOnce(unknown));
  return unread;
}

}  // namespace scalecalc
