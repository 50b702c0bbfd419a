#include "web/timeline/undo_history.h"

namespace scalecalc {
namespace {

constexpr std::size_t kMostUndoSteps = 100;
// About 16 MB, so that editing a month of points cannot grow without bound.
constexpr std::size_t kMostUndoItems = 1'000'000;

std::size_t itemsIn(const Scenario& scenario) {
  std::size_t items = 3 * scenario.events.size();
  for (const Metric& metric : scenario.metrics) items += metric.points.size();
  return items;
}

}  // namespace

void UndoHistory::note(const Document& document, const std::string& gesture) {
  if (present_ && present_->scenario == document.scenario && present_->pinned == document.pinned) return;
  if (present_ && (gesture.empty() || gesture != gesture_)) past_.push_back(std::move(*present_));
  present_ = document;
  gesture_ = gesture;
  future_.clear();
  std::size_t items = 0;
  for (const Document& each : past_) items += itemsIn(each.scenario) + (each.pinned ? itemsIn(*each.pinned) : 0);
  if (past_.size() > kMostUndoSteps || (past_.size() > 1 && items > kMostUndoItems)) past_.pop_front();
}

void UndoHistory::move(std::deque<Document>& from, std::deque<Document>& to, Document& document) {
  to.push_back(std::move(document));
  document = std::move(from.back());
  from.pop_back();
  present_ = document;
  gesture_.clear();
}

}  // namespace scalecalc
