#include "engine/api/api.h"

#include "engine/api/estimate_commands.h"
#include "engine/api/request.h"
#include "engine/text/catalog/problems.h"

namespace scalecalc {
namespace {

Checked<Json> dispatch(std::string_view command, const Json& request) {
  if (command == "estimate") return estimateCommand(request);
  if (command == "estimateLink") return estimateLinkCommand(request);
  if (command == "estimateFlags") return estimateFlagsCommand(request);
  if (command == "fault") return refuse("", hostFault(scalarText(member(request, "code"))));
  return refuse(command, msg::kUnknownKey);
}

Json problemJson(const Problem& problem, Language language) {
  return {{"problem", {{"place", problem.place}, {"reason", problem.reason.in(language)}}}};
}

}  // namespace

std::string answer(std::string_view command, std::string_view request) {
  const auto parsed = parseJson(request);
  if (!parsed) return printJson(problemJson(parsed.error(), Language::English));
  auto result = dispatch(command, *parsed);
  if (!result) return printJson(problemJson(result.error(), languageOf(*parsed)));
  Json reply;
  put(reply, "result", std::move(*result));
  return printJson(reply);
}

}  // namespace scalecalc
