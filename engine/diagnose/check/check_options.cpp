#include "engine/diagnose/check/check_options.h"

#include <algorithm>

#include "engine/base/input/field_makers.h"
#include "engine/base/text/format.h"
#include "engine/diagnose/rules.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {
namespace {

constexpr Field kLeastAbsorbed = amountField("absorbsTimes", msg::kAbsorbsColumn, kOne);
constexpr Field kMostToCatchUp = durationField("scaleOutSeconds", msg::kCatchesUpColumn, 1, kLongestRunSeconds);
constexpr Field kMostToScaleIn = durationField("scaleInSeconds", msg::kScalesInColumn, 1, kLongestRunSeconds);

bool matchesStars(std::string_view pattern, std::string_view name) {
  const std::vector<std::string_view> pieces = splitAt(pattern, '*');
  if (pieces.size() == 1) return name == pattern;
  if (!name.starts_with(pieces.front())) return false;
  name.remove_prefix(pieces.front().size());
  for (const std::string_view piece : std::span(pieces).subspan(1, pieces.size() - 2)) {
    if (!name.contains(piece)) return false;
    name.remove_prefix(name.find(piece) + piece.size());
  }
  return name.ends_with(pieces.back());
}

std::expected<std::string_view, Text> ruleNamed(const Json& name) {
  std::vector<std::string_view> ids;
  for (const Rule* each : rule::all()) ids.push_back(each->id);
  const auto id = std::ranges::find(ids, plainText(scalarText(name)));
  if (id == ids.end())
    return std::unexpected(msg::kNotAChoice(excerpt(scalarText(name)), listed({ids.begin(), ids.end()})));
  return *id;
}

Checked<void> takeTeamDefaults(const Json& team, CheckOptions& options) {
  const auto refuseKey = [](const std::string& key, const Text& reason) {
    return refuse(".scalecalc.yml", Problem{key, reason}.told());
  };
  for (const Json& each : member(team, "skip")) {
    const auto id = ruleNamed(member(each, "rule"));
    if (!id) return refuseKey("check.skip", id.error());
    const auto orAny = [&](std::string_view key) { return member(each, key).is_null() ? "*" : textIn(each, key); };
    options.skips.push_back({.rule = *id, .service = orAny("service"), .environment = orAny("env")});
  }
  TeamLimits& limits = options.teamLimits;
  for (const Input& input : Inputs{{kLeastAbsorbed, limits.absorbsTimes},
                                   {kMostToCatchUp, limits.scaleOutSeconds},
                                   {kMostToScaleIn, limits.scaleInSeconds}}) {
    if (const auto read = readInput(input, member(member(team, "limits"), input.field().key)); !read)
      return refuseKey(memberPlace("check.limits", input.field().key), read.error());
  }
  return {};
}

}  // namespace

bool Skip::covers(std::string_view id, const RecordedService& recorded) const {
  const auto isNamed = [&](std::string_view name) { return matchesStars(service, name); };
  return id == rule && matchesStars(environment, recorded.environment) &&
         (isNamed(recorded.name) || isNamed(std::string_view(recorded.name).substr(recorded.name.rfind('/') + 1)) ||
          isNamed(recorded.address));
}

Checked<CheckOptions> checkOptionsOf(const Request& request) {
  const Json& team = member(member(request.json, "configuration"), "check");
  const auto prices = pricingChoicesOf(request.json);
  if (!prices) return std::unexpected(prices.error());
  CheckOptions options{.prices = *prices, .zones = request.zones};

  const std::string failOn =
      plainText(textIn(member(request.json, "failOn").is_null() ? team : request.json, "failOn"));
  if (failOn == "warning")
    options.failOn = Severity::Warning;
  else if (failOn == "never")
    options.failOn.reset();
  else if (!failOn.empty() && failOn != "error")
    return refuse("failOn", msg::kNotAChoice(excerpt(failOn), "error, warning, never"));

  for (const Json& skip : member(request.json, "skip")) {
    const auto id = ruleNamed(skip);
    if (!id) return refuse("skip", id.error());
    options.skips.push_back({.rule = *id});
  }
  return takeTeamDefaults(team, options).transform([&] { return options; });
}

}  // namespace scalecalc
