#include "engine/files/tables/survey.h"

#include <algorithm>

#include "engine/files/tables/series_names.h"

namespace scalecalc {

namespace {

struct DateEvidence {
  DateOrders possible = DateOrders().set();
  std::vector<std::string> dates;  // Numeric ones, one of each day's rows.

  void take(std::string_view time) {
    const auto orders = ordersOf(time);
    // A cell that is no date in any order is reported with its line, later.
    if (!orders || (*orders & possible).none()) return;
    possible &= *orders;
    const std::size_t end = time.find(' ');
    if (dates.size() < 2 && (dates.empty() || !dates.back().starts_with(time.substr(0, end)))) dates.emplace_back(time);
  }

  void settle(std::optional<DateOrder> told, TableSurvey& survey) const {
    std::vector<DateOrder> orders;
    for (std::size_t i = 0; i < possible.size(); ++i) {
      const auto order = static_cast<DateOrder>(i);
      if (possible[i] && (dates.empty() || timeIn(dates.front(), order))) orders.push_back(order);
    }
    if (orders.empty()) return;
    survey.dateOrder = told && std::ranges::contains(orders, *told) ? *told : orders.front();
    for (const std::string& date : dates) {
      const auto readAs = [&](DateOrder order) { return timeIn(date, order).value_or(Instant()).localSeconds; };
      const auto differs = [&](DateOrder order) { return readAs(order) != readAs(orders.front()); };
      if (told != survey.dateOrder && std::ranges::any_of(orders, differs)) survey.ambiguousDate = date;
    }
  }
};

// `continental` files have semicolons, or dots in their dates, which come with decimal commas more often than not.
void settleMarks(const std::vector<NumberStyle>& styles, const TableSpelling& spelling, bool continental,
                 TableSurvey& survey) {
  const bool anyComma = std::ranges::any_of(styles, &NumberStyle::hasDecimalComma);
  const bool anyPoint = std::ranges::any_of(styles, &NumberStyle::hasDecimalPoint);
  for (const NumberStyle& style : styles) {
    survey.filled.push_back(style.filled);
    DecimalMark& mark =
        survey.marks.emplace_back(anyComma && !style.hasDecimalPoint ? DecimalMark::Comma : DecimalMark::Point);
    if (anyComma || anyPoint) continue;
    const std::optional<bool> thousands = style.pointsLookLikeThousands();
    if (!style.threeAfterComma.empty() && spelling.separator == ';') survey.ambiguousNumber = style.threeAfterComma;
    if (!style.threeAfterPoint.empty() && thousands.value_or(continental))
      (thousands && continental ? survey.takenForThousands : survey.ambiguousNumber) = style.threeAfterPoint;
    if (!style.threeAfterPoint.empty() && thousands == true) mark = DecimalMark::Comma;
    mark = spelling.decimalMark.value_or(mark);
  }
}

}  // namespace

bool isDataRow(std::string_view time) {
  return std::ranges::any_of(time, [](char letter) { return letter >= '0' && letter <= '9'; });
}

TableSurvey checkOf(const Rows& rows, const TableLayout& layout, const TableSpelling& spelling) {
  DateEvidence dates;
  SeriesNames names(layout);
  std::vector<NumberStyle> styles(layout.columns.size());
  std::string buffer;
  std::string first;
  std::string second;
  rows.forEach([&](std::size_t row, RowCells cells) {
    const std::string_view time = layout.timeOf(cells, buffer);
    if (row < layout.firstRow || !isDataRow(time)) return true;
    if (first.empty()) first = time;
    if (second.empty() && time != first) second = time;
    dates.take(time);
    names.take(time, cells);
    for (std::size_t column = 0; column < std::min(cells.size(), styles.size()); ++column) {
      if (layout.columns[column] == TableLayout::Holds::Values) styles[column].take(cells[column]);
    }
    return true;
  });
  TableSurvey survey{.namedBy = names.columns()};
  dates.settle(spelling.dateOrder, survey);
  settleMarks(styles, spelling, spelling.separator == ';' || (ordersOf(first) && first.substr(0, 3).contains('.')),
              survey);
  const auto secondsOf = [&](const std::string& time) {
    return timeIn(time, survey.dateOrder).value_or(Instant()).localSeconds;
  };
  survey.newestFirst = secondsOf(second) < secondsOf(first);
  return survey;
}

}  // namespace scalecalc
