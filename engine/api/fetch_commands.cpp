#include "engine/api/fetch_commands.h"

#include "engine/fetch/plan.h"
#include "engine/fetch/script.h"
#include "engine/text/catalog/fetch.h"
#include "engine/text/format.h"
#include "engine/text/shell_words.h"

namespace scalecalc {

namespace {

Checked<FetchTarget> targetFrom(const Json& request) {
  FetchQuestion question{.platform = request.contains("group") ? Platform::Ec2 : Platform::Ecs};
  for (const Input& input : inputsOf(question)) {
    const std::string_view key = input.field().key;
    const std::string typed = textIn(request, question.platform == Platform::Ec2 && key == "service" ? "group" : key);
    if (std::ranges::any_of(typed, [](unsigned char byte) { return byte < ' '; }))
      return refuse(key, msg::kControlInName);
    if (const auto read = input.type(typed); !read) return refuse(key, read.error());
  }
  return targetOf(question, wholeIn(request, "nowSeconds").value_or(0));
}

}  // namespace

Checked<Json> fetchScriptCommand(const Json& request) {
  return targetFrom(request).transform(
      [&](const FetchTarget& target) { return Json(fetchScriptOf(target, languageOf(request))); });
}

Checked<Json> fetchCallsCommand(const Json& request) {
  return targetFrom(request).transform([&](const FetchTarget& target) {
    Json calls = Json::array();
    for (const AwsCall& call : callsAfter(target, member(request, "replies")))
      push(calls, {{"file", call.file}, {"action", call.action()}, {"arguments", call.arguments(target)}});
    return Json{{"name", target.owner.name}, {"calls", std::move(calls)}};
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
    std::vector<Text> older;
    for (const Json& name : member(request, "older")) older.emplace_back(excerpt(scalarText(name)));
    if (!older.empty()) lines.push_back(msg::kOlderFilesStay(listed(older)));
    lines.push_back(msg::kFetchedInto(member(request, "saved").size(), out));
    lines.push_back(msg::kReplayWith("scalecalc replay " + shellWord(out) +
                                     shellFlag("from", isoInstant(target.fromSeconds)) +
                                     shellFlag("to", isoInstant(target.toSeconds))));
    return Json(joined(lines, "\n").in(languageOf(request)));
  });
}

}  // namespace scalecalc
