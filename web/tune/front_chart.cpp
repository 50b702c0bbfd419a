#include "web/tune/front_chart.h"

#include <cmath>

#include "engine/base/text/format.h"
#include "engine/change/money.h"
#include "engine/words/catalog/report.h"
#include "engine/words/catalog/run.h"
#include "engine/words/catalog/tune.h"
#include "web/chart/axes.h"

namespace scalecalc {

const Candidate* drawFront(const TunePage& found, const Scenario& today) {
  const Candidate& baseline = found.today;
  const Candidate* best = found.recommended ? &*found.recommended : nullptr;
  // Far worse than today is no choice that anyone would make, and would squeeze the rest into a corner.
  const std::int64_t worstShown =
      std::max<std::int64_t>(3 * baseline.summary.shortfallTaskSeconds, baseline.summary.taskSeconds / 50);
  std::vector<const Candidate*> shown;
  std::int64_t widest = std::max<std::int64_t>(baseline.summary.shortfallTaskSeconds, kMinute);
  std::int64_t dearest = baseline.summary.taskSeconds;
  for (const Candidate& each : found.front) {
    if (each.summary.shortfallTaskSeconds > worstShown || each.summary.taskSeconds > 2 * baseline.summary.taskSeconds)
      continue;
    shown.push_back(&each);
    widest = std::max(widest, each.summary.shortfallTaskSeconds);
    dearest = std::max(dearest, each.summary.taskSeconds);
  }
  const auto price = priceOf(today);
  const auto costOn = [&](std::int64_t taskSeconds) { return costOf(taskSeconds, price.value_or(Price{kOne})); };
  ui::smallPrint(price ? Text(msg::kCostInDollars) : msg::kHoursOf(unitName(today.platform), msg::kBilled));
  const paint::Picture picture({.role = Role::Group, .id = "front"}, 40);
  paint::row(16);
  const Lane lane = laneFor(paint::row(190), costOn(dearest));
  const Lane across = laneFor({0, 0, 0, ui::narrow() ? 90.0F : 150.0F}, mulDivCeil(kOne, widest, kHour));
  const auto xOf = [&](Micro hours) {
    return lane.rect.x + lane.rect.width * static_cast<float>(hours) / static_cast<float>(across.top);
  };
  const auto placeOf = [&](const Candidate& each) {
    return Position{xOf(mulDivFloor(kOne, each.summary.shortfallTaskSeconds, kHour)),
                    lane.yOf(costOn(each.summary.taskSeconds))};
  };
  const Position origin = placeOf(baseline);
  paint::fill({lane.rect.x, origin.y, origin.x - lane.rect.x, lane.rect.bottom() - origin.y}, ui::theme().goodFill);
  drawGrid(lane, kOne);
  const Rect foot = paint::row(44);
  for (Micro hours = 0; hours <= across.top; hours += across.gridStep)
    paint::mark({xOf(hours), foot.y + 14}, decimal(hours), ui::theme().muted, Align::Center);
  paint::mark({lane.rect.right(), foot.y + 32}, msg::kHoursOf(unitName(today.platform), msg::kShortfall),
              ui::theme().muted, Align::Right);

  const Candidate* picked = nullptr;
  std::vector<Position> pressable;
  // Dots that would overlap are drawn, but only the first of them can be pressed.
  const auto offer = [&](const Candidate& each) {
    const Position at = placeOf(each);
    if (std::ranges::any_of(
            pressable, [&](Position other) { return std::abs(other.x - at.x) < 24 && std::abs(other.y - at.y) < 24; }))
      return;
    const std::string id = "front" + std::to_string(pressable.size());
    const Text name =
        joined({changesText(each.changes, today), costText(each.summary.taskSeconds, today),
                msg::kLabelled(msg::kShortfall, taskTime(each.summary.shortfallTaskSeconds, today.platform))},
               " · ");
    paint::hotspot({.role = Role::Action, .id = id, .name = ui::say(name)}, at, 12);
    pressable.push_back(at);
    if (ui::happened(EventKind::Press, id)) picked = &each;
    paint::dot(at, 5, ui::theme().accent);
  };
  for (const Candidate* each : shown) paint::dot(placeOf(*each), 2, ui::theme().accent);
  if (best != nullptr) offer(*best);
  for (const Candidate* each : shown) offer(*each);
  const auto name = [&](Position at, const Text& label, Color color, float dy) {
    const float half = paint::widthOf(label) / 2;
    paint::mark({std::clamp(at.x, lane.rect.x + half + 2, lane.rect.right() - half), at.y + dy}, label, color,
                Align::Center);
  };
  paint::fill({origin.x - 5, origin.y - 5, 10, 10}, ui::theme().ink);
  name(origin, msg::kToday, ui::theme().ink, -16);
  if (best != nullptr) {
    paint::dot(placeOf(*best), 7, ui::theme().good);
    // Under its dot, unless today's name or the axis is there.
    const Position at = placeOf(*best);
    const bool crowded = std::abs(at.y + 18 - (origin.y - 16)) < 16 && std::abs(at.x - origin.x) < 90;
    name(at, found.isPicked ? msg::kYourPick : msg::kRecommended, ui::theme().good,
         crowded || at.y + 26 > lane.rect.bottom() ? -18 : 18);
  }

  return picked;
}

}  // namespace scalecalc
