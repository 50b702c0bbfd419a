#include "engine/files/fetch/fetch_commands.h"

#include "engine/base/by_enum.h"
#include "engine/base/text/format.h"
#include "engine/base/text/shell_words.h"
#include "engine/files/fetch/listing.h"
#include "engine/files/fetch/plan.h"
#include "engine/files/fetch/script.h"
#include "engine/words/catalog/fetch.h"

namespace scalecalc {

namespace {

Checked<FetchTarget> targetFrom(const Json& request) {
  FetchQuestion question{.platform = request.contains("group") ? Platform::Ec2 : Platform::Ecs};
  for (const Input& input : inputsOf(question)) {
    const std::string_view key = input.field().key;
    const std::string typed = textIn(request, key == "service" ? namesOf(question.platform).owner : key);
    if (hasControls(typed)) return refuse(key, msg::kControlInName);
    if (const auto read = input.type(typed); !read) return refuse(key, read.error());
  }
  // A fleet is fetched for its money, and a week has a weekend in it.
  const Seconds usualSeconds = request.contains("all") ? 7 * kDay : kDay;
  return targetOf(question, wholeIn(request, "nowSeconds").value_or(0), usualSeconds);
}

Json callsJson(const std::vector<AwsCall>& calls, const FetchTarget& target) {
  Json json = Json::array();
  for (const AwsCall& call : calls)
    push(json, {{"file", call.file}, {"action", call.action()}, {"arguments", call.arguments(target)}});
  return json;
}

}  // namespace

Checked<Json> fetchScriptCommand(const Json& request) {
  return targetFrom(request).transform([&](const FetchTarget& target) {
    return Json(fetchScriptOf(
        target,
        {.folder = textIn(request, "out"), .profile = textIn(request, "profile"), .language = languageOf(request)}));
  });
}

Checked<Json> fetchCallsCommand(const Json& request) {
  if (member(request, "outHasFiles") == true) return refuse("out", msg::kFolderNotEmpty(textIn(request, "out")));
  return targetFrom(request).and_then([&](const FetchTarget& target) -> Checked<Json> {
    if (const Text reason = whyNotFound(target, member(request, "replies")); !reason.empty()) return refuse("", reason);
    return Json{{"folder", usualFolderOf(target)},
                {"calls", callsJson(callsAfter(target, member(request, "replies")), target)}};
  });
}

Checked<Json> fetchListCommand(const Json& request) {
  if (member(request, "outHasFiles") == true) return refuse("out", msg::kFolderNotEmpty(textIn(request, "out")));
  // The window and the region are checked as they would be for any one service.
  Json ofAny = request;
  const bool hasCluster = request.contains("cluster");
  put(ofAny, hasCluster ? "service" : "group", "any");
  return targetFrom(ofAny).transform([&](const FetchTarget& target) {
    const std::string& cluster = target.owner.cluster;
    const Json& replies = member(request, "replies");
    Json services = Json::array();
    for (const auto& [owner, folder] : listedIn(cluster, replies)) {
      Json names{{namesOf(owner.platform).owner, owner.name}, {"region", target.owner.region}};
      if (!owner.cluster.empty()) put(names, "cluster", owner.cluster);
      push(services, {{"folder", folder}, {"names", std::move(names)}});
    }
    return Json{{"calls", callsJson(listingCalls(cluster, replies), target)}, {"services", std::move(services)}};
  });
}

Checked<Json> fetchFailureCommand(const Json& request) {
  const FetchFailure failure =
      member(request, "awsMissing") == true
          ? FetchFailure{msg::kAwsMissing, FetchFailure::Reach::Everything}
          : failureOf(textIn(request, "action"), textIn(request, "said"), textIn(request, "profile"));
  constexpr const char* kReaches[] = {"moment", "call", "service", "everything"};
  return Json{{"message", failure.message.in(languageOf(request))}, {"reach", entryFor(kReaches, failure.reach)}};
}

Checked<Json> fetchSummaryCommand(const Json& request) {
  if (request.contains("all")) {
    const std::string out = textIn(request, "out");
    const Count listed = wholeIn(request, "listed").value_or(0);
    if (listed == 0) return refuse("", msg::kNothingIsScaled);
    return Json(joined({msg::kFetchedWhole(wholeIn(request, "whole").value_or(0), listed, out),
                        msg::kRankWith("scalecalc fleet " + shellWord(out))},
                       "\n")
                    .in(languageOf(request)));
  }
  return targetFrom(request).transform([&](const FetchTarget& target) {
    const std::string out = textIn(request, "out");
    std::vector<Text> lines = remarksOn(target, member(request, "replies"));
    lines.push_back(msg::kFetchedInto(member(request, "saved").size(), out));
    lines.push_back(msg::kReplayWith("scalecalc replay " + shellWord(out) +
                                     shellFlag("from", isoInstant(target.fromSeconds)) +
                                     shellFlag("to", isoInstant(target.toSeconds))));
    return Json(joined(lines, "\n").in(languageOf(request)));
  });
}

}  // namespace scalecalc
