#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Label kDocumented{"documented", "公式に記載"};
inline constexpr Label kObserved{"observed", "実測"};
inline constexpr Label kAssumed{"assumed", "仮定"};
inline constexpr Label kChanged{"changed by you", "変更済み"};
inline constexpr Message<1> kDefaultIs{"The default is {0}.", "既定値は {0} です。"};

inline constexpr Label kMinimum{"Minimum", "最小数"};
inline constexpr Label kMaximum{"Maximum", "最大数"};
inline constexpr Label kTarget{"Target", "ターゲット値"};
inline constexpr Label kScaleInCooldown{"Scale-in cooldown", "スケールインのクールダウン"};
inline constexpr Label kScaleOutCooldown{"Scale-out cooldown", "スケールアウトのクールダウン"};
inline constexpr Label kMetricPeriod{"Metric period", "メトリクスの間隔"};
inline constexpr Label kEvery60Seconds{"60 s", "60秒"};
inline constexpr Label kEvery20Seconds{"20 s", "20秒"};

inline constexpr Label kScaleInCap{"Scale-in cap", "1 回の削減の上限"};
inline constexpr Label kScaleInCapSource{
    "Over 400 steps of one production service, in a study by the operators of the MGRe service; its address is not known to us. AWS says only that scale-in is gradual.",
    "MGRe の運用者が、本番の 1 サービスで 400 回以上を調べた結果です（掲載先の URL は把握していません）。AWS は「段階的に減らす」とだけ説明しています。"};
inline constexpr Label kHighDatapoints{"High alarm datapoints", "上限アラームのデータポイント数"};
inline constexpr Label kLowDatapoints{"Low alarm datapoints", "下限アラームのデータポイント数"};
inline constexpr Label kDatapointsSource{"Read from the alarms that target tracking creates.",
                                         "ターゲット追跡が作成するアラームから読み取った値です。"};
inline constexpr Label kFastDatapointsSource{"Read from one capture of the alarms on 20-second metrics.",
                                             "20 秒メトリクスのアラームを記録した 1 例から読み取った値です。"};
inline constexpr Label kLowRatio{"Low threshold ÷ target", "下限しきい値の比率"};
inline constexpr Label kLowRatioSource{
    "The same in every ECS policy seen. AWS says “usually more than 10 %” below the target.",
    "確認した ECS のポリシーではすべて同じ値でした。AWS の説明は「通常は 10 % 以上低い値」です。"};
inline constexpr Label kAlarmLag{"Alarm lag", "アラームの遅延"};
inline constexpr Label kAlarmLagSource{
    "From a period’s end to the action. A dozen public load tests range from 90 to 210 s. Other sources of metrics have other lags.",
    "期間の終了からアクションまでの時間です。公開された十数件の負荷試験では 90〜210 秒でした。メトリクスの出どころによって異なります。"};
inline constexpr Label kFastLagSource{
    "From a period’s end to the action. AWS’s benchmark took 86 s, of which three periods are 60 s.",
    "期間の終了からアクションまでの時間です。AWS のベンチマークの 86 秒から 3 期間（60 秒）を引いた値です。"};
inline constexpr Label kAlarmRepeat{"Alarm repeats every", "アラームの再実行間隔"};
inline constexpr Label kAlarmRepeatSource{
    "CloudWatch invokes a scaling policy again each minute while the alarm stays on.",
    "アラーム状態が続く間、CloudWatch は 1 分ごとにポリシーを呼び出します。"};
inline constexpr Label kStartTime{"Task start time", "タスクの起動時間"};
inline constexpr Label kStartTimeSource{"Six public load tests range from 30 to 90 s; yours depends on the image.",
                                        "公開された 6 件の負荷試験では 30〜90 秒で、イメージによって変わります。"};
inline constexpr Label kSettleTime{"Activity ends after a further", "起動から完了まで"};
inline constexpr Label kSettleSource{
    "Four services behind a load balancer took it, and two queue workers did not. The cooldown counts from its end.",
    "ロードバランサー配下の 4 サービスで見られ、キューのワーカー 2 件では見られませんでした。クールダウンはこの後から数えます。"};
inline constexpr Label kStopTime{"Task stop time", "タスクの停止時間"};
inline constexpr Label kStopTimeSource{
    "AWS’s sample activity takes 34 s. The cooldown counts from its end.",
    "AWS のサンプルのアクティビティは 34 秒です。クールダウンは停止完了から数えます。"};
inline constexpr Label kCeiling{"Tops out at", "メトリクスの上限"};
inline constexpr Label kCeilingSource{"CPU cannot pass 100 % of a task-level limit, so a larger load stays hidden.",
                                      "CPU 使用率はタスクの上限の 100 % を超えないため、それ以上の負荷は見えません。"};

inline constexpr Label kScaleIn{"Scale in", "スケールイン"};
inline constexpr Label kScaleOut{"Scale out", "スケールアウト"};
inline constexpr Label kScaleOutDatapoint{"Scale-out looks at", "増加の基準値"};
inline constexpr Label kHighestOf{"the highest", "最大値"};
inline constexpr Label kLatestOf{"the latest", "最新の値"};
inline constexpr Label kMeanOf{"the mean", "平均値"};
inline constexpr Label kScaleOutDatapointSource{
    "The highest of the alarm’s datapoints fits 23 of 25 scale-outs in the study by MGRe’s operators. One load test fits the latest.",
    "アラームのデータの最大値が、MGRe の運用者の調査で 25 回中 23 回に一致しました。最新の値に一致する負荷試験も 1 例あります。"};
inline constexpr Label kCountBasis{"AWS overshoots", "AWS は増やしすぎる"};
inline constexpr Label kRunningNow{"yes", "はい"};
inline constexpr Label kRunningThen{"no", "いいえ"};
inline constexpr Label kCountBasisSource{
    "It does if it multiplies old datapoints by the count now, not the count then. Two load tests show that once each; that it compounds is assumed.",
    "古いデータポイントに、当時の数ではなく現在の数を掛けると増えすぎます。2 つの負荷試験で 1 回ずつ確認されていますが、繰り返し起きるかどうかは仮定です。"};

}  // namespace scalecalc::msg
