#pragma once

#include "engine/files/read/imported.h"
#include "engine/files/read/readers.h"

// What ties an ECS service to the hosts that it runs on, in any of its spellings.
namespace scalecalc {

inline constexpr std::string_view kTasksPerHostKey = "tasksPerHost";

// `group` is the name that its Auto Scaling group was read under, and `references` what a template calls the provider.
void readProvider(const Record& provider, const std::string& group, std::vector<std::string> references,
                  const Origin& origin);
void readClusterDefaults(const Record& cluster);
// Notes any ECS service, whether or not it scales, since its tasks take room from the others.
RecordedTenant readTenant(const Record& service);
void readHostSize(const Record& containerInstance);

// Makes each service one with its provider and its group, which is then no service of its own.
void joinHosts(Imported& imported);

}  // namespace scalecalc
