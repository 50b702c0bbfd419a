#include "engine/diagnose/check/check_writers.h"

#include "engine/diagnose/check/check_report.h"
#include "engine/diagnose/check/details.h"
#include "engine/diagnose/rules.h"
#include "engine/report/writers.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/units.h"

namespace scalecalc {

namespace {

// A rewrite of a module may move dozens, and the diff has them all.
constexpr std::size_t kMostChangesListed = 8;

std::span<const SettingChange> listedChangesOf(const CheckedService& service) {
  return std::span(service.changes).first(std::min(service.changes.size(), kMostChangesListed));
}

Text changesLeftOutOf(const CheckedService& service) {
  return service.changes.size() > kMostChangesListed
             ? msg::kMoreSettingsChange(service.changes.size() - kMostChangesListed)
             : Text();
}

Text adviceOn(const ServiceDetail::Finding& finding) {
  return sentences({finding.diagnostic->fix.advice, finding.diagnostic->isFixable ? msg::kFixCanWriteIt : Text()});
}

Text othersWith(const ServiceDetail::Finding& finding) {
  return finding.alsoIn.empty() ? Text() : msg::kLikewiseIn(listedInShort(finding.alsoIn));
}

// With settings before, what was unread or assumed then too is no part of the change.
std::vector<Text> cautionsOf(const Check& check) {
  if (!check.compares) return check.coverage.cautions();
  std::vector<Text> cautions;
  for (const Diagnostic& each : check.coverage.unread()) {
    if (each.severity != Severity::Note) cautions.push_back(each.withAdvice());
  }
  const Diagnostics none;
  for (const Diagnostic& each : check.coverage.assumed()) {
    const Diagnostics& before = check.importedBefore != nullptr ? check.importedBefore->coverage.assumed() : none;
    if (!std::ranges::contains(before, each.message, &Diagnostic::message)) cautions.push_back(each.message);
  }
  return cautions;
}

// A name between backticks calls nobody on GitHub, as one that starts with @ would.
std::string codeSpan(std::string text) {
  std::ranges::replace(text, '`', '\'');
  return text.empty() ? "" : "`" + sharedLine(text) + "`";
}

std::string detailMarkdown(const ServiceDetail& detail, Language language, const Linker& linkOf) {
  const CheckedService& service = *detail.service;
  const auto plain = [&](const Text& text) { return markdownText(text.in(language)); };
  const auto linked = [&](const Text& words, const std::optional<Document>& document) {
    const std::string address = linkOf(document);
    return address.empty() ? "" : " [" + plain(words) + "](<" + address + ">)";
  };
  std::string out = "\n**" + plain(labelOf(service)) + "**";
  if (service.status == CheckedService::Status::Changed) out += linked(msg::kBeforeAndAfterLink, service.shown());
  out += "\n\n";
  for (const SettingChange& change : listedChangesOf(service))
    out += "- " +
           joined({codeSpan(change.setting), plain(movementOf(change)), codeSpan(change.place.source())}, " ").en +
           "\n";
  if (const Text more = changesLeftOutOf(service); !more.empty()) out += "- " + plain(more) + "\n";
  if (service.status == CheckedService::Status::Changed && service.changes.empty())
    out += "- " + plain(capitalized(changeOf(service))) + "\n";
  for (const ServiceDetail::Finding& each : detail.findings) {
    const Diagnostic& finding = *each.diagnostic;
    out += "- **" + plain(severityName(finding.severity)) + "** `" + std::string(finding.id) + "` " +
           codeSpan(finding.place.source()) + "  \n  " +
           plain(sentences({finding.message, adviceOn(each), othersWith(each)})) +
           linked(msg::kSeeItHappen, service.shown(finding)) + "\n";
  }
  for (const Diagnostic& each : service.fixed)
    out += "- **" + plain(msg::kFixedBadge) + "** `" + std::string(each.id) + "`\n";
  for (const Text& remark : detail.remarks) out += "- " + plain(remark) + "\n";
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
  for (const ServiceDetail& detail : detailsOf(check)) {
    const CheckedService& service = *detail.service;
    std::string lines;
    for (const SettingChange& change : service.changes)
      lines += line("  ", joined({change.setting, movementOf(change), change.place.source()}, "  "));
    if (service.status == CheckedService::Status::Changed) lines += line("  ", linkOf(service.shown()));
    for (const ServiceDetail::Finding& each : detail.findings) {
      const Diagnostic& finding = *each.diagnostic;
      lines += line("  ", severityName(finding.severity) + "  " + finding.id + "  " + finding.place.source()) +
               line("    ", sentences({finding.message, othersWith(each)})) +
               line("    ", msg::kFixIs(adviceOn(each))) + line("    ", linkOf(service.shown(finding)));
    }
    for (const Diagnostic& each : service.fixed) lines += line("  ", msg::kFixedBadge + Text("  ") + each.id);
    for (const Text& remark : detail.remarks) lines += line("  ", remark);
    if (!lines.empty()) out += line("\n", labelOf(service)) + lines;
  }
  if (!check.coverage.unread().empty()) out += line("\n", msg::kUnreadTitle);
  for (const Diagnostic& each : check.coverage.unread())
    out += line("  ", each.message) + line("    ", each.fix.advice);
  for (const Diagnostic& each : check.coverage.assumed()) out += line("\n", each.message);
  return out;
}

std::string checkMarkdown(const Check& check, Language language, const Linker& linkOf) {
  const auto plain = [&](const Text& text) { return markdownText(text.in(language)); };
  const auto listOf = [&](const std::vector<Text>& lines, const char* mark) {
    return asManyAsFit(lines.size(), kMostCommentBytes / 10, language,
                       [&](std::size_t i) { return mark + plain(lines[i]) + "\n"; });
  };
  std::string out = "### scalecalc: " + plain(reportOf(check).headline) + "\n";
  Table table = servicesTable(check, false);
  const std::size_t rows = table.rowCount;
  while (markdownTable(table, language, rows).size() > kMostCommentBytes / 3) table.rowCount = table.rowCount * 9 / 10;
  out += markdownTable(table, language, rows);
  if (table.rowCount < rows) out += "\n*" + plain(msg::kMoreLeftOut(rows - table.rowCount)) + "*\n";

  std::string closing = listOf(closingLinesOf(check), "\n") + listOf(cautionsOf(check), "\n> ");
  if (rows > 0) closing += "\n*" + plain(check.compares ? msg::kHowCompared : msg::kHowMeasured) + "*\n";
  const std::vector<ServiceDetail> details = detailsOf(check);
  const auto detailAt = [&](std::size_t i) { return detailMarkdown(details[i], language, linkOf); };
  return out + asManyAsFit(details.size(), kMostCommentBytes - out.size() - closing.size(), language, detailAt) +
         closing;
}

}  // namespace scalecalc
