#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Label kEcsService{"ECS service", "ECS サービス"};
inline constexpr Label kEc2Group{"EC2 group", "EC2 グループ"};
inline constexpr Label kPlatform{"Platform", "プラットフォーム"};
inline constexpr Label kDefaultCooldown{"Default cooldown", "デフォルトのクールダウン"};
inline constexpr Label kDefaultWarmup{"Default warm-up", "デフォルトのウォームアップ"};
inline constexpr Label kLaunchHook{"Launch hook takes", "起動フックの所要時間"};
inline constexpr Label kTerminateHook{"Termination hook takes", "終了フックの所要時間"};
inline constexpr Label kHookTimeout{"Hook timeout", "フックのタイムアウト"};
inline constexpr Label kHookResult{"On timeout", "タイムアウト時"};
inline constexpr Label kAbandon{"ABANDON", "ABANDON"};
inline constexpr Label kContinue{"CONTINUE", "CONTINUE"};
inline constexpr Label kDeregistrationDelay{"Deregistration delay", "登録解除の遅延"};

inline constexpr Label kLaunchTime{"Launch time", "起動時間"};
inline constexpr Label kLaunchTimeSource{
    "AWS’s example says 2 to 3 minutes; yours depends on the image and its scripts.",
    "AWS の例では 2〜3 分です。イメージや起動スクリプトによって変わります。"};
inline constexpr Label kTerminationTime{"Shutdown time", "シャットダウン時間"};
inline constexpr Label kTerminationTimeSource{"AWS says only that terminating is much faster than launching.",
                                              "AWS の説明は「終了は起動よりずっと速い」だけです。"};
inline constexpr Label kEc2LagSource{"From a period’s end to the action, in public load tests.",
                                     "期間の終了からアクションまでの時間です。公開された負荷試験によります。"};
inline constexpr Label kEc2RatioSource{"0.7 and 0.75 have both been seen, and AWS may retune it.",
                                       "0.7 と 0.75 の両方が確認されており、AWS が調整することもあります。"};
inline constexpr Label kEc2CapSource{
    "Taken from ECS. On EC2 only one instance a step has been seen, in groups of 26 or fewer.",
    "ECS の値を流用しています。EC2 で確認できたのは、26 台以下のグループで 1 台ずつ減る例だけです。"};
inline constexpr Label kDrainCooldown{"Cooldown starts when", "クールダウンの開始"};
inline constexpr Label kDrainingEnds{"draining ends", "登録解除の完了時"};
inline constexpr Label kDrainingBegins{"draining begins", "登録解除の開始時"};
inline constexpr Label kDrainCooldownSource{
    "Behind a load balancer. AWS’s guide has said both; its older editions say only “ends”.",
    "ロードバランサーがある場合の扱いです。AWS のガイドには両方の記述があり、旧版は「完了時」だけです。"};
inline constexpr Label kScaleInWaits{"Other policies’ scale-in waits", "他のポリシーの縮小も待つ"};
inline constexpr Label kScaleInWaitsSource{
    "Whether step and target tracking scale-in waits for a simple policy’s cooldown. The older guide says no; today’s promises that only for scale-out.",
    "ステップとターゲット追跡のスケールインが、シンプルスケーリングポリシーのクールダウンを待つかどうかです。旧版のガイドでは待ちませんが、現行版が保証するのはスケールアウトだけです。"};
inline constexpr Label kEvery5Minutes{"5 min", "5分"};

}  // namespace scalecalc::msg
