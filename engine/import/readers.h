#pragma once

#include "engine/import/record.h"

namespace scalecalc {

// Where a resource was read, which decides what an absent member means.
struct Origin {
  enum class Format { Api, CloudFormation, Terraform };
  Format format = Format::Api;
  std::string id;                     // Its name in a template.
  std::string reference;              // What the template's alarms call it.
  const Json* writtenKeys = nullptr;  // An object with those that Terraform's source sets, if that is known.
};

// The resource in the API's names, whichever of the three spellings the record has. Nothing while it has a value
// that the user must give.
std::optional<RecordedResource> readResource(const Record& record, Resource::Kind kind, Platform platform,
                                             const Origin& origin);

// The pieces of configuration, in any of their spellings.
void readLimits(const Record& target, RecordedService& service, const Origin& origin);
void readGroup(const Record& group, RecordedService& service, const Origin& origin);
void readHook(const Record& hook, RecordedService& service, const Origin& origin);
void readScalingPolicy(const Record& policy, RecordedService& service, const Origin& origin);
void readScheduledAction(const Record& action, RecordedService& service, const Origin& origin);
void readAlarm(const Record& alarm, const Origin& origin);
void readEcsService(const Record& described, RecordedService& service);
void readTaskDefinition(const Record& definition, const std::string& reference = {});
// The ECS service that an Application Auto Scaling item is about. Anything else is declined by name.
RecordedService* ecsServiceOf(const Record& item);

void readEcsActivity(const Record& activity, RecordedService& service);
void readGroupActivity(const Record& activity, RecordedService& service);

// Each returns whether the file is of its kind.
bool readAwsOutput(const Record& file);
bool readCloudWatchOutput(const Record& file);
bool readCloudFormation(const Record& file);
bool readTerraform(const Record& file);
// `rows` is a list of lists of cells.
void readMetricRows(const Json& rows, char separator, const std::string& fileName, FileReading& reading);

// Each file is {"name"} with "json", "text" that should be JSON, "rows" and "separator", or the host's "fault".
Imported readFiles(const Json& files, const ImportOptions& options);

}  // namespace scalecalc
