#include "engine/export/resources.h"
#include "engine/export/shell_words.h"

namespace scalecalc {

std::string cliCommandsOf(const Resources& resources, Language language) {
  const bool ecs = resources.platform == Platform::Ecs;
  const std::string api = ecs ? "application-autoscaling " : "autoscaling ";
  const std::string commands[] = {
      api + "register-scalable-target", api + "update-auto-scaling-group",
      api + "put-lifecycle-hook",       api + "put-scaling-policy",
      "cloudwatch put-metric-alarm",    api + (ecs ? "put-scheduled-action" : "put-scheduled-update-group-action")};
  std::string script;
  for (const Text& note : resources.notes) script += shellRemark(note.in(language));
  for (std::size_t i = 0; i < resources.list.size(); ++i) {
    const Resource& resource = resources.list[i];
    const std::string command = "aws " + commands[static_cast<int>(resource.kind)] +
                                shellFlag("cli-input-json", printJson(resource.request, 2));
    // A policy's alarm comes next, and needs its ARN.
    const bool hasAlarm = i + 1 < resources.list.size() && resources.list[i + 1].kind == Resource::Kind::Alarm;
    if (hasAlarm)
      script += "policy_arn=$(" + command + " --query PolicyARN --output text)\n";
    else
      script += command + (resource.kind == Resource::Kind::Alarm ? " --alarm-actions \"$policy_arn\"\n" : "\n");
  }
  return script;
}

}  // namespace scalecalc
