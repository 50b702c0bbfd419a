#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

// Inputs.
inline constexpr Label kTasksNow{"Tasks now", "現在のタスク数"};
inline constexpr Label kCountToReach{"Count to reach", "目標のタスク数"};
inline constexpr Label kDownTo{"Down to", "目標のタスク数"};
inline constexpr Label kUpTo{"Up to", "目標のタスク数"};
inline constexpr Label kMetricNow{"Metric now", "現在のメトリクス値"};
inline constexpr Label kLoadChangedAt{"Load changed at", "負荷が変わった時刻"};
inline constexpr Label kLoadDroppedAt{"Load dropped at", "負荷が下がった時刻"};
inline constexpr Label kLoadRoseAt{"Load rose at", "負荷が上がった時刻"};

// The answer: a lead, a headline and a tail that read as one sentence.
inline constexpr Message<2> kScaleInLead{"Scaling in from {0} to {1} takes",
                                         "{0} タスクから {1}へのスケールインにかかる時間"};
inline constexpr Message<1> kScaleInTail{"Counted from the load’s drop, it is over after {0}.",
                                         "負荷が下がった時点から数えると、{0}で終わります。"};
inline constexpr Message<1> kScaleInLeadClock{"Back to {0} at about", "{0}に戻る時刻"};
inline constexpr Message<2> kScaleInTailClock{"Scaling in from {0} takes {1}.",
                                              "{0}からのスケールインに {1}かかります。"};
inline constexpr Message<2> kScaleOutLead{"Scaling out from {0} to {1} takes about",
                                          "{0} タスクから {1}へのスケールアウトにかかる時間"};
inline constexpr Message<1> kScaleOutTail{"That is from the load’s rise until the new tasks run, in {0}.",
                                          "負荷の上昇から起動完了までの時間で、スケールアウトは {0}です。"};
inline constexpr Message<1> kScaleOutLeadClock{"Up to {0} at about", "{0}がそろう時刻"};
inline constexpr Message<3> kScaleOutTailClock{"Scaling out from {0} takes {1}, in {2}.",
                                               "{0}からのスケールアウトは {2}で、{1}かかります。"};
inline constexpr Label kNothingLead{"Nothing happens: the service stays at", "スケーリングは起きません"};
inline constexpr Label kNothingTail{"while the load stays as it is.", "のままです（負荷が変わらない場合）。"};
inline constexpr Message<3> kScaleInWorking{"{0} × {1}. Each step removes at most {2} of the tasks, and at least one.",
                                            "{0} × {1}。1 ステップで減るのはタスク数の {2} まで（最低 1 つ）です。"};
inline constexpr Label kObservedInProduction{"Observed in production; AWS does not document it",
                                             "本番環境での実測（AWS 公式には記載なし）"};

inline constexpr Message<4> kOneJumpWorking{"{0} × {1} ÷ {2}, rounded up, is {3}.",
                                            "{0} × {1} ÷ {2} を切り上げて {3} です。"};
inline constexpr Message<2> kManyJumpsWorking{
    "{0}. The metric tops out at {1}, which limits each jump.",
    "{0}。メトリクスは {1} で頭打ちになるため、1 回に増やせる数に限りがあります。"};

// Why it ends there.
inline constexpr Label kAlreadyThere{"It is already at the count to reach.", "すでに目標のタスク数です。"};
inline constexpr Message<1> kEndsAtMinimum{"The minimum of {0} allows no fewer.",
                                           "最小数が {0} のため、これより減りません。"};
inline constexpr Message<2> kEndsAtMaximum{"The load needs {1}, but the maximum of {0} allows no more.",
                                           "負荷には {1}が必要ですが、最大数が {0} のため、これより増えません。"};
inline constexpr Message<2> kEndsAtAwsLimit{"The load needs {1}, and AWS allows a service {0}.",
                                            "負荷には {1}が必要ですが、AWS のサービスあたりの上限は {0}です。"};
inline constexpr Message<2> kEndsAtOwnLimit{"The load needs {1}, past this calculator’s limit of {0}.",
                                            "負荷には {1}が必要で、この計算ツールの上限 {0} を超えています。"};
inline constexpr Message<3> kQuietZone{
    "The metric, {0}, is between the low threshold of {1} and the target of {2}, so neither alarm fires.",
    "メトリクス（{0}）が下限しきい値 {1} とターゲット値 {2} の間にあるため、どちらのアラームもアラーム状態になりません。"};
inline constexpr Message<3> kSettles{
    "It settles at {0}: the metric there is {1}, no longer under the low threshold of {2}.",
    "{0}で止まります。その時点のメトリクスは {1} で、下限しきい値 {2} を下回らなくなるためです。"};
inline constexpr Message<1> kNeedsOnly{"The load needs only {0}.", "負荷に必要なのは {0}です。"};
inline constexpr Message<3> kOneFewerPasses{
    "With one task fewer than {0} the metric would be {1}, past the target of {2}.",
    "{0} から 1 つ減らすとメトリクスが {1} になり、ターゲット値 {2} を超えてしまいます。"};
inline constexpr Message<1> kLastTaskStays{
    "The last task goes only when the metric is exactly 0, and it is {0}.",
    "最後の 1 タスクが止まるのはメトリクスがちょうど 0 のときだけですが、現在は {0} です。"};
inline constexpr Message<2> kCeilingBlocks{
    "The metric tops out at {0}, which is not above the target of {1}. For a metric that is no percentage, give its value or raise “Tops out at” under Assumptions.",
    "メトリクスは {0} で頭打ちになり、ターゲット値 {1} を超えません。割合でないメトリクスでは、現在の値を入力するか、前提条件の「メトリクスの上限」を上げてください。"};
inline constexpr Label kZeroNeedsOne{
    "From zero, the metric is read as one task’s, and one task’s load does not pass the target.",
    "0 タスクではメトリクスを 1 タスク分として読むため、1 タスク分の負荷ではターゲット値を超えません。"};

// Cautions.
inline constexpr Message<1> kOldDatapointsOvershoot{
    "With today’s cooldown AWS may scale out again on old datapoints, and reach {0}. The Timeline shows how.",
    "現在のクールダウンでは、古いデータポイントで再びスケールアウトし、{0}まで増えることがあります。経過はタイムラインで確認できます。"};
inline constexpr Message<3> kCannotBeCpu{
    "A reading of {0} cannot be CPU, which tops out at {1}. If it is CPU and the load is that large, scaling out takes {2}.",
    "CPU 使用率は {1} で頭打ちになるため、{0} という値は CPU ではありえません。同じ負荷を CPU で追跡する場合は、{2}かかります。"};
inline constexpr Message<1> kIfItTopsOut{"If it tops out at {0}", "{0} で頭打ちになる場合"};
inline constexpr Message<1> kOldDatapointsUndershoot{
    "AWS acts on datapoints that are minutes old, so it may take a step more. The Timeline’s simulation goes down to {0}.",
    "AWS は数分前のデータポイントで動くため、さらに減らすことがあります。タイムラインのシミュレーションでは {0}まで減ります。"};
inline constexpr Message<1> kGoalIgnored{"The metric moves the count away from {0}, so that count is never reached.",
                                         "このメトリクス値では逆方向にスケールするため、{0} タスクにはなりません。"};
inline constexpr Label kMetricMayHideLoad{
    "A metric at 100 % can hide a larger load. If you know the count that it needs, give that and leave the metric out.",
    "100 % に張り付いている場合、実際の負荷はさらに高い可能性があります。必要なタスク数が分かる場合は、メトリクス値を空欄にして目標のタスク数を入力してください。"};
inline constexpr Label kZeroHasNoMetric{
    "CPU and memory report nothing at zero tasks. Only a metric such as requests or queue depth can wake the service.",
    "0 タスクでは CPU とメモリのメトリクスが出ません。復帰できるのは、リクエスト数やキューの長さなどのメトリクスだけです。"};
inline constexpr Message<1> kPastAwsQuota{"AWS allows at most {0} tasks in a service.",
                                          "AWS の上限は 1 サービスあたり {0} タスクです。"};
inline constexpr Message<1> kLaunchRateIgnored{
    "ECS launches at most {0} tasks a minute, so a jump this large takes longer than shown.",
    "ECS の起動は 1 分あたり {0} タスクまでのため、この規模の増加は表示より長くかかります。"};

// Figures.
inline constexpr Message<1> kAddedCostAnHour{"+{0} an hour", "1 時間あたり +{0}"};
inline constexpr Label kFirstStep{"First step", "最初のステップ"};
inline constexpr Message<1> kFirstStepAfterDrop{
    "The first step comes {0} after the drop. Steps × interval counts a wait after the last step, which the time from the drop does not.",
    "最初のステップは、負荷が下がってから{0}後です。「回数 × 間隔」は最後のステップの後の待ちを含み、負荷の低下からの時間は含みません。"};
inline constexpr Label kFirstJumpAfterRise{"First jump after the rise", "負荷上昇から初回まで"};
inline constexpr Label kFirstJump{"First jump", "初回のスケールアウト"};
inline constexpr Label kLastJump{"Last jump", "最後のスケールアウト"};
inline constexpr Label kPeakReached{"Peak", "ピーク"};
inline constexpr Label kMetricAfterwards{"Metric afterwards", "増加後のメトリクス"};
inline constexpr Message<1> kWithCooldown{"With a {0} cooldown", "クールダウン {0}なら"};

// Tables.
inline constexpr Label kByPhase{"By phase", "フェーズ別"};
inline constexpr Label kEveryStep{"Every step", "全ステップ"};
inline constexpr Label kEveryJump{"Every jump", "スケールアウトの一覧"};
inline constexpr Label kRemovedPerStep{"Removed per step", "1 回の削減数"};
inline constexpr Label kStepsColumn{"Steps", "回数"};
inline constexpr Label kTimeColumn{"Time", "所要時間"};
inline constexpr Label kStepColumn{"Step", "回"};
inline constexpr Label kMetricColumn{"Metric", "メトリクス"};
inline constexpr Label kAfterDropColumn{"After the drop, about", "負荷低下から（目安）"};
inline constexpr Label kAfterRiseColumn{"After the rise, about", "負荷上昇から（目安）"};
inline constexpr Label kClockColumn{"Clock", "時刻"};
inline constexpr Label kRoughClockColumn{"At about", "時刻（目安）"};
inline constexpr Label kRunningColumn{"New tasks run", "起動完了"};
inline constexpr Message<1> kBandsTitle{"The {0} bands", "{0} ルールの区間"};
inline constexpr Label kDelayTitle{"Where the time usually goes", "標準的な時間の内訳"};
inline constexpr Label kPartColumn{"Part", "内訳"};
inline constexpr Message<2> kAlarmDatapointsPart{"Alarm: {0} datapoints × {1}", "アラーム：{0} データポイント × {1}"};
inline constexpr Label kLagPart{"Lag until AWS acts", "AWS が動くまでの遅延"};
inline constexpr Message<2> kFirstToLastPart{"First step to last: {0} × {1}", "最初から最後まで：{0} × {1}"};
inline constexpr Label kTaskStartPart{"Task start", "タスクの起動"};
inline constexpr Label kTotalPart{"In all", "合計"};

inline constexpr Label kExampleAfterSpike{"After a spike: 100 back to 10", "スパイク後：100 から 10 へ"};
inline constexpr Label kExampleSettlesHigh{"Light load: why 11, not 10", "低負荷：10 でなく 11 で止まる"};
inline constexpr Label kExampleStuckAtTwo{"Stuck at 2 tasks", "2 タスクから減らない"};
inline constexpr Label kExampleOneJump{"One jump: 16 tasks at 80 %", "1 回で増加：16 タスクで 80 %"};
inline constexpr Label kExampleDoubling{"Saturated: 10 up to 80", "飽和状態：10 から 80 へ"};

inline constexpr Label kEcsTracking{"ECS target tracking", "ECS ターゲット追跡"};
inline constexpr Message<2> kGoalNotReached{
    "It stops at {0}, and never reaches {1}: the metric sets the load. Leave the metric out to time the way to {1}.",
    "負荷はメトリクス値から決まるため、{0}で止まり、{1} には届きません。{1} までの時間を見るには、メトリクス値を空欄にしてください。"};
inline constexpr Message<3> kIntervalWorking{
    "A step comes every {0}: the {1} cooldown, {2} to stop, then the alarm’s next check.",
    "{0}ごとに 1 ステップ進みます（クールダウン {1}、停止に {2}、その後のアラームの次の評価）。"};
inline constexpr Label kShortfallUntil{"Shortfall until then", "それまでの不足"};

}  // namespace scalecalc::msg
