#pragma once

#include "engine/words/text.h"

// The EC2 hosts under a service's tasks, and the capacity provider that scales them.
namespace scalecalc::msg {

inline constexpr Label kHosts{"Hosts", "ホスト"};
inline constexpr Label kAddHosts{"+ Hosts", "+ ホスト"};
inline constexpr Label kExampleHosts{"A spike waits for hosts", "スパイクがホストを待つ"};
inline constexpr Label kTasksPerHost{"Tasks per host", "1 台あたりのタスク数"};
inline constexpr Label kTargetCapacity{"Target capacity", "ターゲットキャパシティー"};
inline constexpr Label kLeastStep{"Least step", "最小ステップサイズ"};
inline constexpr Label kGreatestStep{"Greatest step", "最大ステップサイズ"};
inline constexpr Label kHostLaunchTime{"Launch time", "起動時間"};
inline constexpr Label kPlacement{"Placement", "タスク配置"};
inline constexpr Label kSpreadPlacement{"spread", "spread"};
inline constexpr Label kBinpackPlacement{"binpack", "binpack"};
inline constexpr Label kOtherTasks{"Other services’ tasks", "他サービスのタスク数"};
inline constexpr Label kProviderName{"Capacity provider", "キャパシティープロバイダー"};
inline constexpr Label kHostsOnEc2{"Only an ECS service runs on hosts.",
                                   "ホストを指定できるのは ECS サービスだけです。"};
inline constexpr Label kNeedsTasksPerHost{"It needs the tasks per host.", "1 台あたりのタスク数も必要です。"};
inline constexpr Label kHostsNeedTimes{"It is for a surge (--times).", "急増の試算で使う項目です（--times）。"};
inline constexpr Message<1> kPerHost{"{0} tasks each", "1 台 {0} タスク"};

inline constexpr Label kHostsInService{"hosts in service", "稼働中のホスト"};
inline constexpr Label kHostsInUse{"with tasks", "タスクあり"};
inline constexpr Label kWaitingTasks{"Waiting tasks", "待機中のタスク"};
inline constexpr Label kWaitedForHosts{"Tasks waited for hosts", "ホスト待ちの時間"};
inline constexpr Label kBilledHosts{"Hosts billed", "課金対象のホスト"};
inline constexpr Message<2> kHostsPeakAndEnd{"Hosts peak at {0}, and end at {1}.",
                                             "ホストは最大 {0} 台で、最後は {1} 台です。"};
inline constexpr Message<1> kTasksWaitFor{"Tasks wait for hosts for {0}.", "タスクがホストを待つ時間は{0}です。"};
inline constexpr Message<1> kTasksWaitNow{"Tasks that wait for a host: {0}.", "{0} タスクがホストを待っています。"};
inline constexpr Message<3> kHostsMoved{"Hosts {0}: {1} are needed, at a target capacity of {2}.",
                                        "ホスト {0}：必要なのは {1} 台で、ターゲットキャパシティーは {2} です。"};
inline constexpr Label kTwoHostsFromNone{"Hosts 0 → 2: from none, ECS always launches two.",
                                         "ホスト 0 → 2：0 台からは常に 2 台起動します。"};
inline constexpr Message<2> kHostsSteady{"Hosts with tasks: {0} of {1}.",
                                         "ホスト {1} 台のうち {0} 台にタスクがあります。"};
inline constexpr Label kHostsNotYetAsked{"The provider’s alarm has not seen that yet.",
                                         "プロバイダーのアラームにはまだ届いていません。"};
inline constexpr Message<1> kHostsLaunching{"Hosts still launching: {0}.", "{0} 台が起動中です。"};
inline constexpr Message<1> kHostsWarmUp{"No host is added until the warm-up ends, at {0}.",
                                         "ウォームアップが終わる {0} までホストは増えません。"};
inline constexpr Message<1> kHostsAtMaximum{"The group is at its maximum of {0}.", "グループは最大数の {0} 台です。"};
inline constexpr Message<1> kHostsAtMinimum{"The group is at its minimum of {0}.", "グループは最小数の {0} 台です。"};
inline constexpr Message<2> kHostsLowFilling{"Empty ones go after {1} low datapoints, and the alarm has {0}.",
                                             "空のホストは低い値が {1} 個続くと減ります。現在は {0} 個です。"};
inline constexpr Label kSpreadKeepsHosts{"Spread tasks leave none of them empty, so they stay.",
                                         "タスクが分散していて空のホストがないため、台数は減りません。"};
inline constexpr Label kHostsAssumed{"The hosts’ lag and placement rest on few observations.",
                                     "ホストの遅延とタスク配置は、少数の観測に基づく仮定です。"};

inline constexpr Label kWaitingForHostsPart{"Waiting for hosts", "ホスト待ち"};
inline constexpr Label kPartWaitingForHosts{"waiting for hosts", "ホスト待ち"};
inline constexpr Label kBecauseWaitingForHosts{"The new tasks had no host with room for them.",
                                               "新しいタスクを配置できるホストがありませんでした。"};
inline constexpr Label kSpareHostsTitle{"What spare hosts buy", "予備ホストの効果"};
inline constexpr Label kHostsAtRest{"Hosts at rest", "平常時のホスト数"};
inline constexpr Label kOverloadedColumn{"Overloaded", "過負荷の時間"};

inline constexpr Message<1> kHeldProviders{"capacity providers: {0}", "キャパシティープロバイダー {0} 件"};
inline constexpr Message<1> kHeldHosts{"hosts: {0}", "ホスト {0} 件"};
inline constexpr Label kAskTasksPerHost{
    "How many of its tasks fit on a host? Until that is known, the wait for hosts is left out (--set tasksPerHost=N).",
    "1 台のホストに何タスク載りますか。分かるまではホスト待ちを含めません（--set tasksPerHost=N）。"};
inline constexpr Message<1> kTasksPerHostBySize{
    "A host holds {0} tasks, by CPU and memory. Network interfaces may allow fewer (--set tasksPerHost=N).",
    "CPU とメモリから、1 台に {0} タスクとしています。ENI の上限でこれより少ないことがあります（--set tasksPerHost=N）。"};
inline constexpr Message<1> kOthersAreFixed{"Other services on its hosts count as {0} tasks that never scale.",
                                            "同じホスト上の他サービスは、増減しない {0} タスクとして扱います。"};

inline constexpr Label kRuleHostsTooFew{"The hosts cannot hold the maximum", "ホストが最大数のタスクを収容できない"};
inline constexpr Label kRuleHostsTooSlow{"Hosts are added too few at a time", "ホストの増え方が遅い"};
inline constexpr Label kRuleHostsStranded{"Spare hosts fill up and stay", "予備ホストが埋まって残り続ける"};
inline constexpr Message<3> kHostsHoldTooFew{
    "The group’s maximum of {0} hosts holds {1} tasks, and the service may ask for {2}.",
    "グループの最大数 {0} 台に載るのは {1} タスクですが、サービスは {2} タスクまで要求します。"};
inline constexpr Message<1> kFixMoreHosts{"Raise the group’s maximum to {0}.",
                                          "グループの最大数を {0} に上げてください。"};
inline constexpr Message<4> kStepHoldsTripling{
    "Going from {0} to {1} tasks takes {2} more hosts, and the provider adds at most {3} for each warm-up.",
    "{0} から {1} タスクに増やすにはホストがあと {2} 台必要ですが、ウォームアップ 1 回につき {3} 台までしか増えません。"};
inline constexpr Message<1> kFixGreaterStep{"Raise the provider’s greatest step to {0}.",
                                            "プロバイダーの最大ステップサイズを {0} に上げてください。"};
inline constexpr Message<1> kSpreadFillsSpares{
    "At a target capacity of {0}, spread tasks land on the spare hosts, so the group grows towards a host for each task.",
    "ターゲットキャパシティー {0} でタスクを分散配置すると予備ホストが埋まり、1 タスク 1 台に近づくまでグループが増えます。"};
inline constexpr Label kFixBinpack{"Place the tasks by binpack.", "タスク配置を binpack にしてください。"};
inline constexpr Label kTasksPerHostUnknown{
    "The files do not say how many tasks fit on a host (--set tasksPerHost=N).",
    "ホスト 1 台に載るタスク数は、ファイルからは分かりません（--set tasksPerHost=N）。"};

inline constexpr Label kRemedySpareHosts{"Keep spare hosts", "予備ホストを持つ"};
inline constexpr Label kRiskSpareHosts{"Spare hosts are billed all the time.", "予備ホストは常に課金されます。"};
inline constexpr Label kRiskFewerSpareHosts{"More tasks wait for a host.", "ホストを待つタスクが増えます。"};
inline constexpr Message<2> kAdviseSpareHosts{
    "Keep spare hosts, by a target capacity of {0} and binpack: {1} hosts in all at rest.",
    "ターゲットキャパシティーを {0}、配置を binpack にして予備ホストを持ってください。平常時は {1} 台です。"};
inline constexpr Label kRiskHostStep{"One scale-out may launch many hosts.",
                                     "1 回で多くのホストが起動することがあります。"};
inline constexpr Label kRemedyBinpack{"Place tasks by binpack", "タスク配置を binpack にする"};
inline constexpr Label kRiskBinpack{"The loss of one host takes more of the tasks.",
                                    "ホスト 1 台の障害で失うタスクが増えます。"};
inline constexpr Message<2> kSetOnProvider{"On the capacity provider “{0}”, set {1}.",
                                           "キャパシティープロバイダー「{0}」に {1} を設定してください。"};
inline constexpr Message<1> kSetOnHostGroup{"On the hosts’ Auto Scaling group, set {0}.",
                                            "ホストの Auto Scaling グループに {0} を設定してください。"};
inline constexpr Message<1> kSetOnService{"On the ECS service, set {0}.", "ECS サービスに {0} を設定してください。"};
inline constexpr Label kHostLimitsNotPatched{"A patch does not change the limits of the hosts’ group.",
                                             "ホストのグループの最小数・最大数はパッチでは変更しません。"};

}  // namespace scalecalc::msg
