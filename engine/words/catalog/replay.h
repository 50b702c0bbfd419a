#pragma once

#include "engine/words/catalog/units.h"

namespace scalecalc::msg {

// Getting the data.
inline constexpr Label kCluster{"Cluster", "クラスター"};
inline constexpr Label kService{"Service", "サービス"};
inline constexpr Label kGroupName{"Group", "グループ"};
inline constexpr Label kWindowFrom{"From", "開始"};
inline constexpr Label kWindowTo{"To", "終了"};
inline constexpr Label kWindowReversed{"It must be later than the start.", "開始より後の日時にしてください。"};
inline constexpr Message<1> kChooseService{"Choose one of: {0}.", "次のいずれかを選んでください：{0}"};

// Warnings.
inline constexpr Message<1> kCutShortByToken{"“{0}” ends with a NextToken, so the export was cut short.",
                                             "「{0}」に NextToken が残っており、エクスポートが途中までです。"};
inline constexpr Message<2> kSeriesIncomplete{"CloudWatch answered {1} for “{0}”.",
                                              "「{0}」に対する CloudWatch の応答は {1} でした。"};
inline constexpr Message<1> kZoneAssumed{"Times with no zone were read as {0}.",
                                         "タイムゾーンのない時刻は {0} として読みました。"};
inline constexpr Label kDrainAssumed{
    "The group is behind a load balancer. Its deregistration delay is taken as the default of 300 s; change it in the Timeline.",
    "グループにはロードバランサーがあります。登録解除の遅延は既定の 300 秒としています（タイムラインで変更できます）。"};
inline constexpr Label kHookAssumed{
    "The files do not say how long a lifecycle hook takes, so its timeout stands in; change it in the Timeline.",
    "ライフサイクルフックの所要時間はファイルから分からないため、タイムアウト値で代用しています（タイムラインで変更できます）。"};
inline constexpr Message<1> kNeedsAlarm{
    "The threshold of “{0}” is in its alarm. Without describe-alarms it is left out of the simulation.",
    "「{0}」のしきい値はアラーム側にあります。describe-alarms がないため、シミュレーションから除外しました。"};
inline constexpr Message<2> kTemplatePaired{"The template’s “{0}” is taken to be {1}.",
                                            "テンプレートの「{0}」を {1} の設定とみなしました。"};
inline constexpr Message<1> kUnnamedJoined{"Records that name no service are taken to be those of {0}.",
                                           "サービス名のないレコードは {0} のものとみなしました。"};
inline constexpr Label kSettingsMayBeCut{
    "Some settings name no service, so they may have been cut down. An export holds only what the files have.",
    "サービス名のない設定があり、項目が省かれている可能性があります。エクスポートにはファイルにある項目だけが入ります。"};
inline constexpr Message<2> kSeriesChosen{
    "“{0}” is taken for the load, out of {1} series. Choose another if it is wrong (--series LABEL=load).",
    "{1} 本の系列のうち「{0}」を負荷とみなしました。違う場合は別の系列を選んでください（--series LABEL=load）。"};
inline constexpr Message<1> kAskCount{
    "How many were running? Nothing gives the count, so the load is rebuilt as if it was always {0} (--set count=…).",
    "実行中の数を入力してください。ファイルから分からないため、常に {0} だったものとして負荷を復元しました（--set count=…）。"};
inline constexpr Message<2> kIntervalDiffers{
    "Steps came {0} apart, but the cooldown in these files gives {1}. Was it changed since?",
    "ステップの間隔は {0}でしたが、ファイルのクールダウンでは {1}になります。その後に変更されていませんか。"};
inline constexpr Message<1> kSaturationHidesLoad{
    "{0} was at or near its ceiling. The true load then may have been higher than the rebuilt one.",
    "{0} が上限付近に達しています。その間の実際の負荷は、復元した負荷より高かった可能性があります。"};
inline constexpr Message<1> kModelDrifts{
    "On the same load the model runs {0} % of the capacity that AWS ran. Find out why before you trust a what-if.",
    "同じ負荷でも、モデルの総稼働時間は AWS の実績の {0} % です。試算を使う前に、原因を確認してください。"};

inline constexpr Message<1> kLooksLikeFraction{
    "“{0}” never passes 1. If it is a fraction, multiply it by 100: targets are percentages.",
    "「{0}」が 1 を超えません。割合（0〜1）の場合は 100 倍してください。ターゲット値は % です。"};
inline constexpr Message<1> kPolicyMadeUp{
    "No policy was given. The scenario has a made-up one with a target of {0}; put yours in its place.",
    "ポリシーがないため、ターゲット値 {0} の仮のポリシーを入れています。実際の設定に置き換えてください。"};
inline constexpr Message<2> kScheduleLeftOut{"The schedule “{0}” is left out. {1}",
                                             "スケジュール「{0}」は除外しました。{1}"};
inline constexpr Message<1> kWindowShortened{"Only the last {0} are simulated.",
                                             "シミュレーションは最後の {0}だけです。"};
inline constexpr Message<1> kCannotSimulate{"These settings cannot be simulated. {0}",
                                            "この設定はシミュレーションできません。{0}"};

inline constexpr Label kStillMissing{"Still missing", "不足しているデータ"};
inline constexpr Label kMissingActivities{"Scaling activities: without them there is nothing to judge.",
                                          "スケーリングアクティビティ：これがないと判定できません。"};
inline constexpr Label kMissingPolicies{"Policies: without the target, scale-outs cannot be judged.",
                                        "ポリシー：ターゲット値がないと、スケールアウトを判定できません。"};
inline constexpr Label kMissingLimits{"Minimum and maximum: a jump that the maximum stopped will show as differing.",
                                      "最小数と最大数：最大数で止まったスケールアウトが「不一致」になります。"};
inline constexpr Label kMissingDesired{
    "DesiredTaskCount: the count before each activity is inferred, and other scalers go unseen.",
    "DesiredTaskCount：直前の数は推定になり、ほかのスケーラーによる変更も見えません。"};
inline constexpr Message<1> kMissingMetric{"The series of {0}: its scale-outs cannot be judged, nor its load rebuilt.",
                                           "{0} の系列：スケールアウトの判定と、負荷の復元ができません。"};

// Verdicts.
inline constexpr Label kMatches{"matches", "一致"};
inline constexpr Label kHeldBack{"held back", "上限より小幅"};
inline constexpr Label kDiffers{"differs", "不一致"};
inline constexpr Label kByLimits{"schedule or limits", "スケジュール・上下限"};
inline constexpr Label kExternal{"external", "外部からの変更"};
inline constexpr Label kNotScaled{"not scaled", "スケールせず"};
inline constexpr Label kCannotTell{"unknown", "判定不能"};
inline constexpr Label kWhyByLimits{"A schedule, or another change of the limits, moved the count.",
                                    "スケジュールなどで最小数・最大数が変わり、数が動きました。"};
inline constexpr Label kWhyByHand{"A person or a program set the count.",
                                  "手動、またはプログラムで数が設定されました。"};
inline constexpr Label kWhyNoActivity{"The count changed with no activity: another scaler, or a person.",
                                      "アクティビティなしで数が変わりました。別のスケーラーか、手動の変更です。"};
inline constexpr Message<1> kWhyNotScaled{"AWS did not scale: {0}.", "AWS はスケールしませんでした（{0}）。"};
inline constexpr Label kLacksCount{"The count before it is not known.", "直前の数が分かりません。"};
inline constexpr Label kLacksPolicy{"Its policy is not among the files.", "対応するポリシーがファイルにありません。"};
inline constexpr Label kLacksAlarm{"Its alarm is not among the files.", "対応するアラームがファイルにありません。"};
inline constexpr Label kLacksCause{"The file does not say what caused it.", "原因がファイルに書かれていません。"};
inline constexpr Message<1> kLaunchFailed{"The launch failed. AWS said: {0}",
                                          "起動に失敗しました。AWS のメッセージ：{0}"};
inline constexpr Message<2> kSomeLaunchesFailed{
    "Launches that failed: {0}, so fewer ran than were asked for. AWS said: {1}",
    "起動の失敗が {0} 件あり、実行数は希望する数より少なくなっていました。AWS のメッセージ：{1}"};
inline constexpr Label kLacksDatapoints{"The metric has no datapoints for that time.",
                                        "その時刻のデータポイントがありません。"};
inline constexpr Message<2> kExpectedInstead{"The rules give {0}; AWS went to {1}.",
                                             "ルールでは {0} ですが、AWS は {1} にしました。"};
inline constexpr Label kMaybeTheMaximum{"The maximum is not among the files, and may have stopped it.",
                                        "最大数がファイルにないため、最大数で止まった可能性があります。"};
inline constexpr Message<1> kCameLate{"It came {0} later than its alarm would have it.",
                                      "アラームから見込まれる時刻より {0}遅れています。"};
inline constexpr Label kCountInferred{"The count before is inferred.", "直前の数は推定です。"};
inline constexpr Message<1> kWasOverridden{"It was overridden by a change to {0}.", "その後 {0} に上書きされました。"};

// The answer.
inline constexpr Message<2> kRulesExplain{"The rules give the right count for {0} of {1} policy actions",
                                          "ポリシーによる {1} 回の変更のうち、{0} 回がルールどおりです"};
inline constexpr Label kNoneJudged{"No change here can be checked against the rules",
                                   "ルールと照合できる変更がありません"};
inline constexpr Message<1> kChangesInAll{"Changes in all: {0}.", "変更は全部で {0} 件です。"};
inline constexpr Message<1> kLoadRead{"A load of {0} was read", "負荷データ（{0}）を読み込みました"};
inline constexpr Message<1> kSettingsRead{"The settings of {0} were read", "{0} の設定を読み込みました"};
inline constexpr Label kSettingsWait{"Some settings are still open", "未確定の設定があります"};
inline constexpr Label kAnswerToGoOn{"Give what is asked below, and they can be simulated.",
                                     "下の項目を指定すると、シミュレーションできます。"};
inline constexpr Message<2> kSettingsInBrief{"From {0} to {1}.", "最小 {0}、最大 {1}。"};
inline constexpr Message<3> kTracksAt{"“{0}” holds {1} at {2}.", "「{0}」は {1} を {2} に保ちます。"};
inline constexpr Message<1> kOtherPolicies{"Step and simple policies: {0}.",
                                           "ステップ・シンプルスケーリングポリシー：{0} 件。"};
inline constexpr Label kEventsTitle{"Events", "イベント"};
inline constexpr Label kSourcesTitle{"Where the numbers are set", "数値の設定場所"};
inline constexpr Label kResourceColumn{"Resource", "リソース"};
inline constexpr Label kArgumentColumn{"Argument", "引数"};
inline constexpr Label kNumberColumn{"Value", "値"};
inline constexpr Label kOpenToTry{"Open it in the Timeline to try it, or add the scaling activities to check them.",
                                  "タイムラインで開いて試すか、スケーリングアクティビティを追加して照合してください。"};
inline constexpr Label kAddFiles{"Give AWS’s output, a template or a metric file.",
                                 "AWS の出力、テンプレート、またはメトリクスのファイルを追加してください。"};
inline constexpr Message<1> kTimesIn{"times in {0}", "時刻は {0}"};
inline constexpr Message<2> kCapHolds{"All {1} scale-ins of more than one followed the {0} rule.",
                                      "2 以上減らした {1} 回のスケールインは、すべて {0} ルールのとおりでした。"};
inline constexpr Message<2> kCapFails{
    "The 5 % rule does not hold here: {1} steps of more than one fit a cap of {0}.",
    "このサービスでは 5 % ルールが成り立ちません。2 以上減らした {1} ステップは、上限 {0} に一致します。"};
inline constexpr Message<1> kCapCannotTell{
    "The data cannot show the 5 % rule: scale-in never began above {0}, and 5 % first differs from one a step at 40.",
    "このデータでは、1 回に減らせる数の上限は判定できません。スケールイン前の数は最大 {0} で、5 % が「1 ずつ」と区別できるのは 40 からです。"};
inline constexpr Message<1> kCapLooksSmaller{"No step removed more than one, even from {0}, so the data gives no cap.",
                                             "{0} からでも 1 ずつしか減っていないため、削減の上限は求められません。"};
inline constexpr Message<1> kSomeByCapAlone{"Scale-ins checked on their size alone, for lack of the metric: {0}.",
                                            "メトリクスがないため、削減数だけを照合したスケールイン：{0} 件。"};
inline constexpr Message<1> kSomeReplaced{"Unhealthy instances replaced, with no change of the count: {0}.",
                                          "異常なインスタンスの置き換え（数は変わらず）：{0} 件。"};
inline constexpr Message<1> kSomeLate{"Actions that came late after their alarm, for no known reason: {0}.",
                                      "アラームから見込まれる時刻より遅れたもの（原因不明）：{0} 件。"};
inline constexpr Message<1> kSomeApart{
    "Actions on a metric that does not fall as the count rises, so that the formula may not hold: {0}.",
    "数に連動しないメトリクスによるもの（計算式が成り立つとは限りません）：{0} 件。"};
inline constexpr Label kStepInterval{"Between scale-in steps", "スケールインの間隔"};

// Tables.
inline constexpr Label kWhatWasRead{"What was read", "読み込んだ内容"};
inline constexpr Label kFileColumn{"File", "ファイル"};
inline constexpr Label kContentColumn{"Content", "内容"};
inline constexpr Label kVerdictColumn{"Verdict", "判定"};
inline constexpr Label kFitTitle{"Fitted from this data", "このデータからの推定"};
inline constexpr Label kThisService{"This service", "このサービス"};
inline constexpr Label kTheModel{"The model", "モデルの既定値"};
inline constexpr Label kObservations{"Observations", "観測数"};
inline constexpr Label kByCooldown{"by the cooldown", "クールダウンによる"};
inline constexpr Label kCapUntold{"cannot tell: the count never reached 40", "不明（40 以上の例なし）"};
inline constexpr Label kCapAlwaysOne{"cannot tell: always one", "不明（常に 1 ずつ）"};
inline constexpr Label kIntervalUntold{"cannot tell: no two steps in a row", "不明（連続したステップなし）"};
inline constexpr Label kLagUntold{"cannot tell: no clean start of an alarm", "不明（アラームの開始を特定できず）"};
inline constexpr Label kStartUntold{"cannot tell: no scale-out shows it",
                                    "不明（判断できるスケールアウトがありません）"};
inline constexpr Label kFormulaTitle{"Scale-outs against the formula", "スケールアウトと計算式の一致"};
inline constexpr Label kJudgedApart{"does not fall as the count rises", "数に連動しない"};
inline constexpr Label kScaleOutsColumn{"Scale-outs", "回数"};
inline constexpr Label kFitting{"That fit", "一致"};
inline constexpr Label kShareColumn{"Share", "割合"};
inline constexpr Label kBandsSeenTitle{"Step size by count", "数の区間ごとの削減数"};
inline constexpr Label kCountBefore{"Count before", "直前の数"};
inline constexpr Label kRuleAllows{"5 % allows", "5 % ルールの上限"};
inline constexpr Label kStepsSeen{"Steps seen", "実際の削減数"};
inline constexpr Message<2> kSizeTimes{"−{0} × {1}", "−{0} が {1} 回"};
inline constexpr Label kIntervalsTitle{"Intervals between steps", "ステップの間隔"};
inline constexpr Label kThresholdsTitle{"The managed alarms", "自動作成されたアラーム"};
inline constexpr Label kOfTarget{"÷ target", "ターゲット値との比"};
inline constexpr Label kDatapointsColumn{"Datapoints", "データポイント"};
inline constexpr Label kEpisodesTitle{"Scale-in episodes", "スケールインの一覧"};
inline constexpr Label kFirstToLast{"First to last", "最初から最後まで"};

// The page.
inline constexpr Label kReplayTab{"Replay", "リプレイ"};
inline constexpr Label kDropHint{
    "Drop AWS CLI output, Terraform, CloudFormation or metric CSV here. Nothing leaves your browser.",
    "AWS CLI の出力、Terraform、CloudFormation、メトリクスの CSV をドロップしてください。ブラウザーの外には何も送りません。"};
inline constexpr Label kChooseFiles{"Choose files", "ファイルを選択"};
inline constexpr Label kPasteText{"Paste", "貼り付け"};
inline constexpr Label kPasteRefused{
    "The browser did not let the page read the clipboard. Press Ctrl+V or Cmd+V instead.",
    "ブラウザがクリップボードの読み取りを許可しませんでした。Ctrl+V または Cmd+V で貼り付けてください。"};
inline constexpr Label kStartAgain{"Back to the example", "例に戻す"};
inline constexpr Label kSyntheticLogs{"This is a synthetic example. Your own files will replace it.",
                                      "これは合成データの例です。ファイルを追加すると置き換わります。"};
inline constexpr Label kGetTheData{"Get the data from AWS", "AWS からデータを取得"};
inline constexpr Message<1> kOneOfSeveral{
    "The files hold {0} services or groups, and this is about the one with the most data. Choose another if it is wrong (--service NAME).",
    "ファイルにはサービスまたはグループが {0} 個あり、データが最も多いものを表示しています。違う場合は別のものを選んでください（--service NAME）。"};
inline constexpr Label kOrOneCommand{"With scalecalc’s command line installed, one command does the same:",
                                     "scalecalc のコマンドラインがあれば、次の 1 行で同じものを取得できます。"};
inline constexpr Label kCopyCommands{"Copy the commands", "コマンドをコピー"};
inline constexpr Label kCommandsTitle{"Commands that fetch the data", "データを取得するコマンド"};
inline constexpr Label kSeriesTitle{"What each series is", "系列の割り当て"};
inline constexpr Label kNotUsedRole{"not used", "使わない"};
inline constexpr Label kRunningCount{"Running count", "実行中の数"};
inline constexpr Label kZoneOfTimes{"Zone of bare times", "時刻のタイムゾーン"};
inline constexpr Label kDateOrder{"Date order", "日付の順序"};
inline constexpr Label kChooseOne{"choose…", "選択してください"};
inline constexpr Label kDayFirst{"day first", "日が先"};
inline constexpr Label kYearFirst{"year first", "年が先"};
inline constexpr Message<1> kQuietFiles{"Other files in the folder: {0}", "フォルダー内のほかのファイル：{0} 件"};
inline constexpr Label kChooseFolder{"Folder", "フォルダー"};
inline constexpr Label kMonthFirst{"month first", "月が先"};
inline constexpr Label kWindowTitle{"Window", "対象期間"};
inline constexpr Label kUseZoom{"Keep only the range in view", "表示中の範囲だけにする"};
inline constexpr Label kWhatIf{"Ask “what if” in the Timeline →", "タイムラインで試す →"};
inline constexpr Message<1> kReadingFile{"Reading {0}…", "{0} を読み込み中…"};
inline constexpr Label kAnalysing{"Analysing…", "分析中…"};
inline constexpr Label kAwsKey{"what AWS did", "AWS の実際の動作"};
inline constexpr Label kModelKey{"the model on the same load", "同じ負荷でのモデル"};
inline constexpr Label kOnlyMisses{"Misses", "不一致のみ"};
inline constexpr Label kEverything{"All", "すべて"};
inline constexpr Message<1> kWorkerFailed{"The work could not be finished: {0}", "処理を完了できませんでした：{0}"};

inline constexpr Message<2> kLimitsAssumed{
    "The files give no limits, so the simulation uses {0} – {1}.",
    "最小数と最大数がファイルにないため、シミュレーションでは {0}〜{1} としています。"};

// What the files leave to be chosen.
inline constexpr Label kTheLimits{"minimum and maximum", "最小数と最大数"};
inline constexpr Message<1> kFilesDisagree{
    "Two files give different settings for “{0}”. One was taken: remove the older file.",
    "「{0}」の設定がファイルによって異なります。片方を採用したので、古いファイルを取り除いてください。"};
inline constexpr Message<1> kNamedTwice{
    "Two resources are named “{0}”. AWS keeps only one of them, and one was taken here: give each its own name.",
    "「{0}」という名前のリソースが 2 つあります。AWS には片方しか残らないため、片方だけを読み込みました。別の名前を付けてください。"};
inline constexpr Message<2> kTerraformUnset{
    "{0} has a {1} of 0, which is also what Terraform writes when it is not set. It is taken as not set.",
    "{0} の {1} は 0 です。Terraform は未設定の場合も 0 と書くため、未設定として扱います。"};
inline constexpr Message<1> kTerraformZeroSize{
    "The schedule “{0}” leaves out a size, for which Terraform sends 0. Write −1 to leave it as it is.",
    "スケジュール「{0}」は台数の一部を省略しています。Terraform は 0 を送ります。変更しない場合は −1 と書いてください。"};
inline constexpr Message<2> kSeriesGuessed{
    "“{0}” is taken for {1}. That is a guess from its label; choose another series if it is wrong.",
    "「{0}」を {1} として扱います。ラベルからの推測なので、違う場合は別の系列を選んでください。"};
inline constexpr Message<3> kSeriesStandsIn{
    "“{0}” stands in for the {1} of {2}. If it is another statistic, the results for that alarm are rough.",
    "「{0}」を {2} の {1} の代わりに使います。別の統計であれば、そのアラームの結果は目安です。"};
inline constexpr Message<2> kSumSpread{"“{0}” is a sum over {1}, and is spread evenly over that time.",
                                       "「{0}」は {1} の合計なので、その時間に均等に割り振ります。"};
inline constexpr Message<1> kFittedFollows{
    "In this data {0} falls as the count rises, so it is simulated that way.",
    "このデータでは {0} は数が増えると下がるため、そのようにシミュレーションします。"};
inline constexpr Message<1> kFittedFixed{
    "In this data {0} does not fall as the count rises, so it is simulated as given.",
    "このデータでは {0} は数が増えても下がらないため、そのままの値でシミュレーションします。"};
inline constexpr Message<3> kAskFollows{
    "Does {0} fall as the count rises? The data does not show it, and the guess is {1}. Answer “{2}” with yes or no.",
    "{0} は数が増えると下がりますか。データからは分からないため「{1}」と推測しています。「{2}」に yes か no で答えてください。"};

inline constexpr Label kOnlyRunningCount{
    "DesiredTaskCount: the running count stands in for it, and other scalers go unseen.",
    "DesiredTaskCount：実行中のタスク数で代用します。他のスケーラーによる変更は分かりません。"};

inline constexpr Label kAGuess{"a guess", "推測"};

inline constexpr Label kSomeSettingsRead{"Settings were read", "設定を読み込みました"};
inline constexpr Label kNothingToReplay{"These files hold nothing to replay",
                                        "このファイルにはリプレイできる内容がありません"};

}  // namespace scalecalc::msg
