#pragma once

#include "engine/files/read/imported.h"

// Which of the services in some templates are one and the same, and what each is called.
namespace scalecalc {

// The folders of a path, the innermost first.
std::vector<std::string> foldersOf(const std::string& path);

// Of two with one name. Each template that gives limits deploys a service of its own.
bool areDeployedApart(const RecordedService& one, const RecordedService& other);
// A plan says more than the source that it was made from, and source is newer than a state.
void dropOutranked(std::vector<RecordedService>& services);

// One whose name in AWS is not known gets the first word of its context that says anything. Those of one environment
// that then share a name get what tells them apart in front of it: "staging:api".
void nameApart(std::vector<RecordedService>& services);

}  // namespace scalecalc
