#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Label kTimelineTab{"Timeline", "タイムライン"};
inline constexpr Label kOpenInTimeline{"Open in Timeline →", "タイムラインで開く →"};
inline constexpr Label kUndo{"Undo", "元に戻す"};
inline constexpr Label kRedo{"Redo", "やり直す"};
inline constexpr Label kPinAsA{"Pin as A", "A として固定"};
inline constexpr Label kUnpin{"Unpin A", "固定を解除"};
inline constexpr Label kPinHint{"A is pinned. Change any setting to compare B with it.",
                                "A を固定しました。設定を変えると、B として A と比較できます。"};
inline constexpr Label kAddPolicy{"+ Policy", "+ ポリシー"};
inline constexpr Label kAddMetric{"+ Metric", "+ メトリクス"};
inline constexpr Label kAddSchedule{"+ Schedule", "+ スケジュール"};
inline constexpr Label kAddEvent{"+ Event", "+ イベント"};
inline constexpr Label kAddStep{"+ Step", "+ ステップ"};
inline constexpr Label kAddPoint{"+ Point at the cursor", "+ カーソルの位置に点を追加"};
inline constexpr Label kRemove{"Remove", "削除"};
inline constexpr Label kMoreSettings{"More settings", "詳細設定"};
inline constexpr Label kFewerSettings{"Fewer settings", "詳細設定を閉じる"};
inline constexpr Label kMinAndMax{"Min – max", "最小数 – 最大数"};
inline constexpr Label kNoDataValue{"no data", "データなし"};
inline constexpr Message<1> kLoadOf{"Load on {0}", "{0} の負荷"};
inline constexpr Label kStepsHint{"Bounds are distances from the threshold. An empty one is open.",
                                  "範囲はしきい値からの差で指定します。空欄は無制限です。"};

inline constexpr Label kOpenFile{"Open a file", "ファイルを開く"};
inline constexpr Label kSaveFile{"Save as a file", "ファイルに保存"};
inline constexpr Label kExportCsv{"Export CSV", "CSV を保存"};
inline constexpr Label kExportPng{"Chart as PNG", "グラフを PNG で保存"};
inline constexpr Message<1> kFileRefused{"The file was not opened, and the scenario is as it was. {0}",
                                         "ファイルを開けませんでした。シナリオは元のままです。{0}"};
inline constexpr Message<1> kLongLink{
    "The link is {0} characters long, and chat tools may cut it. A file is safer.",
    "リンクが {0} 文字あり、チャットツールで途切れることがあります。ファイルでの共有が確実です。"};
inline constexpr Label kNoLink{"This scenario is too large for a link. Share it as a file.",
                               "このシナリオは大きすぎてリンクにできません。ファイルで共有してください。"};
inline constexpr Label kDismiss{"Dismiss", "閉じる"};

inline constexpr Label kZoomIn{"Zoom in", "拡大"};
inline constexpr Label kZoomOut{"Zoom out", "縮小"};
inline constexpr Label kWholeRun{"All", "全体"};
inline constexpr Label kTimeAxis{"Time axis", "時間軸"};
inline constexpr Label kClockTime{"Clock", "時刻"};
inline constexpr Label kElapsedTime{"Elapsed", "経過"};
inline constexpr Label kCursor{"Time cursor", "時刻のカーソル"};
inline constexpr Label kChartHint{
    "← → a minute · Page Up/Down an activity · drag a dot to reshape the load · scroll to zoom, then drag to pan",
    "← → で 1 分 · Page Up/Down で前後のアクティビティ · 丸をドラッグして負荷を変更 · スクロールで拡大、ドラッグで移動"};
inline constexpr Label kTouchHint{"Tap to move the cursor · drag a dot to reshape the load · pinch to zoom",
                                  "タップでカーソルを移動 · 丸をドラッグして負荷を変更 · ピンチで拡大"};
inline constexpr Label kWhyNothing{"Why nothing happened", "何も起きなかった理由"};
inline constexpr Label kCountUnchanged{"The desired count stays", "希望数は変わらず"};
inline constexpr Label kBeforeFirstEvaluation{"No alarm has been evaluated yet.", "アラームはまだ評価されていません。"};
inline constexpr Label kNoActivities{"The desired count never changed.", "希望数は一度も変わりませんでした。"};
inline constexpr Label kRunningKey{"running", "実行中"};
inline constexpr Label kDesiredKey{"desired", "希望数"};
inline constexpr Label kNeededKey{"needed", "適正数"};
inline constexpr Label kPinnedKey{"A", "A"};
inline constexpr Message<1> kHighAlarmOf{"{0} high alarm", "{0} 上限アラーム"};
inline constexpr Message<1> kLowAlarmOf{"{0} low alarm", "{0} 下限アラーム"};
inline constexpr Label kOutWait{"Scale-out cooldown", "スケールアウト後"};
inline constexpr Label kInWait{"Scale-in cooldown", "スケールイン後"};
inline constexpr Label kWarmingKey{"warming up", "ウォームアップ中"};
inline constexpr Label kOverlappingKey{"old beside new", "新旧の並行稼働"};
inline constexpr Label kUnhealthyKey{"unhealthy", "異常"};
inline constexpr Message<1> kLanesLeftOut{"{0} more metrics and alarms are not drawn.",
                                          "ほか {0} 件のメトリクスとアラームは表示していません。"};

inline constexpr Label kExamplePushSpike{"Push-notification spike", "プッシュ通知のスパイク"};
inline constexpr Label kExampleMemoryBlocks{"Memory blocks scale-in", "メモリがスケールインを阻止"};
inline constexpr Label kExampleOvershoot{"Overshoot on old data", "古いデータによる増えすぎ"};
inline constexpr Label kExampleDeployment{"A deployment holds scale-in", "デプロイ中はスケールインしない"};
inline constexpr Label kExampleToZero{"Scale to zero and back", "0 へのスケールと復帰"};
inline constexpr Label kExampleWave{"Four days of a daily wave", "日次の波、4 日分"};
inline constexpr Label kExampleEc2Default{"EC2: one launch every 8 minutes", "EC2：起動は 8 分に 1 台"};
inline constexpr Label kExampleEc2ScaleIn{"EC2: a shorter scale-in cooldown", "EC2：スケールインだけ短いクールダウン"};
inline constexpr Label kExampleEc2Three{"EC2: three instances at once", "EC2：3 台を同時に起動"};
inline constexpr Label kExampleEc2Hook{"EC2: a launch hook", "EC2：起動フック"};
inline constexpr Label kExampleEc2Draining{"EC2: a spike during termination", "EC2：終了処理中のスパイク"};
inline constexpr Label kExamplesAreSynthetic{"The examples’ loads are synthetic.", "例の負荷はすべて合成データです。"};

inline constexpr Label kLifecycleLane{"Lifecycle", "ライフサイクル"};
inline constexpr Label kExampleEc2HookAndDraining{"EC2: draining and a termination hook", "EC2：登録解除と終了フック"};

inline constexpr Label kNeededByAKey{"needed, by A’s target", "適正数（A の基準）"};

inline constexpr Message<2> kLeftBehind{
    "These have no place in an {0}, nor in its link, and come back if you switch back: {1}.",
    "次の設定は {0}にはなく、リンクにも入りません。元のプラットフォームに戻すと復元されます：{1}。"};
inline constexpr Label kShownInTune{"Shown here, so that your edits and your pin stay on the Timeline.",
                                    "タイムラインの編集内容と固定を残すため、ここに表示しています。"};

}  // namespace scalecalc::msg
