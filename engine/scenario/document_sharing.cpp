#include "engine/aws/requests/sharing.h"
#include "engine/scenario/document.h"

namespace scalecalc {
namespace {

// Fields make up the rest of a scenario, and each of those is simulated or shown.
void keepOnlyWhatMayLeave(Json& scenario, Masker& masker) {
  for (Json& metric : scenario["metrics"]) {
    if (member(metric, "source").contains("queries"))
      put(metric["source"], "queries", sharedQueriesOf(metric["source"]["queries"], masker));
  }
  if (!scenario.contains("service")) return;

  const Platform platform = textIn(scenario, "platform") == "ec2" ? Platform::Ec2 : Platform::Ecs;
  for (Json& item : scenario["service"]["now"]) {
    Resource resource;
    std::ignore = readInput(inputsOf(resource).front(), member(item, "type"));
    put(item, "request", sharedRequestOf(member(item, "request"), apiMembersOf(resource.kind, platform), masker));
  }
  keepOnlyWhatMayLeave(scenario["service"]["replayed"], masker);
}

}  // namespace

Json sharedDocumentOf(Json document, const std::string& ownAccount) {
  Masker masker(ownAccount);
  forEachText(document, [&](const std::string& text) { masker.avoidMarksIn(text); });
  keepOnlyWhatMayLeave(document, masker);
  if (member(document, "view").contains("pinned")) keepOnlyWhatMayLeave(document["view"]["pinned"], masker);
  maskSecrets(document, masker);
  return document;
}

}  // namespace scalecalc
