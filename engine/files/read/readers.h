#pragma once

#include "engine/files/read/record.h"

namespace scalecalc {

// Where a resource was read, which decides what an absent member means.
struct Origin {
  enum class Format { Api, CloudFormation, Terraform };
  Format format = Format::Api;
  std::string id;                     // Its name in a template.
  std::string reference;              // What the template's alarms call it.
  const Json* writtenKeys = nullptr;  // An object with those that Terraform's source sets, if that is known.
  std::span<const SourceLine> lines;
  ResourcePlace place;
};

// The resource in the API's names, whichever of the three spellings the record has.
RecordedResource readResource(const Record& record, Resource::Kind kind, Platform platform, const Origin& origin);

// The pieces of configuration, in any of their spellings.
void readLimits(const Record& target, RecordedService& service, const Origin& origin);
void readGroup(const Record& group, RecordedService& service, const Origin& origin);
void readHook(const Record& hook, RecordedService& service, const Origin& origin);
void readScalingPolicy(const Record& policy, RecordedService& service, const Origin& origin);
void readScheduledAction(const Record& action, RecordedService& service, const Origin& origin);
void readAlarm(const Record& alarm, const Origin& origin);
void readEcsService(const Record& described, RecordedService& service);
// Of a template's ECS service or group that sets the desired count, which each deployment then puts back.
void readCountReset(const Record& count, RecordedService& service);
void readTaskDefinition(const Record& definition, const std::string& reference = {});
// The ECS service that an Application Auto Scaling item is about. Anything else is declined by name.
RecordedService* ecsServiceOf(const Record& item);

// Each returns whether the file is of its kind. This one is for a template among other text.
bool readCloudFormation(const Record& file);
bool readTerraform(const Record& file);
// A file with this key, whose value is its format's version, is what replay/saving.cpp writes.
inline constexpr std::string_view kSavedReplayKey = "scalecalcReplay";
void readSavedReplay(const Record& file);

// With no label, a series that has none of its own takes the file's name.
void readMetricTable(const Rows& rows, char separator, const std::string& label, FileReading& reading);

Imported readFiles(const Json& files, ImportOptions options);
// Fails the reading of a template that gave no service, with what was left unread of it if anything was.
void explainLackOfServices(FileReading& reading);
// Takes in what was read unless there was a problem, and says which.
FileNote closeReading(FileReading& reading, Imported& imported);
// Of one whose syntax the host refused.
Text faultOfFile(const Json& file);

}  // namespace scalecalc
