#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

// Inputs.
inline constexpr Label kTraffic{"Traffic", "トラフィック"};
inline constexpr Label kAddTraffic{"+ Traffic", "+ トラフィック"};
inline constexpr Label kRequestsTraffic{"Requests", "リクエスト"};
inline constexpr Label kQueueTraffic{"Queue", "キュー"};
inline constexpr Label kPerTaskPerSecond{"Requests/s that one serves", "1 台の処理能力（毎秒）"};
inline constexpr Label kRetries{"Retries of a failure", "失敗時のリトライ回数"};
inline constexpr Label kInitialBacklog{"Messages waiting", "滞留メッセージ数"};
inline constexpr Label kSecondsPerMessage{"Seconds a message takes", "1 件の処理時間（秒）"};
inline constexpr Label kConcurrency{"Messages at once, each", "1 台の同時処理数"};
inline constexpr Label kWakeTime{"An idle queue wakes in", "休止キューの再開まで"};
inline constexpr Label kStopTimeout{"Stop timeout", "停止タイムアウト"};
inline constexpr Label kProtectsWorkers{"Protected while busy", "処理中はタスクを保護"};
inline constexpr Label kArrivalsHint{"Loads here are arrivals a second. Type “3x” for three times the usual.",
                                     "ここでの負荷は 1 秒あたりの到着数です。通常の 3 倍なら「3x」と入力します。"};
inline constexpr Label kReads{"Comes from", "値の求め方"};
inline constexpr Label kOwnLoad{"its own load", "負荷を直接指定"};
inline constexpr Label kReadsCpu{"CPU", "CPU 使用率"};
inline constexpr Label kReadsRequests{"arrivals a minute", "1 分あたりの到着数"};
inline constexpr Label kReadsPerTarget{"requests per target", "ターゲットあたりのリクエスト数"};
inline constexpr Label kReadsFailed{"failures a minute", "1 分あたりの失敗数"};
inline constexpr Label kReadsDepth{"queue depth", "キューの長さ"};
inline constexpr Label kReadsBacklogPerTask{"backlog per task", "タスクあたりのバックログ"};
inline constexpr Label kReadsAge{"oldest message’s age", "最も古いメッセージの経過時間"};
inline constexpr Label kReadsInFlight{"messages in flight", "処理中のメッセージ数"};
inline constexpr Label kReadsRunning{"running count", "実行中の数"};

// Problems.
inline constexpr Label kOneSourceOnly{
    "Give only one of “points”, “shape”, “reads” and “expression”.",
    "「points」「shape」「reads」「expression」のどれか 1 つだけを指定してください。"};
inline constexpr Label kFollowsFromReads{
    "It does not apply to a metric that reads the traffic this way, or has an expression.",
    "この方法でトラフィックを読むメトリクスや、数式のメトリクスには使えません。"};
inline constexpr Label kNeedsTraffic{"It needs the scenario’s “traffic”.", "シナリオに「traffic」が必要です。"};
inline constexpr Label kNeedsRequests{"It needs traffic of requests, and this is a queue.",
                                      "リクエストのトラフィックにだけ使えます。現在はキューです。"};
inline constexpr Label kNeedsQueue{"It needs a queue, and this traffic is requests.",
                                   "キューにだけ使えます。現在のトラフィックはリクエストです。"};
inline constexpr Message<1> kTooManyArrivals{"It is past the limit of {0} arrivals a second.",
                                             "到着数が上限の毎秒 {0} 件を超えています。"};

// The answer.
inline constexpr Message<1> kRequestsFail{"{0} requests fail", "失敗するリクエスト：{0} 件"};
inline constexpr Message<2> kShareFailing{"That is {0} of all, in {1} of overload.",
                                          "全体の {0} で、過負荷の状態は{1}続きます。"};
inline constexpr Label kNoRequestFails{"No request fails.", "リクエストの失敗はありません。"};
inline constexpr Message<1> kClearsAfter{"The backlog clears after {0}", "滞留が解消するまで：{0}"};
inline constexpr Message<1> kClearsAt{"The backlog clears at {0}", "滞留が解消する時刻：{0}"};
inline constexpr Message<1> kNeverClears{"The backlog does not clear: {0} still waiting at the end",
                                         "滞留は解消しません：終了時点で {0}"};
inline constexpr Label kOneMessage{"1 message", "1 件"};
inline constexpr Message<1> kManyMessages{"{0} messages", "{0} 件"};
inline constexpr Message<2> kBacklogPeaks{"It peaks at {0}, and the longest wait is {1}.",
                                          "滞留は最大 {0}、最長の待ち時間は{1}です。"};
inline constexpr Label kRequestsLeftOut{
    "Not modelled: latency, and tasks killed by health checks. What the fleet cannot serve fails at once.",
    "レイテンシーと、ヘルスチェックによるタスクの停止は含みません。処理しきれないリクエストは、すぐに失敗するものとしています。"};
inline constexpr Label kQueueLeftOut{
    "Not modelled: latency, tasks killed by health checks, and messages that fail. Each message takes the same time.",
    "レイテンシー、ヘルスチェックによるタスクの停止、処理に失敗するメッセージは含みません。処理時間はどのメッセージも同じとしています。"};
inline constexpr Label kFailedRequests{"Failed requests", "リクエストの失敗"};
inline constexpr Label kPeakBacklog{"Peak backlog", "滞留の最大"};
inline constexpr Label kLongestWait{"Longest wait", "最長の待ち時間"};
inline constexpr Message<1> kMoreFailed{"failed requests +{0}", "失敗 +{0} 件"};
inline constexpr Message<1> kLongerWait{"longest wait +{0}", "最長の待ち時間 +{0}"};

// The traps.
inline constexpr Message<2> kStoppedInMidJob{
    "Workers stopped in mid-job: {0}, which loses {1} of work.",
    "処理の途中で停止されるワーカーは {0} 台で、やり直しになる処理は{1}です。"};
inline constexpr Message<1> kStoppedInMidJobAfter{"No job ends: a worker is stopped in mid-job after {0}",
                                                  "処理が完了しません：{0}後にワーカーが途中で停止されます"};
inline constexpr Message<1> kAdviseAgainstMidJob{
    "Turn on task protection during a job, raise the stop timeout to {0}, or count the messages in flight.",
    "処理中はタスクの保護を有効にするか、停止タイムアウトを {0}にするか、処理中のメッセージも数えてください。"};
inline constexpr Label kAdviseAgainstLongMidJob{
    "Turn on task protection during a job, or count the messages in flight. Fargate’s longest stop timeout, 2 min, is too short.",
    "処理中はタスクの保護を有効にするか、処理中のメッセージも数えてください。Fargate の停止タイムアウトは最長 2 分で、足りません。"};
inline constexpr Message<2> kFoundTooFewToWake{
    "Messages waited for {0} with nothing running: they were too few to pass the threshold. {1}",
    "メッセージが少なくてしきい値を超えないため、1 つも起動しない状態が{0}続きました。{1}"};
inline constexpr Message<1> kFoundRawDepth{
    "“{0}” tracks the whole queue, which does not fall when tasks are added. Each action multiplies the count again, until the queue is short.",
    "「{0}」はキュー全体の値を追跡しています。タスクを増やしてもすぐには下がらないため、キューが短くなるまで、アクションのたびに数が掛け算で増えます。"};
inline constexpr Message<3> kFoundRetries{
    "“{0}” counts the retries of failed requests as load, so it went to {1} where {2} would do.",
    "「{0}」は失敗したリクエストのリトライも負荷として数えるため、{2} で足りるところを {1}まで増やしました。"};
inline constexpr Message<1> kFoundAsleep{
    "After six idle hours SQS had stopped reporting, so no alarm saw the first messages for {0}.",
    "6 時間使われなかった SQS はメトリクスの送信を止めるため、最初のメッセージが{0}アラームに届きませんでした。"};
inline constexpr Message<1> kAdviseFill{"Change the expression to {0}.", "式を {0} に変えてください。"};
inline constexpr Label kAdviseWakeOnOne{"Add a step policy that starts one when the depth is 1 or more.",
                                        "キューの長さが 1 以上で 1 つ起動するステップスケーリングを追加してください。"};
inline constexpr Label kAdvisePerTask{
    "Track the backlog per task: its target is the wait that you accept ÷ the seconds a message takes.",
    "タスクあたりのバックログを追跡してください。ターゲット値は、許容できる待ち時間 ÷ 1 件の処理時間です。"};
inline constexpr Label kAdviseKeepOne{"Keep a minimum of 1, whose polling keeps the queue reporting.",
                                      "最小数を 1 にしてください。ポーリングが続けば、メトリクスは止まりません。"};
inline constexpr Message<1> kFailedAgainstA{"Against A: failed requests {0}.", "A との差：失敗したリクエスト {0}。"};
inline constexpr Message<2> kWaitAgainstA{"Against A: peak backlog {0}, longest wait {1}.",
                                          "A との差：滞留の最大 {0}、最長の待ち時間 {1}。"};
inline constexpr Label kAdviseMoreWorkers{"To clear it, lower the target or raise the minimum.",
                                          "解消するには、ターゲット値を下げるか、最小数を上げてください。"};

// Replay.
inline constexpr Message<3> kFittedRequests{
    "Each task or instance serves about {0} requests a second, going by {1} periods that were not saturated. That gives the recorded CPU to within {2} in a typical period, and the load is rebuilt from the requests.",
    "飽和していない {1} 期間から、1 台の処理能力を毎秒約 {0} 件と推定しました。記録された CPU との典型的な誤差は {2} で、負荷はリクエスト数から復元しています。"};
inline constexpr Message<3> kFittedQueue{
    "A message takes about {0} s, going by {1} periods with a backlog. That gives the messages done to within {2} in a typical period.",
    "滞留のあった {1} 期間から、1 件の処理時間を約 {0} 秒と推定しました。処理件数の典型的な誤差は {2} です。"};
inline constexpr Message<1> kRequestsDoNotExplainCpu{
    "The requests do not explain the CPU (it is off by {0} in a typical period), so the traffic is not rebuilt from them.",
    "リクエスト数では CPU を説明できないため（典型的な誤差 {0}）、トラフィックは復元していません。"};
inline constexpr Label kTooFewToFitTraffic{
    "Too few periods show what one task can do, so the traffic is not rebuilt.",
    "1 台の処理能力が分かる期間が少なすぎるため、トラフィックは復元していません。"};
inline constexpr Label kArrivalsInferred{
    "Without NumberOfMessagesSent and NumberOfMessagesDeleted, messages are taken to have come only while the depth rose.",
    "NumberOfMessagesSent と NumberOfMessagesDeleted がないため、メッセージはキューが増えた間にだけ届いたものとしています。"};
inline constexpr Message<1> kOtherQueuesEmpty{"A scenario has one queue, so the others are taken to be empty: {0}.",
                                              "シナリオで扱えるキューは 1 つのため、ほかは空としています：{0}。"};
inline constexpr Label kNoMessages{
    "No message ever comes to this queue. Give its backlog or its arrivals, and the time that a message takes.",
    "このキューにはメッセージが届きません。滞留数か到着数と、1 件の処理時間を入力してください。"};

// The chart.
inline constexpr Label kRequestsLane{"Requests/s", "リクエスト/秒"};
inline constexpr Label kArrivalsLane{"Arrivals/s", "到着数/秒"};
inline constexpr Label kBacklogLane{"Backlog", "滞留"};
inline constexpr Label kWaitLane{"Wait, min", "待ち時間（分）"};
inline constexpr Label kServedKey{"served", "処理"};
inline constexpr Label kFailedKey{"failed", "失敗"};
inline constexpr Label kExampleTripling{"Traffic triples", "トラフィックが 3 倍に"};
inline constexpr Label kExampleBatch{"A batch of 200,000 messages", "20 万件のバッチ"};
inline constexpr Label kExampleWorkerAtZero{"A worker that never wakes from zero", "0 から復帰しないワーカー"};

inline constexpr Label kCostUntilCleared{"Cost until it clears", "解消までの費用"};
inline constexpr Message<1> kCostWithCount{"Cost with {0}", "{0}での費用"};
inline constexpr Label kNoCountToSchedule{
    "There is nothing to schedule. Give a deadline that takes more tasks than run now.",
    "スケジュールするものがありません。現在より多くのタスクが必要になる期限を指定してください。"};
inline constexpr Message<1> kBacklogActionRuns{"Apply this before {0}. The deadline counts from then.",
                                               "{0} までに適用してください。期限はその時刻から数えます。"};
inline constexpr Message<1> kDeadlineNeedsNow{"To clear it by {0}, give the time now.",
                                              "{0} までに処理するには、現在時刻を入力してください。"};
inline constexpr Label kDeadlineIsNow{"It must be later than the time now.", "現在時刻より後にしてください。"};

}  // namespace scalecalc::msg
