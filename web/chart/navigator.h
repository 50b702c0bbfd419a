#pragma once

#include "engine/scenario/document.h"
#include "web/chart/axes.h"

namespace scalecalc {

// Zoom, pan and the cursor of a chart, by pointer and by buttons. It keeps them in the view's settings.
class Navigator {
 public:
  TimeAxis axisOf(const ViewSettings& view, Seconds durationSeconds, Rect plot);
  // Takes the pointer, on the plot as it was last drawn.
  void follow(const Pointer& pointer, ViewSettings& view);
  // A factor above 1 zooms in.
  void zoom(double factor, double aroundSeconds, ViewSettings& view);
  // Moves the cursor, and the window too if the cursor would be outside it.
  void goTo(Seconds atSeconds, ViewSettings& view);
  // For a chart with no cursor to move: arrows pan, and plus and minus zoom.
  void takeKey(const std::string& key, ViewSettings& view);
  void drawButtons(Seconds cursorSeconds, ViewSettings& view);
  static float widthOfButtons();

 private:
  void show(double fromSeconds, double spanSeconds, ViewSettings& view);
  double span() const { return axis_.toSeconds - axis_.fromSeconds; }

  TimeAxis axis_;
  Seconds durationSeconds_ = 1;
  Seconds shownCursorSeconds_ = 0;
  struct Grab {
    float x;
    double fromSeconds;
    bool moved = false;
  };
  std::optional<Grab> grab_;
};

}  // namespace scalecalc
