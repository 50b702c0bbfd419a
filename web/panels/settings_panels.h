#pragma once

#include "engine/aws/model.h"
#include "engine/aws/pricing.h"
#include "web/panels/view.h"

namespace scalecalc {

// What several tabs have.

// The form beside the results.
inline ui::Columns pageColumns() { return {"columns", ui::px(336), 0}; }

// Puts a link's bad values into their fields to be mended, and refuses what has no field to go in.
Checked<void> keepRefusedSettings(Drafts& drafts, const Inputs& inputs, const Settings& settings,
                                  const std::vector<Problem>& problems);

// The id of a field's control, which is also the place that a problem with it names.
using PlaceOf = std::string (*)(const Field&);
std::string placeOfFlag(const Field& field);

// Each returns what was picked.
std::optional<Platform> drawPlatformSwitch(Platform platform);
std::optional<std::size_t> drawExamplesSection(const std::vector<Text>& titles, const Text& footnote = {});
void drawCostSection(Pricing& pricing, Platform platform, PlaceOf placeOf);
void drawAssumptionsSection(const Assumptions& assumptions, PlaceOf placeOf);
std::optional<std::size_t> drawTableCard(const std::string& id, const Table& table, const ui::TableLook& look = {});

}  // namespace scalecalc
