#include "engine/report/writers.h"

#include <algorithm>

#include "engine/base/text/secrets.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {
namespace {

using Cells = std::vector<std::string>;

// The titles, then as many rows as a person would read.
std::vector<Cells> cellsOf(const Table& table, Language language, std::size_t mostRows) {
  std::vector<Cells> lines(1);
  for (const Column& column : table.columns) lines[0].push_back(column.title.in(language));
  for (std::size_t i = 0; i < std::min(table.rowCount, mostRows); ++i) {
    lines.emplace_back();
    for (const Text& cell : table.row(i)) lines.back().push_back(cell.in(language));
  }
  return lines;
}

std::string leftOutLine(const Table& table, Language language, std::size_t mostRows) {
  if (table.rowCount <= mostRows) return "";
  return "\n" + msg::kMoreRows(table.rowCount - mostRows).in(language) + "\n";
}

// Terminals give two cells to the characters from U+3000 on, whose first byte is E3 or more.
std::size_t terminalWidth(std::string_view text) {
  std::size_t width = 0;
  for (const unsigned char byte : text) {
    if ((byte & 0xC0) != 0x80) width += byte >= 0xE3 ? 2 : 1;
  }
  return width;
}

}  // namespace

std::string sharedLine(std::string_view text) { return masked(oneLine(text)); }

std::string textTable(const Table& table, Language language, std::size_t mostRows) {
  const std::vector<Cells> lines = cellsOf(table, language, mostRows);
  std::vector<std::size_t> widths(table.columns.size());
  for (const Cells& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) widths[i] = std::max(widths[i], terminalWidth(line[i]));
  }
  std::string out = table.title.empty() ? "" : "\n" + table.title.in(language) + "\n";
  for (const Cells& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      const std::string padding(widths[i] - terminalWidth(line[i]), ' ');
      out += "  " + (table.columns[i].numeric ? padding + oneLine(line[i]) : oneLine(line[i]) + padding);
    }
    out.erase(out.find_last_not_of(' ') + 1);
    out += "\n";
  }
  return out + leftOutLine(table, language, mostRows);
}

std::string markdownText(const std::string& text) {
  std::string escaped;
  for (const char letter : sharedLine(text)) {
    if (std::string_view("\\`*_[]<>|~&#$").contains(letter)) escaped += '\\';
    escaped += letter;
    // Or a name that starts with it would call someone on GitHub.
    if (letter == '@') escaped += "&#8203;";
  }
  return escaped;
}

std::string markdownTable(const Table& table, Language language, std::size_t mostRows) {
  if (table.rowCount == 0) return "";
  std::string out = table.title.empty() ? "\n" : "\n**" + markdownText(table.title.in(language)) + "**\n\n";
  const std::vector<Cells> lines = cellsOf(table, language, mostRows);
  for (const Cells& line : lines) {
    for (const std::string& cell : line) out += "| " + markdownText(cell) + " ";
    out += "|\n";
    if (&line != &lines.front()) continue;
    for (const Column& column : table.columns) out += column.numeric ? "| ---: " : "| --- ";
    out += "|\n";
  }
  return out + leftOutLine(table, language, mostRows);
}

namespace {

std::vector<Text> paragraphsOf(const Report& report) {
  std::vector<Text> paragraphs{report.evidence.empty() ? report.working
                                                       : msg::kWithAside(report.working, report.evidence)};
  paragraphs.insert(paragraphs.end(), report.paragraphs.begin(), report.paragraphs.end());
  paragraphs.insert(paragraphs.end(), {report.fix.advice, report.footnote});
  std::erase(paragraphs, Text());
  return paragraphs;
}

bool startsCharacter(char byte) { return (byte & 0xC0) != 0x80; }

std::size_t charactersIn(std::string_view text) { return std::ranges::count_if(text, startsCharacter); }

std::string shortenedTo(std::size_t characters, std::string text) {
  if (charactersIn(text) <= characters) return text;
  std::size_t end = 0;
  for (std::size_t seen = 0; seen < characters; ++end) seen += startsCharacter(text[end]) ? 1 : 0;
  return text.substr(0, end - 1) + "…";
}

}  // namespace

std::string reportBrief(const Report& report, Language language, std::string_view link) {
  const auto said = [&](const Text& text) { return sharedLine(withoutFlags(text).in(language)); };
  std::size_t room = kMostBriefCharacters;
  // Each part is followed by `after`, and takes its room in the order of need.
  const auto take = [&](const std::string& part, std::string_view after = "\n") {
    if (part.empty() || charactersIn(part) + charactersIn(after) > room) return std::string();
    room -= charactersIn(part) + charactersIn(after);
    return part + std::string(after);
  };
  // An answer must not be pasted without what it could not read, however long either is.
  constexpr std::size_t kLongestGraveCaution = 160;
  const std::vector<Text> all = report.cautions();
  const bool hasGrave = !report.graveCautions().empty();
  std::string cautions = hasGrave ? take(shortenedTo(kLongestGraveCaution, said(all.front()))) : "";
  const std::string answer = take(shortenedTo(room - 1, said(report.sentence())));
  const std::string advice = take(said(report.fix.advice));
  constexpr std::string_view kBetween = " · ";
  std::string particulars;
  for (const Text& each : report.particulars) particulars += take(said(each), kBetween);
  if (!particulars.empty()) particulars.replace(particulars.size() - kBetween.size(), kBetween.size(), "\n");
  for (std::size_t i = hasGrave ? 1 : 0; i < std::min(all.size(), kMostCautionsShown); ++i)
    cautions += take(said(all[i]));
  const std::string reason = report.paragraphs.empty() ? "" : take(said(report.paragraphs.front()));
  return answer + reason + advice + particulars + cautions + (link.empty() ? "" : std::string(link) + "\n");
}

std::string reportText(const Report& report, Language language) {
  std::string out = oneLine(report.subject.in(language)) + "\n" + oneLine(report.sentence().in(language)) + "\n";
  for (const Text& paragraph : paragraphsOf(report)) out += oneLine(paragraph.in(language)) + "\n";
  if (!report.figures.empty()) out += "\n";
  for (const Figure& figure : report.figures) out += "  " + oneLine(figure.line().in(language)) + "\n";
  for (const Text& caution : report.cautions()) out += "\n" + oneLine(caution.in(language)) + "\n";
  for (const Section& section : report.sections) {
    out += "\n" + oneLine(section.title.in(language)) + "\n";
    for (const Text& line : section.lines) out += "  " + oneLine(line.in(language)) + "\n";
    if (section.table.rowCount > 0) out += textTable(section.table, language);
  }
  for (const Table& table : report.tables) {
    if (table.rowCount > 0) out += textTable(table, language);
  }
  if (report.inputs.rowCount > 0) out += textTable(report.inputs, language);
  if (report.aboutModel.empty()) return out;
  return out + "\n" + Text(msg::kAboutModel).in(language) + "\n  " + oneLine(report.aboutModel.in(language)) + "\n";
}

std::string reportMarkdown(const Report& report, Language language, std::string_view link) {
  const auto plain = [&](const Text& text) { return markdownText(text.in(language)); };
  const auto heading = [&](const Text& title) { return "\n#### " + plain(title) + "\n"; };
  const bool sectioned = !report.sections.empty();
  std::string out =
      "### " + plain(sectioned ? report.headline : report.sentence()) + "\n\n*" + plain(report.subject) + "*\n";
  if (sectioned) out += heading(msg::kSummary) + "\n" + plain(report.tail) + "\n";
  for (const Text& paragraph : paragraphsOf(report)) out += "\n" + plain(paragraph) + "\n";
  if (!report.figures.empty()) out += "\n";
  for (const Figure& figure : report.figures) out += "- " + plain(figure.line()) + "\n";
  for (const Section& section : report.sections) {
    out += heading(section.title) + (section.lines.empty() ? "" : "\n");
    for (const Text& line : section.lines) out += "- " + plain(line) + "\n";
    out += markdownTable(section.table, language);
  }
  if (sectioned && !report.cautions().empty()) out += heading(msg::kWarnings);
  for (const Text& caution : report.cautions()) out += "\n> " + plain(caution) + "\n";
  if (!sectioned) {
    out += markdownTable(report.inputs, language);
    for (const Table& table : report.tables) out += markdownTable(table, language);
    out += markdownTable(report.assumptions, language);
    if (!report.aboutModel.empty()) out += "\n" + plain(report.aboutModel) + "\n";
  }
  if (!link.empty()) out += "\n[" + plain(msg::kOpenInScalecalc) + "](<" + std::string(link) + ">)\n";
  return out;
}

std::string writeReport(const Report& report, const Json& request) {
  const std::string format = scalarText(member(request, "format"));
  if (format != "markdown" && format != "brief") return reportText(report, languageOf(request));
  return (format == "brief" ? reportBrief : reportMarkdown)(report, languageOf(request),
                                                            scalarText(member(request, "address")));
}

std::optional<std::string> briefIfAsked(const Report& report, const Json& request) {
  if (member(request, "brief") != true) return std::nullopt;
  return reportBrief(report, languageOf(request), "");
}

}  // namespace scalecalc
