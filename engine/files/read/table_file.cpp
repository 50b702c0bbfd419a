#include "engine/base/text/format.h"
#include "engine/files/read/readers.h"
#include "engine/files/tables/metric_table.h"
#include "engine/files/tables/series_names.h"
#include "engine/words/catalog/files.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {

namespace {

constexpr const char* kDecimalMarkKey = "decimalMark";

std::optional<DecimalMark> toldDecimalMark(const ImportOptions& options) {
  const auto told = options.values.find(kDecimalMarkKey);
  const std::string mark = told != options.values.end() ? plainText(told->second) : "";
  if (mark == "point" || mark == ".") return DecimalMark::Point;
  return mark == "comma" || mark == "," ? std::optional(DecimalMark::Comma) : std::nullopt;
}

// A table whose times are in a form that is not known still shows where they are.
void explainLackOfTimes(const std::vector<OwnedRow>& head, FileReading& reading) {
  for (std::size_t i = 0; i < head.size(); ++i) {
    const std::string_view first = cellOf(head[i], 0);
    if (isDataRow(first) && isNumber(cellOf(head[i], 1)))
      return reading.fail("", msg::kLabelled(msg::kLine(i + 1), msg::kNotAnInstant(excerpt(first))));
  }
}

void putDoubts(const TableSurvey& survey, const TableSpelling& spelling, FileReading& reading) {
  if (const std::string& cell = survey.takenForThousands; !cell.empty())
    reading.imported.ask(
        {kDecimalMarkKey,
         msg::kTakenForThousands(excerpt(cell), decimal(numberIn(cell, DecimalMark::Comma).value_or(0)))});
  if (!survey.ambiguousNumber.empty()) {
    const Text asked = msg::kAmbiguousNumber(excerpt(survey.ambiguousNumber));
    reading.imported.ask({kDecimalMarkKey, asked});
    if (!spelling.decimalMark) reading.fail("", asked);
  }
  if (survey.ambiguousDate.empty()) return;
  reading.imported.hasAmbiguousDates = true;
  reading.fail("", msg::kAmbiguousDate(excerpt(survey.ambiguousDate)));
}

}  // namespace

void readMetricTable(const Rows& rows, char separator, const std::string& label, FileReading& reading) {
  const std::vector<OwnedRow> head = rows.head();
  if (const auto upright = turnedUpright(rows, head)) return readMetricTable(*upright, separator, label, reading);
  const auto layout = layoutOf(head);
  if (!layout) return explainLackOfTimes(head, reading);
  if (layout->columns.size() > kMostSeriesInTable + 1) return reading.fail("", msg::kTooManySeries(kMostSeriesInTable));
  const TableSpelling spelling{reading.options.dateOrder, toldDecimalMark(reading.options), separator};
  const TableSurvey survey = checkOf(rows, *layout, spelling);
  putDoubts(survey, spelling, reading);
  if (reading.problem) return;
  auto content = seriesOfTable(rows, *layout, survey, label.empty() ? reading.baseName() : label, reading.clock);
  if (!content) return reading.fail("", content.error());
  if (content->formulaErrors > 0)
    reading.imported.coverage.assume(msg::kFormulaErrors(excerpt(reading.baseName()), content->formulaErrors));
  std::size_t datapoints = 0;
  for (TableSeries& each : content->series) {
    datapoints += each.points.size();
    reading.imported.series.push_back({each.label, std::move(each.points), kMinute, each.statistic});
  }
  if (datapoints == 0) return reading.declined.push_back(msg::kNoNumbers);
  reading.held.push_back(msg::kHeldSeries(content->series.size(), datapoints));
  const std::string& heading = layout->headings[layout->timeColumn];
  if (layout->hasOtherTimes)
    reading.imported.coverage.assume(
        msg::kTimeColumnChosen(excerpt(reading.baseName()), heading.empty() ? msg::kColumnNumber(layout->timeColumn + 1)
                                                                            : msg::kQuotedName(excerpt(heading))));
}

}  // namespace scalecalc
