#include "engine/base/input/typed.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "engine/base/arithmetic.h"
#include "engine/base/calendar/calendar.h"
#include "engine/base/text/format.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {
namespace {

constexpr Micro kPastEveryLimit = 2 * kMostAmount;

// Reads plain text from left to right.
class Scanner {
 public:
  explicit Scanner(std::string_view typed) : text_(plainText(typed)) {}

  bool done() const { return at_ == text_.size(); }
  bool sawStrayComma() const { return strayComma_; }

  bool take(std::initializer_list<std::string_view> words) {
    skipSpaces();
    for (const std::string_view word : words) {
      if (text_.compare(at_, word.size(), word) != 0) continue;
      at_ += word.size();
      return true;
    }
    return false;
  }

  std::optional<int> digits(int most) {
    skipSpaces();
    if (!atDigit()) return std::nullopt;
    int value = 0;
    for (int i = 0; i < most && atDigit(); ++i) value = value * 10 + (text_[at_++] - '0');
    return value;
  }

  std::optional<Micro> number() {
    const bool negative = take({"-"});
    if (!negative) take({"+"});
    const std::size_t start = at_;
    Wide value = wholePart() * kOne;
    bool anyDigit = at_ > start;
    if (!done() && text_[at_] == '.') {
      ++at_;
      anyDigit = anyDigit || atDigit();
      std::int64_t tenMillionths = 0;
      for (std::int64_t place = kOne; atDigit(); place /= 10) tenMillionths += (text_[at_++] - '0') * place;
      value += (tenMillionths + 5) / 10;
    }
    if (!anyDigit || strayComma_) return std::nullopt;
    return static_cast<Micro>(std::min<Wide>(value, kPastEveryLimit)) * (negative ? -1 : 1);
  }

 private:
  bool atDigit(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() && text_[at_ + ahead] >= '0' && text_[at_ + ahead] <= '9';
  }

  void skipSpaces() {
    while (!done() && text_[at_] == ' ') ++at_;
  }

  Wide wholePart() {
    Wide value = 0;
    while (atDigit()) {
      value = std::min<Wide>(value * 10 + (text_[at_++] - '0'), kPastEveryLimit);
      if (done() || text_[at_] != ',' || !atDigit(1)) continue;
      strayComma_ = strayComma_ || value == 0 || !atDigit(2) || !atDigit(3) || atDigit(4);
      ++at_;
    }
    return value;
  }

  std::string text_;
  std::size_t at_ = 0;
  bool strayComma_ = false;
};

// Only a capital M is millions, since a small one is minutes or thousandths.
std::int64_t takeMultiple(Scanner& scanner, bool hasCapitalM) {
  if (scanner.take({"k", "千"})) return 1'000;
  if (scanner.take({"万"})) return 10'000;
  if (scanner.take({"million", "百万"}) || (hasCapitalM && scanner.take({"m"}))) return 1'000'000;
  return scanner.take({"億"}) ? 100'000'000 : 1;
}

Micro multiplied(Micro value, std::int64_t times) {
  return static_cast<Micro>(std::clamp<Wide>(Wide{value} * times, -kPastEveryLimit, kPastEveryLimit));
}

Typed numberWith(std::string_view typed, std::initializer_list<std::string_view> units) {
  Scanner scanner(typed);
  scanner.take({"$"});
  auto value = scanner.number();
  if (value && !scanner.done()) value = multiplied(*value, takeMultiple(scanner, typed.contains('M')));
  scanner.take(units);
  if (scanner.sawStrayComma()) return std::unexpected(msg::kAmbiguousComma(excerpt(typed)));
  if (!value || !scanner.done()) return std::unexpected(msg::kNotANumber(excerpt(typed)));
  return *value;
}

std::optional<Seconds> takeTimeUnit(Scanner& scanner) {
  if (scanner.take({"days", "day", "d", "日"})) return kDay;
  if (scanner.take({"hours", "hour", "hrs", "hr", "h", "時間"})) return kHour;
  if (scanner.take({"minutes", "minute", "mins", "min", "m", "分"})) return kMinute;
  if (scanner.take({"seconds", "second", "secs", "sec", "s", "秒"})) return 1;
  return std::nullopt;
}

std::optional<Seconds> takeTimeOfDay(Scanner& scanner) {
  if (scanner.take({"noon", "正午"})) return 12 * kHour;
  const bool saidAfternoon = scanner.take({"午後"});
  const bool saidHalfDay = saidAfternoon || scanner.take({"午前"});
  auto hour = scanner.digits(2);
  const bool japanese = scanner.take({"時"});
  if (!hour) return std::nullopt;
  const bool colon = !japanese && scanner.take({":"});
  auto minute = colon || japanese ? scanner.digits(2) : std::nullopt;
  if (japanese && !minute && scanner.take({"半"})) minute = 30;
  const int second = scanner.take({":", "分"}) ? scanner.digits(2).value_or(0) : 0;
  if (scanner.take({"."})) scanner.digits(9);
  scanner.take({"秒"});
  const bool afternoon = saidAfternoon || scanner.take({"pm", "p.m."});
  const bool halfDay = saidHalfDay || afternoon || scanner.take({"am", "a.m."});
  if (halfDay) hour = *hour > 12 ? 24 : *hour % 12 + (afternoon ? 12 : 0);
  if ((!minute && !japanese && (colon || !halfDay)) || *hour > 23 || minute.value_or(0) > 59 || second > 59)
    return std::nullopt;
  return *hour * kHour + minute.value_or(0) * kMinute + second;
}

std::optional<Seconds> takeDate(Scanner& scanner) {
  const auto year = scanner.digits(4);
  const auto month = scanner.take({"-", "/", ".", "年"}) ? scanner.digits(2) : std::nullopt;
  const auto day = scanner.take({"-", "/", ".", "月"}) ? scanner.digits(2) : std::nullopt;
  scanner.take({"日"});
  return year && month && day ? midnightOf({*year, *month, *day}) : std::nullopt;
}

std::optional<Seconds> takeUtcOffset(Scanner& scanner) {
  // Only the abbreviations that name one offset. CST, EST, IST and PST each name several.
  constexpr std::pair<std::string_view, int> kHoursOfZones[] = {{"jst", 9}, {"kst", 9},  {"cest", 2},
                                                                {"cet", 1}, {"edt", -4}, {"pdt", -7}};
  const bool utc = scanner.take({"z", "utc", "gmt"});
  if (scanner.done()) return utc ? std::optional<Seconds>(0) : std::nullopt;
  for (const auto& [name, hours] : kHoursOfZones) {
    if (!utc && scanner.take({name})) return hours * kHour;
  }
  const bool west = scanner.take({"-"});
  if (!west && !scanner.take({"+"})) return utc ? std::optional<Seconds>(0) : std::nullopt;
  const Seconds hours = scanner.digits(2).value_or(99);
  scanner.take({":"});
  return (hours * kHour + scanner.digits(2).value_or(0) * kMinute) * (west ? -1 : 1);
}

// The ASCII twin of the three-byte character at the front, or 0: full-width forms and the minus sign.
char halfWidthOf(std::string_view text) {
  if (text.size() < 3 || (text[0] & 0xF0) != 0xE0) return 0;
  const int code = (text[0] & 0x0F) << 12 | (text[1] & 0x3F) << 6 | (text[2] & 0x3F);
  if (code >= 0xFF01 && code <= 0xFF5E) return static_cast<char>(code - 0xFEE0);
  if (code == 0x3000) return ' ';
  if (code == 0x3002) return '.';
  return code == 0x2212 ? '-' : 0;
}

}  // namespace

std::string_view trimmed(std::string_view typed) {
  constexpr std::string_view kSpaces[] = {" ", "\t", "　"};
  for (std::size_t before = 0; std::exchange(before, typed.size()) != typed.size();) {
    for (const std::string_view space : kSpaces) {
      if (typed.starts_with(space)) typed.remove_prefix(space.size());
      if (typed.ends_with(space)) typed.remove_suffix(space.size());
    }
  }
  return typed;
}

std::string plainText(std::string_view typed) {
  std::string plain;
  while (!typed.empty()) {
    const char twin = halfWidthOf(typed);
    char letter = twin != 0 ? twin : typed[0];
    typed.remove_prefix(twin != 0 ? 3 : 1);
    if (letter == '\t' || letter == '\r' || letter == '\n') letter = ' ';
    plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  plain.erase(plain.find_last_not_of(' ') + 1);
  plain.erase(0, plain.find_first_not_of(' '));
  return plain;
}

std::string looseKey(std::string_view typed) {
  std::string key = plainText(typed);
  std::erase_if(key, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
  return key;
}

bool sameKey(std::string_view typed, std::string_view key) {
  // A mismatch usually shows where two plain letters differ, and then needs no copy of either.
  const auto isLetter = [](char each) { return (each | 0x20) >= 'a' && (each | 0x20) <= 'z'; };
  for (std::size_t i = 0; i < std::min(typed.size(), key.size()) && isLetter(typed[i]) && isLetter(key[i]); ++i) {
    if ((typed[i] | 0x20) != (key[i] | 0x20)) return false;
  }
  return !typed.empty() && !key.empty() && (typed == key || looseKey(typed) == looseKey(key));
}

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (const auto piece : std::views::split(text, separator)) pieces.emplace_back(piece);
  if (pieces.empty()) pieces.emplace_back();
  return pieces;
}

Typed typedAmount(std::string_view typed) { return numberWith(typed, {"%", "vcpu", "gb"}); }

Typed typedCount(std::string_view typed) {
  const auto value = numberWith(typed, {"tasks", "task", "instances", "instance", "タスク", "台", "個", "件"});
  if (!value) return value;
  if (*value % kOne != 0) return std::unexpected(msg::kNotWhole(excerpt(typed)));
  return *value / kOne;
}

Typed typedSeconds(std::string_view typed) {
  Scanner scanner(typed);
  const auto amount = scanner.number();
  const bool inMilliseconds = scanner.take({"msec", "ms", "ミリ秒"});
  const Seconds unitSeconds = inMilliseconds ? 1 : takeTimeUnit(scanner).value_or(1);
  if (!amount || !scanner.done()) return numberWith(typed, {});
  return inMilliseconds ? *amount / 1'000 : multiplied(*amount, unitSeconds);
}

// No task has as many vCPUs or gigabytes as the smallest has CPU units or mebibytes.
Typed typedVcpus(std::string_view typed) {
  return typedAmount(typed).transform([](Micro amount) { return amount >= 256 * kOne ? amount / 1'024 : amount; });
}

Typed typedGigabytes(std::string_view typed) {
  return typedAmount(typed).transform([](Micro amount) { return amount >= 512 * kOne ? amount / 1'024 : amount; });
}

Typed typedDuration(std::string_view typed) {
  Scanner scanner(typed);
  const bool negative = scanner.take({"-"});
  Wide total = 0;
  Seconds previousUnit = kNever;
  do {
    const auto amount = scanner.number();
    const auto unit = takeTimeUnit(scanner);
    // A bare number is seconds only on its own: "1h 30" could mean minutes.
    const bool bare = !unit && previousUnit == kNever && scanner.done();
    if (!amount || *amount < 0 || (!bare && (!unit || *unit >= previousUnit))) {
      return std::unexpected(scanner.sawStrayComma() ? msg::kAmbiguousComma(excerpt(typed))
                                                     : msg::kNotADuration(excerpt(typed)));
    }
    previousUnit = unit.value_or(1);
    total += Wide{*amount} * previousUnit;
  } while (!scanner.done());
  if (total % kOne != 0) return std::unexpected(msg::kNotADuration(excerpt(typed)));
  return static_cast<Seconds>(total / kOne) * (negative ? -1 : 1);
}

Typed typedTimeOfDay(std::string_view typed) {
  std::string plain = plainText(typed);
  if (plain.size() == 4 && plain.find_first_not_of("0123456789") == std::string::npos) plain.insert(2, ":");
  Scanner scanner(plain);
  const auto time = takeTimeOfDay(scanner);
  if (!time || !scanner.done()) return std::unexpected(msg::kNotATimeOfDay(excerpt(typed)));
  return *time;
}

Typed typedClockReading(std::string_view typed) {
  std::string plain = plainText(typed);
  const std::size_t space = plain.rfind(' ');
  const std::string last = space == std::string::npos ? "" : plain.substr(space + 1);
  const bool namesZone = last.size() > 2 && last.size() < 6 && (last.ends_with('t') || last == "utc");
  if (namesZone) plain.erase(space);
  if (const Typed time = typedTimeOfDay(plain)) return time;
  // A date alone has no time of day.
  const auto instant = typedInstant(plain).or_else([&](const Text&) { return typedInstant("2026-01-01 " + plain); });
  if (instant && !plain.empty() && !typedDate(plain)) return floorMod(instant->localSeconds, kDay);
  return std::unexpected(msg::kNotATimeOfDay(excerpt(typed)));
}

Typed typedDate(std::string_view typed) {
  Scanner scanner(typed);
  const auto date = takeDate(scanner);
  if (!date || !scanner.done()) return std::unexpected(msg::kNotADate(excerpt(typed)));
  return *date;
}

std::expected<Instant, Text> typedInstant(std::string_view typed) {
  Scanner scanner(typed);
  const auto date = takeDate(scanner);
  scanner.take({"t"});
  const auto time = scanner.done() ? std::optional<Seconds>(0) : takeTimeOfDay(scanner);
  const auto offset = takeUtcOffset(scanner);
  if (!date || !time || !scanner.done() || std::abs(offset.value_or(0)) > 14 * kHour) {
    return std::unexpected(msg::kNotAnInstant(excerpt(typed)));
  }
  return Instant{*date + *time, offset};
}

std::string withNow(std::string_view typed, const Instant& now) {
  const std::string word = plainText(typed);
  constexpr std::pair<std::string_view, int> kDaysAhead[] = {{"yesterday", -1}, {"昨日", -1},    {"today", 0},
                                                             {"今日", 0},       {"tomorrow", 1}, {"明日", 1}};
  for (const auto& [day, ahead] : kDaysAhead) {
    if (!word.starts_with(day) || word == day) continue;
    std::string_view time = trimmed(std::string_view(word).substr(day.size()));
    for (const std::string_view joint : {"at ", "の"}) time.remove_prefix(time.starts_with(joint) ? joint.size() : 0);
    return (isoDate(now.localSeconds + ahead * kDay) + " ").append(time);
  }
  if (word != "now" && word != "今" && word != "いま" && word != "現在") return std::string(typed);
  const Seconds minuteSeconds = now.localSeconds / kMinute * kMinute;
  return isoDate(minuteSeconds) + " " + clockTime(minuteSeconds) +
         now.utcOffsetSeconds.transform(offsetText).value_or("");
}

std::string withDate(std::string_view typed, const Instant& from, Occasion occasion) {
  const Typed bare = typedTimeOfDay(typed);
  const auto time = bare ? Instant{*bare} : typedInstant("1970-01-01 " + std::string(typed));
  if (!time || plainText(typed).empty()) return std::string(typed);
  const Seconds fromSeconds =
      time->utcOffsetSeconds ? from.epochSeconds() + *time->utcOffsetSeconds : from.localSeconds;
  const Seconds localSeconds = occasion == Occasion::Next
                                   ? fromSeconds + floorMod(time->localSeconds - fromSeconds, kDay)
                                   : fromSeconds - floorMod(fromSeconds - time->localSeconds, kDay);
  return isoDate(localSeconds) + " " + clockTime(localSeconds) +
         time->utcOffsetSeconds.transform(offsetText).value_or("");
}

std::vector<std::string> wordsOf(std::string_view name) {
  const auto upper = [&](std::size_t i) { return i < name.size() && name[i] >= 'A' && name[i] <= 'Z'; };
  const auto lower = [&](std::size_t i) { return i < name.size() && name[i] >= 'a' && name[i] <= 'z'; };
  std::vector<std::string> words(1);
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool inWord = upper(i) || lower(i) || (name[i] >= '0' && name[i] <= '9') || (name[i] & 0x80) != 0;
    // The last capital of a run starts the next word, as in CPUUtilization.
    const bool starts = i > 0 && upper(i) && (lower(i - 1) || lower(i + 1));
    if ((!inWord || starts) && !words.back().empty()) words.emplace_back();
    if (inWord) words.back() += upper(i) ? static_cast<char>(name[i] - 'A' + 'a') : name[i];
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

}  // namespace scalecalc
