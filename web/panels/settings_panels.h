#pragma once

#include <functional>

#include "engine/rules/model.h"
#include "engine/rules/pricing.h"
#include "web/ui/form.h"

// The parts of the form that every tab has.
namespace scalecalc {

// The id of a field's control, which is also the place that a problem with it names.
using PlaceOf = std::string (*)(const Field&);

void drawCostSection(Ui& ui, Stack& stack, Form& form, Pricing& pricing, PlaceOf placeOf, bool& open);
void drawAssumptionsSection(Ui& ui, Stack& stack, Form& form, const Assumptions& assumptions, PlaceOf placeOf,
                            bool& open);
// Returns the example that was pressed.
std::optional<std::size_t> drawExamplesSection(Ui& ui, Stack& stack, const std::vector<Text>& titles, bool& open);

}  // namespace scalecalc
