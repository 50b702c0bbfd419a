#pragma once

#include "engine/text/text.h"

namespace scalecalc::msg {

// Headlines.
inline constexpr Message<1> kSaturatedFor{"Saturated for {0}", "飽和 {0}"};
inline constexpr Message<1> kShortFor{"Short of capacity for {0}", "キャパシティ不足 {0}"};
inline constexpr Message<1> kOversizedFor{"Oversized for {0}", "キャパシティ過剰 {0}"};
inline constexpr Message<2> kAndOversizedFor{"{0}, and oversized for {1}", "{0}、キャパシティ過剰 {1}"};
inline constexpr Message<2> kBlockedFor{"{0} blocked scale-in for {1}",
                                        "{0} が下がらず、{1}スケールインできませんでした"};
inline constexpr Message<2> kStuckFor{"Stuck at {0} for {1}", "{1}の間、{0}のままでした"};
inline constexpr Message<2> kAtMaximumFor{"Held at the maximum of {0} for {1}", "最大数の {0} に {1}張り付きました"};
inline constexpr Message<1> kDeploymentHeldFor{"A deployment held back scale-in for {0}",
                                               "デプロイで {0}スケールインできませんでした"};
inline constexpr Message<1> kSuspendedFor{"Suspension held back scaling for {0}",
                                          "一時停止で {0}スケーリングできませんでした"};
inline constexpr Message<1> kCooldownHeldFor{"Simple policies waited for {0} with an alarm on",
                                             "アラーム発生中、簡易スケーリングが計 {0}待機しました"};
inline constexpr Label kPoliciesFight{"Two policies undo each other", "2 つのポリシーが打ち消し合っています"};
inline constexpr Label kNeverInService{"No new instance gets into service", "新しいインスタンスが稼働できません"};
inline constexpr Message<1> kOvershotTo{"Overshot to {0} on old datapoints", "古いデータポイントにより {0}まで増加"};
inline constexpr Label kKeptUp{"Capacity stayed close to what the load needed",
                               "キャパシティはおおむね負荷に追従しました"};
inline constexpr Message<1> kStayedAt{"The count stayed at {0}", "数は {0} のまま変わりませんでした"};
inline constexpr Message<2> kRangedOver{"The count ranged from {0} to {1}", "数は {0}〜{1} の間で変化しました"};

inline constexpr Message<2> kPeakForNeed{"Peak {0} for a load that needs {1}.",
                                         "負荷に必要な数は最大 {1}、シミュレーション上のピークは {0}です。"};
inline constexpr Message<1> kPeakAlone{"Peak {0}. No metric says how many are needed.",
                                       "ピークは {0}です。必要数を決められるメトリクスはありません。"};
inline constexpr Message<1> kOtherPeakThen{
    "The peak rests on an assumption: that AWS multiplies old datapoints by the count now. If it uses the count of their own time, the peak is {0}.",
    "このピークは、AWS が古いデータポイントに現在の数を掛けるという仮定によります。データ時点の数を掛ける場合、ピークは {0}です。"};
inline constexpr Message<1> kOtherPeakNow{
    "If AWS multiplies old datapoints by the count now, as by default, the peak is {0}.",
    "既定どおり古いデータポイントに現在の数を掛ける場合、ピークは {0}です。"};

// Findings.
inline constexpr Message<1> kFoundCannotWake{
    "At a count of 0, {0} reports nothing, so no policy can scale out again.",
    "数が 0 になると {0} のデータが出ないため、どのポリシーもスケールアウトできません。"};
inline constexpr Label kFoundAbandoned{
    "The launch hook outlasts its timeout and the result is ABANDON, so every new instance is terminated and replaced.",
    "起動フックがタイムアウトを超え、結果が ABANDON のため、新しいインスタンスはすべて終了して置き換えられます。"};
inline constexpr Message<2> kFoundMaximum{"The maximum of {0} stopped scale-out for {1}.",
                                          "最大数の {0} により、{1}の間スケールアウトできませんでした。"};
inline constexpr Message<2> kFoundHeld{"For {0}: {1}", "{1}この状態が {0}続きました。"};
inline constexpr Message<3> kFoundFight{
    "“{0}” scaled in and “{1}” scaled out again within 15 min, {2} times.",
    "「{0}」がスケールインした後 15 分以内に「{1}」がスケールアウトすることが、{2} 回ありました。"};
inline constexpr Message<1> kFoundDeployment{
    "ECS does not scale in during a deployment. The low alarm was on for {0} of it.",
    "ECS はデプロイ中にスケールインしません。その間、下限アラームが {0}続きました。"};
inline constexpr Message<1> kFoundSuspension{"An alarm was on for {0} while scaling was suspended.",
                                             "スケーリングの一時停止中に、ALARM 状態が {0}続きました。"};
inline constexpr Message<1> kFoundCooldown{
    "After each action, all simple policies wait for the activity to complete and then for a cooldown of {0}.",
    "アクションのたびに、すべての簡易ポリシーはアクティビティの完了と、その後のクールダウン（{0}）を待ちます。"};
inline constexpr Message<1> kFoundIgnoresCount{
    "{0} does not fall as the count rises, but target tracking assumes that it does. It keeps scaling out for as long as the metric stays high.",
    "{0} は数を増やしても下がりませんが、ターゲット追跡は下がる前提で計算します。値が高い間はスケールアウトが続きます。"};
inline constexpr Message<1> kFoundZeroCooldown{
    "“{0}” has a cooldown of 0. Terraform sends 0 when it is left out; AWS’s own default is 300 s.",
    "「{0}」のクールダウンが 0 です。Terraform は省略時に 0 を送ります（AWS の既定値は 300 秒）。"};
inline constexpr Message<1> kNeverHealthy{
    "{0} reads its healthy level or more with no load at all, so it is left out of “needed”.",
    "{0} は無負荷でも健全な上限以上のため、必要数の計算から除いています。"};
inline constexpr Message<1> kNoDataAtAll{
    "“{0}” has no data, so its policy never acts and may hold back scale-in. Give its load, or remove the policy.",
    "「{0}」のデータがないため、そのポリシーは動作せず、スケールインを止めることもあります。負荷を入力するか、ポリシーを削除してください。"};
inline constexpr Label kLimitsGuessed{
    "The minimum and maximum are a guess. Enter the real ones in the Timeline, and untick “These limits are a guess”.",
    "最小数と最大数は仮の値です。タイムラインで実際の値を入力し、「最小数と最大数は仮の値」を外してください。"};
inline constexpr Label kStartsOutsideLimits{
    "The count starts outside its limits. Only an alarm in the right direction brings it back.",
    "開始時の数が最小数と最大数の範囲外です。範囲内に戻る向きのアラームが出るまで、そのままです。"};

// Figures and tables.
inline constexpr Label kSaturated{"Saturated", "飽和"};
inline constexpr Message<2> kHoursOf{"{1}, {0}-hours", "{1}（{0}・時間）"};
inline constexpr Label kBilled{"Billed in all", "総稼働時間"};
inline constexpr Label kPeakCount{"Peak count", "ピーク時の数"};
inline constexpr Label kActivities{"Activities", "アクティビティ"};
inline constexpr Label kAtColumn{"Time", "時刻"};
inline constexpr Label kCountColumn{"Count", "数"};
inline constexpr Label kWhyColumn{"Why", "理由"};
inline constexpr Label kComparisonTitle{"B against A", "A と B の比較"};
inline constexpr Label kDifferenceColumn{"Difference", "差"};
inline constexpr Label kChangedSettings{"Changed settings", "変更した設定"};
inline constexpr Label kSame{"same", "同じ"};
inline constexpr Label kMeasureColumn{"Measure", "指標"};
inline constexpr Label kCostMeasure{"Cost", "費用"};
inline constexpr Label kOtherPoints{"some points moved", "一部の点を変更"};
inline constexpr Message<3> kPointsSummary{"{0} points, from {1} to {2}", "{0} 点（{1}〜{2}）"};
inline constexpr Label kAlarmColumn{"Alarm", "アラーム"};
inline constexpr Message<4> kAlarmWhen{"{0} in {1} of {2} periods of {3}", "{0}（{3}ごと、{2} 回中 {1} 回）"};
inline constexpr Message<2> kNumbered{"{0} {1}", "{0} {1}"};

inline constexpr Message<4> kLagNote{"{0} is {1} now, but alarms run {2} behind and still see {3}.",
                                     "{0} は現在 {1} ですが、アラームは {2}遅れの値（{3}）を見ています。"};
inline constexpr Message<1> kNoLoadFor{"There is no data for {0}, which is left out of the shortfall and the surplus.",
                                       "データのない {0}は、不足と余剰の計算から除いています。"};
inline constexpr Label kAboveMinimum{"Above the minimum", "最小数を超えた分"};
inline constexpr Message<2> kLengthsDiffer{"A runs for {0} and B for {1}, so their totals cannot be compared.",
                                           "A の期間は {0}、B は {1}のため、合計値は比較できません。"};
inline constexpr Label kAIsRecorded{"A is the count as it was recorded, and B is the model.",
                                    "A は記録された実際の数、B はモデルの計算です。"};
inline constexpr Message<2> kAgainstA{"Against A: shortfall {0}, surplus {1}.", "A との差：不足 {0}、余剰 {1}。"};

}  // namespace scalecalc::msg
