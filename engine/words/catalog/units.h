#pragma once

#include "engine/words/text.h"

namespace scalecalc::msg {

inline constexpr Message<1> kDays{"{0} d", "{0}日"};
inline constexpr Message<1> kHours{"{0} h", "{0}時間"};
inline constexpr Message<1> kMinutes{"{0} min", "{0}分"};
inline constexpr Message<1> kSeconds{"{0} s", "{0}秒"};
inline constexpr Message<1> kNextDay{"{0} next day", "翌日 {0}"};
inline constexpr Message<2> kDaysLater{"{0}, {1} days later", "{1}日後の {0}"};
inline constexpr Label kOneTask{"1 task", "1 タスク"};
inline constexpr Message<1> kManyTasks{"{0} tasks", "{0} タスク"};
inline constexpr Label kOneStep{"1 step", "1 ステップ"};
inline constexpr Message<1> kManySteps{"{0} steps", "{0} ステップ"};
inline constexpr Label kOneJump{"one jump", "1 回"};
inline constexpr Message<1> kManyJumps{"{0} jumps", "{0} 回"};
inline constexpr Message<2> kTaskHours{"{0} {1}-hours", "{0} {1}・時間"};
inline constexpr Message<2> kTaskMinutes{"{0} {1}-minutes", "{0} {1}・分"};
inline constexpr Label kTasksColumn{"Tasks", "タスク数"};
inline constexpr Label kInstancesColumn{"Instances", "インスタンス数"};
inline constexpr Label kTaskWord{"task", "タスク"};
inline constexpr Label kInstanceWord{"instance", "インスタンス"};
inline constexpr Label kOneInstance{"1 instance", "1 台"};
inline constexpr Message<1> kManyInstances{"{0} instances", "{0} 台"};
inline constexpr Label kYes{"yes", "はい"};
inline constexpr Label kNo{"no", "いいえ"};
inline constexpr Label kNone{"none", "なし"};
inline constexpr Label kUndated{"undated", "日付不明"};
inline constexpr Message<2> kLabelled{"{0}: {1}", "{0}：{1}"};
inline constexpr Message<1> kInBrackets{"({0})", "（{0}）"};
inline constexpr Message<2> kWithAside{"{0} ({1})", "{0}（{1}）"};

inline constexpr Message<1> kOneTaskMinute{"1 {0}-minute", "1 {0}・分"};

}  // namespace scalecalc::msg
