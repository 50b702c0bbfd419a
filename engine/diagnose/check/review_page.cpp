#include "engine/diagnose/check/review_page.h"

#include "engine/change/change.h"
#include "engine/diagnose/check/check_report.h"
#include "engine/diagnose/check/check_writers.h"
#include "engine/report/report_result.h"
#include "engine/words/catalog/check_page.h"

namespace scalecalc {
namespace {

Json documentOrNull(const std::optional<Document>& document) { return document ? documentJson(*document) : Json(); }

std::optional<Document> withFixOf(const Diagnostic& finding, const CheckedService& service) {
  if (!finding.fix.change) return std::nullopt;
  return service.shown(finding).transform([&](const Document& shown) {
    return Document{scenarioWith({*finding.fix.change}, shown.scenario), shown.scenario};
  });
}

}  // namespace

Description<ReviewPage> reviewPageDescription() {
  using Finding = ReviewPage::Finding;
  const auto finding = Description<Finding>()
                           .keep("severity", &Finding::severity)
                           .keep("badge", &Finding::badge)
                           .keep("place", &Finding::place)
                           .keep("message", &Finding::message)
                           .keep("document", &Finding::document)
                           .keep("fixed", &Finding::fixed);
  return Description<ReviewPage>()
      .keep("report", &ReviewPage::report, reportDescription())
      .keep("names", &ReviewPage::names)
      .keep("unread", &ReviewPage::unread)
      .keep("chosen", &ReviewPage::chosen)
      .keep("findings", &ReviewPage::findings, finding)
      .keep("allClear", &ReviewPage::allClear)
      .keep("compared", &ReviewPage::compared)
      .keep("patch", &ReviewPage::patch)
      // As two strings, since words that are read back lose the flags that they name.
      .keep(
          "markdown", [](const ReviewPage& page) { return std::vector{page.markdown.en, page.markdown.ja}; },
          [](ReviewPage& page, const std::vector<std::string>& both) { page.markdown = {both[0], both[1]}; }, kPlain);
}

ReviewPage reviewPageOf(const Check& check, const CheckedService& chosen) {
  const auto markdownIn = [&](Language language) {
    return checkMarkdown(check, language, [](const std::optional<Document>&) { return std::string(); });
  };
  Coverage unchecked;
  for (const Text& each : uncheckedOf(chosen)) unchecked.leaveUnread(each);
  if (!chosen.now->unsettled.empty()) unchecked.leaveUnread(chosen.now->unsettled);
  ReviewPage page{
      .report = reportOf(check),
      .names = listOf(check.services,
                      [](const CheckedService& each) { return each.now->service.recorded.nameWithEnvironment(); }),
      .unread = listOf(check.coverage.unread(), &Diagnostic::withAdvice),
      .chosen = static_cast<std::size_t>(&chosen - check.services.data()),
      .allClear = unchecked.headline(msg::kNoRuleFinds(), chosen.findings, {}),
      .compared = chosen.status == CheckedService::Status::Changed ? documentOrNull(chosen.shown()) : Json(),
      .markdown = {markdownIn(Language::English), markdownIn(Language::Japanese)}};
  page.report.subject = labelOf(chosen);
  page.report.tables = {servicesTable(check, true)};
  page.report.coverage = std::move(unchecked);
  for (const Diagnostic& each : chosen.findings)
    page.findings.push_back({.severity = each.severity,
                             .badge = severityName(each.severity),
                             .place = std::string(each.id) + " · " + each.place.source(),
                             .message = sentences({each.message, each.fix.advice}),
                             .document = documentOrNull(chosen.shown(each)),
                             .fixed = documentOrNull(withFixOf(each, chosen))});
  return page;
}

}  // namespace scalecalc
