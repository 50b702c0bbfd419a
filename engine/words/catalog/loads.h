#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Message<1> kTimes{"{0} ×", "{0} 倍"};
inline constexpr Message<2> kReadingAt{"{0} at {1}", "{1} 台で {0}"};
inline constexpr Label kNoUsualLoad{
    "There is no usual load to multiply. Give what the metric read at some count, such as “80 at 20”.",
    "通常の負荷が 0 のため、倍率では指定できません。「20 台で 80」のように、ある台数での値を入力してください。"};
inline constexpr Message<1> kUnderBaseline{"The metric reads {0} with no load at all, so it cannot read less.",
                                           "このメトリクスは無負荷でも {0} のため、それより小さくはできません。"};
inline constexpr Message<3> kPercentOfWhat{
    "Write “{0}x” of the usual, or “{1} at {2}” for what the metric reads.",
    "通常に対する倍率なら「{0}x」、メトリクスの値なら「{2} 台で {1}」と入力してください。"};
inline constexpr Message<1> kBaselineIs{"It reads {0} even with no load.", "無負荷でも {0} です。"};
inline constexpr Message<2> kPeakNeeds{"At its highest, this load needs {0} to stay at {1}.",
                                       "この負荷のピークで {1} を保つには、{0}が必要です。"};
inline constexpr Label kHowToTypeLoads{
    "Type “3x” for three times the usual, or “80 at 20” if the metric read 80 with 20 running.",
    "通常の 3 倍なら「3x」、20 台のときに値が 80 だったなら「20 台で 80」と入力します。"};
inline constexpr Label kLoadsAsSums{"Show loads as the sum over the fleet", "負荷を全体の合計で表示"};
inline constexpr Label kAssumeSteadyReading{"Start from a steady reading", "一定の値を仮に入力する"};
inline constexpr Message<1> kNewMetric{"{0} (new)", "{0}（新規）"};

}  // namespace scalecalc::msg
