#pragma once

#include "engine/words/catalog/units.h"

// What is said of the files that Replay reads.
namespace scalecalc::msg {

// What a file held.
inline constexpr Message<1> kHeldActivities{"activities: {0}", "アクティビティ {0} 件"};
inline constexpr Message<1> kHeldEvents{"events: {0}", "イベント {0} 件"};
inline constexpr Message<1> kHeldPolicies{"policies: {0}", "ポリシー {0} 件"};
inline constexpr Message<1> kHeldLimits{"scalable targets: {0}", "スケーラブルターゲット {0} 件"};
inline constexpr Message<1> kHeldSchedules{"schedules: {0}", "スケジュール {0} 件"};
inline constexpr Message<1> kHeldGroups{"groups: {0}", "グループ {0} 件"};
inline constexpr Message<1> kHeldHooks{"lifecycle hooks: {0}", "ライフサイクルフック {0} 件"};
inline constexpr Message<1> kHeldServices{"services: {0}", "サービス {0} 件"};
inline constexpr Message<1> kHeldTaskDefinitions{"task definitions: {0}", "タスク定義 {0} 件"};
inline constexpr Message<1> kHeldTargetGroups{"target groups: {0}", "ターゲットグループ {0} 件"};
inline constexpr Message<1> kHeldTargetGroupAttributes{"deregistration delays: {0}", "登録解除の遅延 {0} 件"};
inline constexpr Message<1> kHeldAlarms{"alarms: {0}", "アラーム {0} 件"};
inline constexpr Message<1> kHeldAlarmHistory{"alarm history items: {0}", "アラーム履歴 {0} 件"};
inline constexpr Message<2> kHeldSeries{"series: {0}, datapoints: {1}", "系列 {0} 本、データポイント {1} 個"};
inline constexpr Message<3> kHeldTemplate{"{0}; services or groups: {1}, policies: {2}",
                                          "{0}：サービス・グループ {1} 件、ポリシー {2} 件"};
inline constexpr Label kHeldNothing{"an empty reply", "空の応答"};
inline constexpr Label kHeldModule{"a Terraform module", "Terraform モジュール"};
inline constexpr Label kHeldNestedStack{"a nested stack", "ネストされたスタック"};
inline constexpr Label kHeldParameters{"CloudFormation parameters", "CloudFormation のパラメータ"};
inline constexpr Label kHeldVariables{"Terraform variables", "Terraform の変数"};
inline constexpr Message<1> kReadWith{"Terraform, read with {0}", "Terraform（{0} と合わせて読み込み）"};

// Why it could not be used.
inline constexpr Message<1> kLine{"line {0}", "{0} 行目"};
inline constexpr Message<1> kNotUsed{"Not used. {0}", "読み込めませんでした。{0}"};
inline constexpr Message<2> kOthersNotUsed{"Other files that hold nothing to replay: {0} ({1}).",
                                           "リプレイに使えないファイルがほかに {0} 件あります（{1}）。"};
inline constexpr Label kUnknownFile{
    "It is not AWS CLI output, Terraform, CloudFormation, or a table with a column of times. To get usable files, run: scalecalc fetch --cluster CLUSTER --service SERVICE",
    "AWS CLI の出力、Terraform、CloudFormation、時刻の列がある表のいずれでもありません。次のコマンドで取得できます: scalecalc fetch --cluster CLUSTER --service SERVICE"};
inline constexpr Label kEmptyFile{"It is empty.", "ファイルが空です。"};
inline constexpr Label kRepliesEmpty{"These replies are empty: check the region, the names and the window.",
                                     "応答がすべて空です。リージョン、名前、期間を確認してください。"};
inline constexpr Message<1> kAwsError{"It holds an error from AWS ({0}), not data.",
                                      "データではなく、AWS のエラー（{0}）が書かれています。"};
inline constexpr Label kScenarioNotLog{"It is a scenario, which the Timeline opens.",
                                       "これはシナリオです。タイムラインで開いてください。"};
inline constexpr Label kNoScalingIn{"It holds no auto scaling of an ECS service or an EC2 group.",
                                    "ECS サービスや EC2 グループの Auto Scaling が含まれていません。"};
inline constexpr Message<2> kNotEcs{
    "“{1}” is a {0} resource. Only ECS services and EC2 groups are modelled.",
    "「{1}」は {0} のリソースです。対応しているのは ECS サービスと EC2 グループだけです。"};
inline constexpr Message<2> kAppearsToBe{"It appears to be {0}. For a usable file, run: {1}",
                                         "{0}のようです。使えるファイルは次のコマンドで取得できます: {1}"};
inline constexpr Label kLooksLikePutPolicy{"the output of put-scaling-policy, which holds no settings",
                                           "設定を含まない put-scaling-policy の出力"};
inline constexpr Label kLooksLikePolicies{"scaling policies, cut down or not as JSON",
                                          "一部だけ、または JSON 以外の形式のスケーリングポリシー"};
inline constexpr Label kLooksLikeAlarms{"alarms, cut down or not as JSON",
                                        "一部だけ、または JSON 以外の形式のアラーム"};
inline constexpr Label kLooksLikeLimits{"scalable targets without the names of their values",
                                        "項目名のないスケーラブルターゲット"};
inline constexpr Label kLooksLikeSchedules{"scheduled actions, cut down or not as JSON",
                                           "一部だけ、または JSON 以外の形式のスケジュールされたアクション"};
inline constexpr Label kLooksLikeGroups{"Auto Scaling groups, cut down or not as JSON",
                                        "一部だけ、または JSON 以外の形式の Auto Scaling グループ"};
inline constexpr Label kLooksLikeServices{"an ECS service, cut down or not as JSON",
                                          "一部だけ、または JSON 以外の形式の ECS サービス"};
inline constexpr Label kLooksLikeActivities{"scaling activities without their times or counts",
                                            "時刻または数のないスケーリングアクティビティ"};
inline constexpr Label kLooksLikeAlarmHistory{"alarm history without its times", "時刻のないアラーム履歴"};
inline constexpr Label kLooksLikeEvents{"service events without their times", "時刻のないサービスイベント"};
inline constexpr Label kLooksLikeMetricQueries{"a query for metrics, not their values",
                                               "メトリクスの値ではなく、取得用のクエリ"};
inline constexpr Label kLooksLikePlan{"a Terraform plan as text, or source in JSON syntax",
                                      "テキスト形式の Terraform プラン、または JSON 構文のソース"};
inline constexpr Label kLooksLikeCdk{"CDK source", "CDK のソースコード"};
inline constexpr Message<1> kUntimedRecords{"Records left out for having no time: {0}.",
                                            "時刻がないため除外したレコード：{0} 件。"};
inline constexpr Message<2> kUnknownRecords{
    "Records of “{0}” that have a time but were not understood, and are left out: {1}.",
    "「{0}」のうち、時刻はあるものの内容を読み取れず除外したレコード：{1} 件。"};

inline constexpr Message<1> kOnlyEndTimes{
    "“{0}” has only end times, so its activities are placed later than they began.",
    "「{0}」には終了時刻しかないため、アクティビティの時刻は実際の開始より遅くなります。"};
inline constexpr Message<2> kUnevenSeries{"It has {0} timestamps but {1} values.",
                                          "タイムスタンプが {0} 個なのに、値が {1} 個です。"};

// Tables.
inline constexpr Label kNoNumbers{"It has times, but no column of numbers.",
                                  "時刻はありますが、数値の列がありません。"};
inline constexpr Message<1> kTooManySeries{"It has more than the limit of {0} series.",
                                           "系列が上限の {0} 本を超えています。"};
inline constexpr Message<2> kMoreCellsThanHeader{
    "It has more cells than the header ({0}, not {1}). A number such as 1,200 needs quotes, or no comma.",
    "セルが見出しより多くなっています（見出しは {1} 個、この行は {0} 個）。1,200 のような数値は引用符で囲むか、カンマを除いてください。"};
inline constexpr Message<2> kMoreCellsThanFirstRow{
    "It has more cells than the first row ({0}, not {1}). A number such as 1,200 needs quotes, or no comma.",
    "セルが最初の行より多くなっています（最初の行は {1} 個、この行は {0} 個）。1,200 のような数値は引用符で囲むか、カンマを除いてください。"};
inline constexpr Message<1> kAmbiguousDate{
    "“{0}” can be read as more than one date. Choose the date order (--date-order dmy, mdy or ymd).",
    "「{0}」は年月日の順序が分かりません。日付の順序（--date-order dmy、mdy、ymd）を選んでください。"};
inline constexpr Message<1> kAmbiguousNumber{
    "“{0}” is ambiguous: its mark may start decimals or separate thousands. Is the decimal mark a point or a comma (--set decimalMark=point or comma)?",
    "「{0}」の区切りが小数点か桁区切りか分かりません。小数点の記号を指定してください（--set decimalMark=point または comma）。"};
inline constexpr Message<2> kTakenForThousands{
    "“{0}” is read as {1}, like the numbers around it. If its point starts decimals, say so (--set decimalMark=point).",
    "「{0}」は前後の値に合わせて {1} と読みました。小数であれば指定してください（--set decimalMark=point）。"};
inline constexpr Message<2> kTimeColumnChosen{"“{0}” has several columns of times, and {1} was used.",
                                              "「{0}」には時刻の列が複数あり、{1}を使いました。"};
inline constexpr Message<1> kColumnNumber{"column {0}", "{0} 列目"};
inline constexpr Message<1> kQuotedName{"“{0}”", "「{0}」"};
inline constexpr Message<2> kTimesRepeat{
    "“{0}” has different values for one time ({1} of them), and the greater was kept. If clocks went back, give the time zone.",
    "「{0}」には同じ時刻に異なる値があり（{1} 件）、大きいほうを使いました。夏時間の終了が原因なら、タイムゾーンを指定してください。"};

// Templates.
inline constexpr Message<1> kUnknownTerraformFormat{"Terraform’s format “{0}” is not one that this release knows.",
                                                    "Terraform の形式「{0}」には対応していません。"};
inline constexpr Message<2> kAskUnresolved{
    "What is “{0}”? The files do not settle it, and the scaling needs it (--set {1}=…).",
    "「{0}」の値を入力してください。ファイルからは決められず、スケーリングの設定に必要です（--set {1}=…）。"};
inline constexpr Message<2> kAskParameter{
    "The parameter “{0}” is taken at its default of {1}, unless you give the stack’s value.",
    "パラメータ「{0}」は、スタックの値を入力しない限り既定値の {1} として扱います。"};
inline constexpr Message<1> kValueGiven{"“{0}” has the value that you gave.", "「{0}」は入力された値を使っています。"};
inline constexpr Message<2> kNotEvaluated{"“{0}” depends on {1}, which is not evaluated here.",
                                          "「{0}」は {1} に依存しますが、ここでは評価しません。"};
inline constexpr Message<1> kGivePlan{"To settle it, give the plan.json that this writes: {0}",
                                      "次のコマンドで作る plan.json を渡すと確定します: {0}"};
inline constexpr Message<3> kModuleFolderAbsent{
    "The module “{0}” ({2}) is in {1}, which is not among the files.",
    "モジュール「{0}」（{2}）は {1} にありますが、ファイルに含まれていません。"};
inline constexpr Message<1> kAtDefaults{"These are at their defaults: {0} (--set NAME=VALUE).",
                                        "次の値は既定値を使いました：{0}（--set NAME=VALUE）。"};
inline constexpr Message<1> kLoopsTooLarge{"It is past the limit of {0} resources or rounds of Fn::ForEach.",
                                           "Fn::ForEach のリソース数・繰り返し回数の上限 {0} を超えています。"};
inline constexpr Message<1> kTooManyStacks{"It is past the limit of {0} nested stacks.",
                                           "ネストされたスタックの上限 {0} 個を超えています。"};
inline constexpr Message<2> kDeclaredTwice{"It is declared in both {0} and {1}. Remove one of the files.",
                                           "{0} と {1} の両方で宣言されています。どちらかのファイルを外してください。"};
inline constexpr Label kTerraformTooLarge{
    "It is past the limits on evaluating Terraform: 10,000 instances and 5 million steps.",
    "Terraform の評価の上限（インスタンス 10,000 個、500 万ステップ）を超えています。"};
inline constexpr Label kVariablesNotNamed{"These variables are for another root or environment (--env NAME).",
                                          "ほかのルートや環境の変数です（--env NAME）。"};
inline constexpr Label kVariablesWithoutSource{
    "It holds Terraform variables. Add the .tf files that use them.",
    "Terraform の変数ファイルです。変数を使う .tf ファイルも追加してください。"};
inline constexpr Label kFolderUnreadable{"It cannot be opened.", "開けません。"};
inline constexpr Label kLinkedFolder{
    "It is a link to a folder outside the given paths. Name that folder too.",
    "指定されたパスの外にあるフォルダーへのリンクです。そのフォルダーも指定してください。"};
inline constexpr Label kHeldData{"data that Terraform reads", "Terraform が読み込むデータ"};
inline constexpr Label kHclTooLarge{"It is past the limit of 2 MB for a Terraform file.",
                                    "Terraform ファイルの上限の 2 MB を超えています。"};
inline constexpr Message<1> kBadHcl{"Terraform’s syntax is broken on line {0}.",
                                    "{0} 行目の Terraform の構文が正しくありません。"};

// What the user said.
inline constexpr Message<1> kValueNotUsed{"The value given for “{0}” was not used: nothing in the files has that name.",
                                          "「{0}」に指定された値は使われていません。その名前はファイルにありません。"};
inline constexpr Message<1> kNoSuchSeries{"No series is labelled “{0}”, so the role given for it was not used.",
                                          "「{0}」という系列がないため、指定された役割は使われていません。"};
inline constexpr Message<3> kNoSuchRole{"“{0}” was left out, because “{1}” is not a role. The roles are: {2}.",
                                        "「{1}」という役割がないため、「{0}」は使っていません。指定できる役割：{2}。"};

inline constexpr Message<2> kFormulaErrors{"Cells in “{0}” that hold a spreadsheet’s error, and are read as gaps: {1}.",
                                           "「{0}」のうち、表計算のエラーのため欠損として扱ったセル：{1} 個。"};

inline constexpr Label kFileUnreadable{"It has changed or gone since it was given. Give it again.",
                                       "渡された後に変更または削除されました。もう一度渡してください。"};

inline constexpr Message<2> kPartlyCoarse{"Part of “{0}” has only one datapoint every {1}.",
                                          "「{0}」の一部は、{1}ごとのデータポイントしかありません。"};

}  // namespace scalecalc::msg
