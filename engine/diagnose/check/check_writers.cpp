#include "engine/diagnose/check/check_writers.h"

#include "engine/diagnose/check/check_report.h"
#include "engine/report/writers.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {

namespace {

std::vector<Text> remarksOn(const CheckedService& service) {
  if (!service.now->unsettled.empty()) return {};
  std::vector<Text> remarks = uncheckedOf(service);
  std::ranges::move(service.coverage.cautions(), std::back_inserter(remarks));
  return remarks;
}

bool hasDetail(const CheckedService& service, const Check& check) {
  return !isPassedOver(service, check) && (!service.findings.empty() || !remarksOn(service).empty() ||
                                           service.status == CheckedService::Status::Changed);
}

// A name between backticks calls nobody on GitHub, as one that starts with @ would.
std::string codeSpan(std::string text) {
  std::ranges::replace(text, '`', '\'');
  return "`" + sharedLine(text) + "`";
}

std::string detailMarkdown(const CheckedService& service, Language language, const Linker& linkOf) {
  const auto plain = [&](const Text& text) { return markdownText(text.in(language)); };
  const auto linked = [&](const Text& words, const std::optional<Document>& document) {
    const std::string address = linkOf(document);
    return address.empty() ? "" : " [" + plain(words) + "](<" + address + ">)";
  };
  std::string out = "\n**" + plain(labelOf(service)) + "**";
  if (service.status == CheckedService::Status::Changed) out += linked(msg::kBeforeAndAfterLink, service.shown());
  out += "\n\n";
  for (const Diagnostic& finding : service.findings)
    out += "- **" + plain(severityName(finding.severity)) + "** `" + std::string(finding.id) + "` " +
           codeSpan(finding.place.source()) + "  \n  " + plain(sentences({finding.message, finding.fix.advice})) +
           linked(msg::kSeeItHappen, service.shown(finding)) + "\n";
  for (const Text& remark : remarksOn(service)) out += "- " + plain(remark) + "\n";
  return out;
}

// As many of the parts as fit, and then how many do not.
std::string asManyAsFit(std::size_t count, std::size_t mostBytes, Language language,
                        const std::function<std::string(std::size_t)>& partAt) {
  std::string out;
  for (std::size_t i = 0; i < count; ++i) {
    const std::string part = partAt(i);
    if (out.size() + part.size() > mostBytes)
      return out + "\n*" + markdownText(msg::kMoreLeftOut(count - i).in(language)) + "*\n";
    out += part;
  }
  return out;
}

}  // namespace

std::string checkText(const Check& check, Language language, const Linker& linkOf) {
  const auto line = [&](const char* indent, const Text& text) {
    return text.empty() ? "" : indent + oneLine(text.in(language)) + "\n";
  };
  const Report report = reportOf(check);
  std::string out = line("", report.headline);
  for (const Text& each : report.paragraphs) out += line("", each);
  if (const Table table = servicesTable(check, false); table.rowCount > 0)
    out += "\n" + textTable(table, language, table.rowCount) + line("\n", report.footnote);
  for (const CheckedService& service : check.services) {
    if (!hasDetail(service, check)) continue;
    std::string detail = service.status == CheckedService::Status::Changed ? line("  ", linkOf(service.shown())) : "";
    for (const Diagnostic& finding : service.findings)
      detail += line("  ", severityName(finding.severity) + "  " + finding.id + "  " + finding.place.source()) +
                line("    ", finding.message) + line("    ", msg::kFixIs(finding.fix.advice)) +
                line("    ", linkOf(service.shown(finding)));
    for (const Text& remark : remarksOn(service)) detail += line("  ", remark);
    if (!detail.empty()) out += line("\n", labelOf(service)) + detail;
  }
  if (!check.coverage.unread().empty()) out += line("\n", msg::kUnreadTitle);
  for (const Diagnostic& each : check.coverage.unread())
    out += line("  ", each.message) + line("    ", each.fix.advice);
  for (const Diagnostic& each : check.coverage.assumed()) out += line("\n", each.message);
  return out;
}

std::string checkMarkdown(const Check& check, Language language, const Linker& linkOf) {
  const auto plain = [&](const Text& text) { return markdownText(text.in(language)); };
  const Report report = reportOf(check);
  const auto listOf = [&](const std::vector<Text>& lines, const char* mark) {
    return asManyAsFit(lines.size(), kMostCommentBytes / 10, language,
                       [&](std::size_t i) { return mark + plain(lines[i]) + "\n"; });
  };
  std::string out = "### scalecalc: " + plain(report.headline) + "\n" + (report.paragraphs.empty() ? "" : "\n") +
                    listOf(report.paragraphs, "- ");
  Table table = servicesTable(check, false);
  const std::size_t rows = table.rowCount;
  while (markdownTable(table, language, rows).size() > kMostCommentBytes / 3) table.rowCount = table.rowCount * 9 / 10;
  out += markdownTable(table, language, rows);
  if (table.rowCount < rows) out += "\n*" + plain(msg::kMoreLeftOut(rows - table.rowCount)) + "*\n";
  if (rows > 0) out += "\n" + plain(report.footnote) + "\n";
  const std::string cautions = listOf(report.cautions(), "\n> ");
  std::vector<const CheckedService*> detailed;
  for (const CheckedService& each : check.services) {
    if (hasDetail(each, check)) detailed.push_back(&each);
  }
  const auto detailAt = [&](std::size_t i) { return detailMarkdown(*detailed[i], language, linkOf); };
  return out + asManyAsFit(detailed.size(), kMostCommentBytes - out.size() - cautions.size(), language, detailAt) +
         cautions;
}

}  // namespace scalecalc
