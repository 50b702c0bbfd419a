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
bool isPassedOver(const CheckedService& service, const Check& check);

Table servicesTable(const Check& check, bool withUnchanged);

// The verdict, with a line for each change, and no table.
Report reportOf(const Check& check);

}  // namespace scalecalc
