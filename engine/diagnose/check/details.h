#pragma once

#include "engine/diagnose/check/check.h"

namespace scalecalc {

// What the terminal and the comment say of one service below the table, in this order.
struct ServiceDetail {
  struct Finding {
    const Diagnostic* diagnostic;
    std::vector<Text> alsoIn;  // The later services that have it from the same line.
  };

  const CheckedService* service;
  std::vector<Finding> findings;  // None is old.
  std::vector<Text> remarks;
};

// One line of a shared module may be at fault in dozens of services, and is told once. So is a remark that many share.
std::vector<ServiceDetail> detailsOf(const Check& check);

// 200 → 20
Text movementOf(const SettingChange& change);

}  // namespace scalecalc
