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
inline constexpr Label kOpenInScalecalc{"Open in scalecalc", "scalecalc で開く"};
inline constexpr Message<1> kCautionsAtLink{"Read the link before you act on this. More cautions: {0}.",
                                            "ほかに注意事項が {0} 件あります。リンク先で確認してください。"};
inline constexpr Message<1> kMoreRows{"{0} more rows are left out. The CSV has them all.",
                                      "残りの {0} 行は省略しました。CSV にはすべて含まれます。"};

inline constexpr Message<1> kChangedAssumptions{"Assumptions changed from the defaults: {0}.",
                                                "既定値から変更した前提条件：{0}。"};

}  // namespace scalecalc::msg
