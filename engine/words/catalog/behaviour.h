#pragma once

#include "engine/words/text.h"

// How settings behave with no load given.
namespace scalecalc::msg {

inline constexpr Message<1> kAbsorbs{"At its target it absorbs a sudden {0} times the load.",
                                     "ターゲット値の状態から、{0} 倍までの急な負荷に耐えます。"};
inline constexpr Message<2> kCatchesUp{"From {0} it catches up with three times the load in about {1}.",
                                       "{0}の状態から、3 倍の負荷に追いつくまで約 {1}かかります。"};
inline constexpr Message<1> kStopsShort{"Its maximum of {0} keeps it from catching up with three times the load.",
                                        "最大数が {0} のため、3 倍の負荷には追いつけません。"};
inline constexpr Message<3> kComesDown{"Scaling in from {0} to {1} takes {2}.",
                                       "{0}から {1} までのスケールインには {2}かかります。"};

}  // namespace scalecalc::msg
