#pragma once

#include <functional>

#include "engine/diagnose/check/check.h"

namespace scalecalc {

// The whole address at which the page opens it, or empty.
using Linker = std::function<std::string(const std::optional<Document>& document)>;

std::string checkText(const Check& check, Language language, const Linker& linkOf);

// GitHub takes a comment of 65,536 characters. What does not fit is counted, and the worst comes first.
inline constexpr std::size_t kMostCommentBytes = 60'000;
std::string checkMarkdown(const Check& check, Language language, const Linker& linkOf);

}  // namespace scalecalc
