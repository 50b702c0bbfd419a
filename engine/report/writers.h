#pragma once

#include <string>

#include "engine/base/request.h"
#include "engine/base/text/controls.h"
#include "engine/report/report.h"

namespace scalecalc {

inline constexpr std::size_t kMostCautionsShown = 2;
inline constexpr std::size_t kMostBriefCharacters = 400;

// For a chat: the answer, its range and the one thing to do, then whatever else fits, and then the link.
std::string reportBrief(const Report& report, Language language, std::string_view link);
std::string reportText(const Report& report, Language language);
inline constexpr std::size_t kMostRowsForPeople = 200;
std::string textTable(const Table& table, Language language, std::size_t mostRows = kMostRowsForPeople);
std::string markdownTable(const Table& table, Language language, std::size_t mostRows = kMostRowsForPeople);

// For a comment or a chat: on one line, and with its secrets masked.
std::string sharedLine(std::string_view text);
// The same, and escaped so that it stays text.
std::string markdownText(const std::string& text);
// For a postmortem. `link` is a whole address, or empty.
std::string reportMarkdown(const Report& report, Language language, std::string_view link);

// The report as the request's `format` asks: "text", "markdown" or "brief".
std::string writeReport(const Report& report, const Json& request);
std::optional<std::string> briefIfAsked(const Report& report, const Json& request);

}  // namespace scalecalc
