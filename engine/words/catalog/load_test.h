#pragma once

#include "engine/words/text.h"

// A load test, and the real run beside its prediction.
namespace scalecalc::msg {

inline constexpr Label kLoadTestNeedsRequests{
    "A load test needs requests: traffic of requests in a scenario, or --requests in a plan.",
    "負荷試験にはリクエスト数が必要です。シナリオではリクエストのトラフィックを、計画では --requests を指定してください。"};
inline constexpr Message<2> kLoadTestTooLong{
    "It would run for {0}, past the limit of {1}. Shorten the scenario.",
    "実行時間が {0}になり、上限の {1}を超えます。シナリオを短くしてください。"};
inline constexpr Label kNotAUrl{"It must begin with http:// or https://, and hold no space.",
                                "http:// か https:// で始まり、空白を含まない URL にしてください。"};
inline constexpr Message<3> kLoadTestSends{
    "It runs for {0} and sends {1} requests, at up to {2} a second. Aim it only at a service of your own.",
    "{0}かけて {1} 件のリクエストを送ります（最大で毎秒 {2} 件）。自分のサービスにだけ向けてください。"};
inline constexpr Message<1> kLevelsHeld{
    "Levels that are held longer than in the scenario, so that the alarms can act: {0}.",
    "アラームが動けるよう、シナリオより長く保つ負荷の段階：{0} 個。"};
inline constexpr Message<1> kLoadTestStartsWith{"Start it with {0} running.", "{0}が動いている状態で始めてください。"};
inline constexpr Message<1> kLoadTestAndSchedules{"The schedules expect it to start at {0}.",
                                                  "スケジュールは、{0} の開始を前提にしています。"};
inline constexpr Label kGiveUrl{"Give the address: k6 run -e URL=https://… load-test.js",
                                "URL を指定してください：k6 run -e URL=https://… load-test.js"};
inline constexpr Label kSaveLoadTest{"Load test (k6)", "負荷試験（k6）"};

inline constexpr Label kCompareWithRun{"Compare with a real run…", "実際の結果と比べる…"};
inline constexpr Label kStopComparing{"Stop comparing", "比較をやめる"};
inline constexpr Label kDropRunFiles{
    "Drop the files of the real run, to hold it beside the Timeline’s scenario.",
    "タイムラインのシナリオと比べるには、実際の結果のファイルをドロップしてください。"};
inline constexpr Label kHeldPrediction{"a scenario, to compare with", "比較するシナリオ"};
inline constexpr Message<2> kInRangeOn{"AWS fell in the predicted range on {0} of {1} measures",
                                       "AWS の動きは、{1} 項目のうち {0} 項目で予測の範囲に入りました"};
inline constexpr Message<1> kLinedUpAt{"Times count from the load’s rise, at {0}.",
                                       "時間は、負荷が上がった {0} から数えています。"};
inline constexpr Message<1> kOutsideRange{"Outside it: {0}.", "範囲外：{0}。"};
inline constexpr Message<1> kNotMeasured{"The files do not show: {0}.", "ファイルから分からない項目：{0}。"};
inline constexpr Message<2> kOtherLoadRan{
    "The real load rose to {0} times its base, and the scenario’s to {1} times. A miss may come from that.",
    "実際の負荷は平常の {0} 倍まで、シナリオでは {1} 倍まで上がっています。予測との差はそのためかもしれません。"};
inline constexpr Message<2> kOtherCountRan{"The real run began with {0}, and the scenario with {1}.",
                                           "開始時の数は、実際が {0}、シナリオが {1} です。"};
inline constexpr Label kComparedAsTested{"The prediction is for the load as its k6 script holds it.",
                                         "予測は、k6 スクリプトが実際にかける負荷に対するものです。"};
inline constexpr Label kScenarioHasNoRise{"The scenario’s load never rises, so there is nothing to line up.",
                                          "シナリオの負荷が上がらないため、時刻を合わせられません。"};
inline constexpr Label kFilesHaveNoRise{
    "The files show no rise of the load with the count beside it. Fetch from before the test began.",
    "ファイルに、負荷の上昇とそのときの数が見当たりません。試験の開始前から取得してください。"};
inline constexpr Label kAgainstTitle{"Predicted and real", "予測と実際"};
inline constexpr Label kMeasureOfRun{"Measure", "項目"};
inline constexpr Label kPredictedColumn{"Predicted", "予測"};
inline constexpr Label kPredictedRange{"Range", "範囲"};
inline constexpr Label kInRangeColumn{"In range", "範囲内"};
inline constexpr Label kIsInRange{"yes", "はい"};
inline constexpr Label kIsOutOfRange{"no", "いいえ"};
inline constexpr Label kNeverHappens{"never", "なし"};
inline constexpr Label kToFirstScaleOut{"first scale-out", "最初のスケールアウト"};
inline constexpr Label kPeakOfRun{"peak", "最大の数"};
inline constexpr Label kToCatchUp{"time to catch up", "追いつくまで"};
inline constexpr Label kFailuresOfRun{"failed requests", "失敗したリクエスト"};
inline constexpr Label kWayDown{"back down", "元に戻るまで"};

}  // namespace scalecalc::msg
