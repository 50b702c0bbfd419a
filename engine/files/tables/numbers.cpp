#include "engine/files/tables/numbers.h"

#include <algorithm>

#include "engine/base/input/json.h"

namespace scalecalc {

namespace {

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

// Nearly every cell is digits with at most one mark, and a large file has millions of them.
std::optional<Micro> plainNumberIn(std::string_view cell, char mark) {
  constexpr std::size_t kMostWholeDigits = 12;
  Micro whole = 0;
  std::size_t at = 0;
  for (; at < cell.size() && isDigit(cell[at]) && at < kMostWholeDigits; ++at) whole = 10 * whole + (cell[at] - '0');
  if (at == 0 || (at < cell.size() && cell[at] != mark)) return std::nullopt;
  Micro tenthsOfMillionths = 0;
  for (Micro worth = kOne; ++at < cell.size(); worth /= 10) {
    if (!isDigit(cell[at])) return std::nullopt;
    tenthsOfMillionths += worth * (cell[at] - '0');
  }
  return whole * kOne + (tenthsOfMillionths + 5) / 10;
}

}  // namespace

bool isFormulaError(std::string_view cell) {
  // The word between the signs is in the spreadsheet's language.
  return (cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?')) && !cell.contains(' ')) ||
         (cell.starts_with("Err:") && cell.size() == 7);
}

bool meansNothing(std::string_view cell) {
  constexpr std::string_view kWords[] = {"null", "nan", "n/a", "#n/a", "na", "none", "undefined"};
  return cell.find_first_not_of("-:=") == std::string_view::npos || isFormulaError(cell) ||
         (cell.size() <= 9 && std::ranges::contains(kWords, plainText(cell)));
}

std::expected<Micro, Text> numberIn(std::string_view cell, DecimalMark mark) {
  if (const auto plain = plainNumberIn(cell, mark == DecimalMark::Comma ? ',' : '.')) return *plain;
  std::string text(cell);
  if (mark == DecimalMark::Comma) {
    std::erase(text, '.');
    std::ranges::replace(text, ',', '.');
  }
  char* end = nullptr;
  const bool bare = !text.empty() && text.find_first_not_of("0123456789.eE+-") == std::string::npos;
  const double value = bare ? std::strtod(text.c_str(), &end) : 0;
  if (end == text.c_str() + text.size()) return microOf(value);
  return typedAmount(text);
}

bool isNumber(std::string_view cell) {
  return std::ranges::any_of(cell, isDigit) &&
         (numberIn(cell, DecimalMark::Point) || (cell.contains(',') && numberIn(cell, DecimalMark::Comma)));
}

void NumberStyle::take(std::string_view cell) {
  if (cell.empty()) return;
  ++filled;
  std::size_t last = cell.size();
  while (last > 0 && cell[last - 1] != '.' && cell[last - 1] != ',') --last;
  if (last-- == 0) {
    mostWhole_ = std::max(mostWhole_, plainNumberIn(cell, '.').value_or(0));
    return;
  }
  const bool point = cell[last] == '.';
  bool& isDecimal = point ? hasDecimalPoint : hasDecimalComma;
  if (isDecimal) return;
  const auto value = numberIn(cell, point ? DecimalMark::Point : DecimalMark::Comma);
  const auto digits = std::ranges::find_if_not(cell.substr(last + 1), isDigit) - cell.begin() - last - 1;
  if (!value || digits == 0) return;
  isDecimal = digits != 3 || *value < kOne || *value >= 1'000 * kOne;
  if (isDecimal) return;
  (point ? threeAfterPoint : threeAfterComma) = cell;
  if (point) leastPointed_ = std::min(leastPointed_, *value);
}

std::optional<bool> NumberStyle::pointsLookLikeThousands() const {
  // Halfway between the two readings, in logarithms, is the root of 1,000.
  constexpr Micro kHalfway = 32;
  if (mostWhole_ == 0) return std::nullopt;
  return mostWhole_ < 1'000 * kOne && mostWhole_ / kHalfway > leastPointed_ && leastPointed_ < kHalfway * kOne;
}

}  // namespace scalecalc
