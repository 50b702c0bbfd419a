#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Label kInputs{"Inputs", "入力"};
inline constexpr Label kSummary{"Summary", "概要"};
inline constexpr Label kWarnings{"Warnings", "注意"};
inline constexpr Label kAssumptions{"Assumptions", "前提条件"};
inline constexpr Label kSettingColumn{"Setting", "項目"};
inline constexpr Label kValueColumn{"Value", "値"};
inline constexpr Label kEvidenceColumn{"Evidence", "根拠"};
inline constexpr Label kSourceColumn{"Source", "説明"};
inline constexpr Label kSurplus{"Surplus", "余剰"};
inline constexpr Label kShortfall{"Shortfall", "不足"};
inline constexpr Message<1> kFirstActs{"first action {0}", "初回 {0}"};
inline constexpr Message<2> kCostsIn{"{0} in {1}", "{1}で {0}"};
inline constexpr Message<2> kTargetOfMetric{"{0} target {1}", "{0} のターゲット値 {1}"};
inline constexpr Message<2> kCooldownsOutAndIn{"cooldowns {0} out, {1} in", "クールダウン：アウト {0}、イン {1}"};
inline constexpr Label kOpenInScalecalc{"Open in scalecalc", "scalecalc で開く"};
inline constexpr Label kAboutModel{"How this was worked out", "計算の根拠とモデルの精度"};
inline constexpr Message<1> kMoreRows{"{0} more rows are left out. The CSV has them all.",
                                      "残りの {0} 行は省略しました。CSV にはすべて含まれます。"};

inline constexpr Message<1> kChangedAssumptions{"Assumptions changed from the defaults: {0}.",
                                                "既定値から変更した前提条件：{0}。"};

}  // namespace scalecalc::msg
