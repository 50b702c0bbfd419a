#include "engine/report/report_result.h"

#include "engine/report/writers.h"

namespace scalecalc {
namespace {

std::vector<Row> rowsOf(const Table& table) {
  std::vector<Row> rows;
  rows.reserve(table.rowCount);
  for (std::size_t i = 0; i < table.rowCount; ++i) rows.push_back(table.row(i));
  return rows;
}

void setRows(Table& table, std::vector<Row> rows) {
  table.rowCount = rows.size();
  table.row = [held = std::move(rows)](std::size_t i) { return held[i]; };
}

Description<Table> tableDescription() {
  const auto column = Description<Column>()
                          .keep("title", &Column::title)
                          .keep("numeric", &Column::numeric)
                          .keep("compared", &Column::compared);
  return Description<Table>()
      .keep("id", &Table::id)
      .keep("title", &Table::title)
      .keep("columns", &Table::columns, column)
      .keep("rows", rowsOf, setRows, kPlain);
}

// The page only shows them, so it need not know which were findings and which were left unread.
void setGraveCautions(Report& report, const std::vector<Text>& cautions) {
  for (const Text& each : cautions) report.coverage.leaveUnread(each);
}

std::vector<Text> assumedIn(const Report& report) { return listOf(report.coverage.assumed(), &Diagnostic::withAdvice); }

void setAssumed(Report& report, const std::vector<Text>& cautions) {
  for (const Text& each : cautions) report.coverage.assume(each);
}

}  // namespace

const Description<Report>& reportDescription() {
  static const auto kFigure =
      Description<Figure>().keep("label", &Figure::label).keep("value", &Figure::value).keep("range", &Figure::range);
  static const auto kSection = Description<Section>()
                                   .keep("id", &Section::id)
                                   .keep("title", &Section::title)
                                   .keep("lines", &Section::lines)
                                   .keep("table", &Section::table, tableDescription());
  static const auto kReport = Description<Report>()
                                  .keep("subject", &Report::subject)
                                  .keep("headline", &Report::headline)
                                  .keep("range", &Report::range)
                                  .keep("tail", &Report::tail)
                                  .keep("footnote", &Report::footnote)
                                  .keep("paragraphs", &Report::paragraphs)
                                  .keep("fix", &Report::fix, Description<Fix>().keep("advice", &Fix::advice))
                                  .keep("particulars", &Report::particulars)
                                  .keep("aboutModel", &Report::aboutModel)
                                  .keep("graveCautions", &Report::graveCautions, setGraveCautions, kPlain)
                                  .keep("assumed", assumedIn, setAssumed, kPlain)
                                  .keep("figures", &Report::figures, kFigure)
                                  .keep("sections", &Report::sections, kSection)
                                  .keep("tables", &Report::tables, tableDescription())
                                  .keep("inputs", &Report::inputs, tableDescription())
                                  .keep("assumptions", &Report::assumptions, tableDescription());
  return kReport;
}

const Description<Worded>& wordsDescription() {
  static const auto kWords =
      Description<Worded>()
          .add("answer", &Worded::answer)
          .add("warnings", [](const Worded& each) { return each.report.cautions(); })
          .addIfAny("brief", [](const Worded& each) { return briefIfAsked(each.report, each.request); })
          .about("For a chat: the answer, its range and the one thing to do, in at most 400 characters.");
  return kWords;
}

Description<Diagnostic> findingDescription() {
  return Description<Diagnostic>("Finding")
      .add("rule", &Diagnostic::id)
      .add("severity", [](const Diagnostic& each) { return OneOf<kSeverityNames>(each.severity); })
      .add("message", &Diagnostic::message)
      .add("fix", [](const Diagnostic& each) { return each.fix.advice; })
      .add("file", [](const Diagnostic& each) { return unlessEmpty(each.place.file); })
      .add("line", [](const Diagnostic& each) { return onlyIf(each.place.line > 0, each.place.line); });
}

}  // namespace scalecalc
