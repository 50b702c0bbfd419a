#pragma once

#include "engine/base/input/typed.h"

namespace scalecalc {

// A load is stored as the metric's sum over the fleet, which nobody knows by heart.
enum class LoadUnit { Sum, Reading, Times };

struct LoadScale {
  LoadUnit unit = LoadUnit::Sum;  // What it is shown in, and so what a bare number means.
  Count count = 1;                // That readings are shown at.
  Micro baseline = 0;
  Micro usual = 0;
  bool isShared = true;  // Otherwise the load is the reading itself, at any count.
  bool isPercentage = false;
};

Typed typedLoad(std::string_view typed, const LoadScale& scale);  // 3x, 3 倍, 80% at 20, 20 台で 80%, 1600
Text shownLoad(Micro load, const LoadScale& scale);

}  // namespace scalecalc
