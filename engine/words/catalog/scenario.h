#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Label kScenarioTitle{"Title", "タイトル"};
inline constexpr Label kStartsAt{"Starts at", "開始日時"};
inline constexpr Label kRunLength{"Length", "期間"};
inline constexpr Label kGroup{"Cooldown, hooks and draining", "クールダウン・フック・登録解除"};
inline constexpr Label kLimitsAreAGuess{"These limits are a guess", "最小数と最大数は仮の値"};
inline constexpr Label kInitialCount{"Count at the start", "開始時の数"};
inline constexpr Label kStartSpread{"First to last ready", "起動完了のばらつき"};
inline constexpr Label kStartSpreadSource{
    "How much later the last of a launch is ready than the first. The cooldown waits for the last.",
    "同時に起動したうち、最初と最後の起動完了の差です。クールダウンは最後の完了を待ちます。"};
inline constexpr Label kLaunchRate{"Launches a minute", "1 分あたりの起動数"};
inline constexpr Label kLaunchRateSource{
    "A fixed quota for each service. It is 125 on Fargate in the newer regions, Osaka among them.",
    "サービスごとの固定のクォータです。大阪など新しいリージョンの Fargate では 125 です。"};

inline constexpr Label kName{"Name", "名前"};
inline constexpr Label kType{"Type", "種類"};
inline constexpr Label kMetric{"Metric", "メトリクス"};
inline constexpr Label kMetricKind{"As the count rises", "数を増やすと"};
inline constexpr Label kSharedKind{"it falls", "下がる"};
inline constexpr Label kFixedKind{"it does not fall", "下がらない"};
inline constexpr Label kBaseline{"Reads with no load", "無負荷時の値"};
inline constexpr Label kHealthyAt{"Healthy up to", "健全とみなす上限"};
inline constexpr Label kReportsAtZero{"Reports at a count of 0", "0 のときも値が出る"};

inline constexpr Label kShape{"Shape", "負荷パターン"};
inline constexpr Label kStepShape{"Step", "ステップ"};
inline constexpr Label kSpikeShape{"Spike", "スパイク"};
inline constexpr Label kRampShape{"Ramp", "線形に増減"};
inline constexpr Label kWaveShape{"Daily wave", "日次の波"};
inline constexpr Label kPushesShape{"Push notifications", "プッシュ通知"};
inline constexpr Label kPoints{"Points", "点で指定"};
inline constexpr Label kBaseLoad{"Usual load", "通常の負荷"};
inline constexpr Label kPeakLoad{"Peak load", "ピークの負荷"};
inline constexpr Label kLaterLoad{"Load afterwards", "変化後の負荷"};
inline constexpr Label kBeginsAfter{"Begins after", "開始までの時間"};
inline constexpr Label kPeaksAfter{"Peaks after", "ピークまでの時間"};
inline constexpr Label kLasts{"Lasts", "継続時間"};
inline constexpr Label kRepeatsEvery{"Repeats every", "繰り返しの間隔"};

inline constexpr Label kTargetTracking{"Target tracking", "ターゲット追跡"};
inline constexpr Label kStepScaling{"Step scaling", "ステップスケーリング"};
inline constexpr Label kSimpleScaling{"Simple scaling", "シンプルスケーリング"};
inline constexpr Label kDisableScaleIn{"Disable scale-in", "スケールインを無効化"};
inline constexpr Label kWarmup{"Warm-up", "インスタンスのウォームアップ"};
inline constexpr Label kCooldown{"Cooldown", "クールダウン"};
inline constexpr Label kAdjustmentType{"Changes the count", "調整タイプ"};
inline constexpr Label kByCount{"by a number", "数で増減"};
inline constexpr Label kToCount{"to a number", "数を指定"};
inline constexpr Label kByPercent{"by a percentage", "割合で増減"};
inline constexpr Label kAdjustment{"Adjustment", "調整値"};
inline constexpr Label kLeastMagnitude{"Least change", "最小の調整数"};
inline constexpr Label kAggregation{"Steps look at", "ステップの判定値"};
inline constexpr Label kAverageOf{"the average", "平均値"};
inline constexpr Label kLowestOf{"the lowest", "最小値"};
inline constexpr Label kComparison{"Alarm when", "アラームの条件"};
inline constexpr Label kAboveSign{"above", "より大きい"};
inline constexpr Label kAtOrAboveSign{"at or above", "以上"};
inline constexpr Label kBelowSign{"under", "より低い"};
inline constexpr Label kAtOrBelowSign{"at or under", "以下"};
inline constexpr Label kThreshold{"Threshold", "しきい値"};
inline constexpr Label kAlarmPeriod{"Alarm period", "アラームの期間"};
inline constexpr Label kEvaluationPeriods{"Periods evaluated", "評価期間"};
inline constexpr Label kDatapointsToAlarm{"Datapoints to alarm", "アラームを実行するデータポイント"};
inline constexpr Label kMissingData{"Missing data is", "欠落データの処理"};
inline constexpr Label kTreatAsMissing{"missing", "見つかりません"};
inline constexpr Label kTreatAsIgnored{"ignored", "無視"};
inline constexpr Label kTreatAsBreaching{"breaching", "不正（しきい値超過）"};
inline constexpr Label kTreatAsFine{"not breaching", "適正（しきい値内）"};
inline constexpr Label kLowerBound{"From", "下限"};
inline constexpr Label kUpperBound{"To", "上限"};

inline constexpr Label kSchedule{"Schedule", "スケジュール"};
inline constexpr Label kSchedules{"Schedules", "スケジュール"};
inline constexpr Label kWhen{"When", "実行日時"};
inline constexpr Label kTimeZone{"Time zone", "タイムゾーン"};
inline constexpr Label kDesiredCount{"Desired count", "希望数"};
inline constexpr Label kNotBefore{"Not before", "有効期間の開始"};
inline constexpr Label kNotAfter{"Not after", "有効期間の終了"};

inline constexpr Label kSetDesired{"Count set from outside", "外部からの数の変更"};
inline constexpr Label kDeployment{"Deployment", "デプロイ"};
inline constexpr Label kSuspension{"Suspension", "一時停止"};
inline constexpr Label kUnhealthy{"Failed health checks", "ヘルスチェックの失敗"};
inline constexpr Label kHowManyFail{"How many", "数"};
inline constexpr Label kOnlyWhenSaturated{"Only while saturated", "飽和している間だけ"};
inline constexpr Label kOnlyRaises{"Only if that is more", "増える場合のみ"};
inline constexpr Label kIsReset{"It is a reset", "意図しないリセット"};
inline constexpr Label kHasLatencyGoal{"Has a goal for its response time", "応答時間の目標あり"};
inline constexpr Label kKeepsCount{"Keeps the count", "数を維持する"};
inline constexpr Label kTargetGroupName{"Target group’s name", "ターゲットグループ名"};
inline constexpr Label kCheckInterval{"Health check interval", "ヘルスチェックの間隔"};
inline constexpr Label kCheckTimeout{"Health check timeout", "ヘルスチェックのタイムアウト"};
inline constexpr Label kUnhealthyThreshold{"Unhealthy threshold", "非正常のしきい値"};
inline constexpr Label kHonorCooldown{"Honour the cooldown", "クールダウンに従う"};
inline constexpr Label kSuspends{"Suspends", "停止する処理"};
inline constexpr Label kLaunchProcess{"Launch", "Launch"};
inline constexpr Label kTerminateProcess{"Terminate", "Terminate"};
inline constexpr Label kScheduledProcess{"ScheduledActions", "ScheduledActions"};
inline constexpr Label kAlarmProcess{"AlarmNotification", "AlarmNotification"};
inline constexpr Label kReplaceProcess{"ReplaceUnhealthy", "ReplaceUnhealthy"};

// Problems.
inline constexpr Label kExpectedList{"It must be a list.", "配列にしてください。"};
inline constexpr Message<1> kListTooLong{"It is past the limit of {0} items.", "上限の {0} 件を超えています。"};
inline constexpr Label kListEmpty{"It needs at least one item.", "1 件以上が必要です。"};
inline constexpr Label kExpectedPoint{"A point is [seconds, value].", "点は [秒, 値] の形で指定してください。"};
inline constexpr Label kExpectedRange{"A range is [low, high].", "範囲は [下限, 上限] の形で指定してください。"};
inline constexpr Message<2> kTooMuchWork{
    "This run needs {0} evaluations of metrics and alarms, past the limit of {1}. Shorten it, or remove some policies.",
    "この実行にはメトリクスとアラームの評価が {0} 回必要で、上限の {1} 回を超えています。期間を短くするか、ポリシーを減らしてください。"};
inline constexpr Label kPointsOutOfOrder{"Its time must be later than that of the point before.",
                                         "直前の点より後の時刻にしてください。"};
inline constexpr Label kPointsOrShape{"Give either “points” or a “shape”.",
                                      "「points」か「shape」のどちらか一方を指定してください。"};
inline constexpr Label kNameTaken{"Another metric has this name.", "同じ名前のメトリクスがほかにあります。"};
inline constexpr Message<2> kNoSuchMetric{"There is no metric “{0}”. The metrics are: {1}.",
                                          "「{0}」というメトリクスはありません。あるのは {1} です。"};
inline constexpr Label kTrackedTwice{
    "Another target tracking policy has this metric. AWS allows only one for each.",
    "このメトリクスはほかのターゲット追跡ポリシーが使っています。AWS ではメトリクスごとに 1 つまでです。"};
inline constexpr Label kBaselineAtCeiling{"It must be under the most that the metric reads.",
                                          "メトリクスの上限より小さい値にしてください。"};
inline constexpr Label kLongerThanRepeat{"It cannot be longer than the time between repeats.",
                                         "繰り返しの間隔より長くはできません。"};
inline constexpr Message<1> kPeriodNotMultiple{"It must be a multiple of the metric’s {0}.",
                                               "メトリクスの間隔（{0}）の倍数にしてください。"};
inline constexpr Message<1> kAlarmWindowTooLong{"The periods together are past CloudWatch’s limit of {0}.",
                                                "期間の合計が CloudWatch の上限（{0}）を超えています。"};
inline constexpr Message<1> kMoreThanEvaluated{"It cannot be more than the {0} periods evaluated.",
                                               "評価期間（{0}）より多くはできません。"};
inline constexpr Label kStepOpenBothWays{"A step needs at least one bound.", "ステップには下限か上限が必要です。"};
inline constexpr Label kStepBoundsReversed{"The upper bound must be above the lower.",
                                           "上限は下限より大きくしてください。"};
inline constexpr Label kStepsDoNotJoin{"Steps must join up, with no gap or overlap.",
                                       "ステップの範囲は、隙間や重なりなくつなげてください。"};
inline constexpr Label kNeedsStepOpenBelow{"With a negative lower bound, one step must have no lower bound.",
                                           "負の下限がある場合は、下限のないステップが必要です。"};
inline constexpr Label kNeedsStepOpenAbove{"With a positive upper bound, one step must have no upper bound.",
                                           "正の上限がある場合は、上限のないステップが必要です。"};
inline constexpr Label kMagnitudeNeedsPercent{"It applies only to a change by a percentage.",
                                              "割合で増減する場合にだけ使えます。"};
inline constexpr Label kSchedulesNeedStart{"Schedules need the date and time at which the run starts.",
                                           "スケジュールを使うには開始日時が必要です。"};
inline constexpr Label kScheduleSetsNothing{"A schedule must set at least one count.",
                                            "スケジュールには、少なくとも 1 つの数を指定してください。"};
inline constexpr Label kOutsideGroupLimits{"An EC2 group’s count must lie between its minimum and maximum.",
                                           "EC2 グループの数は、最小数と最大数の間にしてください。"};

// Settings that belong to another platform or type.
inline constexpr Label kGroupOnEcs{
    "Hooks, draining, warm-up and a default cooldown belong to EC2 groups. On ECS each policy has its own cooldowns, and the task start and stop times stand for the rest.",
    "フック・登録解除・ウォームアップ・デフォルトのクールダウンは EC2 グループの設定です。ECS ではポリシーごとのクールダウンと、タスクの起動・停止時間を使います。"};
inline constexpr Label kCooldownOnWarmingPolicy{
    "On EC2 only simple policies have a cooldown. Step and target tracking policies use instance warm-up instead (warmupSeconds).",
    "EC2 でクールダウンがあるのはシンプルスケーリングポリシーだけです。ステップとターゲット追跡では、代わりにインスタンスのウォームアップ（warmupSeconds）を使います。"};
inline constexpr Label kWarmupOnCoolingPolicy{
    "Only EC2 step and target tracking policies have a warm-up. This policy uses a cooldown instead.",
    "ウォームアップがあるのは EC2 のステップとターゲット追跡だけです。このポリシーでは代わりにクールダウンを使います。"};
inline constexpr Label kSimpleOnEcs{
    "ECS has no simple policies. A step policy with one step does the same.",
    "ECS にシンプルスケーリングポリシーはありません。ステップが 1 つのステップスケーリングポリシーで同じことができます。"};
inline constexpr Label kDesiredOnEcsSchedule{
    "An ECS schedule sets only min and max. The count moves when it falls outside them.",
    "ECS のスケジュールで指定できるのは min と max だけです。タスク数はその範囲を外れたときに動きます。"};
inline constexpr Label kHonorOnEcs{
    "Only EC2 groups can honour a cooldown. On ECS a count set from outside always applies at once.",
    "クールダウンに従えるのは EC2 グループだけです。ECS では、外部からの変更は常にすぐ反映されます。"};

inline constexpr Label kDeploymentOnEc2{
    "Only ECS deployments hold back scale-in. On EC2, suspend the Terminate process instead.",
    "スケールインを止めるのは ECS のデプロイだけです。EC2 では Terminate プロセスの一時停止を使ってください。"};
inline constexpr Label kFargateOnEc2{
    "Fargate’s prices do not apply to EC2. Give your own price for an instance-hour instead.",
    "Fargate の料金は EC2 には使えません。代わりにインスタンスの時間単価を指定してください。"};
inline constexpr Label kSharedOnly{
    "It applies only to a metric that falls as the count rises (kind “shared”). Any other reads as given.",
    "数を増やすと下がるメトリクス（kind が shared）にだけ使えます。それ以外は指定した値のままです。"};

inline constexpr Label kAfter{"After", "経過時間"};
inline constexpr Label kPointValue{"Value", "値"};

inline constexpr Label kEvents{"Events", "イベント"};

inline constexpr Label kAlarmName{"Alarm name", "アラーム名"};
inline constexpr Label kMetricNamespace{"Namespace", "名前空間"};
inline constexpr Label kStatistic{"Statistic", "統計"};
inline constexpr Label kResourceLabel{"Resource label", "リソースラベル"};
inline constexpr Label kOwnMetric{"Of this service or group", "このサービスまたはグループのもの"};
inline constexpr Message<2> kScheduleUndoesMinimum{
    "The new minimum lasts only until the schedule “{0}” sets it to {1}. Change that too.",
    "新しい最小数は、スケジュール「{0}」が {1} にするまでしか続きません。スケジュールも変更してください。"};
inline constexpr Message<2> kScheduleUndoesMaximum{
    "The new maximum lasts only until the schedule “{0}” sets it to {1}. Change that too.",
    "新しい最大数は、スケジュール「{0}」が {1} にするまでしか続きません。スケジュールも変更してください。"};

}  // namespace scalecalc::msg
