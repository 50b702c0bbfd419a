#pragma once

#include "engine/words/text.h"

// The mistakes that only a real service's files show, and their fixes.
namespace scalecalc::msg {

inline constexpr Label kRuleAlarmGetsNoData{"An alarm gets no data", "データが届かないアラームがある"};
inline constexpr Label kRuleInvertedPolicy{"A policy scales the wrong way", "逆向きにスケールするポリシーがある"};
inline constexpr Label kRuleCountReset{"Each deployment puts the count back", "デプロイのたびに数が戻る"};
inline constexpr Label kRuleWrongResource{"An alarm watches something else", "別のリソースを見ているアラームがある"};
inline constexpr Label kRuleMetricTooSlow{"A metric comes less often than its alarm reads",
                                          "メトリクスの間隔がアラームの期間より長い"};
inline constexpr Label kRuleStopsBusyWorkers{"Workers are stopped in mid-job", "処理中のワーカーが停止される"};
inline constexpr Label kRuleDeploymentStuck{"A deployment has no room to move", "デプロイが進めない"};
inline constexpr Label kRuleSpotOnly{"Everything runs on Spot", "すべてスポットで動いている"};
inline constexpr Label kRuleScheduleInUtc{"A daily schedule has no time zone",
                                          "毎日のスケジュールにタイムゾーンがない"};
inline constexpr Label kRuleTeamLimit{"A figure is past the team’s limit", "チームの基準を満たさない"};

inline constexpr Message<1> kAlarmOf{"the alarm of “{0}”", "「{0}」のアラーム"};
inline constexpr Message<1> kAwsRefuses{"AWS would refuse {0}.", "AWS は{0}を受け付けません。"};
inline constexpr Message<2> kMinimumAboveMaximum{
    "The minimum of {0} is above the maximum of {1}, so AWS would refuse them.",
    "最小数 {0} が最大数 {1} を超えているため、AWS は受け付けません。"};
inline constexpr Label kFixBeforeApply{"Correct it, or the deployment fails.", "修正しないとデプロイが失敗します。"};
inline constexpr Message<2> kTwoTrackOneMetric{
    "“{0}” and “{1}” track one metric, and AWS refuses the second.",
    "「{0}」と「{1}」が同じメトリクスを追跡しているため、AWS は 2 つ目を受け付けません。"};
inline constexpr Label kFixKeepOne{"Keep one of them.", "どちらか一方だけにしてください。"};

inline constexpr Message<2> kGetsNoData{"“{0}” gets no data, so it scales nothing: {1}.",
                                        "「{0}」にはデータが届かないため、スケーリングしません。{1}。"};
inline constexpr Message<2> kNotInNamespace{"{1} has no {0}", "{1} に {0} はありません"};
inline constexpr Message<1> kNoSuchName{"no metric is spelt {0}", "{0} という名前のメトリクスはありません"};
inline constexpr Message<3> kOtherUnit{"{0} is published in {1}, not in {2}", "{0} の単位は {2} ではなく {1} です"};
inline constexpr Message<1> kNeedsDimensions{"{0} is not published without dimensions",
                                             "ディメンションのない {0} は発行されません"};
inline constexpr Message<2> kOtherDimensions{"{0} is not published by {1}",
                                             "ディメンションが {1} の {0} は発行されません"};
inline constexpr Message<1> kOtherDimensionValue{"its {0} is not in the form that AWS publishes",
                                                 "{0} の値の形式が、AWS の発行するものと違います"};
inline constexpr Message<1> kFixWrite{"It takes {0}.", "{0} を指定してください。"};
inline constexpr Label kFixNoUnit{"Leave the unit out.", "単位の指定を外してください。"};
inline constexpr Message<1> kFixDimensions{"Give it these dimensions and no others: {0}.",
                                           "ディメンションを {0} だけにしてください。"};

inline constexpr Message<2> kRemovesUnderLoad{"“{0}” removes capacity when {1}, which is when more is needed.",
                                              "「{0}」は、増やすべき {1} のときに数を減らします。"};
inline constexpr Message<2> kAddsWhenIdle{"“{0}” adds capacity when {1}, which is when less is needed.",
                                          "「{0}」は、減らすべき {1} のときに数を増やします。"};
inline constexpr Label kFixSign{"Change the adjustment’s sign, or have the other alarm invoke it.",
                                "調整値の符号を変えるか、もう一方のアラームから呼び出してください。"};

inline constexpr Message<1> kDeploymentResetsCount{
    "Each deployment puts the count back to {0}, however far it has scaled out.",
    "どれだけスケールアウトしていても、デプロイのたびに数が {0} に戻ります。"};
inline constexpr Message<2> kPlanDropsCount{"Applying this plan drops the count from {0} to {1}.",
                                            "このプランを適用すると、数が {0} から {1} に下がります。"};
inline constexpr Label kFixIgnoreCount{
    "Add desired_count to ignore_changes, or in CloudFormation leave DesiredCount out.",
    "ignore_changes に desired_count を追加してください。CloudFormation では DesiredCount を省きます。"};
inline constexpr Label kFixLeaveCapacityOut{"Leave the desired capacity out.", "希望容量の指定を外してください。"};

inline constexpr Message<3> kWatchesOther{"“{0}” goes by the {1} of {2}, which its own scaling does not control.",
                                          "「{0}」は{2}の {1} を見ているため、自身の負荷には反応しません。"};
inline constexpr Label kWholeCluster{"the whole cluster", "クラスター全体"};
inline constexpr Label kAllInstances{"all the account’s instances", "アカウントの全インスタンス"};
inline constexpr Label kFixOwnDimensions{"Give it this one’s name as a dimension.",
                                         "ディメンションに自身の名前を指定してください。"};

inline constexpr Message<4> kAlarmOutrunsMetric{
    "“{0}” reads {2} every {1}, but it comes only every {3}, so the alarm is late or lacks data.",
    "「{0}」は {2} を {1}ごとに評価しますが、データは {3}ごとにしか届かないため、アラームが遅れるかデータ不足になります。"};
inline constexpr Label kFixDetailedMonitoring{"Enable detailed monitoring in the launch template.",
                                              "起動テンプレートで詳細モニタリングを有効にしてください。"};
inline constexpr Message<1> kFixLongerPeriod{"Make its period {0}.", "期間を {0} にしてください。"};

inline constexpr Message<1> kEmptiesOnVisible{
    "“{0}” goes down to 0 when no message is visible. A message in work is not visible, so its worker is stopped in mid-job.",
    "「{0}」は、見えるメッセージがなくなると 0 まで減らします。処理中のメッセージは見えないため、ワーカーが処理の途中で停止されます。"};
inline constexpr Label kFixCountInFlight{
    "Add ApproximateNumberOfMessagesNotVisible to the metric, or protect a worker while it has a job.",
    "メトリクスに ApproximateNumberOfMessagesNotVisible を加えるか、処理中はスケールイン保護を有効にしてください。"};

inline constexpr Message<2> kCountsFromTo{"{0} to {1}", "{0}〜{1}"};
inline constexpr Message<3> kDeploymentHasNoRoom{
    "At a count of {0}, a minimum of {1} % and a maximum of {2} % let no task stop or start, so a deployment hangs.",
    "タスク数が {0} のとき、最小 {1} %・最大 {2} % ではタスクを停止も起動もできず、デプロイが止まります。"};
inline constexpr Label kFixMaximumPercent{"Raise the maximum to 200 %.", "最大率を 200 % にしてください。"};

inline constexpr Label kAllOnSpot{"It runs on Spot alone, so it can lose everything at two minutes’ notice.",
                                  "スポットだけで動いているため、2 分前の通知ですべて停止することがあります。"};
inline constexpr Label kFixOnDemandBase{"Give it an on-demand base.", "オンデマンドのベースを設定してください。"};
inline constexpr Message<1> kRunsInUtc{"“{0}” has no time zone, so it runs in UTC and ignores daylight saving.",
                                       "「{0}」はタイムゾーンがないため UTC で実行され、夏時間にも追従しません。"};
inline constexpr Label kFixGiveZone{"Give the schedules a zone.", "スケジュールにタイムゾーンを指定してください。"};

inline constexpr Message<3> kMemoryUndoesLoad{
    "While {0}, the memory alarm “{1}” removes what “{2}” adds, and the count never settles.",
    "{0} の間、メモリのアラーム「{1}」が「{2}」の増やした分を減らし続け、数が落ち着きません。"};
inline constexpr Label kFixScaleInOnBoth{"Do not scale in on memory alone.",
                                         "メモリだけを理由にスケールインしないでください。"};

inline constexpr Message<2> kAbsorbsTooLittle{"It absorbs a sudden {0} times the load, and the team asks for {1}.",
                                              "耐えられる急な負荷は {0} 倍で、チームの基準は {1} 倍です。"};
inline constexpr Message<2> kCatchesUpTooLate{
    "It catches up with three times the load in about {0}, and the team allows {1}.",
    "3 倍の負荷に追いつくまで約 {0}かかります。チームの基準は {1}です。"};
inline constexpr Message<2> kNeverCatchesUpInTime{
    "With a maximum of {0} it never catches up with three times the load, and the team allows {1}.",
    "最大数が {0} のため 3 倍の負荷に追いつけません。チームの基準は {1}です。"};
inline constexpr Message<2> kScalesInTooLate{"It scales in in {0}, and the team allows {1}.",
                                             "スケールインに {0}かかります。チームの基準は {1}です。"};
inline constexpr Message<1> kFigureUnknown{"Its {0} cannot be measured.", "{0} を計算できません。"};
inline constexpr Label kFixTeamLimit{"Change the settings, or add an exception to check.skip.",
                                     "設定を変えるか、check.skip に例外を追加してください。"};

}  // namespace scalecalc::msg
