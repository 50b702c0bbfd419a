#include "web/chart/trace.h"

#include <algorithm>
#include <cmath>

#include "engine/words/catalog/ranges.h"

namespace scalecalc {
namespace {

constexpr float kDashPeriod = 8;
constexpr float kDashLength = 5;

// Dashes keep their phase across pieces, so that a line made of many looks like one.
void fillDashed(Rect rect, Color color) {
  const bool flat = rect.width >= rect.height;
  const float start = flat ? rect.x : rect.y;
  const float end = flat ? rect.right() : rect.bottom();
  for (auto dash = static_cast<int>(start / kDashPeriod); static_cast<float>(dash) * kDashPeriod < end; ++dash) {
    const float from = std::max(start, static_cast<float>(dash) * kDashPeriod);
    const float length = std::min(end, static_cast<float>(dash) * kDashPeriod + kDashLength) - from;
    if (length > 0)
      paint::fill(flat ? Rect{from, rect.y, length, rect.height} : Rect{rect.x, from, rect.width, length}, color);
  }
}

}  // namespace

Trace::Trace(const Series& series, const TimeAxis& axis)
    : left_(axis.left), columns_(static_cast<std::size_t>(std::max(axis.width, 1.0F))) {
  if (series.empty()) return;
  const double secondsPerColumn = (axis.toSeconds - axis.fromSeconds) / static_cast<double>(columns_.size());
  const Point* point = &series[indexAt(series, static_cast<Seconds>(axis.fromSeconds))];
  double endSeconds = axis.fromSeconds;
  for (Reach& reach : columns_) {
    endSeconds += secondsPerColumn;
    const auto end = static_cast<Seconds>(std::ceil(endSeconds));
    // As unsigned, kMissing is the largest value and so never the least.
    auto least = static_cast<std::uint64_t>(point->value);
    std::int64_t most = point->value;
    while (point != &series.back() && point[1].atSeconds < end) {
      const std::int64_t value = (++point)->value;
      if (static_cast<std::uint64_t>(value) < least) least = static_cast<std::uint64_t>(value);
      if (value > most) most = value;
    }
    reach = {static_cast<std::int64_t>(least), most, point->value};
  }
}

Trace Trace::atLeast(Trace other) const {
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    if (columns_[i].last > other.columns_[i].last || columns_[i].last == kMissing) other.columns_[i] = columns_[i];
  }
  return other;
}

template <class Same, class Visit>
void Trace::forEachRun(Same same, Visit visit) const {
  for (std::size_t first = 0, next = 1; first < columns_.size(); first = next++) {
    while (next < columns_.size() && same(first, next)) ++next;
    visit(first, Rect{left_ + static_cast<float>(first), 0, static_cast<float>(next - first), 0});
  }
}

void Trace::draw(const Lane& lane, Color color, Line line) const {
  const float thickness = line == Line::Solid ? 2 : 1;
  forEachRun([&](std::size_t a, std::size_t b) { return columns_[a] == columns_[b]; },
             [&](std::size_t column, Rect rect) {
               const Reach& reach = columns_[column];
               if (reach.most == kMissing) return;
               rect.y = nearestPixel(lane.yOf(reach.most)) - (thickness - 1);
               rect.height = nearestPixel(lane.yOf(reach.least)) + 1 - rect.y;
               rect.width += thickness - 1;
               if (line == Line::Dashed) {
                 fillDashed(rect, color);
               } else {
                 paint::fill(rect, color);
               }
             });
}

void Trace::fillDownTo(const Lane& lane, const Trace& lower, Color color) const {
  forEachRun(
      [&](std::size_t a, std::size_t b) {
        return columns_[a].last == columns_[b].last && lower.columns_[a].last == lower.columns_[b].last;
      },
      [&](std::size_t column, Rect rect) {
        const std::int64_t floor = lower.columns_[column].last;
        if (floor == kMissing || columns_[column].last <= floor) return;
        rect.y = lane.yOf(columns_[column].last);
        rect.height = lane.yOf(floor) - rect.y;
        paint::fill(rect, color);
      });
}

void Trace::drawAsBars(Rect row, Color color, std::optional<std::int64_t> only) const {
  const auto on = [&](std::size_t column) { return only ? columns_[column].last == *only : columns_[column].most > 0; };
  forEachRun([&](std::size_t a, std::size_t b) { return on(a) == on(b); },
             [&](std::size_t column, Rect rect) {
               if (on(column)) paint::fill({rect.x, row.y, rect.width, row.height}, color);
             });
}

void drawBand(const Envelope& envelope, const TimeAxis& axis, const Lane& lane) {
  Trace(envelope.most, axis).fillDownTo(lane, Trace(envelope.fewest, axis), bandKey().color);
}

LegendEntry bandKey() { return {msg::kRangeKey, ui::theme().bandFill, LegendEntry::Key::Area}; }

void drawLegend(const std::vector<LegendEntry>& entries) {
  const ui::Spacing spacing(14, 2);
  for (const LegendEntry& entry : entries) {
    const ImVec2 size{ui::px(21 + paint::widthOf(entry.label)), ui::px(kSmall.lineHeight)};
    if (&entry != &entries.front()) ui::sameLine();
    ui::place(size);
    const Position at{paint::cursor().x, std::round(paint::cursor().y + kSmall.lineHeight / 2)};
    ImGui::Dummy(size);
    switch (entry.key) {
      case LegendEntry::Key::Line: paint::fill({at.x, at.y - 1, 16, 2}, entry.color); break;
      case LegendEntry::Key::Dashes: fillDashed({at.x, at.y, 16, 1}, entry.color); break;
      case LegendEntry::Key::Area:
        paint::fill({at.x + 2, at.y - 6, 13, 12}, ui::theme().border, 2);
        paint::fill({at.x + 3, at.y - 5, 11, 10}, entry.color, 1);
        break;
    }
    paint::mark({at.x + 21, at.y}, entry.label, ui::theme().muted);
  }
}

}  // namespace scalecalc
