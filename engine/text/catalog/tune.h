#pragma once

#include "engine/text/catalog/units.h"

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
inline constexpr Label kRiskRequests{"It does not see requests that grow heavier, and it counts retries as load.",
                                     "1 件あたりの処理が重くなっても気づけず、リトライも負荷として数えます。"};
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
inline constexpr Message<1> kShareOfPeak{"to {0} % of its need", "適正数の {0} % まで"};
inline constexpr Label kRiskScaleInCooldown{"A second spike finds less still running.",
                                            "続けてスパイクが来たときの余力が減ります。"};
inline constexpr Label kRiskScaleOutCooldown{"Longer damps overshoot, but follows a rising load more slowly.",
                                             "長くすると増えすぎを抑えられますが、負荷の上昇への追従は遅れます。"};
inline constexpr Label kRiskWarmup{"Shorter than the real warm-up, it adds instances twice.",
                                   "実際のウォームアップより短いと、インスタンスを二重に追加します。"};
inline constexpr Label kRiskTarget{"Higher leaves less headroom; lower costs more all day.",
                                   "上げると余力が減り、下げると常に費用が増えます。"};
inline constexpr Label kRiskMinimum{"Lower saturates sooner when a spike starts; higher costs more all day.",
                                    "下げると、スパイクの開始時に飽和しやすくなり、上げると常に費用が増えます。"};
inline constexpr Label kRiskFast{
    "Turning them on causes a deployment. Their price is not counted, and their lag rests on one benchmark.",
    "有効化でデプロイが発生します。料金は含んでおらず、遅延の根拠はベンチマーク 1 件です。"};
inline constexpr Label kRiskStep{"It looks at one metric only, and can undo what target tracking adds.",
                                 "1 つのメトリクスしか見ないため、ターゲット追跡と打ち消し合うことがあります。"};
inline constexpr Label kRiskRaise{"It helps only if the spike keeps its time.",
                                  "スパイクの時刻がずれると効果がありません。"};
inline constexpr Label kRiskLowerMaximum{
    "A spike that runs late is cut off until the maximum is restored, 5 min later.",
    "スパイクが長引くと、5 分後に最大数を戻すまでキャパシティが不足します。"};
inline constexpr Label kRiskCustom{
    "You build and run it. Here it knows with hindsight when a spike is over.",
    "自前での開発と運用が必要です。この試算では、スパイクの終了を正確に知っているものとしています。"};
inline constexpr Label kRiskLowerMinimum{"It sheds nothing: a lower minimum only permits the same slow scale-in.",
                                         "これだけでは減りません。最小数を下げても、スケールインの速さは同じです。"};

// The answer.
inline constexpr Message<2> kWouldSave{"Saves {0} ({1}), with no more shortfall",
                                       "不足を増やさずに {0}（{1}）削減できます"};
inline constexpr Message<1> kSavingRange{"The saving ranges from {0}.", "削減額の幅は {0} です。"};
inline constexpr Message<1> kByChanging{"What changes: {0}.", "変更内容：{0}。"};
inline constexpr Label kNothingBeatsToday{"Nothing beats today’s settings", "現在の設定より良い案はありません"};
inline constexpr Label kCannotTune{"This scenario cannot be tuned yet", "このシナリオでは、まだ改善案を探せません"};
inline constexpr Label kNoneCheaper{
    "No change that was tried is cheaper without more shortfall or more time saturated.",
    "不足や飽和を増やさずに費用を減らせる候補はありませんでした。"};
inline constexpr Label kNoYardstick{
    "Nothing says how many are needed. In the Timeline, add a metric that falls as the count rises, such as CPU or backlog per task, with a target.",
    "適正数を決められるメトリクスがありません。CPU やタスクあたりのバックログなど、数を増やすと下がるメトリクスとターゲット値を、タイムラインで追加してください。"};
inline constexpr Message<2> kTriedOf{"{0} of {1} combinations tried", "{1} 通り中 {0} 通りを試行"};
inline constexpr Label kHoldsUnderStress{
    "It is also no worse than today with more load, shifted spikes, a longer lag, and whether or not AWS overshoots.",
    "負荷の増加、スパイクのずれ、遅延の増加のいずれでも、また AWS が増やしすぎるかどうかによらず、現在の設定より悪化しません。"};
inline constexpr Message<1> kFailsUnderStress{
    "It is fitted to this load, and does worse than today with: {0}. See “How the choices hold up”.",
    "この案はこの負荷に合わせたもので、次の条件では現在の設定より悪化します：{0}。「条件を変えた場合」を確認してください。"};
inline constexpr Label kSavingRestsOnFast{
    "The saving leaves out the price of 20-second metrics, and their lag rests on one benchmark.",
    "削減額に 20 秒メトリクスの料金は含みません。また、その遅延の根拠はベンチマーク 1 件です。"};
inline constexpr Label kNothingScalesOut{"No policy here scales out, so nothing would answer a load that comes back.",
                                         "スケールアウトするポリシーがないため、負荷が戻っても対応できません。"};
inline constexpr Label kNoRecurrence{
    "No schedule is proposed, because this run does not show the spikes to recur. If they do, tick “The load comes daily” (--recurs).",
    "スパイクの繰り返しを確認できないため、スケジュールは提案していません。繰り返す場合は「この負荷は毎日起きる」（--recurs）を選んでください。"};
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
inline constexpr Label kBestSingle{"Best single change", "変更 1 つの最良案"};
inline constexpr Label kBestPair{"Best two changes", "変更 2 つの最良案"};
inline constexpr Label kAsGiven{"the load as given", "この負荷のまま"};
inline constexpr Label kStressMore{"20 % more load", "負荷が 20 % 増"};
inline constexpr Label kStressEarlier{"the load 10 min earlier", "負荷が 10 分早い"};
inline constexpr Label kStressLater{"the load 10 min later", "負荷が 10 分遅い"};
inline constexpr Label kStressLag{"1 min more lag", "アラームの遅延が 1 分増"};
inline constexpr Label kStressNoOvershoot{"an AWS that does not overshoot", "AWS が増やしすぎない場合"};
inline constexpr Label kStressOvershoot{"an AWS that overshoots", "AWS が増やしすぎる場合"};
inline constexpr Label kNoWorse{"no worse", "悪化なし"};
inline constexpr Message<1> kMoreShortfall{"shortfall +{0}", "不足 +{0}"};
inline constexpr Message<1> kMoreSaturated{"saturated +{0}", "飽和 +{0}"};

// The page.
inline constexpr Label kTuneTab{"Tune", "改善案"};
inline constexpr Label kTunesTheTimeline{
    "Tune searches for cheaper settings on the Timeline’s scenario. The load and the model stay as they are.",
    "タイムラインのシナリオについて、より安い設定を探します。負荷とモデルは変えません。"};
inline constexpr Label kTuningAnExample{
    "This is a synthetic example. Enter your own service in the Timeline, or replay its files.",
    "これは合成データの例です。実際のサービスは、タイムラインで入力するか、リプレイでファイルを読み込んでください。"};
inline constexpr Label kNotTheReplayed{
    "This is the Timeline’s scenario, not the files that you replayed.",
    "これはタイムラインのシナリオで、リプレイで読み込んだファイルのものではありません。"};
inline constexpr Label kTuneTheReplayed{"Tune the replayed files instead →", "リプレイのファイルで改善案を探す →"};
inline constexpr Label kEditInTimeline{"Edit the scenario →", "シナリオを編集 →"};
inline constexpr Label kFindCheaper{"Find cheaper settings →", "改善案を探す →"};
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
inline constexpr Label kFrontHint{
    "Each dot is the cheapest for its shortfall, and the green area beats today. Pick a large dot to compare it with today.",
    "各点は、その不足量で最も安い設定です。緑の範囲は現在より良い案です。大きい点を選ぶと現在の設定と比較できます。"};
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

}  // namespace scalecalc::msg
