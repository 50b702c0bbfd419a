#pragma once

#include <vector>

#include "engine/simulation/outcome/spread.h"
#include "web/chart/axes.h"

namespace scalecalc {

// A series reduced to a chart's pixel columns, so that drawing costs the same for an hour as for a month.
class Trace {
 public:
  Trace(const Series& series, const TimeAxis& axis);

  // In each column, the greater of the two.
  Trace atLeast(Trace other) const;

  enum class Line { Solid, Thin, Dashed };
  void draw(const Lane& lane, Color color, Line line = Line::Solid) const;
  // Fills wherever this trace lies above the other.
  void fillDownTo(const Lane& lane, const Trace& lower, Color color) const;
  // A bar in every column where the series is above zero, or equals `only` if that is given.
  void drawAsBars(Rect row, Color color, std::optional<std::int64_t> only = std::nullopt) const;

 private:
  // What the series does within one column. All kMissing where it has no value.
  struct Reach {
    std::int64_t least = kMissing;
    std::int64_t most = kMissing;
    std::int64_t last = kMissing;
    bool operator==(const Reach&) const = default;
  };

  // Calls `visit(first column, column count)` for each run of columns that `same` cannot tell apart.
  template <class Same, class Visit>
  void forEachRun(Same same, Visit visit) const;

  float left_;
  std::vector<Reach> columns_;
};

struct LegendEntry {
  Text label;
  Color color;
  enum class Key { Line, Dashes, Area } key = Key::Line;
};
void drawLegend(const std::vector<LegendEntry>& entries);

// Where a count may lie. It goes under the lines, and an empty one draws nothing.
void drawBand(const Envelope& envelope, const TimeAxis& axis, const Lane& lane);
LegendEntry bandKey();

}  // namespace scalecalc
