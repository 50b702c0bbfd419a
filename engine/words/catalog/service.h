#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

// A real service’s settings.
inline constexpr Label kScalableTarget{"Scalable target", "スケーラブルターゲット"};
inline constexpr Label kGroupResource{"Group", "グループ"};
inline constexpr Label kHookResource{"Lifecycle hook", "ライフサイクルフック"};
inline constexpr Label kPolicyResource{"Policy", "ポリシー"};
inline constexpr Label kAlarmResource{"Alarm", "アラーム"};
inline constexpr Label kTemplateId{"Name in its template", "テンプレートでの名前"};
inline constexpr Label kMembersNotKept{"Members not kept", "保持しない項目"};
inline constexpr Label kNoHighResolution{"Cannot have 20-second metrics", "20 秒メトリクスは利用不可"};
inline constexpr Label kLaunchHookName{"Launch hook’s name", "起動フックの名前"};
inline constexpr Label kTerminateHookName{"Termination hook’s name", "終了フックの名前"};
inline constexpr Label kServiceOfOtherPlatform{
    "It was replayed on the other platform. Remove “service” to move the scenario.",
    "リプレイしたプラットフォームと異なります。シナリオを移すには「service」を削除してください。"};
inline constexpr Message<4> kWindowLimitsDiffer{
    "The window ran under other limits ({0} to {1}) than the service has now ({2} to {3}). Exports start from those of now.",
    "この期間の最小数と最大数（{0}〜{1}）は、現在の設定（{2}〜{3}）と異なります。エクスポートは現在の設定を元にします。"};

// How a run treats an alarm or a schedule.
inline constexpr Label kOnlySpot{"Runs only on Spot", "スポットだけで実行"};
inline constexpr Label kResetsCountTo{"Count that a deployment puts back", "デプロイで戻る数"};
inline constexpr Label kMinimumHealthyPercent{"Minimum healthy (%)", "最小ヘルス率（%）"};
inline constexpr Label kMaximumPercent{"Maximum running (%)", "最大率（%）"};
inline constexpr Message<3> kPeriodStretched{
    "The alarm of “{0}” has a period of {1}. It is simulated on datapoints of {2}, over the same length of time.",
    "「{0}」のアラームの期間は {1} です。同じ長さの時間を、{2} のデータポイントでシミュレーションします。"};
inline constexpr Message<3> kPercentileAsMean{
    "The alarm of “{0}” watches {1} over {2}. That cannot be rebuilt from minutes, so their mean stands in.",
    "「{0}」のアラームは {2} の {1} を監視します。1 分ごとの値からは再現できないため、その平均で代用します。"};
inline constexpr Message<1> kZoneAbbreviated{
    "“{0}” can mean several time zones, and may not be read as the one you mean (BST is read as Bangladesh’s). Write a name such as Europe/London.",
    "「{0}」は複数のタイムゾーンを指すため、意図と違う地域として扱われることがあります（BST はバングラデシュ）。Asia/Tokyo のような名前で書いてください。"};

// What is read but not modelled.
inline constexpr Message<1> kNotModelled{"Not modelled, so the real service may act differently: {0}.",
                                         "次の設定はモデルに含まれないため、実際の動作は異なることがあります：{0}。"};
inline constexpr Label kNoCapacityProviders{"capacity providers (tasks may wait minutes for hosts)",
                                            "キャパシティープロバイダー（タスクがホストを数分待つことがあります）"};
inline constexpr Label kNoPredictivePolicies{"predictive scaling", "予測スケーリング"};
inline constexpr Label kNoInstanceWeights{"instance weights", "インスタンスの重み"};
inline constexpr Label kNoWarmPools{"the warm pool", "ウォームプール"};
inline constexpr Label kNoScaleInProtection{"scale-in protection", "スケールイン保護"};
inline constexpr Label kNoAlarmActionsOnOk{"alarms that scale on OK or on missing data",
                                           "OK またはデータ不足の状態でスケールするアラーム"};
inline constexpr Label kNoDisabledAlarmActions{"alarms whose actions are disabled", "アクションが無効なアラーム"};
inline constexpr Label kNoCompositeAlarms{"composite alarms", "複合アラーム"};
inline constexpr Label kNoAnomalyAlarms{"anomaly detection alarms", "異常検出アラーム"};
inline constexpr Label kNoAlarmWindows{"alarms’ wall-clock windows and warm-up",
                                       "アラームの時刻基準ウィンドウとウォームアップ"};
inline constexpr Label kNoOtherAlarms{"alarms with no plain threshold of 0 or more, or with over 1,440 periods",
                                      "0 以上の固定しきい値がない、または評価期間が 1,440 を超えるアラーム"};
inline constexpr Label kNoMetricMath{"metric math that is not evaluated (its series is used as given)",
                                     "計算できない Metric Math（与えられた系列をそのまま使います）"};
inline constexpr Label kNoDisabledPolicies{"disabled policies", "無効なポリシー"};
inline constexpr Label kNoOtherPolicies{"policies of another type, or after the 50th",
                                        "その他の種類のポリシー、または 51 個目以降のポリシー"};
inline constexpr Label kNoSeveralHooks{"several hooks on one transition (the longest stands in)",
                                       "同じ遷移の複数のフック（最も長いもので代表します）"};
inline constexpr Label kNoOtherSuspensions{"suspended processes such as AZRebalance",
                                           "AZRebalance などの中断されたプロセス"};

inline constexpr Label kDeploysBlueGreen{"Blue/green deployments", "ブルー/グリーンデプロイ"};

}  // namespace scalecalc::msg
