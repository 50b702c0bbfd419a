#pragma once

#include "engine/files/fetch/question.h"

namespace scalecalc {

// Shell commands that fetch what `scalecalc fetch` does, for those who have only the AWS CLI.
// `folder` and `profile` are as its --out and --profile, and may be empty.
struct ScriptOptions {
  std::string folder;
  std::string profile;
  Language language = Language::English;
};
std::string fetchScriptOf(const FetchTarget& target, const ScriptOptions& options);

}  // namespace scalecalc
