#pragma once

#include "engine/words/text.h"

// The plan for a known event.
namespace scalecalc::msg {

inline constexpr Label kEvent{"Event", "予定"};
inline constexpr Label kUsualTasks{"Tasks before it", "直前のタスク数"};
inline constexpr Label kUsualInstances{"Instances before it", "直前の台数"};
inline constexpr Label kUsualMetric{"Metric before it", "直前のメトリクス"};
inline constexpr Label kEventBrings{"Times the load", "負荷の倍率"};
inline constexpr Label kEventStarts{"It starts at", "開始日時"};
inline constexpr Label kEventLasts{"It lasts", "継続時間"};
inline constexpr Label kEventZone{"Time zone", "タイムゾーン"};
inline constexpr Label kEventRepeats{"It repeats", "繰り返し"};
inline constexpr Label kRepeatOnce{"no", "なし"};
inline constexpr Label kRepeatDaily{"daily", "毎日"};
inline constexpr Label kRepeatWeekdays{"on weekdays", "平日"};
inline constexpr Label kRepeatWeekly{"weekly", "毎週"};
inline constexpr Label kMinimumNow{"Minimum now", "現在の最小数"};
inline constexpr Label kMaximumNow{"Maximum now", "現在の最大数"};
inline constexpr Label kShedAtOnce{"Shed at once after it", "終了後すぐに減らす"};
inline constexpr Label kVcpusOfInstance{"vCPUs an instance", "1 台あたりの vCPU"};
inline constexpr Label kEventNeedsZone{"Add an offset such as +09:00, or give the time zone.",
                                       "+09:00 のようなオフセットを付けるか、タイムゾーンを指定してください。"};
inline constexpr Message<1> kEventTimeSkipped{"Daylight saving skips that time in {0}.",
                                              "{0} では、その時刻は夏時間の切り替えで存在しません。"};
inline constexpr Label kEventTooLongToRepeat{"It must end an hour before it repeats.",
                                             "次の回の 1 時間前までに終わる必要があります。"};
inline constexpr Label kEventOnWeekend{"That day is no weekday.", "その日は平日ではありません。"};
inline constexpr Label kShedNeedsMaximum{"Shedding lowers the maximum, so it needs the one to restore.",
                                         "すぐに減らすには最大数を下げるため、元に戻す最大数が必要です。"};
inline constexpr Message<2> kEventNeedsTooMany{"The event needs {0}, and the most is {1}.",
                                               "{0}が必要ですが、上限は {1} です。"};

inline constexpr Label kPlanSubject{"A planned event", "予定されたイベント"};
inline constexpr Message<1> kRaiseMinimumLead{"At {0}, raise the minimum to", "{0} に引き上げる最小数"};
inline constexpr Message<2> kRestoreItAt{"Restore it to {0} at {1}.", "{1} に {0} へ戻します。"};
inline constexpr Label kNothingToRaiseLead{"The event needs no more than the minimum of",
                                           "必要な数は、現在の最小数以下です"};
inline constexpr Message<6> kPlanWorking{
    "{0} × {1} × {2} ÷ {3}, rounded up, is {4}. The {5} before it allow for a slow start, a late schedule and 5 min to spare.",
    "{0} × {1} × {2} ÷ {3} を切り上げて {4} です。{5}前に上げるのは、起動の遅れ、スケジュールの遅れ、5 分の余裕を見込んだためです。"};
inline constexpr Message<2> kWayDown{"Coming down to {0} then takes {1}.", "その後、{0}まで減るには{1}かかります。"};
inline constexpr Label kNextComesFirst{"The next event comes before that.", "減りきる前に、次の回が始まります。"};
inline constexpr Message<2> kShedShortens{
    "Lowering the maximum to {0} for 5 min would do it at once, and save {1} (--shed).",
    "最大数を 5 分間 {0} に下げればすぐに減り、{1} 節約できます（--shed）。"};
inline constexpr Message<1> kShedsAtOnce{
    "The maximum drops to {0} for 5 min, so it comes down at once. If the load lasts longer, it is cut off meanwhile.",
    "最大数を 5 分間 {0} に下げるため、すぐに減ります。負荷が長引くと、その間は処理しきれません。"};
inline constexpr Label kPlanExtraCost{"Cost against no plan", "計画なしとの費用の差"};
inline constexpr Label kEventCost{"Cost against no event", "平常時との費用の差"};
inline constexpr Label kVcpusNeeded{"vCPUs needed", "必要な vCPU"};
inline constexpr Label kCheckQuota{
    "Check the vCPUs against the account’s quota, with all else that runs in the region.",
    "必要な vCPU に同じリージョンのほかの使用量を足して、アカウントのクォータと比べてください。"};
inline constexpr Label kGiveVcpus{
    "Give an instance’s vCPUs to see how many to check against the account’s quota (--vcpu).",
    "1 台あたりの vCPU を指定すると、クォータと比べる数が分かります（--vcpu）。"};
inline constexpr Message<3> kMaximumInTheWay{
    "The maximum of {0} is in the way, so the plan raises it to {1}, and restores it at {2}.",
    "最大数 {0} では足りないため、{1} に引き上げ、{2} に戻します。"};
inline constexpr Message<1> kMaximumNotGiven{
    "No maximum is given. It must be at least {0}, or AWS refuses the action.",
    "最大数の指定がありません。{0} 以上でないと、AWS はこのアクションを拒否します。"};
inline constexpr Message<1> kMinimumNotGiven{
    "No minimum is given, so it is restored to {0}, the count before the event. Give the real one before you apply this.",
    "最小数の指定がないため、直前の数の {0} に戻します。適用する前に、実際の最小数を指定してください。"};
inline constexpr Message<2> kLaunchRateInTheWay{
    "The launch rate of {0} a minute is in the way: the launches take {1}, which the plan allows for.",
    "起動できるのは毎分 {0} タスクまでのため、起動に {1}かかります。計画にはその分を含めています。"};
inline constexpr Message<1> kFixedOffsetRepeats{
    "The schedules keep to {0}, with no daylight saving. Give your time zone to follow it.",
    "スケジュールは {0} に固定され、夏時間には従いません。従わせるにはタイムゾーンを指定してください。"};
inline constexpr Label kRepeatsFromNow{"The schedules repeat from when they are applied, not from that date.",
                                       "スケジュールは、指定の日付からではなく、適用した時点から繰り返されます。"};
inline constexpr Label kRaiseTimeHasPassed{
    "That time has passed. Raise the minimum by hand, or check the date.",
    "その時刻はすでに過ぎています。手動で最小数を上げるか、日付を確認してください。"};
inline constexpr Message<1> kSchedulesTitle{"Scheduled actions, in {0}", "スケジュールされたアクション（{0}）"};
inline constexpr Label kWhatItSets{"What it sets", "設定する値"};
inline constexpr Message<1> kCasesTitle{"{0}, with and without the plan", "計画の有無による違い（{0}）"};
inline constexpr Label kCaseColumn{"If the load is", "負荷が"};
inline constexpr Label kWithPlan{"With the plan", "計画あり"};
inline constexpr Label kWithoutPlan{"Without", "計画なし"};
inline constexpr Label kCaseExpected{"as expected", "想定どおり"};
inline constexpr Label kCaseLarger{"half as large again", "想定の 1.5 倍"};
inline constexpr Label kCaseEarly{"10 min early", "10 分早い"};
inline constexpr Message<1> kPlanChart{"Chart of the running count with and without the plan, where {0} are needed.",
                                       "計画の有無による実行中の数のグラフ。必要な数は {0} です。"};

}  // namespace scalecalc::msg
