#pragma once

#include "engine/import/record.h"

namespace scalecalc {

// The pieces of configuration, in any of their spellings.
void readLimits(const Record& target, RecordedService& service);
void readGroup(const Record& group, RecordedService& service);
void readHook(const Record& hook, RecordedService& service);
// `references` are other names by which alarms may know it. Terraform sends 0 for a cooldown that is left out.
void readScalingPolicy(const Record& policy, RecordedService& service, std::vector<std::string> references = {},
                       bool terraform = false);
void readScheduledAction(const Record& action, RecordedService& service);
void readAlarm(const Record& alarm, const std::string& name, std::vector<std::string> actions = {});
// The ECS service that an Application Auto Scaling item is about. Anything else is declined by name.
RecordedService* ecsServiceOf(const Record& item);

// The scenario's name for a CloudWatch metric or a predefined metric type: cpu, memory, requests, or its own.
std::string metricNameOf(std::string_view awsName);
// Of an alarm or a custom metric. Empty unless all of it is known.
MetricSource metricSourceOf(const Record& specification);

void readEcsActivity(const Record& activity, RecordedService& service);
void readGroupActivity(const Record& activity, RecordedService& service);

// Each returns whether the file is of its kind.
bool readAwsOutput(const Record& file);
bool readCloudWatchOutput(const Record& file);
bool readCloudFormation(const Record& file);
bool readTerraform(const Record& file);
// `rows` is a list of lists of cells.
void readMetricRows(const Json& rows, char separator, const std::string& fileName, Reading& reading);

// Each file is {"name"} with "json", "text" that should be JSON, "rows" and "separator", or the host's "fault".
Dossier readFiles(const Json& files, const ImportOptions& options);

}  // namespace scalecalc
