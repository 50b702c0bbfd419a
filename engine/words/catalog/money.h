#pragma once

#include "engine/words/catalog/units.h"

namespace scalecalc::msg {

// What a change costs.
inline constexpr Label kCostAMonth{"Cost a month", "月あたりの費用"};
inline constexpr Label kCostOfEvent{"Each event like this, on top", "同様のイベント 1 回あたり（別途）"};
inline constexpr Message<1> kMonthIs{"A month is 730 hours like these {0}.",
                                     "1 か月は、この {0}と同じ状況が 730 時間続くものとして計算しています。"};
inline constexpr Message<2> kMonthIsWithoutEvents{
    "A month is 730 hours like these {0}, less the one-off events ({1}).",
    "1 か月は、この {0}から一度限りのイベント（{1} 件）を除いた状況が 730 時間続くものとして計算しています。"};
inline constexpr Label kMonthIsRest{"A month is 730 hours at the load that this run starts with.",
                                    "1 か月は、開始時点の負荷が 730 時間続くものとして計算しています。"};
inline constexpr Label kMonthIsRestAndEvents{
    "A month is 730 hours at the load that this run starts with, and these events every day.",
    "1 か月は、開始時点の負荷が 730 時間続き、このイベントが毎日起きるものとして計算しています。"};

// What Replay doubted.
inline constexpr Label kRoughFigure{"a rough figure", "概算"};
inline constexpr Message<1> kSavingIsShare{
    "With the replayed settings the model runs {0} % of what AWS ran, so savings are rough, and are given as a share of the real bill.",
    "リプレイした設定でも、モデルの総稼働時間は AWS の実績の {0} % です。節約額は概算で、実際の費用に対する割合で計算しています。"};
inline constexpr Label kLoadWasHidden{
    "Saturation hid the true load at its peaks, so a change may help less than it does here.",
    "ピーク時の実際の負荷は飽和のため分かりません。変更の効果は、この試算より小さい可能性があります。"};
inline constexpr Label kLoadIsGuessed{
    "The files lacked the count or the arrivals, so the load and its cost are guessed.",
    "ファイルに実行数または到着数がないため、負荷と費用は推測です。"};
inline constexpr Label kBilledShare{"What AWS ran, as a share of the model’s run", "モデルに対する AWS の実績の割合"};
inline constexpr Label kWasHidden{"Saturation hid the load", "飽和で負荷が不明"};
inline constexpr Label kWasGuessed{"The load is guessed", "負荷は推測"};

// Waste, and what holds it.
inline constexpr Label kHeldByMinimum{"Held by the minimum", "最小数による余剰"};
inline constexpr Label kByMinimum{"the minimum", "最小数"};
inline constexpr Label kBySlowScaleIn{"slow scale-in", "遅いスケールイン"};
inline constexpr Label kByOtherPolicy{"another policy", "ほかのポリシー"};
inline constexpr Label kByOvershoot{"overshoot", "増やしすぎ"};
inline constexpr Message<1> kWasteHeldBy{"What held the surplus: {0}.", "余剰の内訳：{0}。"};
inline constexpr Label kRuleIdleMinimum{"The minimum holds far more than the load needs",
                                        "最小数が負荷に対して多すぎる"};
inline constexpr Message<1> kMinimumHoldsTooMany{"The minimum holds {0} too many", "最小数のため {0}が余っています"};
inline constexpr Message<2> kMinimumIsIdle{
    "On average the minimum holds {0} that the load does not need: about {1} a month.",
    "最小数のため、負荷に不要な分が平均 {0}あります。月あたり約 {1} です。"};
inline constexpr Message<1> kAdviseLowerMinimum{"Lower the minimum to {0}. On this load nothing gets worse.",
                                                "最小数を {0} に下げてください。この負荷では悪化しません。"};

}  // namespace scalecalc::msg
