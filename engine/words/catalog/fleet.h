#pragma once

#include "engine/words/catalog/units.h"

// The fleet's table.
namespace scalecalc::msg {

inline constexpr Message<1> kServiceCount{"Services: {0}", "{0} サービス"};
inline constexpr Message<1> kListPricesOf{"list prices of {0}", "{0}の定価"};
inline constexpr Message<2> kFleetCanSave{"{0} a month can be saved, of {1}", "月 {1} のうち {0} を節約できます"};
inline constexpr Message<1> kSomeCanRunLess{"Services that could run less: {0}", "{0} サービスで台数を減らせます"};
inline constexpr Message<1> kNoSavingIn{"No one change saves money in the {0} that could be judged",
                                        "判定できた {0} サービスに、変更 1 つで節約できるものはありません"};
inline constexpr Label kNoServiceJudged{"No service could be judged", "判定できたサービスがありません"};
inline constexpr Message<1> kOneChangeEach{"That takes one change in each of {0} services.",
                                           "{0} サービスで 1 つずつ変更した場合です。"};
inline constexpr Message<2> kHadIncidents{"Of the {1}, {0} had an incident.",
                                          "{1} サービス中 {0} 件でインシデントがありました。"};
inline constexpr Label kFleetMonthIs{
    "A month is 730 hours of what AWS ran, less its one-off events.",
    "1 か月は、AWS の実績から一度限りのイベントを除いた状況が 730 時間続くものとして計算しています。"};
inline constexpr Label kTargetSavesMore{
    "Waste is what ran beyond today’s targets, so a higher target can save more than that.",
    "余剰は現在のターゲット値が基準のため、ターゲット値を上げるとそれ以上に節約できます。"};
inline constexpr Label kBillAMonth{"Bill a month", "月あたりの費用"};
inline constexpr Label kWasteAMonth{"Waste a month", "月あたりの余剰"};
inline constexpr Label kSavingAMonth{"Saving a month", "月あたりの節約額"};

inline constexpr Label kFleetTitle{"The most to save first", "節約額の大きい順"};
inline constexpr Label kBillColumn{"Bill", "費用"};
inline constexpr Label kWasteColumn{"Waste", "余剰"};
inline constexpr Label kHeldByColumn{"Held by", "余剰の原因"};
inline constexpr Label kIncidentsColumn{"Incidents", "障害"};
inline constexpr Label kAdviceColumn{"One change", "おすすめの変更"};
inline constexpr Label kSavingColumn{"Saving", "節約額"};
inline constexpr Message<1> kCostsMore{"costs {0}", "{0} 増"};
inline constexpr Label kNoChangeAdvised{"none", "なし"};
inline constexpr Label kNoOneChangeHelps{"none alone: replay it", "単独では効果なし（リプレイで確認）"};

inline constexpr Label kNoScenarioFromFiles{"Its files lack the settings or the metrics.",
                                            "設定またはメトリクスのファイルがありません。"};
inline constexpr Label kNoPolicyToJudgeBy{"It has no policy to say what it needs.",
                                          "ポリシーがないため、適正数が分かりません。"};
inline constexpr Message<1> kMetricIsMissing{"{0} has no datapoints.", "{0} のデータポイントがありません。"};
inline constexpr Label kNeedIsUnknown{"No metric says how many it needs.",
                                      "適正数を決められるメトリクスがありません。"};
inline constexpr Message<1> kSomeNotJudged{"Services that could not be judged: {0}. Their rows say why.",
                                           "{0} サービスは判定できませんでした。理由は各行にあります。"};
inline constexpr Message<1> kSomeNotPriced{"Services with no known price, and so not in the sums: {0}.",
                                           "{0} サービスは料金が分からないため、合計に含めていません。"};
inline constexpr Label kSomeAreRough{
    "~ marks a rough sum: the window is under a day, the count is guessed, or the model runs far from what AWS did.",
    "~ は概算です（期間が 1 日未満、実行数が推測、またはモデルと AWS の実績の差が大きい）。"};
inline constexpr Message<1> kCountedTwice{"“{0}” is in more than one folder, and is counted for each.",
                                          "「{0}」は複数のフォルダーにあり、それぞれを合計に含めています。"};

// The page.
inline constexpr Label kAllServices{"← All services", "← すべてのサービス"};
inline constexpr Label kPickAService{"Pick a service to replay it.", "サービスを選ぶと、そのリプレイを表示します。"};

}  // namespace scalecalc::msg
