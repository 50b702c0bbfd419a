#pragma once

#include "engine/estimate/service_answer.h"
#include "engine/report/report.h"

namespace scalecalc {

Report reportOf(const ServiceAnswer& answer);

// Another question that the user may have meant, or would like better, with its answer.
struct Offer {
  Figure figure;
  Question question;
};
// How to cut a slow scale-in short. Empty for any other answer.
Text wayDownNow(const Estimate& result);
std::vector<Offer> offersFor(const ServiceAnswer& answer);
// A value of the estimate's metric, with its unit.
Text metricText(const Question& question, Micro value);
// Whether the field holds a value of that metric.
bool isReading(const Field& field);
// The label that fits the direction: "Down to" for `to` in a scale-in.
Text labelFor(const Field& field, Direction direction);

}  // namespace scalecalc
