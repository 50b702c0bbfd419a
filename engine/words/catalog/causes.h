#pragma once

#include "engine/words/text.h"

// What takes capacity away in an incident, and the response time.
namespace scalecalc::msg {

inline constexpr Message<3> kCauseReset{
    "At {0} the desired count was reset from {1} to {2}, with no scaling activity.",
    "{0} に、スケーリングのアクティビティなしで希望数が {1} から {2} にリセットされました。"};
inline constexpr Message<3> kCauseDeployment{"At {0} a deployment reset the desired count from {1} to {2}.",
                                             "{0} に、デプロイで希望数が {1} から {2} にリセットされました。"};
inline constexpr Message<2> kCauseOverload{
    "From {0} the service was overloaded, and from {1} it failed its health checks.",
    "{0} から過負荷になり、{1} からヘルスチェックに失敗しました。"};
inline constexpr Message<1> kCauseUnhealthy{"From {0} the service failed its health checks.",
                                            "{0} からヘルスチェックに失敗しました。"};
inline constexpr Message<1> kKilled{"They replaced {0}.", "そのため {0}が置き換えられました。"};
inline constexpr Message<3> kKilledAndRunningFell{
    "They replaced {0}, and the running count fell from {1} to {2}.",
    "そのため {0}が置き換えられ、実行中の数は {1} から {2} に減りました。"};
inline constexpr Message<3> kKilledAndHealthyFell{"They replaced {0}, and the healthy count fell from {1} to {2}.",
                                                  "そのため {0}が置き換えられ、正常な数は {1} から {2} に減りました。"};

inline constexpr Label kPartReplacing{"replacing the unhealthy", "異常による置き換え"};
inline constexpr Label kPartReset{"undoing the reset", "リセットからの回復"};
inline constexpr Label kBecauseReplacing{"Health checks took capacity away while it was needed.",
                                         "必要な最中に、ヘルスチェックで容量が失われました。"};
inline constexpr Label kBecauseReset{"Scaling had to win back the count that it had.",
                                     "元の数までスケールアウトし直す必要がありました。"};

inline constexpr Message<2> kRoseAsCountFell{"With fewer running, {0} passed {1}.",
                                             "実行中の数が減り、{0} が {1} を超えました。"};
inline constexpr Message<1> kWasReset{"The count was reset, with no scaling activity: {0}.",
                                      "スケーリングのアクティビティなしで数がリセットされました：{0}。"};
inline constexpr Message<1> kChecksReplaced{"Health checks replaced {0}.",
                                            "ヘルスチェックにより {0}が置き換えられました。"};
inline constexpr Message<1> kLastReplaced{"Health checks replaced the last of {0}.",
                                          "ヘルスチェックによる最後の置き換えです（合計 {0}）。"};
inline constexpr Message<1> kActionFailed{"The alarm’s action failed ({0}).",
                                          "アラームのアクションが失敗しました（{0} 回）。"};
inline constexpr Message<1> kAwsSaid{"AWS said: {0}", "AWS のメッセージ：{0}"};

inline constexpr Message<2> kModelMissesIt{
    "The model cannot explain this: it gives {0}, where the files show {1}. So what each change would save is withheld.",
    "モデルではこの障害を説明できません。モデルの結果は {0}、実際は {1}です。そのため、各対策の効果は示しません。"};
inline constexpr Message<1> kWorthTrying{"Worth trying first: {0}.", "まず検討したい対策は「{0}」です。"};

// The remedies.
inline constexpr Label kRemedyHealthCheck{"A more patient health check", "ヘルスチェックの緩和"};
inline constexpr Message<1> kPatientCheck{"A more patient health check: {0} (best case)",
                                          "ヘルスチェックの緩和：{0}（最良の場合）"};
inline constexpr Message<1> kThresholdTo{"unhealthy threshold {0}", "非正常のしきい値 {0}"};
inline constexpr Message<1> kTimeoutTo{"timeout {0}", "タイムアウト {0}"};
inline constexpr Label kRiskHealthCheck{"A task that is really broken takes requests for longer.",
                                        "本当に故障したタスクにも、リクエストが長く届きます。"};
inline constexpr Label kRemedyKeepCount{"Stop resetting the count", "数をリセットしない"};
inline constexpr Label kRiskKeepCount{"The count can then be changed only through the limits.",
                                      "数は上限・下限でしか変えられなくなります。"};

// Their exports.
inline constexpr Message<2> kSetOnTargetGroup{"On the target group “{0}”, set {1}.",
                                              "ターゲットグループ「{0}」に {1} を設定してください。"};
inline constexpr Message<1> kSetOnUnknownCheck{
    "The files name no target group. Set {0} on yours, or raise “retries” in the container’s health check.",
    "ファイルにターゲットグループの名前がありません。お使いのものに {0} を設定するか、コンテナのヘルスチェックの「retries」を増やしてください。"};
inline constexpr Message<1> kKeepCountInTerraform{
    "Add this to the resource, so that no apply resets its count: {0}",
    "apply で数がリセットされないよう、リソースに次を加えてください：{0}"};
inline constexpr Message<1> kKeepCountInTemplate{"Leave {0} out of the resource, so that no update resets its count.",
                                                 "更新で数がリセットされないよう、リソースから {0} を外してください。"};
inline constexpr Message<1> kKeepCountInCommands{
    "Leave {0} out of the command that deploys it, so that it keeps its count.",
    "数が維持されるよう、デプロイのコマンドから {0} を外してください。"};

// The response time.
inline constexpr Label kResponseTimeLane{"Response, s", "応答時間（秒）"};
inline constexpr Label kResponseTime{"The response time", "応答時間"};
inline constexpr Label kMeanStatistic{"mean", "平均"};
inline constexpr Message<1> kInSeconds{"{0} s", "{0} 秒"};
inline constexpr Message<1> kInMilliseconds{"{0} ms", "{0} ミリ秒"};
inline constexpr Message<2> kResponsePeaked{"{0} peaked at {1}.", "{0}は最大 {1}でした。"};
inline constexpr Message<3> kResponsePeakedFrom{"{0} peaked at {1}, against {2} before.",
                                                "{0}は最大 {1}でした（直前は {2}）。"};
inline constexpr Message<1> kImpactUnhealthy{"Targets unhealthy at once, at most: {0}.",
                                             "同時に異常だったターゲットは最大 {0} 個です。"};
inline constexpr Label kLatencyGoal{"Response time goal", "応答時間の目標"};
inline constexpr Message<1> kNotALatency{
    "“{0}” is not a response time. Give its unit, as in 300ms or 2s.",
    "「{0}」は応答時間として読めません。300ms や 2s のように単位を付けてください。"};
inline constexpr Message<1> kGoalNeedsSeries{
    "The goal of {0} cannot be judged: that takes TargetResponseTime and the CPU.",
    "目標 {0}の判定には、TargetResponseTime と CPU が必要です。"};
inline constexpr Message<3> kGoalNeverBroke{
    "The goal of {0} held in all {1} periods, at up to {2} % CPU. Nothing shows where it would break.",
    "目標 {0}は、CPU {2} % までの全 {1} 期間で守られました。どこで破れるかは分かりません。"};
inline constexpr Message<3> kGoalBrokeAtAnyCpu{
    "The goal of {0} broke in {1} of {2} periods, and the CPU does not explain which.",
    "目標 {0}は {2} 期間のうち {1} 期間で破れましたが、CPU では説明できません。"};
inline constexpr Message<4> kGoalBrokeAbove{
    "The goal of {0} broke above {1} % CPU, in {2} of the {3} periods that went there.",
    "目標 {0}が破れたのは CPU が {1} % を超えたときで、該当する {3} 期間のうち {2} 期間です。"};

}  // namespace scalecalc::msg
