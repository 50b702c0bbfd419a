#pragma once

#include "engine/report/report.h"
#include "engine/diagnose/check/survey.h"

// A survey in words, for whoever lays it out.
namespace scalecalc {

std::string_view nameOf(Severity severity);
Text severityName(Severity severity);

// As short as still tells it from the others.
Text labelOf(const CheckedService& service, const Survey& survey);

// main.tf:12
std::string placeText(const ResourcePlace& place);

// Empty if there are none.
Text tallyOf(const CheckedService& service);
// What the change does to it, after its name. Empty if nothing is compared.
Text changeOf(const CheckedService& service);
// One for each reason.
std::vector<Text> uncheckedOf(const CheckedService& service);
// What was assumed in reading it, and is not said elsewhere.
std::vector<Text> assumedOf(const CheckedService& service);

// Whether one line is all that it needs, because the change leaves it alone.
bool isPassedOver(const CheckedService& service, const Survey& survey);

Table servicesTable(const Survey& survey, bool withUnchanged);

// The verdict, with a line for each change, and no table.
Report reportOf(const Survey& survey);

}  // namespace scalecalc
