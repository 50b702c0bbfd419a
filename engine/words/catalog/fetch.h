#pragma once

#include "engine/words/text.h"

// Getting a service's data from AWS.
namespace scalecalc::msg {

inline constexpr Label kNotAServiceArn{"It is not the ARN of an ECS service or an Auto Scaling group.",
                                       "ECS サービスや Auto Scaling グループの ARN ではありません。"};
inline constexpr Message<1> kRegionOfArn{"The ARN is in {0}.", "ARN のリージョンは {0} です。"};
inline constexpr Label kControlInName{"It has a control character.", "制御文字が含まれています。"};

// Remarks in the printed script.
inline constexpr Label kMetricsExpire{
    "One-minute metrics are kept for 15 days, and 20-second ones for 3 hours. Counts need Container Insights or group metrics.",
    "1 分のメトリクスの保持期間は 15 日、20 秒のものは 3 時間です。数の系列には Container Insights かグループメトリクスが必要です。"};
inline constexpr Label kActivitiesExpire{"Activities are kept for 6 weeks.", "アクティビティの保持期間は 6 週間です。"};
inline constexpr Label kHistoryExpires{"The metric and the history of each alarm. History is kept for 30 days.",
                                       "各アラームのメトリクスと履歴です。履歴の保持期間は 30 日です。"};
inline constexpr Label kConfigurationExpires{"Settings have no history: save them before anyone changes them.",
                                             "設定には履歴がありません。変更される前に保存してください。"};
inline constexpr Label kRequestsAndErrors{"Requests and errors at the load balancer, if there is one.",
                                          "ロードバランサーがある場合は、そのリクエスト数とエラー数です。"};

// The command.
inline constexpr Label kAwsMissing{
    "The AWS CLI (aws) was not found on PATH. Install it, or print the commands with scalecalc replay --commands and run them in CloudShell.",
    "AWS CLI（aws）が PATH に見つかりません。インストールするか、scalecalc replay --commands で表示されるコマンドを CloudShell で実行してください。"};
inline constexpr Message<1> kLoginExpired{
    "Your AWS login has expired. Log in again (for example, {0}), then run this again.",
    "AWS のログインの有効期限が切れています。再ログイン（例：{0}）してから、もう一度実行してください。"};
inline constexpr Message<1> kNotLoggedIn{
    "The AWS CLI has no valid credentials. Log in (for example, {0}), or choose a --profile.",
    "AWS CLI に有効な認証情報がありません。ログイン（例：{0}）するか、--profile を指定してください。"};
inline constexpr Label kNoRegion{"The AWS CLI has no region. Give --region.",
                                 "AWS CLI のリージョンが未設定です。--region を指定してください。"};
inline constexpr Message<1> kCallDenied{"Access was denied: this needs the IAM action {0}.",
                                        "アクセスが拒否されました。IAM アクション {0} が必要です。"};
inline constexpr Message<2> kCallFailed{"{0} failed: {1}", "{0} に失敗しました：{1}"};
inline constexpr Message<1> kCoarsePeriod{
    "For a window this old CloudWatch keeps only one datapoint for every {0}.",
    "この期間のデータは古いため、CloudWatch には {0}ごとの値しか残っていません。"};
inline constexpr Message<1> kNothingByThatName{"Nothing called “{0}” was found: check the region and the names.",
                                               "「{0}」が見つかりません。リージョンと名前を確認してください。"};
inline constexpr Message<1> kHasNoPolicies{"“{0}” has no scaling policies.",
                                           "「{0}」にはスケーリングポリシーがありません。"};
inline constexpr Message<1> kFolderNotEmpty{
    "“{0}” is not empty, and its files may be the only copy. Name a new folder, or leave --out out.",
    "「{0}」は空ではなく、中のファイルが唯一のコピーかもしれません。新しいフォルダーを指定するか、--out を省略してください。"};
inline constexpr Label kNothingIsScaled{
    "No scaled service or group was found: check the region and the cluster.",
    "スケーリング対象のサービスやグループが見つかりません。リージョンとクラスターを確認してください。"};
inline constexpr Message<3> kFetchedWhole{"{0} of {1} were saved whole in {2}.",
                                          "{1} 件中 {0} 件を {2} に欠けなく保存しました。"};
inline constexpr Message<1> kRankWith{"To rank them: {0}", "一覧を表示するには：{0}"};
inline constexpr Message<2> kFetchedInto{"Files saved in {1}: {0}.", "{1} に {0} 個のファイルを保存しました。"};
inline constexpr Message<1> kReplayWith{"To replay them: {0}", "リプレイするには: {0}"};

}  // namespace scalecalc::msg
