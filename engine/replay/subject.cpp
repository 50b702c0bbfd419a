#include "engine/replay/subject.h"

#include "engine/core/arithmetic.h"
#include "engine/text/catalog/replay.h"
#include "engine/text/format.h"

namespace scalecalc {
namespace {

bool invokes(const RecordedAlarm& alarm, const RecordedPolicy& policy) {
  return std::ranges::contains(policy.alarms, alarm.name) ||
         std::ranges::any_of(alarm.actions, [&](const std::string& action) {
           return std::ranges::contains(policy.references, action) ||
                  action.ends_with("policyName/" + policy.policy.name);
         });
}

void noteManagedAlarm(Subject& subject, const RecordedAlarm& alarm, const Policy& policy) {
  subject.managedAlarms.push_back(&alarm);
  const Model usual = subject.modelFor(&policy);
  const Count datapoints = std::min(alarm.settings.evaluationPeriods, kMostDatapoints);
  // The model has one setting for all policies, so only one policy's alarms can overrule it.
  if (std::ranges::count_if(subject.service.policies, [](const RecordedPolicy& each) { return each.policy.tracks(); }) >
      1)
    return;
  if (alarm.settings.isHigh()) {
    if (datapoints != usual.highAlarmDatapoints) subject.model.highAlarmDatapoints = datapoints;
    return;
  }
  const Micro ratio = std::clamp<Micro>(mulDivRound(kOne, alarm.settings.threshold, policy.target), 1, kOne);
  if (datapoints != usual.lowAlarmDatapoints) subject.model.lowAlarmDatapoints = datapoints;
  if (ratio != usual.lowAlarmRatio) subject.model.lowAlarmRatio = ratio;
}

void addPolicies(Subject& subject, const Dossier& dossier) {
  for (const RecordedPolicy& recorded :
       std::span(subject.service.policies).first(std::min(subject.service.policies.size(), kMostPolicies))) {
    Policy policy = recorded.policy;
    const auto tracksSame = [&](const Policy& other) { return other.tracks() && other.metric == policy.metric; };
    for (int number = 2; policy.tracks() && std::ranges::any_of(subject.policies, tracksSame); ++number)
      policy.metric = recorded.policy.metric + " " + std::to_string(number);
    if (policy.tracks()) subject.sources[policy.metric] = recorded.source;
    const std::size_t before = subject.policies.size();
    for (const RecordedAlarm& alarm : dossier.alarms) {
      if (!invokes(alarm, recorded) || subject.policies.size() >= kMostPolicies) continue;
      if (policy.tracks()) {
        noteManagedAlarm(subject, alarm, policy);
        continue;
      }
      // A policy that several alarms invoke is simulated as one for each.
      policy.metric = alarm.metric;
      policy.alarm = alarm.settings;
      subject.sources.try_emplace(alarm.metric, alarm.source);
      subject.policies.push_back(policy);
    }
    if (subject.policies.size() > before) continue;
    subject.policies.push_back(policy);
    if (!policy.tracks()) subject.warnings.push_back(msg::kNeedsAlarm(excerpt(policy.name)));
  }
  for (const Policy& policy : subject.policies) {
    if (!policy.metric.empty() && !std::ranges::contains(subject.metrics, policy.metric))
      subject.metrics.push_back(policy.metric);
  }
}

std::string roleByLabel(const std::string& label, const std::vector<std::string>& metrics) {
  const std::string loose = looseKey(label);
  if (loose.contains("desired") || loose.contains("希望")) return std::string(kDesiredRole);
  if (loose.contains("running") || loose.contains("inservice") || loose.contains("taskcount") || loose == "tasks")
    return std::string(kRunningRole);
  std::string best(kNoRole);
  std::size_t longest = 0;
  for (const std::string& metric : metrics) {
    const std::string wanted = metric == "memory" ? "mem" : (metric == "requests" ? "request" : looseKey(metric));
    if (wanted.size() <= longest || !loose.contains(wanted)) continue;
    best = metric;
    longest = wanted.size();
  }
  return best;
}

void assignRoles(Subject& subject, const Dossier& dossier, const ReplayOptions& options) {
  const std::string& name = subject.service.name;
  const std::string shortName = name.substr(name.rfind('/') + 1);
  // The user's word, then a label that names the service, then the fuller series.
  const auto rank = [&](const RecordedSeries& series) {
    return std::tuple(options.roles.contains(series.label), series.label.contains(shortName), series.points.size());
  };
  for (const RecordedSeries& series : dossier.series) {
    const auto told = options.roles.find(series.label);
    const std::string role = told != options.roles.end() ? told->second : roleByLabel(series.label, subject.metrics);
    const RecordedSeries* rival = subject.series(role);
    if (role != kNoRole && (rival == nullptr || rank(series) > rank(*rival))) subject.seriesByRole[role] = &series;
  }
  std::vector<const RecordedSeries*> spare;
  for (const RecordedSeries& series : dossier.series) {
    if (!options.roles.contains(series.label) && roleByLabel(series.label, {"cpu", "memory", "requests"}) == kNoRole &&
        roleByLabel(series.label, subject.metrics) == kNoRole)
      spare.push_back(&series);
  }
  if (spare.size() == 1 && subject.metrics.size() == 1 &&
      subject.seriesByRole.try_emplace(subject.metrics.front(), spare.front()).second) {
    subject.warnings.push_back(msg::kOnlySeriesTaken(excerpt(spare.front()->label), excerpt(subject.metrics.front())));
  }
  subject.roles.assign(dossier.series.size(), std::string(kNoRole));
  for (const auto& [role, series] : subject.seriesByRole) subject.roles[series - dossier.series.data()] = role;
}

// With no policy to say what matters, one series becomes the load.
void adoptLoad(Subject& subject, const Dossier& dossier, const ReplayOptions& options) {
  subject.metrics = {"load"};
  if (std::ranges::any_of(options.roles, [](const auto& role) { return role.second == "load"; })) return;
  const RecordedSeries* best = nullptr;
  for (const RecordedSeries& series : dossier.series) {
    const std::string role = roleByLabel(series.label, {"cpu"});
    if (!options.roles.contains(series.label) && (role == "cpu" || (role == kNoRole && best == nullptr)))
      best = &series;
  }
  if (best != nullptr) subject.seriesByRole["load"] = best;
}

}  // namespace

bool followsCount(std::string_view metric) {
  const std::string loose = looseKey(metric);
  return std::ranges::any_of(std::initializer_list<std::string_view>{"cpu", "memory", "requests", "network", "pertask",
                                                                     "pertarget", "perinstance", "utilization", "load"},
                             [&](std::string_view part) { return loose.contains(part); });
}

const RecordedSeries* Subject::series(std::string_view role) const {
  const auto found = seriesByRole.find(role);
  return found != seriesByRole.end() ? found->second : nullptr;
}

const Policy* Subject::policyOf(const RecordedActivity& activity) const {
  if (const auto named = std::ranges::find(policies, activity.policy, &Policy::name); named != policies.end())
    return &*named;
  // CloudFormation puts the logical id into the name that it makes up.
  for (const Policy& policy : policies) {
    if (service.fromTemplate && !policy.name.empty() && activity.policy.contains(policy.name)) return &policy;
  }
  const bool managed = activity.alarm.starts_with("TargetTracking-");
  return service.fromTemplate && managed && std::ranges::count_if(policies, &Policy::tracks) == 1
             ? &*std::ranges::find_if(policies, &Policy::tracks)
             : nullptr;
}

bool Subject::isHighResolution(std::string_view metric) const {
  const auto fastAlarm = [&](const Policy& each) {
    return each.metric == metric && each.alarm.periodSeconds % kMinute != 0 &&
           each.alarm.periodSeconds % kHighResolutionSeconds == 0;
  };
  return (service.platform == Platform::Ecs && std::ranges::any_of(policies, fastAlarm)) ||
         std::ranges::any_of(service.policies, [&](const RecordedPolicy& each) {
           return each.highResolution && each.policy.metric == metric;
         });
}

Model Subject::modelFor(const Policy* policy) const {
  ModelSettings settings = model;
  if (policy != nullptr && isHighResolution(policy->metric)) settings.periodSeconds = kHighResolutionSeconds;
  return modelOf(settings, service.platform);
}

std::vector<const RecordedService*> candidatesOf(const Dossier& dossier) {
  std::vector<const RecordedService*> candidates;
  candidates.reserve(dossier.services.size());
  for (const RecordedService& service : dossier.services) candidates.push_back(&service);
  std::ranges::sort(candidates, {}, [](const RecordedService* each) {
    return std::tuple(-std::ssize(each->activities), -std::ssize(each->policies), std::string_view(each->name));
  });
  return candidates;
}

Subject subjectOf(const Dossier& dossier, const RecordedService* chosen, const ReplayOptions& options) {
  Subject subject{chosen != nullptr ? *chosen : RecordedService()};
  // A template does not know the names that AWS will use, so it goes with the logs if it is the only one that could.
  const auto configures = [&](const RecordedService& each) {
    return each.fromTemplate && &each != chosen && each.platform == subject.service.platform;
  };
  if (chosen != nullptr && !chosen->fromTemplate && chosen->policies.empty() &&
      std::ranges::count_if(dossier.services, configures) == 1) {
    const RecordedService& configured = *std::ranges::find_if(dossier.services, configures);
    absorb(subject.service, configured);
    subject.service.fromTemplate = true;
    subject.warnings.push_back(msg::kTemplatePaired(excerpt(configured.name), excerpt(chosen->name)));
  }
  addPolicies(subject, dossier);
  if (subject.metrics.empty() && !dossier.series.empty()) adoptLoad(subject, dossier, options);
  assignRoles(subject, dossier, options);
  return subject;
}

}  // namespace scalecalc
