#pragma once

#include "engine/words/text.h"

// The two estimates that are about traffic: a surge, and a backlog.
namespace scalecalc::msg {

inline constexpr Label kQuestion{"Question", "質問"};
inline constexpr Label kSurge{"Surge", "急増"};
inline constexpr Label kBacklog{"Backlog", "滞留"};

inline constexpr Label kLoadGrows{"Load grows, times", "負荷の倍率"};
inline constexpr Label kRequestsNow{"Requests a second now", "現在の毎秒リクエスト数"};
inline constexpr Label kTimesNeedsMetric{"It is needed to say what the load is now.",
                                         "現在の負荷を決めるために必要です。"};
inline constexpr Label kRequestsNeedTimes{"It goes with “times”.", "「times」と一緒に指定してください。"};
inline constexpr Message<1> kFailingLead{"When the load grows {0} times, the requests that fail come to about",
                                         "負荷が {0} 倍になったときに失敗するリクエスト"};
inline constexpr Message<1> kRequestCount{"{0}", "{0} 件"};
inline constexpr Message<1> kOverloadedLead{"When the load grows {0} times, the service is overloaded for about",
                                            "負荷が {0} 倍になったときに過負荷が続く時間"};
inline constexpr Message<1> kStaysOverloadedLead{"When the load grows {0} times, the service stays overloaded at",
                                                 "負荷が {0} 倍になると、過負荷は解消しません。到達する数"};
inline constexpr Message<1> kOverloadedFor{"It is overloaded for {0}.", "過負荷は{0}続きます。"};
inline constexpr Message<1> kKeepFailing{"{0} requests a second keep failing.",
                                         "毎秒 {0} 件のリクエストが失敗し続けます。"};
inline constexpr Message<3> kReachesAfter{"It reaches {0} after {1}, in {2}.",
                                          "スケールアウトは {2}で、{1}後に {0}になります。"};
inline constexpr Message<1> kGrowsLead{"When the load grows {0} times, the service is", "負荷が {0} 倍になっても"};
inline constexpr Label kNeverOverloaded{"never overloaded", "過負荷にはなりません"};
inline constexpr Message<1> kJustCopes{
    "But the metric stands at {0} until new tasks run, and any more load would fail.",
    "ただし、新しいタスクが動くまでメトリクスは {0} のままで、少しでも負荷が増えれば失敗します。"};
inline constexpr Message<1> kGoesNoHigher{"The metric goes no higher than {0}.", "メトリクスは最大でも {0} です。"};
inline constexpr Message<2> kAdviseSpare{
    "With a minimum of {1} beforehand, which is {0} to spare, it would never be overloaded.",
    "あらかじめ最小数を {1} にして {0}の余裕を持たせておけば防げます。"};
inline constexpr Message<1> kTrackingRequestsHelps{
    "Tracking requests in place of CPU would get there in one jump, and cut this to {0}.",
    "CPU の代わりにリクエスト数を追跡すれば 1 回で増え、{0} に減らせます。"};
inline constexpr Label kTrackingRequestsNoHelp{
    "Tracking requests in place of CPU would not cut this: the first jump already ends the overload.",
    "最初のスケールアウトで過負荷は解消するため、CPU の代わりにリクエスト数を追跡しても変わりません。"};
inline constexpr Label kExampleTriples{"Traffic triples on 20 tasks", "20 タスクでトラフィックが 3 倍に"};
inline constexpr Label kExampleSixfold{"Six times the load", "負荷が 6 倍に"};

inline constexpr Label kQueueWorker{"ECS queue worker", "ECS のキューワーカー"};
inline constexpr Label kArrivalsPerSecond{"Arrivals a second", "毎秒の到着数"};
inline constexpr Label kBacklogTarget{"Target backlog per task", "タスクあたりのターゲット値"};
inline constexpr Label kTimeNow{"Time now", "現在の時刻"};
inline constexpr Label kClearBy{"Clear it by", "解消したい期限"};
inline constexpr Label kPolicyHeading{"Policy", "ポリシー"};
inline constexpr Message<1> kMaximumAssumed{"No maximum is given, so the policy may go up to AWS’s limit of {0}.",
                                            "最大数の指定がないため、AWS の上限の {0} まで増やせるものとしています。"};
inline constexpr Message<2> kClearsInLead{"With {0}, a backlog of {1} clears in", "{0}で、{1}の滞留が解消するまで"};
inline constexpr Message<2> kClearsAtLead{"With {0}, a backlog of {1} clears at", "{0}で、{1}の滞留が解消する時刻"};
inline constexpr Message<2> kNeverClearsLead{"With {0}, a backlog of {1}", "{0}での、{1}の滞留"};
inline constexpr Label kDoesNotClear{"does not clear", "解消しません"};
inline constexpr Label kThisPolicy{"this policy", "このポリシー"};
inline constexpr Message<1> kFromNow{"That is {0} from now.", "今から{0}後です。"};
inline constexpr Message<2> kArrivalsOutrun{"{0} messages arrive a second, and the tasks take only {1}.",
                                            "毎秒 {0} 件が届きますが、処理できるのは毎秒 {1} 件です。"};
inline constexpr Message<2> kPolicyKeepsBacklog{
    "After {0}, {1} would still wait: a policy on the backlog keeps some, and stops at its maximum.",
    "{0}後も {1}が残ります。バックログを追跡するポリシーは一定の滞留を保ち、最大数より増やすこともありません。"};
inline constexpr Message<1> kPolicyGoesTo{"The policy goes up to {0}.", "ポリシーは {0}まで増やします。"};
inline constexpr Message<1> kAdviseMoreThan{"It shrinks only with more than {0}.",
                                            "滞留を減らすには、{0}より多く必要です。"};
inline constexpr Message<1> kLastMessageEndsLater{
    "The run lets tasks share a message. Each takes {0}, so the last may end up to that much later.",
    "この計算では 1 件を複数のタスクで分担できるものとしています。1 件に {0}かかるため、最後の 1 件は最大でその分遅く終わります。"};
inline constexpr Message<1> kPolicyGoesAndReturns{
    "The policy goes up to {0}, and scales in again as the backlog shrinks.",
    "ポリシーは {0}まで増やし、滞留が減るにつれてスケールインします。"};
inline constexpr Message<3> kDrainWorking{
    "The tasks take {0} messages a second and {1} arrive, so it shrinks by {2} a second.",
    "毎秒 {0} 件を処理し、毎秒 {1} 件が届くため、毎秒 {2} 件ずつ減ります。"};
inline constexpr Label kAlarmAlreadyOn{"The backlog is taken to have been there long enough for the alarm to be on.",
                                       "滞留は、すでにアラーム状態になるだけの時間続いているものとしています。"};
inline constexpr Message<3> kAdviseCountBy{
    "To clear it within {0}, set the count to {1} now. That allows {2} for them to start.",
    "{0}以内に解消するには、今すぐタスク数を {1} にしてください（起動の {2}を含みます）。"};
inline constexpr Label kRaiseMaximumToo{"Raise the maximum first.", "先に最大数を上げてください。"};
inline constexpr Message<2> kEnoughBy{"To clear it within {0}, {1} would do.",
                                      "{0}以内に解消するには、{1}で足ります。"};
inline constexpr Message<1> kPolicyInTime{"The policy alone clears it within {0}.",
                                          "ポリシーだけで {0}以内に解消します。"};
inline constexpr Message<1> kCannotBy{
    "No count clears it within {0}: a message takes too long, new tasks would not start in time, or too many are needed.",
    "{0}以内には解消できません。1 件の処理や起動が間に合わないか、必要なタスク数が多すぎます。"};
inline constexpr Message<2> kBacklogChart{"Chart of the backlog over time: from {0} to {1}.",
                                          "滞留の推移のグラフ。{0} 件から {1} 件へ変化します。"};
inline constexpr Label kExampleFixedWorkers{"200,000 messages, 200 tasks", "20 万件を 200 タスクで"};
inline constexpr Label kExampleScalingWorkers{"The same with a policy, from 2 tasks",
                                              "同じ量を、2 タスクからポリシーで"};

}  // namespace scalecalc::msg
