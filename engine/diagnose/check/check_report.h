#pragma once

#include "engine/diagnose/check/check.h"
#include "engine/report/report.h"

// A check in words, for whoever lays it out.
namespace scalecalc {

Text severityName(Severity severity);

Text labelOf(const CheckedService& service);

// Empty if there are none.
Text tallyOf(const CheckedService& service);
// What the change does to it, after its name. Empty if nothing is compared.
Text changeOf(const CheckedService& service);
// One for each reason.
std::vector<Text> uncheckedOf(const CheckedService& service);

// Whether one line is all that it needs, because the change leaves it alone.
bool isPassedOver(const CheckedService& service);

// In dollars where there is a price. Empty if the change costs nothing at rest, or that is not known.
Text monthlyCostOf(const CheckedService& service);
// What is said of all the services together, under the table: the prices, and those that are not listed.
std::vector<Text> closingLinesOf(const Check& check);
Table servicesTable(const Check& check, bool withUnchanged);

// The verdict, with a line for each change, and no table.
Report reportOf(const Check& check);

}  // namespace scalecalc
