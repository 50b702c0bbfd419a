#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

// Why nothing happened.
inline constexpr Label kWhyNoPolicy{"There is no policy, so no alarm changes the count.",
                                    "ポリシーがないため、アラームで数が変わることはありません。"};
inline constexpr Message<3> kWhyAlarmQuiet{"{0} is {1}, so the alarm “{2}” is off.",
                                           "{0} は {1} のため、アラーム「{2}」はアラーム状態ではありません。"};
inline constexpr Message<2> kWhyAtTarget{
    "{0} is {1}, exactly the target, and scale-out needs more than that.",
    "{0} は {1} でターゲット値ちょうどです。スケールアウトはこの値を超えたときに起こります。"};
inline constexpr Message<4> kWhyBetween{
    "{0} is {1}, between the low threshold of {2} and the target of {3}, so neither alarm fires.",
    "{0} は {1} で、下限しきい値 {2} とターゲット値 {3} の間にあるため、どちらのアラームもアラーム状態になりません。"};
inline constexpr Message<2> kWhyScaleInDisabled{"{0} is only {1}, but its policy has scale-in disabled.",
                                                "{0} は {1} と低いものの、このポリシーはスケールインが無効です。"};
inline constexpr Message<1> kWhyNoData{
    "{0} has no datapoint. Missing data is not read as a low load, so nothing scales.",
    "{0} のデータポイントがありません。データの欠落は低負荷とはみなされないため、スケーリングは起きません。"};
inline constexpr Message<5> kWhyAlarmFilling{
    "{0} is {1}, but the alarm “{2}” has {3} of {4} datapoints.",
    "{0} は {1} ですが、アラーム「{2}」のデータポイントは {4} 個中 {3} 個です。"};
inline constexpr Message<5> kWhyLowFilling{
    "{0} is {1}, under the low threshold of {2}, but the low alarm has {3} of {4} datapoints.",
    "{0} は {1} で下限しきい値 {2} を下回っていますが、下限アラームのデータポイントは {4} 個中 {3} 個です。"};
inline constexpr Message<5> kWhyHighFilling{
    "{0} is {1}, above the target of {2}, but the high alarm has {3} of {4} datapoints.",
    "{0} は {1} でターゲット値 {2} を超えていますが、上限アラームのデータポイントは {4} 個中 {3} 個です。"};
inline constexpr Message<2> kWhyNoStep{"The alarm of “{0}” is on, but at {1} its adjustment changes nothing.",
                                       "「{0}」はアラーム状態ですが、値が {1} のときの調整では数が変わりません。"};
inline constexpr Message<1> kWhyAtMinimum{"An alarm asks for scale-in, but the count is at the minimum of {0}.",
                                          "スケールインのアラームが出ていますが、すでに最小数の {0} です。"};
inline constexpr Message<3> kWhyAlreadyRemoved{
    "“{0}” asks for {1}, counting from {2} with those still terminating, so it removes no more.",
    "「{0}」は終了中のものを含む {2} から数えて {1} を求めるため、これ以上は減らしません。"};
inline constexpr Message<3> kWhyBlocks{
    "{0} at {1} is not under {2}, and scale-in needs every policy to agree.",
    "{0} が {1} で、{2} を下回っていないため、スケールインできません。スケールインにはすべてのポリシーが条件を満たす必要があります。"};
inline constexpr Message<3> kWhyOneFewer{"One {0} fewer would pass the target of “{1}”: {2}.",
                                         "{0}を 1 つ減らすと「{1}」のターゲット値を超えてしまいます（{2}）。"};
inline constexpr Message<2> kWhyAwaiting{"The alarm of “{0}” is on, and invokes it again at {1}.",
                                         "「{0}」はアラーム状態で、次の呼び出しは {1} です。"};
inline constexpr Message<1> kWhyScaleInCooldown{"Scale-in is due, but is in cooldown until {0}.",
                                                "スケールインの条件は満たしていますが、{0} までクールダウン中です。"};
inline constexpr Message<1> kWhyWarmupHolds{
    "Scale-in is due, but waits until the new instances have warmed up at {0}.",
    "スケールインの条件は満たしていますが、新しいインスタンスのウォームアップが終わる {0} まで待ちます。"};
inline constexpr Message<1> kWhyDeployment{
    "Scale-in is due, but a deployment holds it back until {0}.",
    "スケールインの条件は満たしていますが、デプロイが終わる {0} まで止められています。"};
inline constexpr Message<3> kWhyEnough{"“{0}” asks for no more than the desired {1}: {2}.",
                                       "「{0}」が求める数は、希望数の {1} を超えません（{2}）。"};
inline constexpr Message<4> kWhyScaleOutCooldown{
    "Scale-out cooldown until {0}: only a count above {1} goes through, and “{2}” asks for no more ({3}).",
    "{0} までスケールアウトのクールダウン中で、{1} を超える数しか反映されません。「{2}」の計算は {3} です。"};
inline constexpr Message<4> kWhyWarmupCounts{
    "Instances that warm up until {0} already count towards the desired {1}, and “{2}” asks for no more ({3}).",
    "{0} までウォームアップ中のインスタンスも、希望数の {1} に含まれます。「{2}」の計算は {3} です。"};
inline constexpr Message<2> kWhyInProgress{
    "The alarm of “{0}” is on, but a scaling activity is still in progress. Simple policies wait until {1}.",
    "「{0}」はアラーム状態ですが、前のスケーリングアクティビティが進行中です。シンプルスケーリングポリシーは {1} まで待ちます。"};
inline constexpr Message<2> kWhySimpleCooldown{"The alarm of “{0}” is on, but the group is in cooldown until {1}.",
                                               "「{0}」はアラーム状態ですが、グループは {1} までクールダウン中です。"};
inline constexpr Message<3> kWhyAtMaximum{"“{0}” asks for more ({1}), but the count is at the maximum of {2}.",
                                          "「{0}」は増加を求めていますが（{1}）、すでに最大数の {2} です。"};
inline constexpr Message<2> kWhySuspended{"The alarm of “{0}” is on, but scaling is suspended until {1}.",
                                          "「{0}」はアラーム状態ですが、スケーリングは {1} まで一時停止中です。"};
inline constexpr Label kTheEnd{"the end", "最後"};

// What happened, with its arithmetic.
inline constexpr Message<4> kTrackedSum{"{0} × {1} ÷ {2}, rounded up, is {3}", "{0} × {1} ÷ {2} を切り上げて {3}"};
inline constexpr Message<3> kChangeSum{"{0} {1} = {2}", "{0} {1} = {2}"};
inline constexpr Message<1> kExactSum{"exactly {0}", "指定数 {0}"};
inline constexpr Message<3> kDidTrack{"{0} at {1}: {2}.", "{0} が {1}：{2}。"};
inline constexpr Message<3> kDidAdjust{"“{0}” at {1}: {2}.", "「{0}」の値が {1}：{2}。"};
inline constexpr Message<2> kHeldByCap{"The {1} rule allows {0} a step.",
                                       "{1} ルールにより、1 回の削減は {0} までです。"};
inline constexpr Message<1> kHeldAtMaximum{"The maximum is {0}.", "最大数は {0} です。"};
inline constexpr Message<1> kHeldAtMinimum{"The minimum is {0}.", "最小数は {0} です。"};
inline constexpr Message<1> kCreditGiven{"It counts from {0}, since those added lately are credited.",
                                         "直前に追加した分は差し引かれるため、{0} から数えます。"};
inline constexpr Message<3> kDidSchedule{"The schedule “{0}” sets the limits to {1} – {2}.",
                                         "スケジュール「{0}」が範囲を {1}〜{2} にしました。"};
inline constexpr Message<1> kScheduleSetsCount{"It sets the count to {0}.", "希望数を {0} にしました。"};
inline constexpr Label kWithinNewLimits{"The count is within them, so it stays.",
                                        "現在の数は範囲内のため、変わりません。"};
inline constexpr Message<1> kScheduleLost{"The schedule “{0}” is skipped, because scheduled scaling is suspended.",
                                          "スケジュールが一時停止中のため、「{0}」は実行されませんでした。"};
inline constexpr Message<3> kScheduleFailed{"The schedule “{0}” fails: it does not fit limits of {1} – {2}.",
                                            "スケジュール「{0}」は、範囲 {1}〜{2} と矛盾するため失敗しました。"};
inline constexpr Message<1> kDidSet{"A person or another scaler sets the count to {0}.",
                                    "手動、または別のスケーラーが数を {0} にしました。"};
inline constexpr Message<2> kSetRefusedInCooldown{
    "Setting the count to {0} honours the cooldown, which runs until {1}, so it is refused.",
    "{0} への変更はクールダウンに従う指定で、{1} までクールダウン中のため拒否されました。"};
inline constexpr Message<3> kSetRefusedOutside{
    "Setting the count to {0} is refused: it is outside the limits of {1} – {2}.",
    "{0} への変更は、範囲 {1}〜{2} の外のため拒否されました。"};
inline constexpr Message<1> kDidReplace{"Unhealthy: {0}. Replacement starts at once, whatever the cooldown.",
                                        "{0}が異常になりました。クールダウンに関係なく、すぐに置き換えが始まります。"};
inline constexpr Message<2> kReplacementWaits{"Unhealthy: {0}. Replacement is suspended until {1}.",
                                              "{0}が異常になりました。置き換えは {1} まで一時停止中です。"};

inline constexpr Message<2> kHighestOfDatapoints{"{0}, the highest of the alarm’s {1} datapoints",
                                                 "{0}（アラームの {1} データポイントの最大値）"};
inline constexpr Label kOneAStep{"At this size, scale-in removes one a step.",
                                 "この規模では、1 回に 1 つずつ減ります。"};
inline constexpr Message<1> kReportsSeldom{"It reports only every {0}.", "このメトリクスは {0}間隔でしか届きません。"};
inline constexpr Message<1> kAfterStart{"{0}", "開始 {0}後"};

}  // namespace scalecalc::msg
