#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Message<1> kAbout{"about {0}", "約 {0}"};
inline constexpr Message<1> kAboutOnTheClock{"about {0}", "{0} ごろ"};
inline constexpr Message<2> kFromTo{"{0} to {1}", "{0}〜{1}"};

inline constexpr Message<2> kRangeRestsOn{"The range comes mostly from {0}. {1}", "幅の主な要因は、{0}です。{1}"};
inline constexpr Message<3> kRangesRestOn{"The time’s range comes mostly from {0}, and the peak’s from {1}. {2}",
                                          "時間の幅の主な要因は{0}、ピークの幅の主な要因は、{1}です。{2}"};
inline constexpr Label kDoubtLag{"how long AWS takes to act on an alarm", "アラームから AWS が動くまでの遅延"};
inline constexpr Label kDoubtTaskStart{"how long a task takes to start", "タスクの起動時間"};
inline constexpr Label kDoubtLaunch{"how long an instance takes to launch", "インスタンスの起動時間"};
inline constexpr Label kDoubtSchedule{"how late a schedule runs", "スケジュールの実行の遅れ"};
inline constexpr Label kDoubtOvershoot{"whether AWS overshoots on old datapoints",
                                       "AWS が古いデータポイントで増やしすぎるかどうか"};
inline constexpr Label kDoubtDatapoint{"whether AWS goes by the highest datapoint or the latest",
                                       "AWS がデータポイントの最大値と最新値のどちらを使うか"};
inline constexpr Label kReplayNarrows{"Replay can narrow it, from your service’s logs.",
                                      "実際のログをリプレイすると、幅を狭められます。"};
inline constexpr Label kAlreadyNarrowed{"That varies by 30 s even where it is known.",
                                        "遅延は、実測した場合でも前後に 30 秒ほどばらつきます。"};
inline constexpr Label kReplayShows{"Replay shows what your service does.",
                                    "実際の動きは、ログのリプレイで確認できます。"};
inline constexpr Label kRangeKey{"range", "想定の幅"};
inline constexpr Label kWorkOutRanges{"This run is long. Work out its ranges →",
                                      "期間が長いため、幅は押すと計算します →"};
inline constexpr Label kRangesLeftOut{"This run is long, so its ranges are worked out only on request (--ranges).",
                                      "期間が長いため、幅は指定したときだけ計算します（--ranges）。"};

}  // namespace scalecalc::msg
