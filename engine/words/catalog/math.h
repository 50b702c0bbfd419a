#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Label kExpression{"Expression", "数式"};
inline constexpr Label kExpressionHint{
    "CloudWatch metric math over the names of the other metrics, such as depth / FILL(tasks, 1).",
    "ほかのメトリクスの名前を使った CloudWatch の Metric Math です（例：depth / FILL(tasks, 1)）。"};
inline constexpr Message<2> kAtCharacter{"At character {0}: {1}", "{0} 文字目：{1}"};
inline constexpr Label kExpectedOperand{"a number, a metric’s name or “(” is needed here.",
                                        "数値、メトリクスの名前、または「(」が必要です。"};
inline constexpr Message<1> kExpectedSign{"“{0}” is needed here.", "「{0}」が必要です。"};
inline constexpr Message<1> kUnexpectedToken{"“{0}” cannot come here.", "ここに「{0}」は書けません。"};
inline constexpr Message<2> kUnknownFunction{"{0} is not evaluated. These are: {1}.",
                                             "{0} には対応していません。使えるのは {1} です。"};
inline constexpr Message<1> kNeedsList{"{0} is evaluated only on a list, as in {0}([a, b]).",
                                       "{0} は {0}([a, b]) のようなリストにだけ使えます。"};
inline constexpr Message<1> kNestedTooDeep{"it is nested past the limit of {0} levels.",
                                           "入れ子が上限の {0} 段を超えています。"};
inline constexpr Message<1> kExpressionTooLong{"It is past the limit of {0} characters.",
                                               "上限の {0} 文字を超えています。"};
inline constexpr Label kNamesNoMetric{"It must use at least one metric.",
                                      "少なくとも 1 つのメトリクスを使ってください。"};
inline constexpr Label kCircularExpression{"It depends on its own result.", "自分自身の結果を参照しています。"};

}  // namespace scalecalc::msg
