#include "web/replay/review_panel.h"

#include "engine/report/report_json.h"
#include "engine/words/catalog/check_page.h"
#include "web/ui/form.h"
#include "web/ui/table.h"

namespace scalecalc {

void ReviewPanel::take(Json review) {
  review_ = std::move(review);
  if (!review_.is_null()) report_ = reportFrom(member(review_, "report"));
}

void ReviewPanel::drawServices(Json& options) {
  const ui::Card card("services", msg::kServicesTitle, {.titled = true});
  ui::text(report_.headline);
  for (const Text& change : report_.findings) ui::text(change);
  Table& table = report_.tables.front();
  table.title = msg::kServicesTitle;
  ui::TableLook look{.rowsPerPage = 10, .rowsArePressable = table.rowCount > 1};
  if (look.rowsArePressable) look.markedRow = member(review_, "chosen").get<std::size_t>();
  if (const auto pressed = ui::table("services-table", table, look))
    put(options, "service", member(review_, "names")[*pressed]);
  ui::smallPrint(report_.footnote);
  const Json& markdown = member(review_, "markdown");
  ui::copyButton({"copy-review", msg::kCopyReview}, ui::say({scalarText(markdown[0]), scalarText(markdown[1])}));
}

Intent ReviewPanel::drawFindings() {
  constexpr ui::Tone kTones[] = {ui::Tone::Neutral, ui::Tone::Caution, ui::Tone::Danger};
  Intent intent;
  const auto offer = [&](const std::string& id, const Text& label, const Json& document) {
    if (document.is_null() || !ui::action(id, label)) return;
    if (const auto read = readDocument(document)) intent = {Screen::Timeline, *read};
  };
  const ui::Card card("review", msg::kReviewOf(report_.subject), {.titled = true});
  offer("review-compared", msg::kSeeBeforeAndAfter, member(review_, "compared"));
  const Json& findings = member(review_, "findings");
  for (std::size_t i = 0; i < findings.size(); ++i) {
    if (i > 0) ImGui::Separator();
    ui::badge(textFrom(member(findings[i], "badge")), kTones[member(findings[i], "severity").get<int>()]);
    ui::sameLine();
    ui::smallPrint(textIn(findings[i], "place"));
    ui::text(sentences({textFrom(member(findings[i], "message")), textFrom(member(findings[i], "fix"))}));
    offer("review" + std::to_string(i), msg::kSeeInTimeline, member(findings[i], "document"));
  }
  if (findings.empty() && report_.cautions.empty()) ui::text(msg::kNoRuleFinds);
  for (const Text& unchecked : report_.cautions) ui::smallPrint(unchecked, ui::theme().caution);
  return intent;
}

Intent ReviewPanel::draw(Json& options) {
  if (review_.is_null()) return {};
  drawServices(options);
  return drawFindings();
}

}  // namespace scalecalc
