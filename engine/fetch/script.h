#pragma once

#include "engine/fetch/question.h"

namespace scalecalc {

// Shell commands that fetch what `scalecalc fetch` does, for those who have only the AWS CLI.
std::string fetchScriptOf(const FetchTarget& target, Language language);

}  // namespace scalecalc
