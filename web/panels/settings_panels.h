#pragma once

#include <functional>

#include "engine/input/json.h"
#include "engine/input/link.h"
#include "engine/rules/model.h"
#include "engine/rules/pricing.h"
#include "engine/scenario/document.h"
#include "web/ui/form.h"

// The parts of the form that every tab has.
namespace scalecalc {

// The id of a field's control, which is also the place that a problem with it names.
using PlaceOf = std::string (*)(const Field&);

std::string placeOfFlag(const Field& field);

// Puts a link's bad values into their fields to be mended, and refuses what has no field to go in.
Checked<void> keepRefusedSettings(Form& form, const Inputs& inputs, const Settings& settings,
                                  const std::vector<Problem>& problems);
Json linkOfSettings(const Settings& settings);
Json linkOfDocument(const Settings& settings, const Document& document);

// Returns the platform that was picked.
std::optional<Platform> drawPlatformSwitch(Ui& ui, Stack& stack, Platform platform);
void drawCostSection(Ui& ui, Stack& stack, Form& form, Pricing& pricing, Platform platform, PlaceOf placeOf,
                     bool& open);
void drawAssumptionsSection(Ui& ui, Stack& stack, Form& form, const Assumptions& assumptions, PlaceOf placeOf,
                            bool& open);
// Returns the example that was pressed.
std::optional<std::size_t> drawExamplesSection(Ui& ui, Stack& stack, const std::vector<Text>& titles, bool& open);

}  // namespace scalecalc
