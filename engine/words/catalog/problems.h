#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

// One value.
inline constexpr Label kRequired{"A value is required.", "値を入力してください。"};
inline constexpr Message<1> kNotANumber{"“{0}” is not a number.", "「{0}」は数値ではありません。"};
inline constexpr Message<1> kAmbiguousComma{"The comma in “{0}” is ambiguous. Write decimals with a point: 1.5.",
                                            "「{0}」のカンマは解釈できません。小数は 1.5 のように書いてください。"};
inline constexpr Message<1> kNotWhole{"“{0}” is not a whole number.", "「{0}」は整数ではありません。"};
inline constexpr Message<1> kNotADuration{"“{0}” is not a duration in whole seconds. Try 180, 180s, 3m or 1h 30m.",
                                          "「{0}」は秒単位の時間として読めません。例：180、180s、3分、1h 30m"};
inline constexpr Message<1> kNotATimeOfDay{"“{0}” is not a time of day. Try 12:20.",
                                           "「{0}」は時刻として読めません。例：12:20"};
inline constexpr Message<1> kNotADate{"“{0}” is not a date. Try 2026-11-12.",
                                      "「{0}」は日付として読めません。例：2026-11-12"};
inline constexpr Message<1> kNotAnInstant{
    "“{0}” is not a date and time. Try 2026-11-12 20:00 JST, or 2026-11-12T12:00-05:00.",
    "「{0}」は日時として読めません。例：2026-11-12 20:00 JST"};
inline constexpr Message<2> kNotAChoice{"“{0}” is not one of: {1}.", "「{0}」は使えません。使える値：{1}"};
inline constexpr Label kNegative{"It cannot be negative.", "負の値は使えません。"};
inline constexpr Label kNotPositive{"It must be more than 0.", "0 より大きい値にしてください。"};
inline constexpr Message<1> kTooSmall{"It must be at least {0}.", "{0} 以上にしてください。"};
inline constexpr Message<1> kTooLarge{"It is past the limit of {0}.", "上限の {0} を超えています。"};
inline constexpr Message<1> kNameTooLong{"It is past the limit of {0} bytes.", "上限の {0} バイトを超えています。"};

// Keys and JSON.
inline constexpr Label kUnknownKey{"There is no such setting.", "この名前の設定はありません。"};
inline constexpr Message<1> kDidYouMean{"Did you mean “{0}”?", "「{0}」の誤りではありませんか。"};
inline constexpr Label kGivenTwice{"It is given twice, with different values.", "異なる値で 2 回指定されています。"};
inline constexpr Message<2> kBadJson{"This is not valid JSON: the fault is at line {0}, column {1}.",
                                     "JSON として読めません。{0} 行目の {1} 文字目に誤りがあります。"};
inline constexpr Label kJsonCutShort{"The JSON is empty or ends too early. Was it cut short?",
                                     "JSON が空か、途中で終わっています。途切れていませんか。"};
inline constexpr Message<1> kJsonTooDeep{"The JSON is nested past the limit of {0} levels.",
                                         "JSON の入れ子が上限の {0} 段を超えています。"};
inline constexpr Message<1> kJsonTooWide{"A JSON object is past the limit of {0} keys.",
                                         "JSON オブジェクトのキーが上限の {0} 個を超えています。"};
inline constexpr Label kExpectedObject{"It must be a JSON object.", "JSON オブジェクトにしてください。"};
inline constexpr Label kExpectedValue{"It must be a single value, not a list or an object.",
                                      "配列やオブジェクトではなく、単一の値にしてください。"};

// Links.
inline constexpr Label kLinkCutShort{
    "The link was cut short or damaged. Ask for it again, whole.",
    "リンクが途中で切れているか、壊れています。リンク全体をもう一度受け取ってください。"};
inline constexpr Message<1> kLinkValueMissing{"The link has no value for “{0}”. It was probably cut short.",
                                              "リンクに「{0}」の値がありません。途中で切れている可能性があります。"};
inline constexpr Message<2> kNewerVersion{
    "This was saved by a newer scalecalc (format version {0}). This release reads version {1}: reload or upgrade.",
    "新しい scalecalc（形式バージョン {0}）で保存されています。このリリースが読めるのはバージョン {1} です。再読み込みか更新をしてください。"};
inline constexpr Message<1> kBadVersion{"“{0}” is not a format version.", "「{0}」は形式バージョンではありません。"};

// Between values.
inline constexpr Label kClockNeedsStart{"A clock time needs the scenario’s start, and a date needs its date too.",
                                        "時刻で指定するにはシナリオの開始時刻が、日付で指定するには開始日も必要です。"};
inline constexpr Label kNeedsGoalOrMetric{"Give the count to reach (to) or the metric now (metric).",
                                          "目標のタスク数（to）か、現在のメトリクス（metric）を指定してください。"};
inline constexpr Message<1> kAboveMaximum{"It is above the maximum of {0}.", "最大数の {0} を超えています。"};
inline constexpr Message<1> kMinimumAboveCount{"The minimum is above the current count of {0}.",
                                               "最小数が現在の数（{0}）を超えています。"};
inline constexpr Message<1> kMaximumBelowCount{"The maximum is below the current count of {0}.",
                                               "最大数が現在の数（{0}）を下回っています。"};
inline constexpr Message<1> kNoSuchVcpu{"Fargate has no such size. It offers {0} vCPU.",
                                        "Fargate にないサイズです。使える vCPU：{0}"};
inline constexpr Message<2> kNoSuchMemory{"With {0} vCPU, Fargate offers {1} GB.",
                                          "{0} vCPU で使えるメモリは {1} GB です。"};
inline constexpr Label kListPriceNeedsDate{"A list price comes with its date. If this is a link, it was cut short.",
                                           "定価には日付が必要です。リンクの場合は、途中で切れています。"};

inline constexpr Label kLinkTooLarge{"The link unpacks to more than the limit of 8 MB.",
                                     "リンクを展開すると、上限の 8 MB を超えます。"};
inline constexpr Label kLinkTooLong{
    "The scenario is too large for a link, which holds 8 MB in 2,000,000 characters. Share it as a file.",
    "シナリオがリンクの上限（8 MB、2,000,000 文字）を超えます。ファイルで共有してください。"};
inline constexpr Label kNotUtf8{
    "It is not UTF-8 text. Save it as UTF-8 (in Excel, “CSV UTF-8”).",
    "UTF-8 のテキストではありません。UTF-8 で保存してください（Excel では「CSV UTF-8」）。"};
inline constexpr Label kTooManyFiles{
    "It is past the limit of 20,000 files. Choose a smaller folder.",
    "ファイルが上限の 20,000 個を超えています。より小さいフォルダーを選んでください。"};
inline constexpr Label kFileTooLarge{"It is past the limit of 100 MB of files.",
                                     "ファイルの合計が上限の 100 MB を超えています。"};

}  // namespace scalecalc::msg
