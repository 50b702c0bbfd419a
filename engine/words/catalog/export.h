#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

// Notes in an export.
inline constexpr Message<1> kScalerNotExported{
    "Not exported: a custom scaler or a person sets the count ({0} in the scenario). AWS has no setting for that.",
    "エクスポート対象外：独自スケーラーや手動による数の設定（{0} 件）。AWS の設定では表せません。"};
inline constexpr Message<1> kFillInLimits{"The real minimum and maximum are not known: replace {0}.",
                                          "実際の最小数と最大数が不明です。{0} を置き換えてください。"};
inline constexpr Label kGroupIsPartial{
    "Only the group’s scaling settings are here. If the group exists, move them into its own definition; a template would make a new one.",
    "グループはスケーリングの設定だけを含みます。既存のグループには、その定義に書き写してください（テンプレートのままでは新規作成になります）。"};
inline constexpr Label kSuspensionNotExported{"Not exported: suspending or resuming scaling.",
                                              "エクスポート対象外：スケーリングの一時停止と再開。"};
inline constexpr Message<1> kDrainNotExported{
    "Not exported: the deregistration delay of {0}, which is set on the target group.",
    "エクスポート対象外：登録解除の遅延（{0}）。ターゲットグループで設定します。"};
inline constexpr Label kHeartbeatsNeeded{
    "A hook’s timeout is at most 2 h. To wait longer, send heartbeats.",
    "フックのタイムアウトは最長 2 時間です。それ以上待つにはハートビートを送ってください。"};
inline constexpr Label kFastNeedsService{
    "20-second metrics must also be turned on in the service’s monitoring configuration, which causes a deployment.",
    "20 秒メトリクスは、サービスのモニタリング設定でも有効化が必要です（デプロイが発生します）。"};

inline constexpr Message<2> kNamedResource{"{0} “{1}”", "{0}「{1}」"};
inline constexpr Label kNothingChanged{"No scaling setting of AWS’s was changed, so there is nothing to apply.",
                                       "AWS のスケーリング設定に変更がないため、適用するものはありません。"};
inline constexpr Label kToUndo{"To undo it, uncomment and run these:", "元に戻すには、次のコメントを外して実行します:"};
inline constexpr Label kRegionUnknown{"The region is not known, so your default one applies.",
                                      "リージョンが不明なため、既定のリージョンに適用されます。"};
inline constexpr Message<1> kRegionOfPrice{"The region is taken to be that of the price, {0}.",
                                           "リージョンは、単価と同じ {0} とみなしています。"};
inline constexpr Message<1> kApplyInRegion{"Apply it in {0}.", "{0} に適用してください。"};
inline constexpr Message<1> kOwnerUnknown{
    "The files do not give the service’s or group’s whole name: give it, or replace each {0}.",
    "サービスまたはグループの名前がファイルからは確定しません。名前を指定するか、{0} を置き換えてください。"};
inline constexpr Message<1> kNameUnknown{
    "{0}: its name in AWS is not known, so applying this adds one beside the existing one. Put in the real name to replace it.",
    "{0}：AWS での名前が不明なため、適用すると既存のものとは別に追加されます。置き換えるには実際の名前を入れてください。"};
inline constexpr Message<2> kFillInValues{"{0}: some values are not known. Replace each {1}.",
                                          "{0}：不明な値があります。{1} をすべて置き換えてください。"};
inline constexpr Message<2> kLacksMembers{
    "{0}: not in this export, so keep your own: {1}.",
    "{0}：次の項目はこのエクスポートに含まれないため、元の設定を残してください：{1}。"};
inline constexpr Message<3> kFormatLacks{"{0}: its {1} cannot be written in {2}, and applying this would drop it.",
                                         "{0}：{1} は {2} では書けないため、適用すると失われます。"};
inline constexpr Message<1> kAlarmNotInFiles{"{0}: its alarm is not in the files, and is not exported.",
                                             "{0}：アラームがファイルにないため、エクスポートしていません。"};
inline constexpr Message<1> kRemoveYourself{"{0} is no longer wanted: remove it yourself.",
                                            "{0}は不要になりました。手動で削除してください。"};
inline constexpr Message<1> kUnchangedButNeeded{
    "{0} is unchanged. It is here because a change cannot be written without it.",
    "{0}に変更はありません。変更を書くために必要なので含めています。"};
inline constexpr Message<2> kChangesValues{"{0} changes: {1}.", "{0}の変更：{1}。"};
inline constexpr Message<1> kAddsResource{"{0} is added.", "{0}を追加します。"};
inline constexpr Label kChangeInTemplate{
    "Change just these values in your own definitions. Do not paste over them: their conditions, counts and references are not kept here.",
    "元の定義では、これらの値だけを変更してください。条件、count、参照はここに含まれないため、上書きで貼り付けないでください。"};
inline constexpr Label kNotAWholeStack{"Deployed alone over the stack that owns these, this would delete the rest.",
                                       "このままスタックを更新すると、他のリソースが削除されます。"};
inline constexpr Message<1> kOldLimitsUnknown{
    "The files do not give the old limits. To undo this, put them in place of {0}.",
    "変更前の最小数と最大数はファイルにありません。元に戻すには {0} を置き換えてください。"};
inline constexpr Message<1> kCloudFormationNamesIt{
    "{0}: CloudFormation gives it a name of its own, so outside the stack that owns it this adds one beside the existing one.",
    "{0}：CloudFormation が独自の名前を付けるため、元のスタック以外では既存のものとは別に追加されます。"};
inline constexpr Message<1> kCannotBeDisabled{
    "{0} is left out: it is disabled, which CloudFormation cannot say.",
    "{0}は無効化されていますが、CloudFormation では表せないため除外しました。"};
inline constexpr Label kStartMustBeAhead{
    "EC2 refuses a StartTime that has passed. Remove or move any such before you apply this.",
    "EC2 は過去の StartTime を受け付けません。過ぎているものは、適用前に削除するか変更してください。"};
inline constexpr Message<1> kAlarmAddsUp{
    "The alarm of “{0}” adds up its minutes, where the simulation took their mean. Check its threshold.",
    "「{0}」のアラームは期間内の合計を見ますが、シミュレーションでは平均を使いました。しきい値を確認してください。"};
inline constexpr Message<2> kRespelt{"“{0}” is written “{1}”, as AWS takes it.",
                                     "「{0}」は、AWS が受け付ける「{1}」に直しました。"};

inline constexpr Message<3> kMembersMasked{
    "{0}: a link left out or masked its {1}, or its source marks that sensitive. This does not run until you fill in {2}.",
    "{0}：{1} は、リンクから除かれたか伏せられたか、機密として指定されています。{2} を埋めるまで実行されません。"};
inline constexpr Label kFillInFirst{"Nothing was changed. First replace each FILL_IN in these commands.",
                                    "何も変更していません。先にコマンド内の FILL_IN をすべて置き換えてください。"};
inline constexpr Message<2> kRemoveFirst{"Remove {0} before you apply this, or AWS will refuse {1}.",
                                         "適用の前に{0}を削除してください。残っていると{1}は拒否されます。"};
inline constexpr Message<3> kWaitWrittenOut{
    "{0}: its {1} is written out as the {2} in force, because Terraform sends 0 for it when it updates a policy.",
    "{0}：Terraform はポリシーの更新時に 0 を送るため、{1} に現在有効な値（{2}）を明記しています。"};
inline constexpr Message<2> kLimitAlreadyMoved{"{0} is {1} now, and stays so.",
                                               "{0} は現在 {1} のため、変更しません。"};

// Why there is no export.
inline constexpr Label kRequestsPerTargetBarred{
    "Requests per target cannot be tracked with blue/green deployments or a Classic Load Balancer.",
    "ブルー/グリーンデプロイや Classic Load Balancer では、ターゲットあたりのリクエスト数を追跡できません。"};
inline constexpr Message<3> kRunTogether{
    "{0} and {1} both run at {2}, and a group may have one action for a time. Join them, or move one by a minute.",
    "{0}と{1}はどちらも {2} に実行されますが、同じ時刻のアクションは 1 つまでです。まとめるか、1 分ずらしてください。"};
inline constexpr Label kAwsWouldRefuse{"Nothing is exported, because AWS would refuse it.",
                                       "AWS が受け付けない設定があるため、エクスポートしません。"};
inline constexpr Label kNothingToCompare{
    "There is nothing to compare it with. Replay the service’s files, pin the settings of now, or use Tune.",
    "比較する対象がありません。サービスのファイルをリプレイするか、現在の設定を固定するか、改善案を使ってください。"};
inline constexpr Message<1> kNotARegion{"“{0}” is not a region, such as us-east-1.",
                                        "「{0}」はリージョン（ap-northeast-1 など）ではありません。"};
inline constexpr Label kOfOtherPlatform{"It belongs to the other platform.", "別のプラットフォームのリソースです。"};
inline constexpr Message<1> kZoneIsAmbiguous{
    "“{0}” can mean several time zones. Which is it? Write a name such as America/New_York.",
    "「{0}」は複数のタイムゾーンを指します。Asia/Tokyo のような名前で書いてください。"};
inline constexpr Message<1> kZoneIsOffset{
    "“{0}” is not a time zone’s name. Write one such as Asia/Kolkata.",
    "「{0}」はタイムゾーンの名前ではありません。Asia/Tokyo のような名前で書いてください。"};
inline constexpr Message<1> kNotACloudWatchPeriod{
    "Its period is {0}, and CloudWatch takes 10, 20 or 30 s, or whole minutes.",
    "期間が {0} です。CloudWatch で使えるのは 10、20、30 秒か、分単位です。"};
inline constexpr Label kAlarmLacksMetric{"It needs a namespace, a metric and a statistic.",
                                         "名前空間、メトリクス、統計が必要です。"};
inline constexpr Message<1> kNotAnAction{"{0} is not an action’s ARN.", "{0} はアクションの ARN ではありません。"};
inline constexpr Message<1> kCannotTrackStatistic{"Target tracking cannot use the statistic “{0}”.",
                                                  "ターゲット追跡では統計「{0}」を使えません。"};
inline constexpr Message<1> kTooManySteps{"A policy has at most {0} steps.", "ポリシーのステップは {0} 個までです。"};
inline constexpr Message<1> kTooManySchedules{"A group has at most {0} scheduled actions.",
                                              "グループのスケジュールされたアクションは {0} 個までです。"};
inline constexpr Message<2> kLimitsCross{"Its minimum would be {0}, above its maximum of {1}.",
                                         "最小数（{0}）が最大数（{1}）を超えてしまいます。"};
inline constexpr Message<1> kDesiredOutsideLimits{
    "Its desired capacity of {0} is outside its own limits.",
    "希望する容量（{0}）が、同じアクションの最小数と最大数の範囲外です。"};
inline constexpr Label kNameTooLongForAws{"Its name is longer than 255 characters.", "名前が 255 文字を超えています。"};
inline constexpr Message<1> kNameClashes{"Another one would also be called “{0}”.",
                                         "別のものと同じ名前「{0}」になってしまいます。"};
inline constexpr Label kHighResolutionBarred{
    "20-second metrics are not offered with CodeDeploy, an external controller or a Classic Load Balancer.",
    "20 秒メトリクスは、CodeDeploy、外部コントローラー、Classic Load Balancer では使えません。"};

}  // namespace scalecalc::msg
