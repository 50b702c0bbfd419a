#pragma once

#include "engine/words/text.h"

// What the page alone says of an incident.
namespace scalecalc::msg {

inline constexpr Message<1> kLinkHoldsPart{"The whole window is more than a link holds, so the link has {0}.",
                                           "期間全体はリンクに収まらないため、リンクには {0} だけが入ります。"};
inline constexpr Label kLinkHoldsNothing{"This window is more than a link holds. Narrow it, or share a file.",
                                         "この期間はリンクに収まりません。期間を絞るか、ファイルで共有してください。"};
inline constexpr Label kOpenedFromLink{"This replay came in a link. Files that you give will replace it.",
                                       "リンクから開いたリプレイです。ファイルを渡すと置き換わります。"};
inline constexpr Label kErrorsLane{"5XX errors", "5XX エラー"};
inline constexpr Label kIncidentKey{"incident", "インシデント"};
inline constexpr Message<1> kInferredAlarm{"{0} (inferred)", "{0}（推定）"};

inline constexpr Label kQueueLane{"queue depth", "キューの長さ"};

inline constexpr Label kFilesAreCopies{
    "These are this browser’s copies of the files that you gave before. If they have changed, drop them again.",
    "以前に渡されたファイルの、このブラウザ内のコピーです。変更した場合は、もう一度ドロップしてください。"};

}  // namespace scalecalc::msg
