#include "web/replay/review_panel.h"

#include "engine/base/by_enum.h"
#include "engine/report/report_result.h"
#include "engine/words/catalog/check_page.h"
#include "engine/words/catalog/page.h"
#include "engine/words/catalog/patch.h"
#include "web/ui/form.h"
#include "web/ui/table.h"

namespace scalecalc {

void ReviewPanel::drawServices(Json& options) {
  const ui::Card card("services", msg::kServicesTitle, {.titled = true});
  ui::text(review_->report.headline);
  for (const Text& change : review_->report.paragraphs) ui::text(change);
  Table& table = review_->report.tables.front();
  table.title = msg::kServicesTitle;
  ui::TableLook look{.rowsPerPage = 10, .rowsArePressable = table.rowCount > 1};
  if (look.rowsArePressable) look.markedRow = review_->chosen;
  if (const auto pressed = ui::table("services-table", table, look)) put(options, "service", review_->names[*pressed]);
  for (const Text& each : review_->unread) ui::smallPrint(each, ui::theme().caution);
  ui::smallPrint(review_->report.footnote);

  ui::copyButton({"copy-review", msg::kCopyReview}, ui::say(review_->markdown));
  if (review_->patch.empty()) return;
  ui::sameLine();
  ui::copyButton({"copy-fixes", msg::kCopyFixes}, review_->patch);
}

Intent ReviewPanel::drawFindings() {
  constexpr ui::Tone kTones[] = {ui::Tone::Neutral, ui::Tone::Caution, ui::Tone::Danger};
  Intent intent;
  const auto offer = [&](const std::string& id, const Text& label, const Json& document) {
    if (document.is_null() || !ui::action(id, label)) return;
    if (const auto read = readDocument(document)) intent = {Screen::Timeline, *read};
  };
  const ui::Card card("review", msg::kReviewOf(review_->report.subject), {.titled = true});
  offer("review-compared", msg::kSeeBeforeAndAfter, review_->compared);
  const std::vector<ReviewPage::Finding>& findings = review_->findings;
  for (std::size_t i = 0; i < findings.size(); ++i) {
    if (i > 0) ImGui::Separator();
    ui::badge(findings[i].badge, entryFor(kTones, findings[i].severity));
    ui::sameLine();
    ui::smallPrint(findings[i].place);
    ui::text(findings[i].message);
    offer("review" + std::to_string(i), msg::kSeeInTimeline, findings[i].document);
    if (!findings[i].fixed.is_null()) ui::sameLine();
    offer("review-fix" + std::to_string(i), msg::kSeeTheFix, findings[i].fixed);
  }
  ui::text(review_->allClear);
  for (const Text& unchecked : review_->report.cautions()) ui::smallPrint(unchecked, ui::theme().caution);
  return intent;
}

Intent ReviewPanel::draw(Json& options) {
  if (!review_) return {};
  drawServices(options);
  return drawFindings();
}

}  // namespace scalecalc
