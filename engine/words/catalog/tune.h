#pragma once

#include "engine/words/catalog/money.h"
#include "engine/words/catalog/units.h"

namespace scalecalc::msg {

// Remedies, and the risk of each.
inline constexpr Label kRemedyFast{"20-second metrics", "20 秒メトリクス"};
inline constexpr Label kRemedyStepOut{"Step policy for fast scale-out", "素早く増やすステップスケーリング"};
inline constexpr Label kRemedyRequests{"Track requests in place of CPU", "CPU の代わりにリクエスト数を追跡"};
inline constexpr Label kRemedyStartTime{"A faster start", "起動の高速化"};
inline constexpr Message<1> kAddsShare{"+{0} % on one high datapoint", "高い値 1 点で +{0} %"};
inline constexpr Message<2> kStartIn{"A start in {0}, not {1}", "起動時間を {1}から {0}に短縮"};
inline constexpr Label kRiskMaximum{"More connections reach the database, and more vCPUs count against the quota.",
                                    "データベースへの接続数が増え、vCPU のクォータも多く使います。"};
inline constexpr Label kRiskStepOut{"One high minute, as at a deployment, adds capacity that is slow to go.",
                                    "デプロイ時などに 1 分だけ高くなっても増え、減るには時間がかかります。"};
inline constexpr Label kRiskStartTime{"It is no setting: it takes work on the image and the health check.",
                                      "設定では変えられません。イメージやヘルスチェックの改善が必要です。"};
inline constexpr Label kRemedyStep{"Step policy for scale-in", "ステップスケーリングポリシーでスケールイン"};
inline constexpr Label kRemedyRaise{"Raise the minimum before each spike", "スパイク前に最小数を上げる"};
inline constexpr Label kRemedyLowerMaximum{"Lower the maximum after each spike", "スパイク後に最大数を下げる"};
inline constexpr Label kRemedyCustom{"Custom scaler after each spike", "スパイク後に独自スケーラーで縮小"};
inline constexpr Label kRemedyLowerMinimum{"Lower only the minimum after each spike", "スパイク後に最小数だけ下げる"};
inline constexpr Message<2> kTargetOf{"Target {1} for {0}", "{0} のターゲット値 {1}"};
inline constexpr Label kGentleSteps{"10 to 25 % a step", "1 回に 10〜25 %"};
inline constexpr Label kQuickSteps{"20 to 40 % a step", "1 回に 20〜40 %"};
inline constexpr Message<3> kRaisedBetween{"to {0} from {1} to {2}", "{1}〜{2} は {0}"};
inline constexpr Label kRiskLowerMaximum{
    "A spike that runs late is cut off until the maximum is restored, 5 min later.",
    "スパイクが長引くと、5 分後に最大数を戻すまでキャパシティーが不足します。"};
inline constexpr Label kRiskCustom{
    "You build and run it. Here it knows with hindsight when a spike is over.",
    "自前での開発と運用が必要です。この試算では、スパイクの終了を正確に知っているものとしています。"};
inline constexpr Label kRiskLowerMinimum{"It sheds nothing: a lower minimum only permits the same slow scale-in.",
                                         "これだけでは減りません。最小数を下げても、スケールインの速さは同じです。"};

// The answer.
inline constexpr Message<3> kWouldSave{"Saves {0} ({1}) in these {2}, with no more shortfall",
                                       "不足を増やさずに、この {2}で {0}（{1}）削減できます"};
inline constexpr Message<1> kByChanging{"What changes: {0}.", "変更内容：{0}。"};
inline constexpr Label kNothingBeatsToday{"Nothing beats today’s settings", "現在の設定より良い案はありません"};
inline constexpr Label kCannotTune{"This scenario cannot be tuned yet", "このシナリオでは、まだ改善案を探せません"};
inline constexpr Label kNoneCheaper{
    "No change that was tried is cheaper without more shortfall or more time saturated.",
    "不足や飽和を増やさずに費用を減らせる候補はありませんでした。"};
inline constexpr Label kNeedUnknown{
    "Nothing says how many are needed. In the Timeline, add a metric that falls as the count rises, such as CPU or backlog per task, with a target.",
    "適正数を決められるメトリクスがありません。CPU やタスクあたりのバックログなど、数を増やすと下がるメトリクスとターゲット値を、タイムラインで追加してください。"};
inline constexpr Message<2> kTriedOf{"{0} of {1} combinations tried", "{1} 通り中 {0} 通りを試行"};
inline constexpr Message<1> kFailsUnderStress{
    "It is fitted to this load, and does worse than today with: {0}. See “How the choices hold up”.",
    "この案はこの負荷に合わせたもので、次の条件では現在の設定より悪化します：{0}。「条件を変えた場合」を確認してください。"};
inline constexpr Label kNothingScalesOut{"No policy here scales out, so nothing would answer a load that comes back.",
                                         "スケールアウトするポリシーがないため、負荷が戻っても対応できません。"};
inline constexpr Label kNoRecurrence{
    "If these spikes recur, a schedule may do better: tick “The load comes daily” (--recurs).",
    "このスパイクが繰り返す場合は、スケジュールも候補になります。「この負荷は毎日起きる」（--recurs）を選んでください。"};
inline constexpr Label kSchedulesNeedDate{"No schedule is proposed, because the scenario has no start date.",
                                          "シナリオに開始日がないため、スケジュールは提案していません。"};
inline constexpr Message<1> kTodayFinding{"Today: {0}", "現在の設定：{0}"};

// Tables.
inline constexpr Label kToday{"Today", "現在"};
inline constexpr Label kRecommended{"Recommended", "推奨"};
inline constexpr Label kBeforeAndAfter{"Before and after", "変更前と変更後"};
inline constexpr Label kRemediesTitle{"Each change on its own", "変更ごとの効果"};
inline constexpr Label kRemedyColumn{"Change", "変更"};
inline constexpr Label kRiskColumn{"Risk", "リスク"};
inline constexpr Label kStressTitle{"How the choices hold up", "条件を変えた場合"};
inline constexpr Label kStressColumn{"Against today, with", "条件（現在の設定との差）"};
inline constexpr Label kAsGiven{"the load as given", "この負荷のまま"};
inline constexpr Label kStressMore{"20 % more load", "負荷が 20 % 増"};
inline constexpr Label kStressEarlier{"the load 10 min earlier", "負荷が 10 分早い"};
inline constexpr Label kStressLater{"the load 10 min later", "負荷が 10 分遅い"};
inline constexpr Label kStressNoOvershoot{"an AWS that does not overshoot", "AWS が増やしすぎない場合"};
inline constexpr Label kStressOvershoot{"an AWS that overshoots", "AWS が増やしすぎる場合"};
inline constexpr Label kNoWorse{"no worse", "悪化なし"};
inline constexpr Message<1> kMoreShortfall{"shortfall +{0}", "不足 +{0}"};
inline constexpr Message<1> kMoreSaturated{"saturated +{0}", "飽和 +{0}"};

// The page.
inline constexpr Label kTuneTab{"Tune", "改善案"};
inline constexpr Label kTuningAnExample{
    "This is a synthetic example. Replay your own service’s files to tune it.",
    "これは合成データの例です。実際のサービスは、リプレイでファイルを読み込んでください。"};
inline constexpr Label kNotTheReplayed{
    "This is the Timeline’s scenario, not the files that you replayed.",
    "これはタイムラインのシナリオで、リプレイで読み込んだファイルのものではありません。"};
inline constexpr Label kTuneTheReplayed{"Tune the replayed files instead →", "リプレイのファイルで改善案を探す →"};
inline constexpr Label kEditInTimeline{"Edit the scenario →", "シナリオを編集 →"};
inline constexpr Label kCompareInTimeline{"Compare in the Timeline →", "タイムラインで比較 →"};
inline constexpr Label kMayChange{"What may change", "変更してよい設定"};
inline constexpr Label kLoadRecurs{"The load comes daily", "この負荷は毎日起きる"};
inline constexpr Label kCandidates{"Candidates", "候補の数"};
inline constexpr Message<1> kSearching{"Searching… {0} %", "探索中… {0} %"};
inline constexpr Label kCancel{"Cancel", "キャンセル"};
inline constexpr Label kCancelled{"The search was cancelled.", "探索をキャンセルしました。"};
inline constexpr Label kSearchAgain{"Search again", "もう一度探索"};
inline constexpr Label kMendScenario{"The Timeline’s scenario has a field that needs mending.",
                                     "タイムラインのシナリオに、修正が必要な項目があります。"};
inline constexpr Label kFindingsTitle{"Findings in today’s settings", "現在の設定で見つかった問題"};
inline constexpr Label kShowOnTimeline{"Show on the timeline →", "タイムラインで見る →"};
inline constexpr Label kFrontTitle{"Cost against shortfall", "費用と不足のトレードオフ"};
inline constexpr Label kExportTitle{"Export", "エクスポート"};
inline constexpr Label kExportWhich{"Settings", "対象の設定"};
inline constexpr Label kExportFormat{"Format", "形式"};
inline constexpr Label kCopyCode{"Copy the code", "コードをコピー"};
inline constexpr Label kCopyForPullRequest{"Copy for a pull request", "プルリクエスト用にコピー"};

inline constexpr Label kCostInDollars{"Cost, US dollars", "費用（USD）"};

inline constexpr Message<2> kTwoChangesSave{"Two changes save {0}: {1}.",
                                            "変更を 2 つに絞るなら「{1}」で、{0} 削減できます。"};
inline constexpr Message<2> kOneChangeSaves{"One change alone saves {0}: {1}.",
                                            "変更を 1 つに絞るなら「{1}」で、{0} 削減できます。"};

inline constexpr Label kExportExtent{"Extent", "範囲"};
inline constexpr Label kOnlyChanges{"Only changes", "変更のみ"};
inline constexpr Label kAllSettings{"Everything", "すべて"};
inline constexpr Label kTodayIsReal{
    "“Today” is the service’s real settings. Your changes to those are not part of this search, and can be exported below.",
    "「現在」はサービスの実際の設定です。設定への変更はこの探索には含まれませんが、下でエクスポートできます。"};
inline constexpr Label kTodayIsPinned{"“Today” is the pinned run, A. Your changes since are not part of this search.",
                                      "「現在」は固定した A です。その後の変更は、この探索には含まれません。"};
inline constexpr Label kYourEdits{"Your edits", "編集内容"};

inline constexpr Label kGoal{"Goal", "目標"};
inline constexpr Label kGoalSafe{"Safe", "安全"};
inline constexpr Label kGoalBalanced{"Balanced", "バランス"};
inline constexpr Label kGoalCheapest{"Cheapest", "最安"};
inline constexpr Label kAboutSafe{"The least failure on a bad day, for at most 25 % more cost on this load.",
                                  "この負荷での費用の増加を 25 % までに抑え、条件が悪い日の障害を最小にします。"};
inline constexpr Label kAboutBalanced{"A saving from few changes, with nothing worse than today on a bad day.",
                                      "条件が悪い日でも今より悪くならない範囲で、少ない変更で費用を減らします。"};
inline constexpr Label kAboutCheapest{"The lowest cost on exactly this load. It may not hold on another.",
                                      "この負荷だけに合わせた最安の設定です。別の負荷では悪化することがあります。"};
inline constexpr Label kFindBetter{"Find better settings →", "より良い設定を探す →"};
inline constexpr Label kLeaveIt{"Leave it as it is", "今の設定のままで十分です"};
inline constexpr Label kNothingFails{"Nothing fails in any stress run.", "どの条件でも障害は起きません。"};
inline constexpr Label kNoSavingWorthIt{"No change saves 2 % without doing worse in some stress run.",
                                        "どの条件でも悪化させずに 2 % 以上節約できる変更はありません。"};
inline constexpr Label kNoSaferChange{"No change that was tried makes it safer",
                                      "試した変更では、障害を減らせませんでした"};
inline constexpr Label kWithinAQuarter{"That is for at most 25 % more cost on this load.",
                                       "この負荷での費用の増加は 25 % までとしています。"};
inline constexpr Message<4> kPastTheBudget{
    "If it may cost over 25 % more: {0}. {1} with that alone: {2}, for {3} a month.",
    "費用の増加が 25 % を超えてもよければ「{0}」も候補です。これだけで{1}は {2}、費用は月 {3} です。"};
inline constexpr Message<2> kSavesAMonth{"Saves {0} a month ({1})", "月あたり {0}（{1}）節約できます"};
inline constexpr Message<2> kFailuresFall{"Failed requests fall from {0} to {1}",
                                          "失敗するリクエストが {0} 件から {1} 件に減ります"};
inline constexpr Message<2> kWaitFalls{"The longest wait falls from {0} to {1}",
                                       "最長の待ち時間が {0}から {1}に減ります"};
inline constexpr Message<2> kSaturationFalls{"Time saturated falls from {0} to {1}",
                                             "飽和する時間が {0}から {1}に減ります"};
inline constexpr Message<2> kShortfallFalls{"Shortfall falls from {0} to {1}", "不足が {0}から {1}に減ります"};
inline constexpr Message<1> kOnABadDay{"On a bad day: {0}", "条件が悪い日：{0}"};
inline constexpr Label kInWorstStress{"In the worst stress run", "最も厳しい条件では"};

inline constexpr Message<1> kRisks{"What it risks: {0}", "リスク：{0}"};
inline constexpr Message<2> kHoldsInEveryStress{"It does not worsen {1} in any of {0} stress runs.",
                                                "{0} 通りの厳しい条件のどれでも、{1}は現在より悪くなりません。"};

inline constexpr Label kTriedFewer{"This run is long, so fewer candidates were tried.",
                                   "シナリオが長いため、試す候補を減らしています。"};
inline constexpr Message<1> kTunedOnPart{
    "This run is too large to search whole. Fewer candidates were tried, and the figures are for its busiest {0}.",
    "シナリオが大きすぎるため、候補を減らし、最も負荷の高い {0}だけで計算しています。"};
inline constexpr Label kStressSlow{"the most lag and the slowest start", "遅れと起動時間が最大の場合"};
inline constexpr Label kStressResting{"a start from its own resting count", "その設定での平常時の数から始めた場合"};
inline constexpr Label kStressHeldOut{"the last quarter, which the search did not see",
                                      "探索に使っていない最後の 4 分の 1"};
inline constexpr Message<1> kWithChanges{"Changes: {0}", "変更 {0} 件"};
inline constexpr Message<3> kMoreChangesSave{"{0} changes save {1}: {2}.", "{0} 件の変更なら {1} 節約できます：{2}。"};
inline constexpr Label kCode{"The code", "コード"};
inline constexpr Label kDetails{"Why, and other choices", "根拠とほかの選択肢"};
inline constexpr Message<1> kPicked{"You picked: {0}.", "選択中：{0}。"};
inline constexpr Label kPickIsGone{
    "The change that was picked is not offered for this scenario, so this is the recommendation.",
    "選択された変更はこのシナリオでは使えないため、おすすめを表示しています。"};
inline constexpr Message<1> kSavesEachEvent{"Saves {0} on each event like this",
                                            "同様のイベント 1 回あたり {0} 節約できます"};
inline constexpr Label kSavesNothing{"It saves nothing, and prevents no harm", "節約にも障害の軽減にもなりません"};
inline constexpr Message<3> kHarmRises{"Worse than today. {0}: from {1} to {2}",
                                       "現在より悪化します。{0}：{1} から {2}"};
inline constexpr Message<1> kPerEvent{"{0} an event", "イベント 1 回あたり {0}"};
inline constexpr Label kBackToRecommended{"Back to the recommendation", "おすすめに戻す"};
inline constexpr Label kFrontHint{
    "Each dot is the cheapest for its shortfall, and the green area beats today. Pick a large dot to make it the answer.",
    "各点は、その不足量での最安の設定です。緑の範囲は現在より良い設定です。大きい点を選ぶと、その設定の結果を表示します。"};

inline constexpr Message<3> kFasterStartBuys{"A start in {0} would alone cut {1} by {2} %.",
                                             "起動が {0}になれば、それだけで{1}は {2} % 減ります。"};
inline constexpr Label kTheFailures{"the failed requests", "失敗するリクエスト"};
inline constexpr Label kTheLongestWait{"the longest wait", "最長の待ち時間"};
inline constexpr Label kTheTimeSaturated{"the time saturated", "飽和する時間"};
inline constexpr Label kTheShortfall{"the shortfall", "不足"};
inline constexpr Message<1> kPerMonth{"{0} a month", "月あたり {0}"};
inline constexpr Label kNothingSavesSafely{"Nothing saves money safely, and today has an outage",
                                           "安全に節約できる変更はなく、現在の設定では障害が起きます"};
inline constexpr Label kRiskFast{"Turning on 20-second metrics causes a deployment.",
                                 "20 秒メトリクスを有効にすると、デプロイが発生します。"};
inline constexpr Label kSavingRestsOnFast{
    "The cost leaves out the price of 20-second metrics, and their lag rests on one benchmark.",
    "20 秒メトリクスの料金は含まれていません。また、その遅れの値は 1 件のベンチマークに基づいています。"};

inline constexpr Label kRiskScaleInCooldown{"After a quicker scale-in, a second spike finds less still running.",
                                            "早く減らすぶん、続けて来るスパイクには余裕がなくなります。"};
inline constexpr Label kRiskScaleOutCooldown{
    "A short scale-out cooldown overshoots, and a long one lags.",
    "スケールアウトのクールダウンは、短いと増えすぎやすく、長いと負荷への追従が遅れます。"};
inline constexpr Label kRiskWarmup{"A warm-up shorter than the real one adds instances twice.",
                                   "ウォームアップが実際より短いと、二重に増やしてしまいます。"};
inline constexpr Label kRiskTarget{"A higher target leaves less headroom.",
                                   "ターゲット値を上げると、急な負荷への余裕が減ります。"};
inline constexpr Label kRiskLowerTarget{"A lower target costs more all day.",
                                        "ターゲット値を下げると、常に費用が増えます。"};
inline constexpr Label kRiskMinimum{"A lower minimum saturates sooner.", "最小数を下げると、飽和しやすくなります。"};
inline constexpr Label kRiskHigherMinimum{"A higher minimum costs more all day.",
                                          "最小数を上げると、常に費用が増えます。"};
inline constexpr Label kRiskStep{
    "The step policy for scale-in looks at one metric only, and can undo what target tracking adds.",
    "スケールインのステップスケーリングは 1 つのメトリクスしか見ないため、ターゲット追跡が増やした分を減らすことがあります。"};
inline constexpr Label kRiskRaise{"A schedule helps only if the spike keeps its time.",
                                  "スケジュールは、スパイクが決まった時刻に来る場合にだけ有効です。"};
inline constexpr Label kRiskRequests{
    "A policy on requests does not see them grow heavier, and counts retries as load.",
    "リクエスト数の追跡では、1 件あたりの処理が重くなっても気づけず、リトライも負荷として数えます。"};

inline constexpr Label kYourPick{"Your pick", "選択した設定"};

}  // namespace scalecalc::msg
