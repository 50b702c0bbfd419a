#include "engine/base/calendar/cron.h"

#include <charconv>

#include "engine/base/calendar/calendar.h"
#include "engine/base/input/typed.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/schedule.h"

namespace scalecalc {
namespace {

struct CronField {
  Label name;
  int least;
  int most;
  std::string_view names;  // Three letters each, from `least` on.
  int firstBit = least;
};
constexpr std::string_view kWeekdayNames = "sunmontuewedthufrisat";
constexpr CronField kCronMinute{msg::kCronMinute, 0, 59};
constexpr CronField kCronHour{msg::kCronHour, 0, 23};
constexpr CronField kCronDay{msg::kCronDay, 1, 31};
constexpr CronField kCronMonth{msg::kCronMonth, 1, 12, kMonthNames};
constexpr CronField kAwsWeekday{msg::kCronWeekday, 1, 7, kWeekdayNames, 0};
constexpr CronField kUnixWeekday{msg::kCronWeekday, 0, 7, kWeekdayNames};
constexpr CronField kCronYear{msg::kCronYear, 1970, 2199, "", 0};

std::optional<int> cronValue(std::string_view word, const CronField& field) {
  if (const auto at = field.names.find(word); word.size() == 3 && at != std::string_view::npos && at % 3 == 0) {
    return field.least + static_cast<int>(at / 3);
  }
  int value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  const bool good =
      error == std::errc() && end == word.data() + word.size() && value >= field.least && value <= field.most;
  return good ? std::optional(value) : std::nullopt;
}

// One of *, a, a-b, each with an optional /step. A range may wrap, as in 20-2.
bool addRange(std::string_view item, const CronField& field, Cron::Values& values) {
  const std::size_t slash = item.find('/');
  const bool stepped = slash != std::string_view::npos;
  const int span = field.most - field.least + 1;
  const auto step = stepped ? cronValue(item.substr(slash + 1), {field.name, 1, span}) : 1;
  const std::string_view range = item.substr(0, slash);
  const std::size_t dash = range.find('-');
  const auto first = range == "*" ? field.least : cronValue(range.substr(0, dash), field);
  auto last = range == "*" || stepped ? field.most : first;
  if (dash != std::string_view::npos) last = cronValue(range.substr(dash + 1), field);
  if (!first || !last || !step) return false;
  for (int passed = 0; passed <= floorMod(*last - *first, span); passed += *step) {
    values.set(field.firstBit + (*first - field.least + passed) % span);
  }
  return true;
}

bool addList(std::string_view list, const CronField& field, Cron::Values& values) {
  return std::ranges::all_of(splitAt(list, ','), [&](std::string_view item) { return addRange(item, field, values); });
}

bool addOne(std::string_view word, const CronField& field, Cron::Values& values) {
  return cronValue(word, field) && addRange(word, field, values);
}

bool readDays(std::string_view word, Cron& cron) {
  cron.anyDay = word == "?";
  cron.nearestWeekday = word.ends_with('w');
  if (cron.nearestWeekday) word.remove_suffix(1);
  cron.lastDay = word == "l";
  return cron.anyDay || cron.lastDay || (cron.nearestWeekday ? addOne : addList)(word, kCronDay, cron.days);
}

bool readWeekdays(std::string_view word, Cron& cron) {
  cron.anyWeekday = word == "?";
  if (cron.anyWeekday) return true;
  if (word == "l") return addOne("sat", kAwsWeekday, cron.weekdays);
  if (word.ends_with('l')) {
    cron.weekOfMonth = -1;
    return addOne(word.substr(0, word.size() - 1), kAwsWeekday, cron.weekdays);
  }
  if (const std::size_t hash = word.find('#'); hash != std::string_view::npos) {
    cron.weekOfMonth = cronValue(word.substr(hash + 1), {msg::kCronWeekday, 1, 5}).value_or(0);
    return cron.weekOfMonth != 0 && addOne(word.substr(0, hash), kAwsWeekday, cron.weekdays);
  }
  return !word.contains('/') && addList(word, kAwsWeekday, cron.weekdays);
}

// The working day nearest to a day of the month, without leaving the month.
int nearestWorkingDay(int day, int weekday, int lastDay) {
  if (weekday == 6) return day == 1 ? 3 : day - 1;
  if (weekday == 0) return day == lastDay ? day - 2 : day + 1;
  return day;
}

}  // namespace

bool Cron::runsOn(Seconds midnightSeconds) const {
  const CivilDate date = dateOf(midnightSeconds);
  if (date.year < kCronYear.least || date.year > kCronYear.most || !years[date.year - kCronYear.least] ||
      !months[date.month])
    return false;
  int last = 31;
  while (!midnightOf({date.year, date.month, last})) --last;
  const auto listed = [&](int day) { return lastDay ? day == last : days[day]; };
  bool byDay = !nearestWeekday && listed(date.day);
  for (int day = 1; nearestWeekday && day <= last; ++day) {
    if (listed(day))
      byDay = nearestWorkingDay(day, weekdayOf(midnightSeconds + (day - date.day) * kDay), last) == date.day;
  }
  const bool inWeek = weekOfMonth == 0 || (weekOfMonth < 0 ? date.day + 7 > last : (date.day + 6) / 7 == weekOfMonth);
  const bool byWeekday = weekdays[weekdayOf(midnightSeconds)] && inWeek;
  if (anyDay) return byWeekday;
  return byDay || (!anyWeekday && byWeekday);
}

std::expected<Cron, Text> parseCron(std::string_view fields, CronDialect dialect) {
  const std::string plain = plainText(fields);
  std::vector<std::string_view> words = splitAt(plain, ' ');
  std::erase(words, "");
  const bool six = dialect == CronDialect::SixFields;
  // A leading seconds field is accepted, though AWS does not keep to the second.
  if (six && words.size() == 7) words.erase(words.begin());
  if (words.size() != (six ? 6 : 5))
    return std::unexpected((six ? msg::kCronNeedsSix : msg::kCronNeedsFive)(words.size()));

  Cron cron;
  const auto bad = [&](std::size_t i, const CronField& field) {
    return std::unexpected(
        msg::kBadCronField(excerpt(words[i]), field.name, std::to_string(field.least), std::to_string(field.most)));
  };
  if (!addList(words[0], kCronMinute, cron.minutes)) return bad(0, kCronMinute);
  if (!addList(words[1], kCronHour, cron.hours)) return bad(1, kCronHour);
  if (!(six ? readDays(words[2], cron) : addList(words[2], kCronDay, cron.days))) return bad(2, kCronDay);
  if (!addList(words[3], kCronMonth, cron.months)) return bad(3, kCronMonth);
  if (!(six ? readWeekdays(words[4], cron) : addList(words[4], kUnixWeekday, cron.weekdays)))
    return bad(4, six ? kAwsWeekday : kUnixWeekday);
  if (!addList(six ? words[5] : "*", kCronYear, cron.years)) return bad(5, kCronYear);
  if (six && cron.anyDay == cron.anyWeekday) return std::unexpected(msg::kCronNeedsOneQuestionMark);
  if (!six) {
    cron.weekdays[0] = cron.weekdays[0] || cron.weekdays[7];
    cron.anyWeekday = words[4] == "*";
    cron.anyDay = words[2] == "*";
  }
  return cron;
}

std::optional<std::string> translatedCron(std::string_view fields, CronDialect from) {
  const auto cron = parseCron(fields, from);
  if (!cron || cron->lastDay || cron->nearestWeekday || cron->weekOfMonth != 0) return std::nullopt;
  std::vector<std::string_view> words = splitAt(fields, ' ');
  std::erase(words, "");
  const bool toUnix = from == CronDialect::SixFields;
  if (toUnix ? words.size() != 6 || words[5] != "*" : !cron->anyDay && !cron->anyWeekday) return std::nullopt;

  // The dialects number the weekdays differently, and name them alike.
  std::string weekdays(words[4]);
  if (weekdays.find_first_of("0123456789") != std::string::npos || plainText(weekdays) == "l") {
    constexpr const char* kNames[] = {"SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"};
    weekdays.clear();
    for (std::size_t day = 0; day < std::size(kNames); ++day) {
      if (cron->weekdays[day]) weekdays += (weekdays.empty() ? "" : ",") + std::string(kNames[day]);
    }
  }
  const char* any = toUnix ? "*" : "?";
  const bool byWeekday = !cron->anyWeekday;
  return joined(
             {words[0], words[1], byWeekday ? any : words[2], words[3], byWeekday ? weekdays : any, toUnix ? "" : "*"},
             " ")
      .en;
}

}  // namespace scalecalc
