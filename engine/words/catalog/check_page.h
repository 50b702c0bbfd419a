#pragma once

#include "engine/words/text.h"

// The review of settings, on the Replay tab.
namespace scalecalc::msg {

inline constexpr Label kServicesTitle{"How each service behaves", "各サービスの挙動"};
inline constexpr Message<1> kReviewOf{"Review of {0}", "{0} のレビュー"};
inline constexpr AllClearMessage<> kNoRuleFinds{"No rule finds anything.", "指摘はありません。"};
inline constexpr Label kSeeInTimeline{"Show it in the Timeline →", "タイムラインで見る →"};
inline constexpr Label kSeeBeforeAndAfter{"Before and after in the Timeline →", "変更前後をタイムラインで比較 →"};
inline constexpr Label kCopyReview{"Copy the review", "レビューをコピー"};

}  // namespace scalecalc::msg
