#pragma once

#include "engine/words/text.h"

// The one thing to do about an answer.
namespace scalecalc::msg {

inline constexpr Message<2> kAdviseCooldown{"With a {0} cooldown it takes {1}.",
                                            "クールダウンを {0}にすると、所要時間は{1}です。"};
inline constexpr Label kAdviseFasterWayDown{
    "To come down sooner, lower the maximum for a few minutes, or scale in with a step policy.",
    "早く減らすには、最大数を一時的に下げるか、ステップスケーリングでスケールインしてください。"};
inline constexpr Message<1> kAdviseMaximum{"Raise the maximum to {0}.", "最大数を {0} に上げてください。"};
inline constexpr Label kAdviseSomeMaximum{"Raise the maximum.", "最大数を上げてください。"};
inline constexpr Message<1> kAdviseMinimumAhead{
    "If the load can be foreseen, schedule a minimum of {0} for a few minutes before it.",
    "負荷を予測できる場合は、その数分前に最小数が {0} になるようスケジュールしてください。"};
inline constexpr Label kAdviseWake{
    "Keep a minimum of 1, or add a step policy on a metric that goes on at 0, such as a queue’s depth or the load balancer’s own 5XX count.",
    "最小数を 1 にするか、数が 0 でも出るメトリクス（キューの長さ、ロードバランサー自身の 5XX 数など）のステップスケーリングを追加してください。"};
inline constexpr Label kAdviseHook{"Raise the hook’s timeout, or send heartbeats.",
                                   "フックのタイムアウトを延ばすか、ハートビートを送ってください。"};
inline constexpr Message<2> kAdviseUnblock{
    "Disable scale-in on the policy for {0}, or raise its target to {1} or more.",
    "{0} のポリシーのスケールインを無効にするか、ターゲット値を {1} 以上にしてください。"};
inline constexpr Message<1> kAdviseLongerCooldown{"Raise the scale-out cooldown to {0}, and it does not overshoot.",
                                                  "スケールアウトのクールダウンを {0}にすると、増えすぎなくなります。"};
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

}  // namespace scalecalc::msg
