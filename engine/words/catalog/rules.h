#pragma once

#include "engine/words/text.h"

// What the rules of `check` find, and their fixes.
namespace scalecalc::msg {

inline constexpr Label kRuleCannotScaleOut{"No policy can scale out", "スケールアウトできるポリシーがない"};
inline constexpr Label kRuleCannotWake{"It cannot scale out from 0", "0 からスケールアウトできない"};
inline constexpr Label kRuleCannotScaleIn{"Nothing scales in", "スケールインするものがない"};
inline constexpr Label kRuleFlapping{"A steady load is scaled out and in for ever",
                                     "一定の負荷でスケールアウトとスケールインを繰り返す"};
inline constexpr Label kRuleMetricIgnoresCount{"The tracked metric does not fall as the count rises",
                                               "追跡しているメトリクスが、数を増やしても下がらない"};
inline constexpr Label kRuleThinHeadroom{"The CPU target leaves little room", "CPU のターゲット値に余裕がない"};
inline constexpr Label kRuleCooldownOmitted{"Terraform will send a cooldown of 0",
                                            "Terraform がクールダウンに 0 を送る"};
inline constexpr Label kRuleScheduleNeverRuns{"A schedule never runs", "実行されないスケジュールがある"};
inline constexpr Label kRuleScheduleNeverRestored{"No schedule restores a limit",
                                                  "最小数や最大数を元に戻すスケジュールがない"};
inline constexpr Label kRuleMemoryHoldsScaleIn{"Memory can hold scale-in back",
                                               "メモリがスケールインを止めることがある"};
inline constexpr Label kRuleNotModelled{"Some settings are not modelled", "モデルに含まれない設定がある"};
inline constexpr Label kRuleInvalidSettings{"AWS would refuse a setting", "AWS が受け付けない設定がある"};
inline constexpr Label kRuleUnreachableStep{"A step can never apply", "適用されないステップがある"};
inline constexpr Label kRuleTooFewToWake{"A few messages do not wake it", "少数のメッセージでは起動しない"};
inline constexpr Label kRuleQueueAsleep{"An idle queue stops reporting", "使われていないキューのメトリクスが止まる"};
inline constexpr Label kRuleLaunchesAbandoned{"Every launch is abandoned", "起動がすべて中止される"};
inline constexpr Label kRuleRetriesOvershoot{"Retries make it overshoot", "リトライで増えすぎる"};
inline constexpr Label kRuleMaximumReached{"The maximum stops scale-out", "最大数でスケールアウトが止まる"};
inline constexpr Label kRuleMinimumNeverRestored{"A raised minimum holds tasks to the end",
                                                 "上げた最小数が最後まで残る"};
inline constexpr Label kRulePolicyBlocks{"One policy blocks scale-in", "1 つのポリシーがスケールインを止める"};
inline constexpr Label kRuleStuck{"The count sticks above the minimum", "最小数より多いまま止まる"};
inline constexpr Label kRuleHeldByDeployment{"A deployment holds back scale-in", "デプロイがスケールインを止める"};
inline constexpr Label kRuleHeldBySuspension{"A suspension holds back scaling", "一時停止がスケーリングを止める"};
inline constexpr Label kRuleHeldByCooldown{"Simple policies wait between actions",
                                           "シンプルスケーリングがアクションの間で待つ"};
inline constexpr Label kRuleSuspectInput{"An input may not be what was meant", "意図と違うかもしれない入力がある"};
inline constexpr Label kRuleSlowerScaleOut{"The change slows scale-out", "この変更でスケールアウトが遅くなる"};
inline constexpr Label kRuleSlowerScaleIn{"The change slows scale-in", "この変更でスケールインが遅くなる"};
inline constexpr Label kRuleLessHeadroom{"The change leaves less room for a sudden load",
                                         "この変更で急な負荷への余裕が減る"};

inline constexpr Message<1> kLimitsAreEqual{
    "The minimum and the maximum are both {0}, so no policy can scale out.",
    "最小数と最大数がどちらも {0} のため、どのポリシーもスケールアウトできません。"};
inline constexpr Label kFixOpenLimits{"Raise the maximum, or remove the policies if the count is meant to be fixed.",
                                      "最大数を上げてください。数を固定したい場合は、ポリシーを削除してください。"};
inline constexpr Label kScaleOutSuspended{
    "Scale-out is suspended, so the count stays as it is however high the load goes.",
    "スケールアウトが一時停止されているため、負荷がどれだけ増えても数は変わりません。"};
inline constexpr Label kScaleInSuspended{"Scale-in is suspended, so the count stays at its peak.",
                                         "スケールインが一時停止されているため、数はピークのまま残ります。"};
inline constexpr Message<1> kSchedulesSuspended{
    "Scheduled scaling is suspended, so “{0}” never runs.",
    "スケジュールされたスケーリングが一時停止されているため、「{0}」は実行されません。"};
inline constexpr Label kFixResume{"Remove the suspension.", "一時停止を解除してください。"};
inline constexpr Label kNothingAdds{"No policy can raise the count, however high the load goes.",
                                    "負荷がどれだけ増えても、数を増やせるポリシーがありません。"};
inline constexpr Label kNothingRemoves{"Nothing can lower the count, so it stays at its peak.",
                                       "数を減らせるものがないため、数はピークのまま残ります。"};
inline constexpr Message<3> kTargetOutOfReach{"The target of “{0}” is {1}, and its metric never reads above {2}.",
                                              "「{0}」のターゲット値は {1} ですが、メトリクスは {2} を超えません。"};
inline constexpr Message<2> kStepsOutOfReach{
    "“{0}” needs a reading above {1}, which its metric cannot have. A step’s bounds count from the alarm’s threshold.",
    "「{0}」には {1} を超える値が必要ですが、メトリクスはそこまで上がりません。ステップの範囲はアラームのしきい値からの差です。"};
inline constexpr Message<3> kStepNeedsReading{
    "A step of “{0}” applies only when {1} reads {2}, which it cannot.",
    "「{0}」のあるステップは {1} が {2} のときだけ適用されますが、その値にはなりません。"};
inline constexpr Label kFixBoundsFromThreshold{
    "Write the bounds as distances from the threshold, in the metric’s unit.",
    "範囲は、メトリクスの単位でしきい値からの差として書いてください。"};
inline constexpr Message<3> kScheduleCrossesLimits{
    "“{0}” would make the minimum {1} and the maximum {2}, so AWS refuses it.",
    "「{0}」は最小数を {1}、最大数を {2} にしようとするため、AWS に拒否されます。"};
inline constexpr Label kFixSetBothLimits{"Have it set both limits.", "最小数と最大数の両方を設定してください。"};
inline constexpr Label kTheCooldown{"the cooldown", "クールダウン"};
inline constexpr Label kFixStepAbove{"Give the first step a lower bound of 0, and the last no upper bound.",
                                     "最初のステップの下限を 0 にし、最後のステップの上限をなくしてください。"};
inline constexpr Label kFixStepBelow{"Give the first step an upper bound of 0, and the last no lower bound.",
                                     "最初のステップの上限を 0 にし、最後のステップの下限をなくしてください。"};
inline constexpr Label kFixAddScaleOut{"Add a policy that scales out, or check the sign of the adjustment.",
                                       "スケールアウトするポリシーを追加するか、調整値の符号を確認してください。"};
inline constexpr Message<1> kUnknownAtZero{
    "The files do not say whether {0} reports at a count of 0.",
    "数が 0 のときに {0} のデータが出るかどうかは、ファイルからは分かりません。"};
inline constexpr Message<1> kUnknownIfFalls{"The files do not say whether {0} falls as the count rises.",
                                            "数を増やすと {0} が下がるかどうかは、ファイルからは分かりません。"};
inline constexpr Message<5> kFlaps{
    "A steady load at which {0} reads {1} on a count of {2} never settles: the count goes down to {3} and up again, about every {4}.",
    "数が {2} で {0} が {1} になる一定の負荷では、数が落ち着きません。約 {4}ごとに {3} まで減っては増えます。"};
inline constexpr Label kFixFlapping{
    "Move the two thresholds apart, or use smaller steps or longer cooldowns. Target tracking avoids this by itself.",
    "2 つのしきい値を離すか、ステップを小さく、またはクールダウンを長くしてください。ターゲット追跡ならこの問題を避けられます。"};
inline constexpr Label kFixTrackShare{
    "Track CPU or requests per target, or use this metric in a step policy.",
    "CPU かターゲットあたりのリクエスト数を追跡するか、このメトリクスはステップスケーリングで使ってください。"};
inline constexpr Message<2> kHeadroomIsThin{
    "At a CPU target of {0}, a sudden {1} % more load saturates it, and help takes minutes.",
    "CPU のターゲット値が {0} のため、負荷が急に {1} % 増えると飽和します。スケールアウトには数分かかります。"};
inline constexpr Label kFixLowerTarget{"Lower the target. At 70 % it absorbs a sudden 43 % more.",
                                       "ターゲット値を下げてください。70 % なら、43 % までの急な増加に耐えます。"};
inline constexpr Message<1> kFixWriteCooldown{"Write out {0}: 300 for AWS’s default, or 0 if that is meant.",
                                              "{0} を明記してください。AWS の既定値なら 300、意図どおりなら 0 です。"};
inline constexpr Message<2> kScheduleUnread{"The schedule “{0}” is not understood. {1}",
                                            "スケジュール「{0}」を解釈できません。{1}"};
inline constexpr Message<2> kScheduleHasNoTime{
    "“{0}” never runs: no time fits both {1} and its start and end.",
    "「{0}」は実行されません。{1} と開始・終了時刻の両方を満たす時刻がありません。"};
inline constexpr Label kFixScheduleTime{"Correct the date, the start or the end, or remove the schedule.",
                                        "日付、開始時刻、終了時刻のいずれかを直すか、スケジュールを削除してください。"};
inline constexpr Message<3> kMinimumStays{
    "“{0}” sets the minimum to {1}, and no later schedule brings it back to {2}.",
    "「{0}」は最小数を {1} にしますが、その後 {2} に戻すスケジュールがありません。"};
inline constexpr Message<3> kMaximumStays{
    "“{0}” lowers the maximum to {1}, and no later schedule brings it back to {2}.",
    "「{0}」は最大数を {1} に下げますが、その後 {2} に戻すスケジュールがありません。"};
inline constexpr Message<1> kFixRestore{"Add a schedule that sets it to {0} again.",
                                        "{0} に戻すスケジュールを追加してください。"};
inline constexpr Message<2> kMemoryVotes{
    "“{0}” must agree to every scale-in, and memory seldom falls with the load. While it reads {1} or more, the count stays.",
    "スケールインには「{0}」の同意も必要ですが、メモリは負荷が下がってもあまり下がりません。{1} 以上の間は数が減りません。"};
inline constexpr Label kFixMemoryOutOnly{"Disable scale-in on this policy, and leave that to the others.",
                                         "このポリシーのスケールインを無効にして、ほかのポリシーに任せてください。"};
inline constexpr Label kFixScaleInOnLoad{
    "Add a policy on CPU or requests, and disable scale-in on this one.",
    "CPU かリクエスト数のポリシーを追加し、このポリシーのスケールインを無効にしてください。"};
inline constexpr Label kFixReplayIt{"Replay the service’s own history to see how near the model comes.",
                                    "サービスの実際の履歴をリプレイすると、モデルとの差を確認できます。"};
inline constexpr Label kFixSlowerOut{
    "If that is not meant, restore the target, the scale-out cooldown, the steps or the maximum.",
    "意図した変更でなければ、ターゲット値、スケールアウトのクールダウン、ステップ、最大数を元に戻してください。"};
inline constexpr Label kFixSlowerIn{
    "If that is not meant, shorten the scale-in cooldown, or scale in by a step policy.",
    "意図した変更でなければ、スケールインのクールダウンを短くするか、ステップスケーリングでスケールインしてください。"};
inline constexpr Label kFixLessHeadroom{"If that is not meant, restore the target or the threshold.",
                                        "意図した変更でなければ、ターゲット値やしきい値を元に戻してください。"};

// Clauses, which follow a service's name.
inline constexpr Message<2> kHeadroomGoes{"it absorbs a sudden {1} times the load, where it absorbed {0}",
                                          "耐えられる急な負荷が {0} 倍から {1} 倍になります"};
inline constexpr Message<2> kMaximumFalls{"the maximum falls from {0} to {1}", "最大数が {0} から {1} に下がります"};
inline constexpr Message<2> kCatchingUpGoes{"catching up with three times the load goes from about {0} to about {1}",
                                            "3 倍の負荷に追いつくまでの時間が約 {0}から約 {1}になります"};
inline constexpr Message<1> kNoLongerCatchesUp{
    "with a maximum of {0} it no longer catches up with three times the load",
    "最大数が {0} のため、3 倍の負荷に追いつけなくなります"};
inline constexpr Message<1> kNowCatchesUp{"it now catches up with three times the load, in about {0}",
                                          "3 倍の負荷に約 {0}で追いつけるようになります"};
inline constexpr Message<3> kScalingInGoes{"scaling in from {0} goes from {1} to {2}",
                                           "{0}からのスケールインが {1}から {2}になります"};
inline constexpr Message<4> kScalingInFromOtherGoes{"scaling in from the maximum ({0} → {1}) goes from {2} to {3}",
                                                    "最大数（{0} → {1}）からのスケールインが {2}から {3}になります"};

}  // namespace scalecalc::msg
