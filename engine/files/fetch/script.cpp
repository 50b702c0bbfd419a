#include "engine/files/fetch/script.h"

#include "engine/base/text/format.h"
#include "engine/base/text/shell_words.h"
#include "engine/files/fetch/calls.h"
#include "engine/words/catalog/fetch.h"

namespace scalecalc {

namespace {

// In a call's values these enclose shell code. No name that a user types has them.
constexpr char kCodeMark = '\x01';

std::string code(const std::string& shell) { return kCodeMark + shell + kCodeMark; }

std::string withCode(std::string_view value) {
  std::string word;
  bool isCode = true;
  for (const std::string_view piece : splitAt(value, kCodeMark)) {
    isCode = !isCode;
    if (!piece.empty()) word += isCode ? "\"" + std::string(piece) + "\"" : shellWord(piece);
  }
  return word;
}

// Every policy has alarms, and an alarm holds the query for its own metric.
std::string queriesOfAlarm(Seconds finestPeriodSeconds) {
  const std::string period = "max([min([Period || to_number('60'), to_number('60')]), to_number('" +
                             std::to_string(finestPeriodSeconds) + "')])";
  const std::string plain =
      "[{Id: 'm1', Label: join(' ', [[MetricName], Dimensions[].Value, [Statistic || ExtendedStatistic]][]), "
      "MetricStat: {Metric: {Namespace: Namespace, MetricName: MetricName, Dimensions: Dimensions}, Period: " +
      period + ", Stat: Statistic || ExtendedStatistic}}]";
  const std::string math = "(Metrics && map(&merge(@, MetricStat && {MetricStat: merge(MetricStat, {Period: " + period +
                           "})} || @), Metrics))";
  return "MetricAlarms[0] | " + math + " || " + plain;
}

constexpr const char* kQueueOfAlarm =
    "MetricAlarms[0] | [Dimensions, Metrics[].MetricStat.Metric.Dimensions][][] | [?Name=='QueueName'].Value | [0]";

// JSON would escape the mark of code, so the queries are made with bars in its place.
std::string withBarsAsCode(const Json& queries) {
  std::string text = printJson(queries);
  std::ranges::replace(text, '|', kCodeMark);
  return text;
}

class ScriptWriter {
 public:
  ScriptWriter(const FetchTarget& target, const ScriptOptions& options)
      : target_(target), options_(options), calls_(describingCalls(target)), owner_(calls_[0]), policies_(calls_[1]) {}

  std::string write() {
    // In a subshell, so that stopping does not close the terminal that it was pasted into.
    script_ = "(\nset -C\nexport AWS_PAGER=\n";
    if (!options_.profile.empty()) script_ += "export AWS_PROFILE=" + shellWord(options_.profile) + "\n";
    writeStart();

    remark(msg::kConfigurationExpires);
    for (const AwsCall& call : calls_) {
      if (call.file == "activities") {
        script_ += saved(alarmsCall("arn:" + target_.partition + ":autoscaling:"));
        remark(msg::kActivitiesExpire);
      }
      script_ += saved(call);
    }
    if (traitsOf(target_.owner.platform).hasScalableTarget) {
      script_ += "if definition=$(" + picked(owner_, "services[0].taskDefinition") + "); then\n  " +
                 saved(taskDefinitionCall(code("$definition"))) + "fi\n";
    }
    remark(msg::kMetricsExpire);
    script_ += saved(metricsCall(target_, printJson(usualQueries(target_)), "metrics"));
    writeAlarms();
    writeLoadBalancers();
    writeForecast();
    if (traitsOf(target_.owner.platform).mayRunOnHosts()) writeHosts();
    return script_ + "pwd\n! rm .failed 2>/dev/null\n)\n";
  }

 private:
  const PlatformNames& names() const { return namesOf(target_.owner.platform); }
  void remark(const Text& text) { script_ += shellRemark(text.in(options_.language)); }
  std::string stop(const Text& reason) const {
    return "{ echo " + shellWord(oneLine(reason.in(options_.language))) + " >&2; exit 2; }\n";
  }

  std::string argumentsOf(const AwsCall& call) const {
    std::string line;
    for (const std::string& word : call.arguments(target_)) line += " " + withCode(word);
    return line;
  }
  std::string saved(const AwsCall& call) const {
    return "save " + withCode(call.file + ".json") + argumentsOf(call) + "\n";
  }
  std::string picked(const AwsCall& call, const std::string& query, const char* format = "text") const {
    return "aws" + argumentsOf(call) + shellFlag("query", query) + " --output " + format;
  }

  // A failure is noted in a file, since the loops below run in subshells of their own.
  void writeStart() {
    script_ += "[ \"$(" + picked(owner_, "length(" + std::string(names().describedOwners) + ")") + ")\" != 0 ] || " +
               stop(msg::kNothingByThatName(excerpt(target_.owner.name)));
    if (options_.folder.empty()) {
      const std::string usual = usualFolderOf(target_);
      script_ += "out=" + usual + " n=1\nwhile [ -e \"$out\" ]; do n=$((n + 1)); out=" + usual + "-$n; done\n";
    } else {
      script_ += "out=" + shellWord(options_.folder) + "\n[ -z \"$(ls -A -- \"$out\" 2>/dev/null)\" ] || " +
                 stop(msg::kFolderNotEmpty(options_.folder));
    }
    script_ +=
        "mkdir -p -- \"$out\" && CDPATH='' cd -- \"$out\" || exit 2\n"
        "save() { file=$1; shift; aws \"$@\" --output json >\"$file\" </dev/null || { rm \"$file\"; touch .failed; }; }\n";
  }

  void writeAlarms() {
    const AwsCall described{"", "cloudwatch", "describe-alarms", {{"alarm-names", code("$alarm")}}};
    remark(msg::kHistoryExpires);
    script_ += "n=0\n" + picked(policies_, "ScalingPolicies[].[PolicyARN]") + " | while IFS= read -r policy; do\n";
    script_ += "  " + picked(alarmsCall(code("$policy")), "MetricAlarms[].[AlarmName]") + "\n";
    script_ += "done | while IFS= read -r alarm; do\n  n=$((n + 1))\n";
    script_ += "  queries=$(" + picked(described, queriesOfAlarm(target_.finestPeriodSeconds), "json") + ")\n";
    script_ += "  " + saved(metricsCall(target_, code("$queries"), "metrics-" + code("$n")));
    script_ += "  " + saved(alarmHistoryCall(target_, code("$alarm"), "alarm-history-" + code("$n")));
    script_ += "  case $alarm in *-AlarmLow-*) ;; *)\n    " +
               saved(alarmActionsCall(target_, code("$alarm"), "alarm-actions-" + code("$n"))) + "  esac\n";
    script_ += "  queue=$(" + picked(described, kQueueOfAlarm) + ")\n";
    script_ += "  [ \"${queue:-None}\" = None ] || [ -e queue.json ] || " +
               saved(metricsCall(target_, withBarsAsCode(queueQueries(target_, "|$queue|")), "queue")) + "done\n";
  }

  void writeLoadBalancers() {
    const std::string groups(names().targetGroupsQuery);
    const Json queries = loadBalancerQueries(target_, "|${balancer#*/}|", "|${group##*:}|");
    const AwsCall described = targetGroupCall(code("$group"), "target-group-" + code("$n"));
    remark(msg::kRequestsAndErrors);
    script_ += "n=0\n" + picked(owner_, groups) + " | while IFS= read -r group; do\n  n=$((n + 1))\n";
    script_ += "  " + saved(described);
    script_ += "  " + saved(targetGroupAttributesCall(code("$group"), "target-group-attributes-" + code("$n")));
    script_ += "  balancer=$(" + picked(described, "TargetGroups[0].LoadBalancerArns[0]") + ")\n";
    script_ += "  case $balancer in *loadbalancer/app/*) ;; *) continue ;; esac\n";
    script_ += "  " + saved(metricsCall(target_, withBarsAsCode(queries), "requests-" + code("$n"))) + "done\n";
  }

  void writeForecast() {
    const std::string query =
        "ScalingPolicies[?(PredictiveScalingPolicyConfiguration || PredictiveScalingConfiguration).Mode=='ForecastAndScale'].[PolicyName] | [:1]";
    script_ += picked(policies_, query) + " | while IFS= read -r policy; do\n  " +
               saved(forecastCall(target_, code("$policy"))) + "done\n";
  }

  // Each loop runs once, or not at all where there is no such thing.
  void writeHosts() {
    const AwsCall provider = providerCall(code("$provider"));
    const std::vector<AwsCall> group = hostGroupCalls(code("${hosts#*autoScalingGroupName/}"));
    const AwsCall list = hostListCall(target_, code("$instance"));
    const auto eachOf = [&](const AwsCall& call, const std::string& query, const std::string& variable) {
      return picked(call, query + " | [:1].[@]") + " | grep -vx None | while IFS= read -r " + variable + "; do\n";
    };
    script_ += eachOf(owner_, "services[].capacityProviderStrategy[].capacityProvider | [?!starts_with(@, 'FARGATE')]",
                      "provider");
    script_ += "  " + saved(provider);
    script_ += "  " + saved(metricsCall(target_, withBarsAsCode(reservationQueries(target_, "|$provider|")),
                                        "metrics-of-hosts"));
    script_ += "  " + eachOf(provider, "capacityProviders[].autoScalingGroupProvider.autoScalingGroupArn", "hosts");
    for (const AwsCall& call : group) script_ += "    " + saved(call);
    script_ += "    " + eachOf(group.front(), "AutoScalingGroups[].Instances[].InstanceId", "instance");
    script_ += "      " + eachOf(list, "containerInstanceArns", "host");
    script_ += "        " + saved(list) + "        " + saved(hostSizeCall(target_, code("$host"))) +
               "      done\n    done\n  done\ndone\n";
  }

  const FetchTarget& target_;
  const ScriptOptions& options_;
  std::vector<AwsCall> calls_;
  const AwsCall& owner_;
  const AwsCall& policies_;
  std::string script_;
};

}  // namespace

std::string fetchScriptOf(const FetchTarget& target, const ScriptOptions& options) {
  return ScriptWriter(target, options).write();
}

}  // namespace scalecalc
