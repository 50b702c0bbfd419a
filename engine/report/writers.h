#pragma once

#include <string>

#include "engine/report/report.h"

namespace scalecalc {

inline constexpr std::size_t kMostBriefCharacters = 400;

// For a chat: the answer, its range and the one thing to do, then whatever else fits, and then the link.
std::string reportBrief(const Report& report, Language language, std::string_view link);
std::string reportText(const Report& report, Language language);
inline constexpr std::size_t kMostRowsForPeople = 200;
std::string textTable(const Table& table, Language language, std::size_t mostRows = kMostRowsForPeople);
std::string markdownTable(const Table& table, Language language, std::size_t mostRows = kMostRowsForPeople);

// Users' names may hold anything, and must not move a terminal's cursor or end a Markdown line.
std::string oneLine(std::string text);

// So that it stays text, on one line.
std::string markdownText(const std::string& text);
// For a postmortem. `link` is a whole address, or empty.
std::string reportMarkdown(const Report& report, Language language, std::string_view link);

}  // namespace scalecalc
