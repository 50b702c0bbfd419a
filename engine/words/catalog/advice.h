#pragma once

#include "engine/words/text.h"

// The one thing to do about an answer.
namespace scalecalc::msg {

inline constexpr Message<2> kAdviseCooldown{"With a {0} cooldown it takes {1}.",
                                            "クールダウンを {0}にすると、所要時間は{1}です。"};
inline constexpr Message<1> kAdviseWayDownNow{"To get down now, lower the maximum to {0} for a few minutes.",
                                              "今すぐ減らすには、最大数を数分間 {0} に下げてください。"};
inline constexpr Message<1> kAdviseMaximum{"Raise the maximum to {0}.", "最大数を {0} に上げてください。"};
inline constexpr Message<2> kAdviseMinimumAhead{
    "If the load can be foreseen, schedule a minimum of {0} before it, and {1} after.",
    "負荷を予測できる場合は、その数分前に最小数を {0} にし、終わったら {1} に戻すようスケジュールしてください。"};
inline constexpr Label kAdviseMinimumOfOne{"Keep a minimum of 1.", "最小数を 1 にしてください。"};
inline constexpr Label kTheWarmup{"the warm-up", "ウォームアップ"};
inline constexpr Label kTheScaleOutCooldown{"the scale-out cooldown", "スケールアウトのクールダウン"};
inline constexpr Message<2> kAdviseLongerWait{"Raise {0} to {1}, and it does not overshoot.",
                                              "{0}を {1}にすると、増えすぎなくなります。"};
inline constexpr Message<2> kAdviseDampingBy{"Raise {0} to {1}, so that each action sees the result of the last.",
                                             "前回の結果がメトリクスに表れるよう、{0}を {1}にしてください。"};
inline constexpr Label kAdviseStepScaling{"Use step scaling, which does not wait for an activity to complete.",
                                          "アクティビティの完了を待たないステップスケーリングにしてください。"};
inline constexpr Label kAdviseWake{
    "Keep a minimum of 1, or add a step policy on a metric that goes on at 0, such as a queue’s depth or the load balancer’s own 5XX count.",
    "最小数を 1 にするか、数が 0 でも出るメトリクス（キューの長さ、ロードバランサー自身の 5XX 数など）のステップスケーリングを追加してください。"};
inline constexpr Label kAdviseHook{"Raise the hook’s timeout, or send heartbeats.",
                                   "フックのタイムアウトを延ばすか、ハートビートを送ってください。"};
inline constexpr Message<2> kAdviseUnblock{
    "Disable scale-in on the policy for {0}, or raise its target to {1} or more.",
    "{0} のポリシーのスケールインを無効にするか、ターゲット値を {1} 以上にしてください。"};
inline constexpr Label kAdviseOnePolicy{"Move their thresholds apart, or leave scale-in to one of them.",
                                        "しきい値を離すか、スケールインを片方のポリシーに任せてください。"};
inline constexpr Label kAdviseDamping{
    "Lengthen the cooldown or warm-up, so that each action sees the result of the last.",
    "前回の結果がメトリクスに表れるよう、クールダウンやウォームアップを長くしてください。"};
inline constexpr Message<1> kAdviseUnstick{"If one fewer would do, raise the target to {0} or more.",
                                           "1 つ少なくても足りる場合は、ターゲット値を {0} 以上にしてください。"};
inline constexpr Label kAdviseDeployLater{"Deploy after scale-in has finished, or shorten the deployment.",
                                          "スケールインが終わってからデプロイするか、デプロイを短くしてください。"};
inline constexpr Label kAdviseResume{"Resume scaling sooner.", "スケーリングを早めに再開してください。"};
inline constexpr Label kAdviseLargerActions{"To get there sooner, add or remove more instances with each action.",
                                            "早く追従させるには、1 回のアクションで増減する台数を増やしてください。"};
inline constexpr Label kAdviseSomethingIn{"Add a policy or a schedule that scales in.",
                                          "スケールインするポリシーかスケジュールを追加してください。"};
inline constexpr Label kAdviseSoonerIn{
    "To come down sooner, scale in with a step policy that removes more at a time.",
    "早く減らすには、1 回の削減が大きいステップスケーリングでスケールインしてください。"};

// The changes that only a finding offers.
inline constexpr Label kRemedyLargerActions{"Twice as many with each action", "1 回の増減を 2 倍に"};
inline constexpr Label kRemedyStepsForSimple{"Step scaling in place of simple",
                                             "シンプルの代わりにステップスケーリング"};
inline constexpr Label kRemedyWakeOnDepth{"A step policy that starts one for any message",
                                          "メッセージが 1 件でもあれば起動するステップスケーリング"};
inline constexpr Label kRemedyFillAtZero{"An expression that reads the depth at a count of 0",
                                         "数が 0 のときはキューの長さを返す数式"};
inline constexpr Label kRiskOvershoots{"It may add more than is needed.", "必要以上に増えることがあります。"};

}  // namespace scalecalc::msg
