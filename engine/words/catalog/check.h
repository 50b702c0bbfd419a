#pragma once

#include "engine/words/text.h"

// The review of settings.
namespace scalecalc::msg {

inline constexpr Label kSeverityError{"error", "エラー"};
inline constexpr Label kSeverityWarning{"warning", "警告"};
inline constexpr Label kSeverityNote{"note", "参考"};
inline constexpr Label kOneError{"1 error", "エラー 1 件"};
inline constexpr Message<1> kErrors{"{0} errors", "エラー {0} 件"};
inline constexpr Label kOneWarning{"1 warning", "警告 1 件"};
inline constexpr Message<1> kWarningCount{"{0} warnings", "警告 {0} 件"};
inline constexpr Label kOneNote{"1 note", "参考 1 件"};
inline constexpr Message<1> kNoteCount{"{0} notes", "参考 {0} 件"};
inline constexpr Label kOneService{"1 service", "1 サービス"};
inline constexpr Message<1> kServices{"{0} services", "{0} サービス"};
inline constexpr Message<2> kFoundIn{"{0}, {1}.", "{0}：{1}。"};
inline constexpr AllClearMessage<1> kNothingFoundIn{"{0}, nothing found.", "{0}：指摘なし。"};
inline constexpr Message<1> kNotWhollyChecked{"Not everything was checked. {0}", "確認できなかった部分があります。{0}"};
inline constexpr Message<1> kAndMoreUnread{"Other such gaps: {0}.", "ほかに {0} 件あります。"};
inline constexpr Label kNoServiceRead{"No service was reviewed.", "レビューできたサービスはありません。"};
inline constexpr Label kNeverCell{"never", "しない"};
inline constexpr Label kCatchUpNotMeasured{
    "The time to catch up is not measured, since no policy watches CPU or requests.",
    "CPU やリクエスト数を見るポリシーがないため、追いつくまでの時間は計算していません。"};
inline constexpr Label kProbeNeverCatchesUp{
    "Under three times the load, the simulated count never gets to three times the minimum.",
    "3 倍の負荷をかけたシミュレーションで、数が最小数の 3 倍に届きません。"};
inline constexpr Label kProbeNeverComesDown{
    "With no load, the simulated count does not come down to the minimum within 30 days.",
    "負荷をなくしたシミュレーションで、30 日たっても最小数まで下がりません。"};
inline constexpr AllClearMessage<> kNoScalingFound{
    "No auto scaling of an ECS service or an EC2 group was found.",
    "ECS サービスや EC2 グループの Auto Scaling は見つかりませんでした。"};
inline constexpr Message<1> kNoScalingAt{"{0} holds no auto scaling of an ECS service or an EC2 group.",
                                         "{0} には、ECS サービスや EC2 グループの Auto Scaling がありません。"};
inline constexpr Label kUnnamedService{"the unnamed service", "名前のないサービス"};

inline constexpr Label kEnvironment{"Environment", "環境"};
inline constexpr Label kAllEnvironments{"All", "すべて"};
inline constexpr Label kNoEnvironments{"These files have no environments.", "これらのファイルに環境はありません。"};

// What was not read, and what would settle it.
inline constexpr Message<1> kIncompleteAs{"Incomplete: {0}.", "未完了：{0}。"};
inline constexpr Message<2> kIncompleteAsAndMore{"Incomplete: {0}, and {1} more.", "未完了：{0}（ほか {1} 件）。"};
inline constexpr Label kAModuleIsUnread{"a module could not be read", "読めないモジュールがあります"};
inline constexpr Label kAFileIsUnread{"a file could not be read", "読めないファイルがあります"};
inline constexpr Label kAToolIsUnread{"some scaling is in another tool’s source",
                                      "ほかのツールのソースに設定があります"};
inline constexpr Label kAValueIsUnknown{"a value is not in the files", "ファイルにない値があります"};
inline constexpr Label kLimitsAreUnknown{"a minimum and maximum are not in the files",
                                         "最小数と最大数がファイルにありません"};
inline constexpr Label kSettingsAreUnusable{"some settings cannot be simulated",
                                            "シミュレーションできない設定があります"};
inline constexpr Message<1> kUnreadAsBefore{"Unread, as before the change: {0}.",
                                            "変更前から読めていないもの：{0} 件。"};
inline constexpr Label kUnreadTitle{"Unread", "読めなかったもの"};
inline constexpr Label kUnknownCell{"unknown", "不明"};
inline constexpr Message<1> kHasNoValue{"The files give “{0}” no value.", "「{0}」の値がファイルにありません。"};
inline constexpr Message<1> kKnownOnlyWhenDeployed{"“{0}” is known only when it is deployed.",
                                                   "「{0}」はデプロイ時にしか決まりません。"};
inline constexpr Message<1> kLeavesUnknown{"That leaves unknown: {0}.", "そのため次の設定が不明です：{0}。"};
inline constexpr Message<2> kCannotBeTied{"“{0}” ({1}) cannot be tied to a service.",
                                          "「{0}」（{1}）がどのサービスのものか分かりません。"};
inline constexpr Label kUntiedMayBeIts{
    "A policy or a schedule that could not be tied to a service may be its own.",
    "どのサービスのものか分からないポリシーやスケジュールが、このサービスのものかもしれません。"};
inline constexpr Message<3> kRemoteModuleUnread{
    "The module “{0}” ({2}) comes from {1}, and may hold scaling.",
    "モジュール「{0}」（{2}）は {1} のもので、スケーリングの設定を含む可能性があります。"};
inline constexpr Message<2> kUnitSourceUnread{"{0} deploys {1}, which is not among the files.",
                                              "{0} がデプロイする {1} は、ファイルに含まれていません。"};
inline constexpr Message<2> kStackUnread{
    "The template of the nested stack “{0}” ({1}) is not among the files.",
    "ネストされたスタック「{0}」（{1}）のテンプレートが、ファイルに含まれていません。"};
inline constexpr Message<2> kOtherToolUnread{"{0} sets up scaling with {1}.",
                                             "{0} は {1} でスケーリングを設定しています。"};
inline constexpr Message<3> kOtherToolsUnread{"{0} and {2} more set up scaling with {1}.",
                                              "{0} ほか {2} 件は {1} でスケーリングを設定しています。"};
inline constexpr Label kNotAPlainTemplate{
    "It has scaling resources, but is not a plain CloudFormation template.",
    "スケーリングのリソースがありますが、通常の CloudFormation テンプレートではありません。"};
inline constexpr Message<1> kRunThenCheck{"To settle it, run: {0}", "次のコマンドで確定します: {0}"};
inline constexpr Message<1> kGiveWithFlag{"Give it with: --set {0}", "次のように指定してください: --set {0}"};
inline constexpr Message<2> kGiveOrDeclare{"Give it (--set {0}), or add this to .scalecalc.yml: {1}",
                                           "値を指定する（--set {0}）か、.scalecalc.yml に次を追加してください: {1}"};
inline constexpr Label kGiveFolderOfBoth{"Give the folder that holds both.", "両方を含むフォルダーを渡してください。"};
inline constexpr Label kGiveTemplate{"Give its template too.", "そのテンプレートも渡してください。"};
inline constexpr Label kGiveItsLimits{"Give the files that hold its scalable target or its group too.",
                                      "スケーラブルターゲットやグループを含むファイルも渡してください。"};
inline constexpr Label kMendOrExclude{"Mend it, or leave it out (--exclude).",
                                      "修正するか、対象から外してください（--exclude）。"};
inline constexpr Label kOtherTargetsLeftAlone{"Scaling of other kinds of target, such as a database, is left alone.",
                                              "データベースなど、ほかの種類のターゲットのスケーリングは対象外です。"};
inline constexpr Message<1> kOtherModulesUnread{
    "Remote modules that say nothing of scaling, and were not read: {0}.",
    "スケーリングと関係がないとみて読まなかったリモートモジュール：{0} 件。"};
inline constexpr Message<2> kModulesNotCalled{
    "Modules that scale but that nothing here calls, such as {1}, were not reviewed: {0}.",
    "{1} など、どこからも呼ばれていないモジュールはレビューしていません：{0} 件。"};

inline constexpr Label kServiceColumn{"Service", "サービス"};
inline constexpr Label kLimitsColumn{"Limits", "最小〜最大"};
inline constexpr Label kAbsorbsColumn{"Absorbs", "耐える負荷"};
inline constexpr Label kCatchesUpColumn{"Catches up with 3×", "3 倍に追いつく"};
inline constexpr Label kScalesInColumn{"Scales in", "スケールイン"};
inline constexpr Label kFindingsColumn{"Findings", "指摘"};
inline constexpr Message<2> kLimitsCell{"{0} to {1}", "{0}〜{1}"};
inline constexpr Message<1> kTimesCell{"{0}×", "{0} 倍"};
inline constexpr Message<1> kStopsAtCell{"stops at {0}", "{0} で頭打ち"};
inline constexpr Label kNoFindingsCell{"none", "なし"};
inline constexpr Label kSomeUnchecked{"some unchecked", "未確認あり"};
inline constexpr Label kHowMeasured{
    "The load comes at once, from the minimum with the metric at its target. Scaling in is from the maximum to the minimum, after the alarm’s wait. Times are the model’s usual ones, and may be off by a minute or two a step; – is not known.",
    "負荷は、最小数でメトリクスがターゲット値の状態から一度に増えるものとします。スケールインは最大数から最小数までの時間で、アラームの待ち時間を含みません。時間はモデルの標準値で、1 ステップあたり 1〜2 分ずれることがあります。– は不明です。"};

inline constexpr Label kIsNew{"it is new", "新規です"};
inline constexpr Label kIsUnchanged{"it does not change", "変更はありません"};
inline constexpr Label kCannotCompare{"whether it changes cannot be told", "変更の有無を判断できません"};
inline constexpr Label kChangesNoMeasure{"its settings change, but not what it absorbs or how fast it scales",
                                         "設定は変わりますが、耐えられる負荷とスケーリングの速さは変わりません"};
inline constexpr Label kChangesSomehow{"its settings change, as the table shows",
                                       "設定が変わります。表を確認してください"};
inline constexpr Message<1> kUnchangedServices{"Unchanged: {0}", "変更なし：{0}"};
inline constexpr Message<1> kRemovedServices{"Auto scaling is removed from: {0}", "Auto Scaling が削除されます：{0}"};
inline constexpr Label kNoneChanged{"none changed", "変更なし"};
inline constexpr Message<1> kSoManyChanged{"{0} changed", "変更 {0} 件"};
inline constexpr Message<1> kSoManyRemoved{"{0} removed", "削除 {0} 件"};
inline constexpr Message<2> kNewlyFoundIn{"{0}. New: {1}.", "{0}。新しい指摘：{1}。"};
inline constexpr AllClearMessage<1> kNothingNewIn{"{0}. Nothing new found.", "{0}。新しい指摘なし。"};
inline constexpr Message<1> kOlderFindings{"Findings from before this change: {0}.",
                                           "この変更より前からある指摘：{0} 件。"};
inline constexpr Message<1> kPricedAt{"Price: {0}", "単価：{0}"};
inline constexpr Message<1> kCostsAtRest{"a month at rest costs {0}", "無負荷時の月額は {0} です"};
inline constexpr Label kMonthAtRestColumn{"A month at rest", "無負荷時の月額"};
inline constexpr Label kNoNewFindingsCell{"none new", "新規なし"};
inline constexpr Label kAtOnceCell{"at once", "即時"};
inline constexpr Label kNotSet{"none", "なし"};
inline constexpr Label kFixedBadge{"fixed", "解消"};
inline constexpr Label kFixCanWriteIt{"scalecalc check --fix writes it.", "scalecalc check --fix で修正できます。"};
inline constexpr Message<1> kLikewiseIn{"Likewise: {0}.", "同じ指摘：{0}。"};
inline constexpr Message<1> kMoreSettingsChange{"Other settings that change: {0}.",
                                                "ほかに {0} 件の設定が変わります。"};
inline constexpr Label kUnlessOverridden{"That rests on a default, which a deployment may override.",
                                         "これは既定値での結果で、デプロイ時に上書きされている可能性があります。"};
inline constexpr Label kHowCompared{
    "Both sides get the same sudden load, from the lower minimum at its target. Times are the model’s.",
    "変更の前後に同じ急な負荷（低いほうの最小数でターゲット値の状態が起点）をかけた、モデル上の時間です。"};
inline constexpr Message<1> kComparedWith{"It is compared with “{0}”.", "「{0}」と比較しました。"};

inline constexpr Message<2> kUnchecked{"Unchecked: {0}. {1}", "未確認：{0}。{1}"};

inline constexpr Message<1> kBeforeTheChange{"Before the change: {0}", "変更前：{0}"};
inline constexpr Label kSomeValueUnknown{"Some of its settings are not known.", "値の分からない設定があります。"};
inline constexpr Label kLimitsNotInFiles{"Its minimum and maximum are not in the files.",
                                         "最小数と最大数がファイルにありません。"};
inline constexpr Message<1> kAlarmOfPolicyMissing{
    "No alarm in the files invokes “{0}” in a way that is modelled.",
    "「{0}」を呼び出すアラームがファイルにないか、モデルに含まれない形で呼び出しています。"};
inline constexpr Label kModuleMayHoldMore{"A module that is not read may hold more of its scaling.",
                                          "読み込んでいないモジュールに、ほかの設定がある可能性があります。"};

inline constexpr Label kUnmodelledMayScale{"Something that is not modelled also scales it.",
                                           "モデルに含まれない仕組みでもスケーリングされます。"};
inline constexpr Message<1> kSilenced{"Findings silenced: {0}.", "抑止した指摘：{0} 件。"};
inline constexpr Label kHasNoPolicy{"The files give it no scaling policy, so load does not move the count.",
                                    "ファイルにスケーリングポリシーがないため、負荷が変わっても数は変わりません。"};

inline constexpr Message<1> kFixIs{"Fix: {0}", "対処：{0}"};
inline constexpr Label kSeeItHappen{"See it happen", "タイムラインで見る"};
inline constexpr Label kBeforeAndAfterLink{"Before and after", "変更前後を比較"};
inline constexpr Message<1> kMoreLeftOut{
    "{0} more do not fit in a comment. The log of scalecalc check has them all.",
    "残りの {0} 件はコメントに収まらないため省略しました。scalecalc check のログにはすべて含まれます。"};
inline constexpr Message<1> kReviewFinds{"The review below finds {0}.", "下のレビューに、{0}があります。"};

}  // namespace scalecalc::msg
