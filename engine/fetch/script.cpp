#include "engine/fetch/script.h"

#include "engine/fetch/calls.h"
#include "engine/text/catalog/fetch.h"
#include "engine/text/shell_words.h"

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

class ScriptWriter {
 public:
  ScriptWriter(const FetchTarget& target, Language language)
      : target_(target), language_(language), calls_(describingCalls(target)) {}

  std::string write() {
    remark(msg::kConfigurationExpires);
    for (const AwsCall& call : calls_) {
      if (call.file == "activities") {
        script_ += saved(alarmsCall("arn:" + target_.partition + ":autoscaling:"));
        remark(msg::kActivitiesExpire);
      }
      script_ += saved(call);
    }
    if (target_.owner.platform == Platform::Ecs)
      script_ += saved(taskDefinitionCall(code("$(" + picked(calls_[1], "services[0].taskDefinition") + ")")));
    remark(msg::kMetricsExpire);
    script_ += saved(metricsCall(target_, printJson(usualQueries(target_)), "metrics"));
    writeAlarms();
    writeLoadBalancers();
    return script_;
  }

 private:
  void remark(const Text& text) { script_ += shellRemark(text.in(language_)); }

  std::string command(const AwsCall& call) const {
    std::string line = "aws";
    for (const std::string& word : call.arguments(target_)) line += " " + withCode(word);
    return line;
  }
  std::string saved(const AwsCall& call) const {
    return command(call) + " --output json > " + withCode(call.file + ".json") + "\n";
  }
  std::string picked(const AwsCall& call, const std::string& query, const char* format = "text") const {
    return command(call) + shellFlag("query", query) + " --output " + format;
  }

  // Every policy has alarms, and an alarm holds the query for its own metric.
  void writeAlarms() {
    const std::string query =
        "MetricAlarms[0] | Metrics || [{Id: 'm1', Label: join(' ', [[MetricName], Dimensions[].Value, [Statistic || ExtendedStatistic]][]), "
        "MetricStat: {Metric: {Namespace: Namespace, MetricName: MetricName, Dimensions: Dimensions}, Period: max([min([Period, to_number('60')]), to_number('" +
        std::to_string(target_.finestPeriodSeconds) + "')]), Stat: Statistic || ExtendedStatistic}}]";
    const AwsCall described{"", "cloudwatch", "describe-alarms", {{"alarm-names", code("$alarm")}}};
    remark(msg::kHistoryExpires);
    script_ += "n=0\n" + picked(calls_[0], "ScalingPolicies[].[PolicyARN]") + " | while IFS= read -r policy; do\n  " +
               picked(alarmsCall(code("$policy")), "MetricAlarms[].[AlarmName]") +
               "\ndone | while IFS= read -r alarm; do\n  n=$((n + 1))\n" + "  queries=$(" +
               picked(described, query, "json") + ")\n  " +
               saved(metricsCall(target_, code("$queries"), "metrics-" + code("$n"))) + "  " +
               saved(alarmHistoryCall(target_, code("$alarm"), "alarm-history-" + code("$n"))) + "done\n";
  }

  void writeLoadBalancers() {
    const char* groups = target_.owner.platform == Platform::Ecs
                             ? "services[].loadBalancers[?targetGroupArn][].[targetGroupArn]"
                             : "AutoScalingGroups[].TargetGroupARNs[].[@]";
    // JSON would escape the mark, so it is put in afterwards.
    std::string queries = printJson(loadBalancerQueries(target_, "|${balancer#*/}|", "|${group##*:}|"));
    std::ranges::replace(queries, '|', kCodeMark);
    remark(msg::kRequestsAndErrors);
    script_ += "n=0\n" + picked(calls_[1], groups) + " | while IFS= read -r group; do\n  n=$((n + 1))\n  balancer=$(" +
               picked(targetGroupCall(code("$group"), ""), "TargetGroups[0].LoadBalancerArns[0]") + ")\n  " +
               saved(metricsCall(target_, queries, "requests-" + code("$n"))) + "done\n";
  }

  const FetchTarget& target_;
  Language language_;
  std::vector<AwsCall> calls_;  // The policies, then the service or group.
  std::string script_;
};

}  // namespace

std::string fetchScriptOf(const FetchTarget& target, Language language) {
  return ScriptWriter(target, language).write();
}

}  // namespace scalecalc
