#include "engine/report/report_json.h"

namespace scalecalc {
namespace {

Json manyJson(const std::vector<Text>& texts) {
  Json list = Json::array();
  for (const Text& text : texts) push(list, textJson(text));
  return list;
}

std::vector<Text> manyFrom(const Json& list) {
  std::vector<Text> texts;
  for (const Json& text : list) texts.push_back(textFrom(text));
  return texts;
}

Json tableJson(const Table& table) {
  Json columns = Json::array();
  Json rows = Json::array();
  for (const Column& column : table.columns)
    push(columns, Json::array({textJson(column.title), column.numeric, column.compared}));
  for (std::size_t i = 0; i < table.rowCount; ++i) push(rows, manyJson(table.row(i)));
  return Json::array({textJson(table.title), std::move(columns), std::move(rows)});
}

Table tableFrom(const Json& json) {
  std::vector<Column> columns;
  std::vector<Row> rows;
  for (const Json& column : json[1]) columns.push_back({textFrom(column[0]), column[1] == true, column[2] == true});
  for (const Json& row : json[2]) rows.push_back(manyFrom(row));
  return tableOf(textFrom(json[0]), std::move(columns), std::move(rows));
}

}  // namespace

Json textJson(const Text& text) { return text.en == text.ja ? Json(text.en) : Json::array({text.en, text.ja}); }
Text textFrom(const Json& json) {
  return withoutFlags(json.is_array() ? Text(scalarText(json[0]), scalarText(json[1])) : Text(scalarText(json)));
}

Json reportJson(const Report& report) {
  Json figures = Json::array();
  Json tables = Json::array();
  for (const Figure& figure : report.figures) push(figures, manyJson({figure.label, figure.value, figure.range}));
  for (const Table& table : report.tables) push(tables, tableJson(table));
  Json sections = Json::array();
  for (const auto& [id, title, lines, table] : report.sections)
    push(sections, Json::array({id, textJson(title), manyJson(lines), tableJson(table)}));
  return Json::array({manyJson({report.subject, report.headline, report.range, report.tail, report.advice, report.doubt,
                                report.footnote}),
                      manyJson(report.findings), manyJson(report.cautions), std::move(figures), std::move(tables),
                      tableJson(report.inputs), tableJson(report.assumptions), std::move(sections)});
}

Report reportFrom(const Json& json) {
  const std::vector<Text> opening = manyFrom(json[0]);
  Report report{.subject = opening[0],
                .headline = opening[1],
                .range = opening[2],
                .tail = opening[3],
                .footnote = opening[6],
                .findings = manyFrom(json[1]),
                .advice = opening[4],
                .doubt = opening[5],
                .cautions = manyFrom(json[2]),
                .inputs = tableFrom(json[5]),
                .assumptions = tableFrom(json[6])};
  for (const Json& figure : json[3])
    report.figures.push_back({textFrom(figure[0]), textFrom(figure[1]), textFrom(figure[2])});
  for (const Json& table : json[4]) report.tables.push_back(tableFrom(table));
  for (const Json& each : json[7])
    report.sections.push_back({scalarText(each[0]), textFrom(each[1]), manyFrom(each[2]), tableFrom(each[3])});
  return report;
}

}  // namespace scalecalc
