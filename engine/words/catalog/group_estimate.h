#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Label kInstancesNow{"Instances now", "現在のインスタンス数"};
inline constexpr Label kInstancesToReach{"Count to reach", "目標のインスタンス数"};
inline constexpr Label kPerAction{"Instances per action", "1 回の増減数"};
inline constexpr Label kPolicyCooldown{"Policy’s own cooldown", "ポリシーのクールダウン"};
inline constexpr Label kFirstActionAt{"First action at", "最初のアクションの時刻"};
inline constexpr Label kFlagNeedsEc2{
    "This belongs to EC2 groups (platform ec2). ECS has scale-in-cooldown, scale-out-cooldown, start-time and stop-time instead.",
    "これは EC2 グループ（platform ec2）の設定です。ECS では scale-in-cooldown、scale-out-cooldown、start-time、stop-time を使います。"};
inline constexpr Label kFlagNeedsEcs{
    "This belongs to ECS target tracking. An EC2 simple policy has per-action, cooldown and default-cooldown instead.",
    "これは ECS のターゲット追跡の設定です。EC2 のシンプルスケーリングポリシーでは per-action、cooldown、default-cooldown を使います。"};

inline constexpr Label kEc2Simple{"EC2 simple scaling", "EC2 シンプルスケーリング"};
inline constexpr Message<1> kGroupLead{"After a {0}, the group can act again in",
                                       "{0}の後、次のアクションが可能になるまで"};
inline constexpr Label kLaunchWord{"scale-out", "スケールアウト"};
inline constexpr Label kTerminationWord{"scale-in", "スケールイン"};
inline constexpr Message<4> kGroupTail{"Going from {0} to {1} takes {2}, in {3}.",
                                       "{0} 台から {1}までは、{3}で、{2}かかります。"};
inline constexpr Label kGroupNothingLead{"Nothing happens: the group stays at", "スケーリングは起きません"};
inline constexpr Label kOneAction{"one action", "1 回のアクション"};
inline constexpr Message<1> kManyActions{"{0} actions", "{0} 回のアクション"};
inline constexpr Message<1> kDefaultApplies{"The group’s default cooldown of {0} applies.",
                                            "グループのデフォルトのクールダウン（{0}）が適用されます。"};
inline constexpr Message<2> kPolicyApplies{"The policy’s own cooldown of {0} applies, not the group’s {1}.",
                                           "グループの {1}ではなく、ポリシーのクールダウン（{0}）が適用されます。"};
inline constexpr Message<1> kStartsInService{
    "It starts when the last new instance is InService, {0} after the action.",
    "クールダウンは、最後のインスタンスが InService になるとき（アクションの{0}後）に始まります。"};
inline constexpr Message<1> kStartsTerminated{
    "It starts when the last instance has terminated, {0} after the action.",
    "クールダウンは、最後のインスタンスが終了したとき（アクションの{0}後）に始まります。"};
inline constexpr Message<1> kStartsHookEnded{
    "It starts when the instance leaves Terminating:Wait, {0} after the action.",
    "クールダウンは、インスタンスが Terminating:Wait を抜けるとき（アクションの{0}後）に始まります。"};
inline constexpr Message<1> kStartsDrained{
    "It starts when draining ends, {0} after the action, and does not wait for a termination hook.",
    "クールダウンは登録解除の完了時（アクションの{0}後）に始まり、終了フックは待ちません。"};
inline constexpr Label kStartsDraining{
    "It starts as soon as draining begins, and waits for neither draining nor a termination hook.",
    "クールダウンは登録解除の開始と同時に始まり、登録解除の完了も終了フックも待ちません。"};
inline constexpr Message<2> kAlarmRounds{"The alarm invokes the policy every {0}, so actions come {1} apart.",
                                         "アラームは {0}ごとにポリシーを呼び出すため、アクションの間隔は{1}です。"};
inline constexpr Message<1> kOtherDrainReading{
    "AWS’s guide can also be read the other way on when the cooldown starts, which gives {0}.",
    "クールダウンの開始時点について、AWS のガイドには別の読み方もあります。その場合は {0}です。"};
inline constexpr Label kOthersDoNotWait{
    "Only simple policies wait. Schedules, step scaling, target tracking and health replacement act during a cooldown.",
    "待つのはシンプルスケーリングポリシーだけです。スケジュール、ステップスケーリング、ターゲット追跡、異常時の置き換えはクールダウン中も動きます。"};
inline constexpr Message<1> kLastActionSmaller{
    "The last action is taken to stop at {0}, as it does at the group’s limit.",
    "最後のアクションは、グループの上限・下限に達したときと同様に {0} で止まるものとしています。"};

inline constexpr Label kCooldownStarts{"Cooldown starts", "クールダウン開始"};
inline constexpr Label kCooldownEnds{"Cooldown ends", "クールダウン終了"};
inline constexpr Label kBetweenActions{"Between actions", "アクションの間隔"};
inline constexpr Label kAllInService{"All in service", "全台の稼働開始"};
inline constexpr Label kAllTerminated{"All terminated", "全台の終了"};
inline constexpr Label kOneCycle{"One cycle", "1 サイクルの内訳"};
inline constexpr Label kEveryAction{"Every action", "アクションの一覧"};
inline constexpr Label kAfterFirstColumn{"After the first", "最初のアクションから"};
inline constexpr Label kFromColumn{"From", "開始"};
inline constexpr Label kUntilColumn{"Until", "終了"};
inline constexpr Label kLaunchSpan{"Launch", "起動"};
inline constexpr Label kPendingWait{"Pending:Wait", "Pending:Wait"};
inline constexpr Label kInService{"InService", "InService"};
inline constexpr Label kDrainingSpan{"Draining", "登録解除"};
inline constexpr Label kTerminatingWait{"Terminating:Wait", "Terminating:Wait"};
inline constexpr Label kShutdownSpan{"Shutdown", "シャットダウン"};
inline constexpr Label kAlarmWaitSpan{"Until the alarm repeats", "アラームの再実行待ち"};

inline constexpr Label kCanActAgain{"can act again", "次のアクションが可能"};

inline constexpr Label kHookOutlastsTimeout{
    "The hook outlasts the default timeout of 1 h. This holds only if the timeout is raised or heartbeats are sent.",
    "フックの所要時間が既定のタイムアウト（1 時間）を超えています。タイムアウトを延ばすかハートビートを送る場合にだけ、この結果になります。"};

}  // namespace scalecalc::msg
