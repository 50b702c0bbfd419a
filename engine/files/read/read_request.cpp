#include "engine/files/read/read_request.h"

#include "engine/base/text/format.h"
#include "engine/files/read/configuration_file.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/export.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/replay.h"
#include "engine/words/catalog/schedule.h"

namespace scalecalc {

std::map<std::string, std::string> pairsIn(const Json& object) {
  std::map<std::string, std::string> pairs;
  for (auto item = object.begin(); object.is_object() && item != object.end(); ++item)
    pairs[item.key()] = typedText(*item);
  return pairs;
}

Checked<ImportOptions> importOptionsOf(const Request& request) {
  ImportOptions options{.timeZone = std::string(trimmed(textIn(request.json, "timeZone"))),
                        .values = pairsIn(member(request.json, "values")),
                        .zones = request.zones,
                        .numbers = request.numbers,
                        .attachments = request.host.attachments,
                        .yamlAsJson = request.host.yamlAsJson,
                        .environment = textIn(request.json, "env")};
  const Json& configuration = member(request.json, "configuration");
  if (const auto checked = checkConfiguration(configuration); !checked) return std::unexpected(checked.error());
  options.environments = declaredEnvironmentsOf(configuration);
  if (plainText(options.timeZone) == "utc") options.timeZone.clear();
  if (isAmbiguousZone(options.timeZone)) return refuse("timeZone", msg::kZoneIsAmbiguous(options.timeZone));
  if (!options.timeZone.empty() && (request.zones == nullptr || !request.zones(options.timeZone, 0)))
    return refuse("timeZone", msg::kUnknownZone(excerpt(options.timeZone)));
  const std::string order = plainText(scalarText(member(request.json, "dateOrder")));
  constexpr std::string_view kOrders[] = {"dmy", "mdy", "ymd"};
  const auto* known = std::ranges::find(kOrders, order);
  if (known != std::end(kOrders)) options.dateOrder = static_cast<DateOrder>(known - kOrders);
  if (!order.empty() && !options.dateOrder)
    return refuse("dateOrder", msg::kNotAChoice(excerpt(order), "dmy, mdy, ymd"));
  return options;
}

Checked<void> checkEnvironment(const Imported& imported, const ImportOptions& options) {
  if (options.environment.empty() || imported.environments.contains(options.environment)) return {};
  if (imported.environments.empty()) return refuse("env", msg::kNoEnvironments);
  return refuse("env", msg::kNotAChoice(excerpt(options.environment),
                                        listed({imported.environments.begin(), imported.environments.end()})));
}

std::unexpected<Problem> refusalOf(const Imported& imported) {
  if (imported.files.empty()) return refuse("", msg::kAddFiles);
  const FileNote& file = *std::ranges::min_element(imported.files, {}, &FileNote::quiet);
  return refuse(file.name, file.read);
}

}  // namespace scalecalc
