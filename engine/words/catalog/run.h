#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

// Headlines.
inline constexpr Message<1> kSaturatedFor{"Saturated for {0}", "飽和状態が続いた時間：{0}"};
inline constexpr Message<1> kShortFor{"Short of capacity for {0}", "キャパシティーが不足した時間：{0}"};
inline constexpr Message<1> kOversizedFor{"Oversized for {0}", "キャパシティーが過剰だった時間：{0}"};
inline constexpr Message<1> kAlsoSaturatedFor{"It is saturated for {0}.", "飽和状態は{0}続きます。"};
inline constexpr Label kStillSoAtTheEnd{"It is still so when the run ends.", "期間の終了時点でも解消していません。"};
inline constexpr Message<1> kAlsoOversizedFor{"It is also oversized for {0}.", "過剰な状態も{0}続きます。"};
inline constexpr Message<2> kBlockedFor{"{0} blocked scale-in for {1}",
                                        "{0} が下がらずスケールインできなかった時間：{1}"};
inline constexpr Message<2> kStuckFor{"Stuck at {0} for {1}", "{0}のまま動かなかった時間：{1}"};
inline constexpr Message<2> kAtMaximumFor{"Held at the maximum of {0} for {1}", "最大数の {0} に張り付いた時間：{1}"};
inline constexpr Message<1> kDeploymentHeldFor{"A deployment held back scale-in for {0}",
                                               "デプロイでスケールインできなかった時間：{0}"};
inline constexpr Message<1> kSuspendedFor{"Suspension held back scaling for {0}",
                                          "一時停止でスケーリングできなかった時間：{0}"};
inline constexpr Message<1> kCooldownHeldFor{"Waiting between actions held back scaling for {0}",
                                             "次のアクションを待った時間：{0}"};
inline constexpr Label kPoliciesFight{"Two policies undo each other", "2 つのポリシーが打ち消し合っています"};
inline constexpr Message<2> kSwingsBetween{"The count keeps swinging between {0} and {1}",
                                           "数が {0}〜{1}の間で増減を繰り返します"};
inline constexpr Message<2> kMinimumHeldFor{"A minimum that is never restored holds {0} for {1}",
                                            "戻されない最小数が {0}を維持した時間：{1}"};
inline constexpr AllClearMessage<1> kSteadyAndRight{"Nothing is wrong: this load is served by {0} throughout",
                                                    "問題はありません。この負荷には {0}のままで足ります"};
inline constexpr AllClearMessage<> kKeptUpAndRight{"Nothing is wrong: capacity kept up with the load",
                                                   "問題はありません。キャパシティーは負荷に追従しました"};
inline constexpr Label kNeverInService{"No new instance gets into service", "新しいインスタンスが稼働できません"};
inline constexpr Message<1> kOvershotTo{"On old datapoints it may overshoot to {0}",
                                        "古いデータポイントで増えすぎるおそれ：ピーク {0}"};
inline constexpr Label kKeptUp{"Capacity stayed close to what the load needed",
                               "キャパシティーはおおむね負荷に追従しました"};
inline constexpr Message<1> kStayedAt{"The count stayed at {0}", "数は {0} のまま変わりませんでした"};
inline constexpr Message<2> kRangedOver{"The count ranged from {0} to {1}", "数は {0}〜{1} の間で変化しました"};

inline constexpr Message<2> kPeakForNeed{"It peaks at {0}, for a load that needs {1}.",
                                         "負荷に見合う数は最大 {1} で、実際には {0}まで増えます。"};
inline constexpr Message<1> kPeakAlone{"It peaks at {0}. No metric says how many are needed.",
                                       "ピークは {0}です。適正数を決められるメトリクスはありません。"};
inline constexpr Message<1> kFirstScaleOut{"First scale-out: {0}.", "最初のスケールアウト：{0}。"};
inline constexpr Message<1> kFirstScaleIn{"First scale-in: {0}.", "最初のスケールイン：{0}。"};
inline constexpr Message<1> kAfterTheStart{"{0} after the start", "開始から{0}"};
inline constexpr Label kIfNoOvershoot{"If AWS does not overshoot", "AWS が増やしすぎない場合"};
inline constexpr Label kIfOvershoot{"If AWS overshoots", "AWS が増やしすぎる場合"};
inline constexpr Message<2> kOtherPeak{"{0}, the peak is {1}.", "{0}、ピークは {1}です。"};
inline constexpr Message<2> kOtherRest{"{0}, the count settles at {1}.", "{0}は、{1}で落ち着きます。"};

// Inputs that are valid, and suspect.
inline constexpr Message<2> kAfterTheRun{
    "{0} lies after the end of the run, which lasts {1}. Raise durationSeconds to see it.",
    "{0} は期間（{1}）の終了より後です。durationSeconds を延ばしてください。"};
inline constexpr Message<1> kStartReadAsUtc{
    "The start, {0}, has no time zone and was read as UTC. That decides when the schedules run, so add an offset such as +09:00.",
    "開始時刻 {0} にタイムゾーンがないため、UTC として読みました。スケジュールの実行時刻に影響するので、+09:00 などのオフセットを付けてください。"};
inline constexpr Message<1> kScheduleNamed{"“{0}”", "「{0}」"};
inline constexpr Message<1> kSchedulesIdle{"Scheduled, but never due in this run: {0}.",
                                           "スケジュールされたアクション{0}は、この期間中に一度も実行されません。"};
inline constexpr Message<1> kStepsOnOffSide{
    "Every step of “{0}” lies on the side of the threshold where its alarm is off. A step’s bounds count from the threshold, and are negative below it.",
    "「{0}」のステップはすべて、アラームがアラーム状態にならない側にあります。ステップの範囲はしきい値からの差で、しきい値より下は負の値です。"};
inline constexpr Message<4> kLoadIsNoPercent{
    "The load of {0} is a sum over the fleet, so “{1}%” was read as {1} in all. For a reading of {1} % at a count of {2}, write “{1}% at {2}”, which is {3}.",
    "{0} の負荷は全体の合計のため、「{1}%」は合計 {1} として読みました。数が {2} のときに {1} % なら、「{1}% at {2}」（合計 {3}）と書いてください。"};
inline constexpr Label kModelLagUnused{
    "The model’s alarm lag changes nothing here, because each metric has a lag of its own.",
    "各メトリクスに固有の遅延があるため、モデルの「アラームの遅延」は結果に影響しません。"};

// Findings.
inline constexpr Message<3> kFoundSwing{
    "The load did not change, yet “{0}” scaled in and then out again {1} times in {2}.",
    "負荷は変わっていませんが、「{0}」は{2}の間にスケールインとスケールアウトを {1} 回繰り返しました。"};
inline constexpr Message<2> kCooldownRuns{"A cooldown starts at {0}, when the activity completes, and ends at {1}.",
                                          "クールダウンは、アクティビティが完了する {0} に始まり、{1} に終わります。"};
inline constexpr Message<1> kAtTheEnd{"At the end: {0}", "終了時点：{0}"};
inline constexpr Message<1> kFoundCannotWake{
    "At a count of 0, {0} reports nothing, so no policy can scale out again.",
    "数が 0 になると {0} のデータが出ないため、どのポリシーもスケールアウトできません。"};
inline constexpr Message<1> kFoundStaysZero{
    "At a count of 0, {0} reads 0 however much is waiting, so no policy can scale out again.",
    "数が 0 になると、処理待ちがあっても {0} は 0 のままのため、どのポリシーもスケールアウトできません。"};
inline constexpr Label kFoundAbandoned{
    "The launch hook outlasts its timeout and the result is ABANDON, so every new instance is terminated and replaced.",
    "起動フックがタイムアウトを超え、結果が ABANDON のため、新しいインスタンスはすべて終了して置き換えられます。"};
inline constexpr Message<2> kFoundMaximum{"The maximum of {0} stopped scale-out for {1}.",
                                          "最大数の {0} により、{1}の間スケールアウトできませんでした。"};
inline constexpr Message<2> kFoundHeld{"For {0}: {1}", "{1}この状態が{0}続きました。"};
inline constexpr Message<3> kFoundFight{
    "“{0}” scaled in and “{1}” scaled out again within 15 min, {2} times.",
    "「{0}」がスケールインした後 15 分以内に「{1}」がスケールアウトすることが、{2} 回ありました。"};
inline constexpr Message<1> kFoundDeployment{
    "ECS does not scale in during a deployment. The low alarm was on for {0} of it.",
    "ECS はデプロイ中にスケールインしません。その間、下限アラームが{0}続きました。"};
inline constexpr Message<1> kFoundSuspension{"An alarm was on for {0} while scaling was suspended.",
                                             "スケーリングの一時停止中に、アラーム状態が{0}続きました。"};
inline constexpr Message<1> kFoundCooldown{
    "After each action, all simple policies wait for the activity to complete and then for a cooldown of {0}.",
    "アクションのたびに、すべてのシンプルスケーリングポリシーはアクティビティの完了と、その後のクールダウン（{0}）を待ちます。"};
inline constexpr Message<1> kHookHoldsActivity{"The lifecycle hook keeps each activity open for {0}.",
                                               "ライフサイクルフックにより、各アクティビティは{0}続きます。"};
inline constexpr Message<1> kFoundIgnoresCount{
    "{0} does not fall as the count rises, but target tracking assumes that it does. It keeps scaling out for as long as the metric stays high.",
    "{0} は数を増やしても下がりませんが、ターゲット追跡は下がる前提で計算します。値が高い間はスケールアウトが続きます。"};
inline constexpr Message<1> kFoundZeroCooldown{
    "“{0}” has a cooldown of 0. Terraform sends 0 when it is left out; AWS’s own default is 300 s.",
    "「{0}」のクールダウンが 0 です。Terraform は省略時に 0 を送ります（AWS の既定値は 300 秒）。"};
inline constexpr Message<1> kNeverHealthy{
    "{0} reads its healthy level or more with no load at all, so it is left out of “needed”.",
    "{0} は無負荷でも健全な上限以上のため、適正数の計算から除いています。"};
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
inline constexpr Label kBilled{"Billed in all", "課金対象の合計"};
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

inline constexpr Message<2> kRunningAt{"At {0}: {1} running", "{0} の時点で {1}が稼働中"};
inline constexpr Label kDesiredThen{"Desired", "希望数"};
inline constexpr Label kNeededThen{"Needed", "適正数"};
inline constexpr Message<1> kPastTheEnd{"It is not within the run, which ends at {0}.",
                                        "期間（終了は {0}）の範囲外です。"};
inline constexpr Label kMomentHasNoCsv{"has no CSV; --timeline --csv gives every moment",
                                       "CSV には対応していません。--timeline --csv ですべての時点を出力できます"};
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
