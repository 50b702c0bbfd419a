#pragma once

#include "engine/words/text.h"

// Changing the user's source, and why some change is not made.
namespace scalecalc::msg {

inline constexpr Label kNoSourceAmongFiles{
    "A patch needs the service’s Terraform or CloudFormation source among the files.",
    "パッチには、このサービスの Terraform か CloudFormation のソースが必要です。"};
inline constexpr Message<1> kSeveralSources{"The source deploys it more than once: {0}. Choose the environment.",
                                            "ソースには複数のデプロイがあります（{0}）。環境を選んでください。"};
inline constexpr Message<1> kNotInSource{"The source does not have {0}.", "ソースに{0}がありません。"};
inline constexpr Label kNothingToPatch{"No setting changes.", "変更する設定はありません。"};
inline constexpr Label kSourceHasItAlready{"The source has that already, so it only needs deploying.",
                                           "ソースはすでにその値です。デプロイするだけで反映されます。"};
inline constexpr Label kSourceNotKnown{"Some of its settings are not known, so a patch could not be verified.",
                                       "値の分からない設定があるため、パッチを検証できません。"};
inline constexpr Label kSourceIsGenerated{"Its template is generated or too large, so change what it is made from.",
                                          "テンプレートが生成物であるか、大きすぎます。生成元を変更してください。"};
inline constexpr Label kFastMetricsNotPatched{
    "20-second metrics need a change to the ECS service too, which a patch does not make.",
    "20 秒メトリクスには ECS サービス側の変更も必要で、パッチでは行えません。"};
inline constexpr Message<1> kIsComputed{"The value is computed at {0}, so it is left alone.",
                                        "値は {0} で計算されているため、変更しません。"};
inline constexpr Message<2> kScalingIsConditional{
    "Without {1}, {0} needs its DesiredCount, so it is left alone. Write it as !If [{1}, !Ref AWS::NoValue, the count].",
    "{1} が偽のときは {0} に DesiredCount が必要なため、変更しません。!If [{1}, !Ref AWS::NoValue, タスク数] と書いてください。"};
inline constexpr Message<1> kSetElsewhere{
    "It is set outside your files, by a flag or by the module at {0}, so it is left alone.",
    "フラグか {0} のモジュールの中で設定されているため、変更しません。"};
inline constexpr Message<1> kOutsidePaths{
    "{0} lies outside the given paths, where others may use it, so it is left alone.",
    "{0} は指定したパスの外にあり、ほかでも使われている可能性があるため、変更しません。"};
inline constexpr Message<1> kLinkedFile{"{0} is shared by a symbolic link, so it is left alone.",
                                        "{0} はシンボリックリンクで共有されているため、変更しません。"};
inline constexpr Message<1> kNotPlainUtf8{"{0} is not plain UTF-8, so it is left alone.",
                                          "{0} は BOM なしの UTF-8 ではないため、変更しません。"};
inline constexpr Message<1> kCannotEditThere{"The resource at {0} has to be changed by hand.",
                                             "{0} のリソースは手で変更する必要があります。"};
inline constexpr Message<2> kSharedWith{"{0} is shared with {1}, so it is left alone.",
                                        "{0} は {1} と共有されているため、変更しません。"};
inline constexpr Message<1> kChangesMoreThanMeant{
    "An edit at {0} would not make that change alone, so it is left alone.",
    "{0} を編集すると意図した以外の変更が生じるため、変更しません。"};
inline constexpr Message<1> kWouldRemove{"A patch removes no resource, and this change removes {0}.",
                                         "パッチはリソースを削除しません。この変更では{0}が削除されます。"};
inline constexpr Message<1> kNeedsUnknownName{"{0} needs a name that the files do not give.",
                                              "{0}には、ファイルにない名前が必要です。"};
inline constexpr Label kTooManyToVerify{
    "There are too many fixes to verify at once. Apply these, and run it again.",
    "一度に検証できる数を超えています。これらを適用してから、もう一度実行してください。"};
inline constexpr Message<3> kNotMended{"Not patched: {0} in {1}. {2}", "パッチ対象外：{1} の {0}。{2}"};
inline constexpr Label kNothingToMend{"No finding has a fix that can be written.", "自動で書ける修正はありません。"};
inline constexpr Message<1> kFixWrote{"Fixed {0}", "修正しました：{0}"};
inline constexpr Label kPatchFormat{"Patch", "パッチ"};
inline constexpr Label kCopyFixes{"Copy the fixes as a patch", "修正をパッチとしてコピー"};

}  // namespace scalecalc::msg
