#pragma once

#include "engine/base/result/description.h"
#include "engine/report/report.h"

namespace scalecalc {

struct Check;
struct CheckedService;

// What the page shows of a check: every service in a table, and the findings of the chosen one.
struct ReviewPage {
  struct Finding {
    Severity severity = Severity::Note;
    Text badge;
    std::string place;
    Text message;
    Json document;  // That shows it in the Timeline, or null.
    Json fixed;     // The same with its fix made, against today, or null.
  };

  Report report;
  std::vector<std::string> names;  // By row of the table.
  std::vector<Text> unread;
  std::size_t chosen = 0;
  std::vector<Finding> findings;
  Text allClear;  // Empty unless the chosen one was wholly checked, with no finding.
  Json compared;  // The document of before and after, or null.
  Text markdown;
  std::string patch;  // Of the findings that have one right fix, if there is source to make it in.
};

Description<ReviewPage> reviewPageDescription();
ReviewPage reviewPageOf(const Check& check, const CheckedService& chosen);

}  // namespace scalecalc
