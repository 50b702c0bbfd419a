#include "engine/files/fetch/fetch_commands.h"

#include "engine/base/text/format.h"
#include "engine/base/text/shell_words.h"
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
  return targetOf(question, wholeIn(request, "nowSeconds").value_or(0));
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
    Json calls = Json::array();
    for (const AwsCall& call : callsAfter(target, member(request, "replies")))
      push(calls, {{"file", call.file}, {"action", call.action()}, {"arguments", call.arguments(target)}});
    return Json{{"folder", usualFolderOf(target)}, {"calls", std::move(calls)}};
  });
}

Checked<Json> fetchFailureCommand(const Json& request) {
  const FetchFailure failure =
      member(request, "awsMissing") == true
          ? FetchFailure{msg::kAwsMissing, true}
          : failureOf(textIn(request, "action"), textIn(request, "said"), textIn(request, "profile"));
  return Json{{"message", failure.message.in(languageOf(request))}, {"endsAll", failure.endsAll}};
}

Checked<Json> fetchSummaryCommand(const Json& request) {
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
