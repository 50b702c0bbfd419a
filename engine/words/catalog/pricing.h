#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Label kRegion{"Region", "リージョン"};
inline constexpr Label kVcpu{"vCPU", "vCPU"};
inline constexpr Label kMemoryGb{"Memory, GB", "メモリ（GB）"};
inline constexpr Label kTaskSize{"Task size", "タスクサイズ"};
inline constexpr Message<2> kSizeOf{"{0} vCPU, {1} GB", "{0} vCPU・{1} GB"};
inline constexpr Label kArchitecture{"Processor", "プロセッサ"};
inline constexpr Label kX86{"x86", "x86"};
inline constexpr Label kArm{"ARM", "ARM"};
inline constexpr Label kOnDemandBase{"Tasks always on demand", "常にオンデマンドのタスク数"};
inline constexpr Label kSpotShare{"Spot’s share of the rest", "残りのうちスポットの割合"};
inline constexpr Label kNoListPriceApplies{"No list price applies", "定価を使わない"};
inline constexpr Message<1> kShareOnSpot{"{0} on Spot", "スポット {0}"};
inline constexpr Message<2> kAboveOnDemandBase{"{0} above {1} on demand", "オンデマンド {1} を超える分は{0}"};
inline constexpr Label kPriceNotKnown{"Fargate’s list prices do not apply, so dollars need your own (--price).",
                                      "Fargate の定価は当てはまらないため、金額には単価の指定が必要です（--price）。"};
inline constexpr Label kSpot{"Fargate Spot", "Fargate Spot"};
inline constexpr Label kOwnPrice{"Own hourly price", "単価を指定（USD/時）"};
inline constexpr Label kListPrice{"List price", "定価"};
inline constexpr Label kPriceDate{"Price date", "価格の日付"};
inline constexpr Label kPrice{"Price", "単価"};
inline constexpr Message<1> kPerHour{"{0} an hour each", "単価 {0}/時"};
inline constexpr Message<1> kOwnPriceIs{"{0} an hour each, your own price", "1 時間あたり {0}（指定した単価）"};
inline constexpr Message<3> kListPriceIs{"{0} a task-hour: {1}; list price of {2}",
                                         "1 タスク・1 時間あたり {0}（{1}、{2} 時点の定価）"};
inline constexpr Message<2> kUndatedPriceIs{"{0} a task-hour: {1}; an undated list price",
                                            "1 タスク・1 時間あたり {0}（{1}、日付不明の定価）"};
inline constexpr Message<1> kNoListPrice{"No list price is known for {0}. Enter your own price to see a cost.",
                                         "{0} の定価は収録されていません。費用を出すには単価を入力してください。"};

inline constexpr Label kTokyo{"Tokyo", "東京"};
inline constexpr Label kSeoul{"Seoul", "ソウル"};
inline constexpr Label kSingapore{"Singapore", "シンガポール"};
inline constexpr Label kSydney{"Sydney", "シドニー"};
inline constexpr Label kMumbai{"Mumbai", "ムンバイ"};
inline constexpr Label kVirginia{"N. Virginia", "バージニア北部"};
inline constexpr Label kOhio{"Ohio", "オハイオ"};
inline constexpr Label kCalifornia{"N. California", "北カリフォルニア"};
inline constexpr Label kOregon{"Oregon", "オレゴン"};
inline constexpr Label kCanada{"Canada", "カナダ"};
inline constexpr Label kSaoPaulo{"São Paulo", "サンパウロ"};
inline constexpr Label kIreland{"Ireland", "アイルランド"};
inline constexpr Label kLondon{"London", "ロンドン"};
inline constexpr Label kParis{"Paris", "パリ"};
inline constexpr Label kFrankfurt{"Frankfurt", "フランクフルト"};
inline constexpr Label kMilan{"Milan", "ミラノ"};
inline constexpr Label kStockholm{"Stockholm", "ストックホルム"};

inline constexpr Label kOsaka{"Osaka", "大阪"};
inline constexpr Label kHongKong{"Hong Kong", "香港"};
inline constexpr Label kTaipei{"Taipei", "台北"};
inline constexpr Label kHyderabad{"Hyderabad", "ハイデラバード"};
inline constexpr Label kJakarta{"Jakarta", "ジャカルタ"};
inline constexpr Label kMelbourne{"Melbourne", "メルボルン"};
inline constexpr Label kMalaysia{"Malaysia", "マレーシア"};
inline constexpr Label kNewZealand{"New Zealand", "ニュージーランド"};
inline constexpr Label kThailand{"Thailand", "タイ"};
inline constexpr Label kCalgary{"Calgary", "カルガリー"};
inline constexpr Label kMexico{"Mexico", "メキシコ"};
inline constexpr Label kZurich{"Zurich", "チューリッヒ"};
inline constexpr Label kSpain{"Spain", "スペイン"};
inline constexpr Label kCapeTown{"Cape Town", "ケープタウン"};
inline constexpr Label kTelAviv{"Tel Aviv", "テルアビブ"};
inline constexpr Label kBahrain{"Bahrain", "バーレーン"};
inline constexpr Label kUae{"UAE", "UAE"};
inline constexpr Label kPriceWanted{"enter a price", "単価を入力"};
inline constexpr Label kNoInstancePrice{"Enter the price of an instance-hour to see a cost.",
                                        "費用を出すには、インスタンスの時間単価を入力してください。"};

inline constexpr Message<1> kSavedPriceIs{"{0} a task-hour, as saved in the link or file",
                                          "1 タスク・1 時間あたり {0}（リンクまたはファイルに保存された単価）"};
inline constexpr Message<3> kSavedPriceDiffers{
    "Costs use the saved price of {0} a task-hour. This release’s list price for {1} is {2}.",
    "費用は保存された単価（1 タスク・1 時間あたり {0}）で計算しています。このリリースでの {1} の定価は {2} です。"};

}  // namespace scalecalc::msg
