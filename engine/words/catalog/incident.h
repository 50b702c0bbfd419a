#pragma once

#include "engine/words/text.h"

// Replay's review of an incident.
namespace scalecalc::msg {

inline constexpr Message<2> kRequestsFailedIn{"{0} requests failed in {1}", "{1}で {0} 件のリクエストが失敗しました"};
inline constexpr Message<2> kWasSaturatedFor{"{0} was saturated for {1}", "{0} が {1}飽和しました"};
inline constexpr Message<1> kWasBehindFor{"The queue was far behind for {0}", "キューの処理が {0}大きく遅れました"};
inline constexpr Message<3> kIncidentSpan{"That was from {0} to {1} on {2}.", "{2} の {0} から {1} までです。"};
inline constexpr Message<2> kIncidentOverMidnight{"That was from {0} to {1}.", "{0} から {1} までです。"};
inline constexpr Label kBeganBeforeData{"It had begun when the data starts.",
                                        "データの開始時点で、すでに始まっていました。"};
inline constexpr Label kLastsPastData{"It was not over when the data ends.", "データの終了時点でも続いていました。"};
inline constexpr Message<3> kFirstScaleOutCame{
    "The first scale-out came {0} in, and the count went from {1} to {2}.",
    "最初のスケールアウトは開始の {0}後で、数は {1} から {2} になりました。"};
inline constexpr Message<2> kNoPolicyScaledOut{"No policy scaled out, and the count went from {0} to {1}.",
                                               "ポリシーによるスケールアウトはなく、数は {0} から {1} になりました。"};
inline constexpr Message<1> kCountStayed{"The count stayed at {0}.", "数は {0} のままでした。"};
inline constexpr Message<3> kRaisedByHand{"The step from {0} to {1}, at {2}, was made by a person or another scaler.",
                                          "{2} の {0} から {1} への変更は、手動または別のスケーラーによるものです。"};
inline constexpr Message<2> kLargestPart{"The largest part, {0}, was {1}.", "最も長かったのは「{1}」で、{0}です。"};
inline constexpr Message<1> kWorstOf{"This is the worst of {0} incidents.",
                                     "{0} 件のインシデントのうち、最も深刻なものです。"};
inline constexpr Message<1> kOneOf{"This is one of {0} incidents.", "{0} 件のインシデントのうちの 1 件です。"};

// With no incident.
inline constexpr Message<3> kScaleInTook{"Scaling in from {0} to {1} took {2}",
                                         "{0} から {1} へのスケールインに {2}かかりました"};
inline constexpr Message<2> kScaleInSpan{"It began at {0}, and ran {1} more than it ended with.",
                                         "{0} に始まり、最終的な数を超えて動いた分は {1}です。"};
inline constexpr Message<1> kNoHarmInWhatWasRead{"No harm shows in what could be read of these {0}",
                                                 "この {0}のうち、読み取れた範囲に問題は見当たりません"};
inline constexpr Message<2> kSeriesHasGaps{"{0} has no data for {1} of that time.",
                                           "そのうち {1}は {0} のデータがありません。"};
inline constexpr AllClearMessage<1> kNothingWentWrong{"Nothing went wrong in these {0}",
                                                      "この {0}に問題は起きていません"};
inline constexpr Message<1> kNoHarmSeen{"Looked at and found healthy: {0}.", "確認して問題がなかったもの：{0}。"};
inline constexpr Message<1> kBriefSaturations{"Stretches of under 2 min at the ceiling, which do not count: {0}.",
                                              "2 分未満のため数えていない飽和：{0} 回。"};
inline constexpr Message<2> kCountMoved{"The count went between {0} and {1}", "数は {0} から {1} の間で変化しました"};
inline constexpr Label kCannotShowHarm{
    "These files cannot show whether the service suffered. That takes its CPU, its 5XX counts or its queue.",
    "このファイルだけでは、サービスへの影響は分かりません。CPU、5XX の件数、またはキューのメトリクスが必要です。"};
inline constexpr Label kSignErrors{"5XX errors", "5XX エラー"};
inline constexpr Label kSignWait{"the queue’s wait", "キューの待ち時間"};

// Its sections.
inline constexpr Label kImpactTitle{"Impact", "影響"};
inline constexpr Label kTimelineTitle{"Timeline", "タイムライン"};
inline constexpr Label kFactorsTitle{"Contributing factors", "要因"};
inline constexpr Label kActionsTitle{"Actions that would have helped", "有効だったと考えられる対策"};
inline constexpr Label kIncidentsTitle{"Incidents, worst first", "インシデント（深刻な順）"};
inline constexpr Message<2> kImpactShare{"That is {0} of the {1} requests that it counted.",
                                         "記録されたリクエスト {1} 件の {0} に当たります。"};
inline constexpr Label kImpactUncounted{"The files have no 5XX counts, so failed requests are not known.",
                                        "5XX の件数がファイルにないため、失敗したリクエストの数は分かりません。"};
inline constexpr Message<2> kImpactSaturated{"{0} was at 95 % or more for {1}.",
                                             "{0} が 95 % 以上だった時間は {1}です。"};
inline constexpr Message<2> kImpactWait{"The longest wait was {0}. From {1} it counts as far behind.",
                                        "最長の待ち時間は {0}です。{1}以上を大きな遅れとしています。"};
inline constexpr Label kImpactWaitInferred{"The wait is inferred from the depth and the count.",
                                           "待ち時間は、キューの長さと実行中の数からの推定です。"};
inline constexpr Message<1> kImpactCoarse{"The datapoints are {0} apart, so these times are no finer than that.",
                                          "データポイントの間隔が {0}のため、時刻の精度も同程度です。"};

inline constexpr Label kPartAlarm{"waiting for datapoints", "データポイント待ち"};
inline constexpr Label kPartLag{"AWS’s lag", "AWS の反応の遅れ"};
inline constexpr Label kPartStarting{"waiting for starts", "起動待ち"};
inline constexpr Label kPartCooldown{"cooldown or warm-up", "クールダウンやウォームアップ"};
inline constexpr Label kPartAtMaximum{"at the maximum", "最大数で頭打ち"};
inline constexpr Label kPartBlocked{"blocked", "起動の失敗や一時停止"};
inline constexpr Label kPartUnexplained{"unexplained", "原因不明"};
inline constexpr Message<3> kFactor{"{0}: {1}. {2}", "{0}：{1}。{2}"};
inline constexpr Label kBecauseAlarm{"An alarm needs its datapoints before it goes on.",
                                     "アラーム状態になるには、決められた数のデータポイントが必要です。"};
inline constexpr Label kBecauseLag{"AWS acts some time after the last of them.",
                                   "データポイントがそろってから AWS が動くまでには時間がかかります。"};
inline constexpr Label kBecauseStarting{"The added capacity was still starting.", "追加分がまだ起動中でした。"};
inline constexpr Label kBecauseCooldown{"The policy was waiting on its last action.",
                                        "ポリシーが前回のアクションの後の待機中でした。"};
inline constexpr Label kBecauseAtMaximum{"No policy may go past it.", "ポリシーは最大数を超えて増やせません。"};
inline constexpr Label kBecauseBlocked{"Launches failed, or scaling was refused or suspended.",
                                       "起動に失敗したか、スケーリングが拒否または一時停止されていました。"};
inline constexpr Label kBecauseUnexplained{"Nothing in the files shows scaling being held back then.",
                                           "この間にスケーリングを妨げたものは、ファイルからは分かりません。"};

inline constexpr Label kWhatHappened{"What happened", "出来事"};
inline constexpr Message<1> kInferredMark{"{0} (inferred)", "{0}（推定）"};
inline constexpr Message<2> kLoadRose{"The load rose: {0} passed {1}.", "負荷が上がり、{0} が {1} を超えました。"};
inline constexpr Message<1> kBecameSaturated{"{0} reached its ceiling.", "{0} が上限に達しました。"};
inline constexpr Label kErrorsBegan{"Requests began to fail.", "リクエストの失敗が始まりました。"};
inline constexpr Label kFellBehind{"The queue fell far behind.", "キューの処理が大きく遅れ始めました。"};
inline constexpr Message<2> kNoDatapointsFor{"{0} has no datapoints for {1}.",
                                             "{0} のデータポイントが {1}欠けています。"};
inline constexpr Message<1> kAlarmFired{"The alarm on {0} fired.", "{0} のアラームがアラーム状態になりました。"};
inline constexpr Message<2> kPolicyScaled{"“{0}” set the count: {1}.", "「{0}」が数を変更しました：{1}。"};
inline constexpr Message<1> kScheduleScaled{"A schedule or new limits set the count: {0}.",
                                            "スケジュールまたは上限・下限の変更で数が変わりました：{0}。"};
inline constexpr Message<1> kScheduleWasLate{"The schedule ran {0} late.", "スケジュールは {0}遅れて実行されました。"};
inline constexpr Message<1> kHandScaled{"A person or another scaler set the count: {0}.",
                                        "手動または別のスケーラーで数が変更されました：{0}。"};
inline constexpr Message<1> kCountChanged{"The count changed: {0}.", "数が変わりました：{0}。"};
inline constexpr Label kReachedMaximum{"That is the maximum.", "これは最大数です。"};
inline constexpr Message<1> kAllRan{"{0} were running.", "{0}が実行中になりました。"};
inline constexpr Message<2> kLaunchesFailedAt{"Launches failed ({0}). AWS said: {1}",
                                              "起動に失敗しました（{0} 回）。AWS のメッセージ：{1}"};
inline constexpr Message<1> kDeploymentRan{"A deployment began, and took {0}.", "デプロイが始まりました（所要 {0}）。"};
inline constexpr Message<1> kMoreChanges{"Further changes of the count: {0}.", "このほかの数の変更：{0} 回。"};
inline constexpr Label kRecovered{"The service recovered.", "サービスが回復しました。"};
inline constexpr Label kScaleInBegan{"Scale-in began.", "スケールインが始まりました。"};
inline constexpr Message<1> kBackToNormal{"The count was back to normal, at {0}.", "数が平常（{0}）に戻りました。"};
inline constexpr Message<1> kBackToNormalAt{"The count was back to normal at {0}.", "平常の数に戻ったのは {0} です。"};

inline constexpr Label kTimeSaved{"Time saved", "短縮見込み"};
inline constexpr Label kRequestsSaved{"Requests saved", "失敗の削減見込み"};
inline constexpr Label kModelAgainstModel{
    "Each saving is the model with that one change against the model with the settings of the time.",
    "効果は、その変更だけを加えたモデルと当時の設定のモデルとの差です。"};
inline constexpr Message<2> kModelsOwnError{
    "With those settings the model gives {0}, where the files show {1}. That gap is its own error, and no part of any saving.",
    "当時の設定でのモデルの結果は {0}、実際は {1}です。この差はモデルの誤差で、効果には含めていません。"};
inline constexpr Message<2> kTimeAndFailures{"{0} and {1} failed requests", "{0}・失敗 {1} 件"};
inline constexpr Label kSavingsAreRough{
    "The savings are rough: saturation hid the true load. RequestCount would show it.",
    "飽和していた間の本当の負荷が分からないため、効果はおおまかな値です。RequestCount があれば分かります。"};
inline constexpr Message<1> kRoughly{"{0}, roughly", "{0}（概算）"};
inline constexpr Label kNoChangeHelps{"No single change of the scaling settings shortens it in the model.",
                                      "モデルでは、スケーリングの設定を 1 つ変えても短縮できませんでした。"};
inline constexpr Label kCannotTryChanges{
    "Changes cannot be tried: that takes the policies, their metrics and the count.",
    "対策を試すには、ポリシー、そのメトリクス、実行中の数が必要です。"};
inline constexpr Label kBeganColumn{"Began", "開始"};
inline constexpr Label kLastedColumn{"Lasted", "継続時間"};
inline constexpr Label kMostlyColumn{"Mostly", "主な要因"};
inline constexpr Message<1> kSlowScaleIn{"slow scale-in, {0}", "遅いスケールイン（{0}）"};

// Sharing.
inline constexpr Message<1> kValuesRounded{
    "To fit a link, the series were rounded to {0} digits. The verdicts and the incidents are the same.",
    "リンクに収めるため、メトリクスを有効数字 {0} 桁に丸めています。判定とインシデントは変わりません。"};
inline constexpr Label kNotASavedReplay{"It is not as scalecalc saved it.", "scalecalc が保存した形式と異なります。"};
inline constexpr Label kHeldSavedReplay{"a saved replay", "保存されたリプレイ"};
inline constexpr Label kReplayTooLong{
    "This window is more than a link of 4,000 characters holds. Narrow it with --from and --to, or print a file with --save.",
    "この期間は 4,000 文字のリンクに収まりません。--from と --to で絞るか、--save でファイルに保存してください。"};

inline constexpr Message<2> kWouldHaveShortened{"What would have shortened it most: {0}. It saves {1}.",
                                                "最も短縮が見込める対策は「{0}」で、{1}を減らせます。"};
inline constexpr Message<2> kWouldHaveSaved{"What would have helped most: {0}. It saves {1}.",
                                            "最も効果が見込める対策は「{0}」で、{1}を減らせます。"};
inline constexpr Message<1> kSomeRequests{"{0} failed requests", "失敗 {0} 件"};
inline constexpr Message<1> kImpactErrors{"The load balancer counted {0} 5XX errors.",
                                          "ロードバランサーが記録した 5XX エラーは {0} 件です。"};
inline constexpr Message<1> kImpactOfTargets{"{0} of them came from the targets.",
                                             "うち {0} 件はターゲットが返したものです。"};

inline constexpr Label kFileKeepsSettingsWhole{
    "The file keeps the settings whole, with their descriptions, roles and notification targets. A link leaves those out.",
    "ファイルには、説明、ロール、通知先を含む設定全体が入ります。リンクにはそれらは入りません。"};
inline constexpr Label kAsItIsNow{"as it is now", "現在の設定"};
inline constexpr Message<1> kItIsNow{"it is {0} now", "現在は {0}"};

// Why no story can be told.
inline constexpr Label kNoDataInWindow{"There is no data in this window", "この期間にはデータがありません"};
inline constexpr Message<2> kDataRunsFrom{
    "The files run from {0} to {1}. Which part of that do you mean?",
    "ファイルのデータは {0} から {1} までです。この範囲で期間を指定してください。"};
inline constexpr Label kTimesDoNotMeet{"The series and the activities do not meet in time",
                                       "系列とアクティビティの時刻が合いません"};
inline constexpr Message<4> kTheirSpans{"The series run from {0} to {1}, and the activities from {2} to {3}.",
                                        "系列は {0} から {1} まで、アクティビティは {2} から {3} までです。"};
inline constexpr Message<1> kWouldAgreeEarlier{"They would agree if the series were {0} earlier.",
                                               "系列を {0}早めると一致します。"};
inline constexpr Message<1> kWouldAgreeLater{"They would agree if the series were {0} later.",
                                             "系列を {0}遅らせると一致します。"};
inline constexpr Label kAskZone{"In which time zone are the times that name none (--time-zone Asia/Tokyo)?",
                                "タイムゾーンのない時刻は、どのタイムゾーンのものですか（--time-zone Asia/Tokyo）？"};
inline constexpr Label kAskSameTimes{
    "Are they of the same service and days? If so, answer yes (--set timesAreRight=yes).",
    "同じサービス、同じ日のファイルですか？ そうであれば yes と答えてください（--set timesAreRight=yes）。"};

}  // namespace scalecalc::msg
