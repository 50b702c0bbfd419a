#include "engine/files/read/other_tools.h"

#include <algorithm>

#include "engine/base/text/fingerprint.h"
#include "engine/words/catalog/check.h"

namespace scalecalc {
namespace {

struct OtherTool {
  std::string_view key;
  std::string_view name;
  std::string_view command;
  std::string_view outputFolder;  // Where that is among the files, the source need not be read.
};

constexpr OtherTool kOtherTools[] = {
    {.key = "cdk", .name = "AWS CDK", .command = "cdk synth && scalecalc check cdk.out", .outputFolder = "cdk.out/"},
    {.key = "copilot",
     .name = "AWS Copilot",
     .command = "copilot svc package --output-dir copilot.out",
     .outputFolder = "copilot.out/"},
    {.key = "pulumi", .name = "Pulumi", .command = "scalecalc fetch --cluster NAME --service NAME"}};

}  // namespace

bool isOfOtherTool(const GivenFile& file) {
  return std::ranges::contains(kOtherTools, file.speaksOf(), &OtherTool::key);
}

void noteOtherTools(const GivenFiles& files, const ImportOptions& options, Imported& imported) {
  for (const OtherTool& tool : kOtherTools) {
    std::vector<const GivenFile*> sources;
    bool hasOutput = false;
    for (const GivenFile& file : files.all()) {
      if (file.speaksOf() == tool.key) sources.push_back(&file);
      hasOutput = hasOutput || (!tool.outputFolder.empty() && file.path.contains(tool.outputFolder));
    }
    if (sources.empty() || hasOutput) continue;

    const std::string& first = sources.front()->name;
    Diagnostic unread{.message = sources.size() == 1 ? msg::kOtherToolUnread(first, tool.name)
                                                     : msg::kOtherToolsUnread(first, tool.name, sources.size() - 1),
                      .fix = {msg::kRunThenCheck(tool.command)},
                      .id = unread::kOtherTool,
                      .place = {.file = first}};
    for (const GivenFile* each : sources) {
      unread.place.fingerprint += fingerprintOf(each->text().value_or(""));
      imported.files[each->index] = {
          .name = each->name, .read = unread.withAdvice(), .used = false, .quiet = each != sources.front()};
    }
    if (options.isReview()) imported.coverage.leaveUnread(std::move(unread));
  }
}

}  // namespace scalecalc
