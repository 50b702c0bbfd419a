#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Label kEstimateTab{"Estimate", "見積もり"};
inline constexpr Label kTools{"Tools", "ツール"};
inline constexpr Label kOtherLanguage{"日本語", "English"};
inline constexpr Label kManual{"Manual", "マニュアル"};
inline constexpr Label kCopyLink{"Copy link", "リンクをコピー"};
inline constexpr Label kIntroduction{
    "What AWS auto scaling will do, and why. These numbers are an example: type your own.",
    "AWS のオートスケーリングがどう動くかを計算します。表示中の数値は例です。実際の値を入力してください。"};
inline constexpr Label kWhatThisIs{
    "What AWS auto scaling will do, and why. Nothing that you type leaves your browser.",
    "AWS のオートスケーリングがどう動くかを計算します。入力した値がブラウザーの外に送られることはありません。"};
inline constexpr Label kShortWithout{"shortfall without it", "変更しない場合の不足"};
inline constexpr Message<1> kMoreCautions{"More cautions: {0}", "ほかの注意 {0} 件"};
inline constexpr Label kTryIt{"Try it", "試す"};
inline constexpr Message<1> kTryChange{"Try it: {0}", "試す：{0}"};
inline constexpr Label kSeeTheFix{"See the fix →", "修正後を見る →"};
inline constexpr Label kGetThatChange{"Get that change", "この変更を取得"};
inline constexpr Message<1> kNeedAboveChart{"↑ needs up to {0}", "↑ 必要数は最大 {0}"};
inline constexpr Label kMetricScalesOut{
    "That is above the target, so it scales out. Choose Scale out.",
    "ターゲット値を超えているため、スケールアウトになります。「スケールアウト」を選んでください。"};
inline constexpr Label kCopyForChat{"Copy for chat", "チャット用にコピー"};
inline constexpr Label kCopyMarkdown{"Copy as Markdown", "Markdown でコピー"};
inline constexpr Message<1> kMoreLines{"… and {0} more lines, which a copy includes.",
                                       "… 残り {0} 行（コピーには含まれます）"};
inline constexpr Label kCopied{"Copied", "コピー済み"};
inline constexpr Label kCopyByHand{
    "The browser did not allow copying. Copy the selected text yourself.",
    "ブラウザがコピーを許可しませんでした。選択されたテキストを手動でコピーしてください。"};
inline constexpr Label kClose{"Close", "閉じる"};

inline constexpr Label kAnswer{"Answer", "結果"};
inline constexpr Label kChart{"Chart", "グラフ"};
inline constexpr Label kChartNeedsWebGl{"The chart needs WebGL. The tables below hold the same figures.",
                                        "グラフの表示には WebGL が必要です。同じ数値は下の表にあります。"};
inline constexpr Message<1> kOutOfDate{"Out of date: this answers the last valid input. {0}",
                                       "最新ではありません（最後の有効な入力に対する結果です）。{0}"};
inline constexpr Label kNoAnswerYet{"No answer yet", "まだ計算できません"};
inline constexpr Label kLinkUnreadable{"This link cannot be opened", "このリンクは開けません"};
inline constexpr Label kStartFromExample{"Start from an example", "例から始める"};
inline constexpr Label kPrevious{"Previous", "前へ"};
inline constexpr Label kNext{"Next", "次へ"};
inline constexpr Message<3> kRowsOf{"{0} – {1} of {2}", "{2} 件中 {0} – {1}"};
inline constexpr Label kTableView{"Table", "表の種類"};

inline constexpr Label kLoad{"Load", "負荷"};
inline constexpr Label kOptional{"optional", "任意"};
inline constexpr Label kCost{"Cost", "費用"};
inline constexpr Label kExamples{"Examples", "例"};
inline constexpr Message<1> kChangedCount{"{0} changed", "{0} 件変更"};
inline constexpr Label kRestoreDefaults{"Restore the defaults", "既定値に戻す"};
inline constexpr Message<1> kGoalNotBelow{"It is above the {0} running now. To add tasks, choose Scale out.",
                                          "現在の {0}より多い値です。増やす場合は「スケールアウト」を選んでください。"};
inline constexpr Message<1> kGoalNotAbove{"It is below the {0} running now. To remove tasks, choose Scale in.",
                                          "現在の {0}より少ない値です。減らす場合は「スケールイン」を選んでください。"};
inline constexpr Label kMetricNotAbove{
    "It is not above the target, so no task is added. Raise it, or choose Scale in.",
    "ターゲット値を超えていないため、タスクは増えません。値を上げるか、「スケールイン」を選んでください。"};
inline constexpr Label kForgetKept{"Clear what this browser keeps", "このブラウザに保存した内容を消去"};
inline constexpr Label kScenarioKept{"This is the scenario that you last edited. It is kept in this browser only.",
                                     "前回編集したシナリオです。このブラウザにだけ保存されています。"};
inline constexpr Label kGiveGoalOrMetric{"Fill in this count or “Metric now”.",
                                         "この数か「現在のメトリクス値」を入力してください。"};

inline constexpr Label kAlarmWaitMark{"alarm wait", "アラーム待ち"};
inline constexpr Label kSurplusMark{"surplus", "余剰"};
inline constexpr Label kShortfallMark{"shortfall", "不足"};
inline constexpr Label kRunningMark{"running tasks", "実行中のタスク"};
inline constexpr Message<1> kNeededMark{"needed: {0}", "適正数：{0}"};
inline constexpr Message<3> kEstimateChart{
    "Chart of running tasks over time: from {0} to {1}, where {2} are needed.",
    "実行中のタスク数の推移のグラフ。{0} から {1} へ変化し、適正数は {2} です。"};

inline constexpr Label kMarkdown{"Markdown", "Markdown"};

inline constexpr Label kManualPage{"docs/index.html", "docs/index.ja.html"};
inline constexpr Label kModelPage{"docs/model.html", "docs/model.ja.html"};
inline constexpr Label kInTheManual{"In the manual", "マニュアルで見る"};

}  // namespace scalecalc::msg
