#include "engine/words/catalog/files.h"

#include "engine/base/text/format.h"
#include "engine/files/output/output.h"
#include "engine/files/terraform/project.h"
#include "engine/words/catalog/problems.h"
#include "engine/words/catalog/replay.h"

namespace scalecalc {
namespace {

// The host passes on what its own parser refused. This one allows comments, and names the line of a fault.
Json parsedTexts(const Json& texts, FileReading& reading) {
  Json values = Json::array();
  for (const Json& each : texts) {
    const std::string text = textIn(each, "text");
    auto parsed = parseJson(text);
    if (!parsed) {
      const auto linesBefore = static_cast<std::size_t>(wholeIn(each, "linesBefore").value_or(0));
      reading.fail("", parseJson(std::string(linesBefore, '\n') + text).error().reason);
      break;
    }
    push(values, std::move(*parsed));
  }
  return values;
}

// Whether it is a whole of its own kind, and no list of records.
bool readDocumentOf(const Record& value) {
  if (value.has("NextToken"))
    value.reading().imported.coverage.leaveUnread(msg::kCutShortByToken(excerpt(value.reading().baseName())));
  if (value.has("durationSeconds") && value.has("capacity")) {
    value.reading().failAsStray(msg::kScenarioNotLog);
    return true;
  }
  if (value.has(kSavedReplayKey)) {
    readSavedReplay(value);
    return true;
  }
  // get-template puts the template under a key.
  if (readCloudFormation(value) || readCloudFormation(value["TemplateBody"]) || readTerraform(value)) {
    if (value.reading().held.empty() && value.reading().declined.empty())
      value.reading().declined.emplace_back(msg::kNoScalingIn);
    return true;
  }
  return false;
}

std::string textOfRows(const std::vector<OwnedRow>& head) {
  std::string text;
  for (const OwnedRow& row : head) {
    for (const std::string& cell : row) text.append(cell).push_back(kCellEnd);
  }
  return text;
}

void readValues(std::initializer_list<const Json*> lists, FileReading& reading) {
  std::vector<Record> records;
  std::vector<std::pair<std::string, Rows>> tables;
  for (const Json* list : lists) {
    if (auto rows = rowsOfList(*list, reading)) {
      tables.emplace_back("", std::move(*rows));
      continue;
    }
    for (const Json& value : *list) {
      if (value.is_array() && value.empty() && list->size() == 1) reading.held.emplace_back(msg::kHeldNothing);
      if (const Record record(value, "", reading); !value.is_object() || !readDocumentOf(record))
        records.push_back(record);
    }
  }
  readRecords(records, tables);
  for (const auto& [label, rows] : tables) readMetricTable(rows, ',', label, reading);
}

void readFile(const Json& file, FileReading& reading) {
  if (file.contains("fault")) return reading.fail("", faultOfFile(file));
  const Json& values = member(file, "values");
  const Json parsed = parsedTexts(member(file, "texts"), reading);
  if (reading.problem) return;
  const Rows rows(member(file, "rows"), reading.options.attachments);
  const std::vector<OwnedRow> head = rows.head();
  const Json ofRows = recordsOfRows(rows, head);
  readValues({&values, &parsed, &ofRows}, reading);
  if (!reading.held.empty() || reading.problem) return;
  // Settings as text have times and numbers too, so they must be told from metrics first.
  const std::string text = textOfRows(head);
  Text advice = adviceOn(text);
  if (advice.empty() && values.empty() && parsed.empty())
    readMetricTable(rows, textIn(file, "separator").c_str()[0], "", reading);
  if (!reading.held.empty() || reading.problem) return;
  if (!reading.declined.empty()) return reading.failAsStray(sentences(reading.declined));
  if (advice.empty()) advice = adviceOn(printJson(values) + printJson(parsed));
  const bool blank = values.empty() && parsed.empty() && text.find_first_not_of(kCellEnd) == std::string::npos;
  if (advice.empty()) return reading.failAsStray(blank ? msg::kEmptyFile : msg::kUnknownFile);
  reading.fail("", advice);
}

// A folder has files of all sorts, and only a fault in a template is its own.
bool isBroken(const Json& file, const FileReading& reading) {
  const Text& reason = reading.problem->reason;
  if (reading.isUnread || (reading.isStray && (!reading.declined.empty() || reason == msg::kNoScalingIn))) return false;
  if (member(file, "inFolder") != true) return true;
  const bool looksLikeTemplate = file.contains("hcl") || file.contains("places") ||
                                 (file.contains("fault") && member(file, "fault") != "notUtf8") ||
                                 printJson(member(file, "texts")).contains("AWS::");
  return !reading.isStray && (looksLikeTemplate || !reading.problem->place.empty());
}

}  // namespace

Text faultOfFile(const Json& file) {
  const std::string fault = textIn(file, "fault");
  if (fault == "hclTooLarge") return msg::kHclTooLarge;
  if (fault == "unreadable") return msg::kFileUnreadable;
  if (fault == "notUtf8") return msg::kNotUtf8;
  return fault == "badHcl" ? msg::kBadHcl(wholeIn(file, "line").value_or(1)) : Text(fault);
}

FileNote closeReading(const Json& file, FileReading& reading, Imported& imported) {
  imported.hasAmbiguousDates = imported.hasAmbiguousDates || reading.imported.hasAmbiguousDates;
  imported.hasPlan = imported.hasPlan || reading.imported.hasPlan;
  imported.settable.merge(reading.imported.settable);
  const bool inFolder = member(file, "inFolder") == true;
  if (reading.problem) {
    // A bad answer spoils its file, and must still have its field to be mended in.
    for (const OpenQuestion& question : reading.imported.questions) imported.ask(question);
    for (const OpenQuestion& question : reading.everAsked) imported.ask(question);
    return {reading.name, reading.problem->told(), false, reading.isStray && inFolder, isBroken(file, reading)};
  }
  reading.imported.hasZonelessTimes = reading.clock.wasNeeded();
  for (RecordedSeries& series : reading.imported.series) series.file = reading.baseName();
  imported.absorb(std::move(reading.imported));
  return {reading.name, sentences({listed(reading.held), sentences(reading.declined)})};
}

Imported readFiles(const Json& files, const ImportOptions& options) {
  Imported imported;
  for (const Json& file : files) imported.files.push_back({textIn(file, "name")});
  for (std::size_t i = 0; files.is_array() && i < files.size(); ++i) {
    if (isTerraformFile(files[i])) continue;
    FileReading reading(options, textIn(files[i], "name"), i);
    reading.places = &member(files[i], "places");
    readFile(files[i], reading);
    imported.files[i] = closeReading(files[i], reading, imported);
  }
  readTerraformProject(files, options, imported);
  if (std::ranges::count_if(imported.files, &FileNote::used) > 1) imported.saved.reset();
  imported.settle();
  return imported;
}

}  // namespace scalecalc
