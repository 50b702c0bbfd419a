#pragma once

#include "engine/files/read/readers.h"

// What the AWS CLI prints, in whatever shape it was saved.
namespace scalecalc {

// Reads every record in the values, wherever it lies and whatever its keys are called. `tables` gets the lists that
// are rows of metrics, each with the label that its place suggests.
void readRecords(std::span<const Record> values, std::vector<std::pair<std::string, Rows>>& tables);

bool isSetting(const Record& record);

// The rows as records, if they are output of the AWS CLI as a table or as text. Null for a table of metrics.
Json recordsOfRows(const Rows& rows, const std::vector<OwnedRow>& head);
// A list of flat records or lists that has times, as a table.
std::optional<Rows> rowsOfList(const Json& list, FileReading& reading);

void readMetricData(std::span<const Record> results);
void readMetricStatistics(const Record& reply);
void readCapacityForecast(const Record& forecast);

// What a file that cannot be used appears to be, and the command that gives a usable one. Empty if it is like nothing.
Text adviceOn(std::string_view content);

}  // namespace scalecalc
