#include "engine/simulation/shapes.h"

#include "engine/base/arithmetic.h"

namespace scalecalc {
namespace {

// `share` is in millionths of the way from the base to the peak, which may be the lower of the two.
Micro loadAt(const Shape& shape, Micro share) {
  const Micro rise = mulDivFloor(share, std::abs(shape.peak - shape.base), kOne);
  return shape.peak >= shape.base ? shape.base + rise : shape.base - rise;
}

// (1 + cos) / 2 by Bhaskara's formula, within 0.1 %. Integers, since libraries' cosines differ in the last bit.
Micro waveShare(Seconds sincePeakSeconds, Seconds cycleSeconds) {
  const Micro halfTurns = 2 * kOne * std::min(sincePeakSeconds, cycleSeconds - sincePeakSeconds) / cycleSeconds;
  const Micro folded = std::min(halfTurns, kOne - halfTurns);
  const Micro square = folded * folded / kOne;
  const Micro cosine = (kOne - 4 * square) * kOne / (kOne + square);
  return (kOne + (halfTurns == folded ? cosine : -cosine)) / 2;
}

// One cycle of a repeating shape, timed from its peak.
Series cycleOf(const Shape& shape) {
  Series cycle;
  const bool wave = shape.type == ShapeType::Wave;
  cycle.reserve(static_cast<std::size_t>((wave ? shape.everySeconds : shape.lastsSeconds) / kMinute + 2));
  for (Seconds at = 0; at < (wave ? shape.everySeconds : shape.lastsSeconds); at += kMinute) {
    const Micro left = wave ? 0 : kOne * (shape.lastsSeconds - at) / shape.lastsSeconds;
    cycle.push_back({at, loadAt(shape, wave ? waveShare(at, shape.everySeconds) : left * left / kOne)});
  }
  if (!wave && shape.lastsSeconds < shape.everySeconds) cycle.push_back({shape.lastsSeconds, shape.base});
  return cycle;
}

void repeatCycle(const Shape& shape, Seconds durationSeconds, Series& points) {
  const Series cycle = cycleOf(shape);
  // A wave has always been going, and push notifications have a first time.
  const bool wave = shape.type == ShapeType::Wave;
  const Seconds firstSeconds = wave ? shape.atSeconds % shape.everySeconds - shape.everySeconds : shape.atSeconds;
  points.reserve(cycle.size() * static_cast<std::size_t>(durationSeconds / shape.everySeconds + 2));
  for (Seconds peakSeconds = firstSeconds; peakSeconds < durationSeconds; peakSeconds += shape.everySeconds) {
    const auto first =
        wave && peakSeconds <= 0 ? std::ranges::upper_bound(cycle, -peakSeconds, {}, &Point::atSeconds) : cycle.begin();
    if (first != cycle.begin()) points.front().value = first[-1].value;
    const auto last =
        std::max(first, std::ranges::lower_bound(cycle, durationSeconds - peakSeconds, {}, &Point::atSeconds));
    for (auto added = points.insert(points.end(), first, last), end = points.end(); added != end; ++added)
      added->atSeconds += peakSeconds;
  }
}

}  // namespace

Series pointsOf(const Shape& shape, Seconds durationSeconds) {
  Series points{{0, shape.base}};
  const Seconds endSeconds = shape.atSeconds + shape.lastsSeconds;
  switch (shape.type) {
    case ShapeType::Step: points.push_back({shape.atSeconds, shape.peak}); break;
    case ShapeType::Spike:
      points.insert(points.end(), {{shape.atSeconds, shape.peak}, {endSeconds, shape.base}});
      break;
    case ShapeType::Ramp:
      for (Seconds at = shape.atSeconds + kMinute; at < std::min(endSeconds, durationSeconds); at += kMinute) {
        points.push_back({at, loadAt(shape, kOne * (at - shape.atSeconds) / shape.lastsSeconds)});
      }
      points.push_back({endSeconds, shape.peak});
      break;
    case ShapeType::Wave:
    case ShapeType::Pushes: repeatCycle(shape, durationSeconds, points); break;
  }
  return points;
}

}  // namespace scalecalc
