#include "engine/replay/series_matching.h"

#include <algorithm>

#include "engine/base/text/format.h"
#include "engine/replay/series_label.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/replay.h"

// Every series is rated for every role, and the best pairings are taken first.
namespace scalecalc {
namespace {

struct LabelledSeries {
  const RecordedSeries* series;
  SeriesLabel label;
  std::string statistic;
  bool isOfAnotherService = false;
  bool namesAMetric = false;  // One of AWS's, or one that a policy uses.
  std::optional<std::string> toldRole;

  bool isUnexplained() const { return !namesAMetric && !label.suggestsSomeRole(); }
};

// Both run from the worst to the best.
enum class NameFit { None, LeftOver, LookAlike, Exact, Told };
enum class StatisticFit { Other, Unsaid, Same };

struct Pairing {
  const SeriesRole* role;
  const LabelledSeries* candidate;
  NameFit nameFit;
  StatisticFit statisticFit;
  Count ownersNamed;  // The service, target group, namespace and dimensions that the label has.
  Count foreignWords;

  auto merit() const { return std::tuple(nameFit, ownersNamed, statisticFit, role->identity.own, -foreignWords); }
};

// "web-api" is not the service "web". But where the service is "web-api", the "web" in it is not another service.
bool namesAnotherService(const SeriesLabel& label, const ServiceSettings& settings, const Imported& imported,
                         const std::vector<SeriesRole>& roles) {
  const std::size_t ownLength = label.spells(settings.name) ? settings.name.size() : 0;
  return std::ranges::any_of(imported.services, [&](const RecordedService& each) {
    const std::string name = each.name.substr(each.name.rfind('/') + 1);
    if (name == settings.name || name == settings.cluster || name.size() <= ownLength || !label.spells(name))
      return false;
    // A service that is called "memory" does not own every MemoryUtilization.
    return std::ranges::none_of(
        roles, [&](const SeriesRole& role) { return SeriesLabel(role.identity.metricName).spells(name); });
  });
}

bool namesAnyMetric(const SeriesLabel& label, const std::vector<SeriesRole>& roles) {
  return label.namesUnusedMetric() || label.spells("RequestCount") || label.spells("HTTPCode") ||
         label.spells("TargetResponseTime") || label.spells("HostCount") ||
         label.spells("CapacityProviderReservation") || std::ranges::any_of(roles, [&](const SeriesRole& each) {
           return !each.isSecondary && label.spells(each.identity.metricName);
         });
}

std::vector<LabelledSeries> labelledSeriesOf(const Imported& imported, const ServiceSettings& settings,
                                             const std::vector<SeriesRole>& roles) {
  std::vector<LabelledSeries> all;
  for (const RecordedSeries& series : imported.series) {
    const SeriesLabel label(series.label);
    all.push_back({.series = &series,
                   .label = label,
                   .statistic = series.statistic.empty() ? label.statistic() : plainText(series.statistic),
                   .isOfAnotherService = namesAnotherService(label, settings, imported, roles),
                   .namesAMetric = namesAnyMetric(label, roles)});
  }
  return all;
}

void applyToldRole(const std::string& label, const std::string& role, const std::vector<SeriesRole>& roles,
                   std::vector<LabelledSeries>& all, Coverage& coverage) {
  const auto labelOf = [](const LabelledSeries& each) -> std::string_view { return each.series->label; };
  auto named = std::ranges::find(all, label, labelOf);
  // A column that is headed by a statistic alone is labelled by its file, and still answers to that heading.
  if (named == all.end()) named = std::ranges::find(all, plainText(label), &LabelledSeries::statistic);
  if (named == all.end()) {
    std::vector<std::string_view> labels;
    std::ranges::transform(all, std::back_inserter(labels), labelOf);
    return coverage.assume(sentences({msg::kNoSuchSeries(excerpt(label)), nearestTo(label, labels)}));
  }
  for (LabelledSeries& each : all) {
    if (labelOf(each) == labelOf(*named)) each.toldRole = role;
  }

  std::vector<Text> known{kNoRole};
  for (const SeriesRole& each : roles) known.emplace_back(each.name);
  if (!std::ranges::contains(known, Text(role)))
    coverage.assume(msg::kNoSuchRole(excerpt(label), excerpt(role), listed(known)));
}

// A series that the user has named serves that role, and the other statistics of the same metric.
NameFit toldFitOf(const SeriesRole& role, const std::string& toldRole, const std::vector<SeriesRole>& roles) {
  const auto told = std::ranges::find(roles, toldRole, &SeriesRole::name);
  if (told == roles.end()) return NameFit::None;
  if (&*told == &role) return NameFit::Told;
  return differOnlyInStatistic(told->identity, role.identity) ? NameFit::Exact : NameFit::None;
}

NameFit nameFitOf(const SeriesRole& role, const LabelledSeries& candidate) {
  const MetricIdentity& identity = role.identity;
  const SeriesLabel& label = candidate.label;
  if (candidate.isOfAnotherService && (identity.own || identity.dimensions.empty())) return NameFit::None;

  const std::string shortName = role.isCount() ? role.name : shortNameOf(identity);
  if (label.spells(identity.math.empty() ? identity.metricName : shortName) || label.isExactly(shortName) ||
      label.isExactly(role.name))
    return NameFit::Exact;
  if (role.isSecondary) return NameFit::None;

  // "Desired tasks" has a word for the running count too.
  const bool isSuggested = label.suggests(shortName) && !(role.name == kRunningRole && label.suggests(kDesiredRole));
  const bool looksAlike = isSuggested || looseKey(candidate.series->label).contains(looseKey(shortName));
  if (looksAlike && !candidate.namesAMetric) return NameFit::LookAlike;

  const bool isACount = label.suggests(kDesiredRole) || label.suggests(kRunningRole);
  const bool isLeftOver = role.isAnyLoad() ? !isACount : candidate.isUnexplained();
  return role.takesLeftOver && isLeftOver ? NameFit::LeftOver : NameFit::None;
}

StatisticFit statisticFitOf(const MetricIdentity& identity, const LabelledSeries& candidate) {
  if (candidate.statistic.empty()) return StatisticFit::Unsaid;
  const std::string wanted = identity.statistic.empty() ? "average" : plainText(identity.statistic);
  return candidate.statistic == wanted ? StatisticFit::Same : StatisticFit::Other;
}

Pairing pairingOf(const SeriesRole& role, const LabelledSeries& candidate, NameFit nameFit,
                  const ServiceSettings& settings) {
  const MetricIdentity& identity = role.identity;
  std::vector<std::string> owners{identity.own ? settings.name : targetGroupOf(identity), identity.space};
  std::string expectedWords =
      joined({identity.metricName, role.name, shortNameOf(identity), settings.name, settings.cluster}, " ").en;
  for (const Dimension& each : identity.dimensions) {
    owners.push_back(each.value);
    expectedWords += " " + each.name;
  }
  for (const std::string& owner : owners) expectedWords += " " + owner;
  return {.role = &role,
          .candidate = &candidate,
          .nameFit = nameFit,
          .statisticFit = statisticFitOf(identity, candidate),
          .ownersNamed =
              std::ranges::count_if(owners, [&](const std::string& owner) { return candidate.label.spells(owner); }),
          .foreignWords = candidate.label.wordsForeignTo(expectedWords)};
}

// The best come first, and of two that are as good, the longer series.
std::vector<Pairing> pairingsOf(const std::vector<SeriesRole>& roles, const std::vector<LabelledSeries>& all,
                                const ServiceSettings& settings) {
  std::vector<Pairing> pairings;
  for (const SeriesRole& role : roles) {
    for (const LabelledSeries& candidate : all) {
      const NameFit fit = candidate.toldRole ? toldFitOf(role, *candidate.toldRole, roles) : nameFitOf(role, candidate);
      if (fit != NameFit::None) pairings.push_back(pairingOf(role, candidate, fit, settings));
    }
  }
  std::ranges::stable_sort(pairings, std::greater(), [](const Pairing& each) {
    return std::pair(each.merit(), each.candidate->series->points.size());
  });
  return pairings;
}

// One series may stand in for several statistics of one metric, and otherwise has one primary role.
bool isFree(const Pairing& pairing, const std::vector<Pairing>& taken) {
  return pairing.role->isSecondary || std::ranges::all_of(taken, [&](const Pairing& each) {
           return each.candidate != pairing.candidate ||
                  differOnlyInStatistic(each.role->identity, pairing.role->identity);
         });
}

bool isGuess(const Pairing& pairing, const std::vector<Pairing>& pairings, Platform platform) {
  const SeriesRole& role = *pairing.role;
  const bool isTied = std::ranges::any_of(pairings, [&](const Pairing& each) {
    return &each != &pairing && each.role == &role && each.merit() == pairing.merit();
  });
  if (role.isSecondary) return isTied;
  if (pairing.candidate->toldRole) return false;
  if (isTied || role.isAnyLoad()) return isTied;
  if (pairing.nameFit != NameFit::Exact) return true;
  // A database's CPUUtilization has the same name as the service's own.
  const bool sharesNameWithOwn = !role.identity.own && identityOf({.name = role.identity.metricName}, platform).own;
  return pairing.ownersNamed == 0 && (sharesNameWithOwn || pairing.foreignWords > 0);
}

// A label that names no statistic is taken for the metric's usual one.
bool standsInForOtherStatistic(const Pairing& pairing, const std::vector<Pairing>& taken) {
  const SeriesRole& role = *pairing.role;
  if (role.isSecondary || role.isCount() || role.isAnyLoad() || !role.identity.math.empty()) return false;
  if (pairing.statisticFit != StatisticFit::Unsaid) return pairing.statisticFit == StatisticFit::Other;
  if (const KnownMetric* known = knownMetricOf(role.identity))
    return !role.identity.statistic.empty() && role.identity.statistic != known->statistic;
  return std::ranges::count(taken, pairing.candidate, &Pairing::candidate) > 1;
}

Text remarkOnChoice(const Pairing& pairing, bool guessed, const std::vector<Pairing>& pairings) {
  const SeriesRole& role = *pairing.role;
  const std::string label = excerpt(pairing.candidate->series->label);
  const auto candidates = std::ranges::count(pairings, &role, &Pairing::role);
  if (role.isAnyLoad() && candidates > 1 && !pairing.candidate->toldRole) return msg::kSeriesChosen(label, candidates);
  if (!guessed) return {};
  const bool isPlainWithoutSpace = role.isSecondary || role.identity.own;
  return msg::kSeriesGuessed(label,
                             excerpt(joined({role.name, isPlainWithoutSpace ? "" : role.identity.space}, " · ").en));
}

}  // namespace

SeriesMatches matchSeries(const Imported& imported, const ServiceSettings& settings, const SimulatedView& view,
                          const std::map<std::string, std::string>& told) {
  SeriesMatches matches;
  const std::vector<SeriesRole> roles = rolesOf(view, settings.platform, imported);
  std::vector<LabelledSeries> all = labelledSeriesOf(imported, settings, roles);
  for (const auto& [label, role] : told) applyToldRole(label, role, roles, all, matches.coverage);
  const auto unexplained =
      std::ranges::count_if(all, [](const LabelledSeries& each) { return each.isUnexplained() && !each.toldRole; });

  const std::vector<Pairing> pairings = pairingsOf(roles, all, settings);
  std::vector<Pairing> taken;
  for (const Pairing& pairing : pairings) {
    const SeriesRole& role = *pairing.role;
    // Among several series whose labels say nothing, a policy's metric is not guessed at.
    const bool isBlindGuess = pairing.nameFit == NameFit::LeftOver && unexplained != 1 && !role.isAnyLoad();
    if (matches.byRole.contains(role.name) || !isFree(pairing, taken) || isBlindGuess) continue;

    const RecordedSeries& series = *pairing.candidate->series;
    const bool guessed = isGuess(pairing, pairings, settings.platform);
    matches.byRole[role.name] = {.series = &series, .guessed = guessed, .isSecondary = role.isSecondary};
    if (!role.isSecondary) taken.push_back(pairing);
    matches.coverage.assume(remarkOnChoice(pairing, guessed, pairings));
    if (standsInForOtherStatistic(pairing, taken))
      matches.coverage.assume(msg::kSeriesStandsIn(excerpt(series.label), excerpt(role.identity.statistic),
                                                   excerpt(role.identity.metricName)));
  }
  return matches;
}

}  // namespace scalecalc
