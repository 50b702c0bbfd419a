#pragma once

#include "engine/text/text.h"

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
    "If the load can be foreseen, raise the minimum to {0} before it comes.",
    "負荷を予測できる場合は、事前に最小数を {0} に上げてください。"};
inline constexpr Label kAdviseWake{"Keep a minimum of 1, or scale out on requests or queue depth.",
                                   "最小数を 1 にするか、リクエスト数やキューの長さでスケールアウトしてください。"};
inline constexpr Label kAdviseHook{"Raise the hook’s timeout, or send heartbeats.",
                                   "フックのタイムアウトを延ばすか、ハートビートを送ってください。"};
inline constexpr Message<1> kAdviseUnblock{
    "Raise the target for {0}, or disable scale-in on its policy.",
    "{0} のターゲット値を上げるか、そのポリシーのスケールインを無効にしてください。"};
inline constexpr Label kAdviseOnePolicy{"Move their thresholds apart, or leave scale-in to one of them.",
                                        "しきい値を離すか、スケールインを片方のポリシーに任せてください。"};
inline constexpr Label kAdviseDamping{
    "Wait longer between actions, so that each sees the result of the last.",
    "前回の結果がメトリクスに表れるよう、クールダウンやウォームアップを長くしてください。"};
inline constexpr Label kAdviseUnstick{"If one fewer would do, raise the target.",
                                      "1 つ少なくても足りる場合は、ターゲット値を上げてください。"};
inline constexpr Label kAdviseDeployLater{"Deploy after scale-in has finished, or shorten the deployment.",
                                          "スケールインが終わってからデプロイするか、デプロイを短くしてください。"};
inline constexpr Label kAdviseResume{"Resume scaling sooner.", "スケーリングを早めに再開してください。"};
inline constexpr Label kAdviseStepScaling{"Shorten the cooldown, or use step scaling, which does not wait for it.",
                                          "クールダウンを短くするか、待機のないステップスケーリングを使ってください。"};
inline constexpr Label kAdviseSomethingIn{"Add a policy or a schedule that scales in.",
                                          "スケールインするポリシーかスケジュールを追加してください。"};
inline constexpr Label kAdviseSoonerIn{"To come down sooner, shorten the cooldown or scale in by larger steps.",
                                       "早く減らすには、クールダウンを短くするか、1 回の削減を大きくしてください。"};

}  // namespace scalecalc::msg
