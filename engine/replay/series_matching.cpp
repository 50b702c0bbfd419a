#include "engine/replay/series_matching.h"

#include <algorithm>

#include "engine/words/catalog/files.h"
#include "engine/words/catalog/replay.h"
#include "engine/base/text/format.h"

namespace scalecalc {

namespace {

using Words = std::vector<std::string>;

enum class Likeness { None, LeftOver, LookAlike, Exact, Told };

// What suggests a role, where a label does not have the metric's name.
constexpr std::pair<std::string_view, std::string_view> kHints[] = {
    {"desired", "desired 希望"},
    {"running", "running inservice taskcount tasks instances 実行 タスク数 インスタンス数"},
    {"cpu", "cpu"},
    {"memory", "mem メモリ"},
    {"requests", "request リクエスト"}};
// These make it another of AWS's metrics: CPUReservation, CpuUtilized, PendingTaskCount.
constexpr std::string_view kOtherMetrics = "reservation reserved utilized credit pending standby terminating total";
// These say nothing about whose metric it is.
constexpr std::string_view kPlainWords =
    "aws ecs ec2 service cluster name group percent pct count csv json tsv txt metric metrics value of the m";
constexpr std::pair<std::string_view, std::string_view> kStatisticWords[] = {
    {"average", "average"}, {"avg", "average"},     {"mean", "average"}, {"maximum", "maximum"},
    {"max", "maximum"},     {"minimum", "minimum"}, {"min", "minimum"},  {"sum", "sum"}};

bool isAmong(std::string_view list, std::string_view word) { return std::ranges::contains(splitAt(list, ' '), word); }

// Whether some words in a row spell the name, and "per" does not follow to make it another's.
bool spells(const Words& words, std::string_view name) {
  std::string wanted;
  for (const std::string& word : wordsOf(name)) wanted += word;
  for (std::size_t first = 0; first < words.size() && !wanted.empty(); ++first) {
    std::string run;
    std::size_t next = first;
    while (next < words.size() && run.size() < wanted.size()) run += words[next++];
    if (run == wanted && (next == words.size() || words[next] != "per")) return true;
  }
  return false;
}

std::string statisticIn(const Words& words) {
  for (const std::string& word : words) {
    if (word.size() > 1 && word[0] == 'p' && word.find_first_not_of("0123456789", 1) == std::string::npos) return word;
    for (const auto& [spelt, statistic] : kStatisticWords) {
      if (word == spelt) return std::string(statistic);
    }
  }
  return {};
}

struct Wanted {
  std::string role;
  MetricIdentity identity;
  bool takesAnything = false;
  bool isSecondary = false;  // It takes only a series with its metric's name, and leaves that free for others.
};

struct Labelled {
  const RecordedSeries* series;
  Words words;
  std::string statistic;
  bool ofAnotherService;
  bool recognised;  // As one of AWS's metrics, or as one that is wanted.
};

struct Pairing {
  Likeness likeness;
  int ownersNamed;
  int statisticFit;  // 2 if it is the same, 1 if the label does not say.
  bool ofTheService;
  int strangeWords;
  const Wanted* wanted;
  const Labelled* label;

  auto merit() const { return std::tuple(likeness, ownersNamed, statisticFit, ofTheService, -strangeWords); }
};

bool hasOperandIn(const SimulatedView& view, const Imported& imported) {
  return std::ranges::any_of(view.operands, [&](const Metric& operand) {
    return readsOf(operand.source) != Reads::RunningCount &&
           std::ranges::any_of(imported.series, [&](const RecordedSeries& each) {
             return spells(wordsOf(each.label), operand.source.metricName);
           });
  });
}

class Matcher {
 public:
  Matcher(const Imported& imported, const ServiceSettings& settings, const SimulatedView& view,
          const std::map<std::string, std::string>& told)
      : settings_(settings) {
    for (const KnownMetric& known : knownMetrics()) {
      if (known.reads >= KnownMetric::Reads::DesiredCount && known.appliesTo(settings.platform))
        wanted_.push_back({std::string(known.reads == KnownMetric::Reads::DesiredCount ? kDesiredRole : kRunningRole),
                           known.identity()});
    }
    for (const Metric& metric : view.metrics) {
      const bool open = metric.source == MetricIdentity();
      wanted_.push_back({metric.name, open ? identityOf({.name = "cpu"}, settings.platform) : metric.source,
                         open || (view.metrics.size() == 1 && !hasOperandIn(view, imported))});
    }
    addSecondaryRoles(view);
    for (const RecordedSeries& series : imported.series) {
      const Words words = wordsOf(series.label);
      labels_.push_back({&series, words, series.statistic.empty() ? statisticIn(words) : plainText(series.statistic),
                         namesAnother(words, imported), isRecognised(words)});
    }
    for (const auto& [label, role] : told) takeTold(label, role);
  }

  SeriesMatches match() {
    std::vector<Pairing> pairings;
    for (const Wanted& wanted : wanted_) {
      for (const Labelled& label : labels_) {
        if (const Likeness likeness = likenessOf(wanted, label); likeness != Likeness::None)
          pairings.push_back(pairingOf(wanted, label, likeness));
      }
    }
    std::ranges::stable_sort(pairings, std::greater(), [](const Pairing& each) {
      return std::pair(each.merit(), each.label->series->points.size());
    });
    for (const Pairing& pairing : pairings) {
      if (matches_.byRole.contains(pairing.wanted->role) || !isFree(pairing)) continue;
      const auto rivals = std::ranges::count_if(pairings, [&](const Pairing& each) {
        return each.wanted == pairing.wanted && each.merit() == pairing.merit();
      });
      // Among several that say nothing, a policy's metric is not guessed at.
      if (pairing.likeness != Likeness::LeftOver || leftOvers() == 1 || isLoad(*pairing.wanted))
        take(pairing, rivals > 1, std::ranges::count(pairings, pairing.wanted, &Pairing::wanted));
    }
    return std::move(matches_);
  }

 private:
  void addSecondaryRoles(const SimulatedView& view) {
    const auto add = [&](std::string_view role, MetricIdentity identity) {
      wanted_.push_back({std::string(role), std::move(identity), false, true});
    };
    const std::vector<Dimension> queue{{"QueueName", view.queueName()}};
    add(kSentRole, {"AWS/SQS", "NumberOfMessagesSent", "Sum", "", queue});
    add(kDeletedRole, {"AWS/SQS", "NumberOfMessagesDeleted", "Sum", "", queue});
    add(kVisibleRole, {"AWS/SQS", "ApproximateNumberOfMessagesVisible", "Average", "", queue});
    add(kRequestsRole, {"AWS/ApplicationELB", "RequestCount", "Sum"});
    add(kAgeRole, {"AWS/SQS", "ApproximateAgeOfOldestMessage", "Maximum", "", queue});
    add(kBalancerErrorsRole, {"AWS/ApplicationELB", "HTTPCode_ELB_5XX", "Sum"});
    add(kTargetErrorsRole, {"AWS/ApplicationELB", "HTTPCode_Target_5XX", "Sum"});
    const auto isCpu = [&](const Metric& each) { return isAverageCpu(each, settings_.platform); };
    if (std::ranges::none_of(view.metrics, isCpu)) add(kCpuRole, identityOf({.name = "cpu"}, settings_.platform));
    for (const Metric& operand : view.operands) {
      if (operand.expression.empty()) add(operand.name, operand.source);
    }
  }

  // A column headed by a statistic alone is labelled by its file, and still answers to that heading.
  void takeTold(const std::string& label, const std::string& role) {
    std::vector<std::string_view> labels;
    labels.reserve(labels_.size());
    for (const Labelled& each : labels_) labels.emplace_back(each.series->label);
    auto named = std::ranges::find(labels_, label, [](const Labelled& each) { return each.series->label; });
    if (named == labels_.end()) named = std::ranges::find(labels_, plainText(label), &Labelled::statistic);
    if (named == labels_.end())
      return matches_.warnings.push_back(sentences({msg::kNoSuchSeries(excerpt(label)), nearestTo(label, labels)}));
    told_[named->series->label] = role;
    std::vector<Text> roles{kNoRole};
    for (const Wanted& each : wanted_) roles.emplace_back(each.role);
    if (!std::ranges::contains(roles, Text(role)))
      matches_.warnings.push_back(msg::kNoSuchRole(excerpt(label), excerpt(role), listed(roles)));
  }

  static bool isLoad(const Wanted& wanted) { return wanted.role == "load" && wanted.takesAnything; }
  static bool isCount(const Wanted& wanted) { return wanted.role == kDesiredRole || wanted.role == kRunningRole; }

  std::ptrdiff_t leftOvers() const {
    return std::ranges::count_if(
        labels_, [&](const Labelled& each) { return !each.recognised && !told_.contains(each.series->label); });
  }

  // "web-api" is not "web", but "web" within "web-api" is not the other service either.
  bool namesAnother(const Words& words, const Imported& imported) const {
    const std::size_t own = spells(words, settings_.name) ? settings_.name.size() : 0;
    return std::ranges::any_of(imported.services, [&](const RecordedService& each) {
      const std::string name = each.name.substr(each.name.rfind('/') + 1);
      const bool partOfMetric = std::ranges::any_of(
          wanted_, [&](const Wanted& wanted) { return spells(wordsOf(wanted.identity.metricName), name); });
      return name != settings_.name && name != settings_.cluster && name.size() > own && !partOfMetric &&
             spells(words, name);
    });
  }

  static bool hints(const Words& words, std::string_view role) {
    std::string whole;
    for (const std::string& word : words) whole += word;
    return std::ranges::any_of(kHints, [&](const auto& hint) {
      return (role.empty() || hint.first == role) &&
             std::ranges::any_of(splitAt(hint.second, ' '),
                                 [&](std::string_view part) { return whole.contains(part); });
    });
  }

  bool namesAMetric(const Words& words) const {
    return std::ranges::any_of(words, [](const std::string& word) { return isAmong(kOtherMetrics, word); }) ||
           spells(words, "RequestCount") || spells(words, "HTTPCode") ||
           std::ranges::any_of(wanted_, [&](const Wanted& each) {
             return !each.isSecondary && spells(words, each.identity.metricName);
           });
  }

  bool isRecognised(const Words& words) const { return namesAMetric(words) || hints(words, {}); }

  Likeness likenessOf(const Wanted& wanted, const Labelled& label) const {
    if (const auto told = told_.find(label.series->label); told != told_.end()) {
      const auto role = std::ranges::find(wanted_, told->second, &Wanted::role);
      if (role == wanted_.end()) return Likeness::None;
      return &*role == &wanted
                 ? Likeness::Told
                 : (differOnlyInStatistic(role->identity, wanted.identity) ? Likeness::Exact : Likeness::None);
    }
    if (label.ofAnotherService && (wanted.identity.own || wanted.identity.dimensions.empty())) return Likeness::None;
    const std::string name = isCount(wanted) ? wanted.role : shortNameOf(wanted.identity);
    if (spells(label.words, wanted.identity.math.empty() ? wanted.identity.metricName : name) ||
        label.words == wordsOf(name) || label.words == wordsOf(wanted.role))
      return Likeness::Exact;
    if (wanted.isSecondary) return Likeness::None;
    const bool alike =
        (hints(label.words, name) && !(wanted.role == kRunningRole && hints(label.words, kDesiredRole))) ||
        looseKey(label.series->label).contains(looseKey(name));
    if (alike && !namesAMetric(label.words)) return Likeness::LookAlike;
    const bool spare =
        isLoad(wanted) ? !hints(label.words, kDesiredRole) && !hints(label.words, kRunningRole) : !label.recognised;
    return wanted.takesAnything && spare ? Likeness::LeftOver : Likeness::None;
  }

  Pairing pairingOf(const Wanted& wanted, const Labelled& label, Likeness likeness) const {
    const MetricIdentity& identity = wanted.identity;
    std::vector<std::string> owners{identity.own ? settings_.name : targetGroupOf(identity), identity.space};
    std::string about =
        joined({identity.metricName, wanted.role, shortNameOf(identity), settings_.name, settings_.cluster}, " ").en;
    for (const Dimension& each : identity.dimensions) {
      owners.push_back(each.value);
      about += " " + each.name;
    }
    for (const std::string& owner : owners) about += " " + owner;
    const Words known = wordsOf(about);
    const auto strange = [&](const std::string& word) {
      return !spells(known, word) && !isAmong(kPlainWords, word) && statisticIn({word}).empty() &&
             word.find_first_not_of("0123456789", 1) != std::string::npos;
    };
    const bool sameStatistic =
        label.statistic == (identity.statistic.empty() ? "average" : plainText(identity.statistic));
    return {likeness,
            static_cast<int>(
                std::ranges::count_if(owners, [&](const std::string& owner) { return spells(label.words, owner); })),
            sameStatistic ? 2 : static_cast<int>(label.statistic.empty()),
            identity.own,
            static_cast<int>(std::ranges::count_if(label.words, strange)),
            &wanted,
            &label};
  }

  // One series may stand in for several statistics of one metric.
  bool isFree(const Pairing& pairing) const {
    return pairing.wanted->isSecondary || std::ranges::all_of(taken_, [&](const Pairing& each) {
             return each.label != pairing.label ||
                    differOnlyInStatistic(each.wanted->identity, pairing.wanted->identity);
           });
  }

  void take(const Pairing& pairing, bool tied, std::ptrdiff_t candidates) {
    const auto& [role, identity, takesAnything, isSecondary] = *pairing.wanted;
    const RecordedSeries& series = *pairing.label->series;
    if (isSecondary) {
      matches_.byRole[role] = {&series, tied, true};
      if (tied) matches_.warnings.push_back(msg::kSeriesGuessed(excerpt(series.label), excerpt(role)));
      return;
    }
    // A database's CPUUtilization has the name of the service's own.
    const bool mayBeTheServices =
        !identity.own && pairing.ownersNamed == 0 && identityOf({.name = identity.metricName}, settings_.platform).own;
    const bool doubtful =
        tied || (!isLoad(*pairing.wanted) && (pairing.likeness != Likeness::Exact || mayBeTheServices ||
                                              (pairing.strangeWords > 0 && pairing.ownersNamed == 0)));
    const bool guessed = doubtful && !told_.contains(series.label);
    matches_.byRole[role] = {&series, guessed};
    taken_.push_back(pairing);
    if (isLoad(*pairing.wanted) && candidates > 1 && !told_.contains(series.label))
      matches_.warnings.push_back(msg::kSeriesChosen(excerpt(series.label), candidates));
    else if (guessed)
      matches_.warnings.push_back(msg::kSeriesGuessed(
          excerpt(series.label), excerpt(joined({role, identity.own ? "" : identity.space}, " · ").en)));
    const KnownMetric* known = knownMetricOf(identity);
    const bool shared = std::ranges::count(taken_, pairing.label, &Pairing::label) > 1;
    const bool unusual = known != nullptr && !identity.statistic.empty() && identity.statistic != known->statistic;
    const bool standsIn =
        pairing.statisticFit == 0 || (pairing.statisticFit == 1 && (unusual || (shared && known == nullptr)));
    if (standsIn && !isCount(*pairing.wanted) && !isLoad(*pairing.wanted) && identity.math.empty())
      matches_.warnings.push_back(
          msg::kSeriesStandsIn(excerpt(series.label), excerpt(identity.statistic), excerpt(identity.metricName)));
  }

  const ServiceSettings& settings_;
  std::map<std::string, std::string> told_;
  std::vector<Wanted> wanted_;
  std::vector<Labelled> labels_;
  std::vector<Pairing> taken_;
  SeriesMatches matches_;
};

}  // namespace

bool looksLikeCpu(std::string_view label) {
  const Words words = wordsOf(label);
  return plainText(label).contains("cpu") &&
         std::ranges::none_of(words, [](const std::string& word) { return isAmong(kOtherMetrics, word); });
}

bool namesMetric(std::string_view label, std::string_view metricName) { return spells(wordsOf(label), metricName); }

SeriesMatches matchSeries(const Imported& imported, const ServiceSettings& settings, const SimulatedView& view,
                          const std::map<std::string, std::string>& told) {
  return Matcher(imported, settings, view, told).match();
}

}  // namespace scalecalc
