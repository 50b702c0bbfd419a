#include "engine/words/catalog/files.h"

#include "engine/base/text/fingerprint.h"
#include "engine/base/text/format.h"
#include "engine/files/cloudformation/templates.h"
#include "engine/files/output/output.h"
#include "engine/files/read/other_tools.h"
#include "engine/files/read/service_names.h"
#include "engine/files/terraform/project.h"
#include "engine/words/catalog/check.h"
#include "engine/words/catalog/load_test.h"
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
    FileReading& reading = value.reading();
    if (reading.options.takesPrediction) {
      reading.imported.prediction = value.json();
      reading.held.emplace_back(msg::kHeldPrediction);
    } else {
      reading.failAsStray(msg::kScenarioNotLog);
    }
    return true;
  }
  // The CDK's tree.json repeats its templates' properties, without saying what each belongs to.
  if (value.text("version").starts_with("tree-")) {
    value.reading().failAsStray(msg::kNoScalingIn);
    return true;
  }
  if (value.has(kSavedReplayKey)) {
    readSavedReplay(value);
    return true;
  }
  if (readCloudFormation(value) || readTerraform(value)) {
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
      const Record record(value, "", reading);
      if (value.is_object() && readDocumentOf(record)) continue;
      // Resources that are wrapped in another tool's syntax would be misread as AWS's own output.
      if (reading.file.speaksOf() == "template") return reading.fail("", msg::kNotAPlainTemplate);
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

bool holdsNoScaling(const FileReading& reading) {
  return reading.isStray && (!reading.declined.empty() || reading.problem->reason == msg::kNoScalingIn);
}

// A file that was named must be readable. A folder has files of all sorts, and one that cannot be read there matters
// only if it speaks of scaling.
FileNote noteOnFailure(const FileReading& reading, Imported& imported) {
  const GivenFile& file = reading.file;
  FileNote note{
      .name = reading.name, .read = reading.problem->told(), .used = false, .quiet = reading.isStray && !file.isNamed};
  if (reading.isUnread || holdsNoScaling(reading)) return note;
  note.broken = file.isNamed || reading.isPastLimit;
  if (!note.broken && reading.options.isReview() && !file.speaksOf().empty())
    imported.coverage.leaveUnread(
        {.message = msg::kLabelled(file.name, note.read),
         .fix = {msg::kMendOrExclude},
         .id = unread::kFile,
         .place = {.file = file.name,
                   .fingerprint = fingerprintOf(file.text().value_or(std::string(baseNameOf(file.path))))}});
  return note;
}

// A state that lies beside its source says what was last applied, which the source may since have changed or removed.
bool isStateOfSource(const GivenFile& file, const std::set<std::string>& sourceFolders) {
  const std::string folder = folderOf(file.path.substr(0, file.path.find("terraform.tfstate.d/")));
  return !file.isNamed && file.path.ends_with(".tfstate") && sourceFolders.contains(folder);
}

}  // namespace

Text faultOfFile(const Json& file) {
  const std::string fault = textIn(file, "fault");
  if (fault == "hclTooLarge") return msg::kHclTooLarge;
  if (fault == "unreadable") return msg::kFileUnreadable;
  if (fault == "folderUnreadable") return msg::kFolderUnreadable;
  if (fault == "linkedFolder") return msg::kLinkedFolder;
  if (fault == "notUtf8") return msg::kNotUtf8;
  return fault;
}

void explainLackOfServices(FileReading& reading) {
  const std::vector<Text> unread = reading.imported.coverage.cautions();
  reading.isUnread = !unread.empty();
  if (reading.isUnread) return reading.fail("", sentences(unread));
  reading.failAsStray(reading.declined.empty() ? Text(msg::kNoScalingIn) : sentences(reading.declined));
}

FileNote closeReading(FileReading& reading, Imported& imported) {
  imported.hasAmbiguousDates = imported.hasAmbiguousDates || reading.imported.hasAmbiguousDates;
  imported.hasPlan = imported.hasPlan || reading.imported.hasPlan;
  imported.settable.merge(reading.imported.settable);
  std::ranges::move(reading.imported.badValues, std::back_inserter(imported.badValues));
  if (reading.options.isReview() && reading.recordsDeclined > 0) imported.coverage.assume(msg::kOtherTargetsLeftAlone);
  if (reading.problem) {
    // A bad answer spoils its file, and must still have its field to be mended in.
    for (const OpenQuestion& question : reading.imported.questions) imported.ask(question);
    for (const OpenQuestion& question : reading.everAsked) imported.ask(question);
    if (reading.isUnread && reading.options.isReview()) imported.coverage.absorb(reading.imported.coverage);
    return noteOnFailure(reading, imported);
  }
  reading.imported.hasZonelessTimes = reading.clock.wasNeeded();
  for (RecordedSeries& series : reading.imported.series) series.file = reading.baseName();
  const bool hasUntiedParts = std::ranges::any_of(reading.imported.services, &RecordedService::isUntied);
  for (RecordedService& service : reading.imported.services) {
    if (!service.address.empty()) service.root = reading.root;
    if (hasUntiedParts) service.mayHaveMore = msg::kUntiedMayBeIts;
    if (reading.options.isReview()) service.environment = reading.environment.name;
    if (!service.address.empty()) std::ranges::move(foldersOf(reading.name), std::back_inserter(service.context));
  }
  imported.absorb(std::move(reading.imported));
  return {reading.name, sentences({listed(reading.held), sentences(reading.declined)})};
}

Imported readFiles(const Json& list, ImportOptions options) {
  const GivenFiles files(list, options.attachments);
  Imported imported;
  std::set<std::string> sourceFolders;
  for (const GivenFile& file : files.all()) {
    imported.files.push_back({.name = file.name, .read = msg::kNoScalingIn, .used = false, .quiet = !file.isNamed});
    if (isTerraformFile(file)) sourceFolders.insert(folderOf(file.path));
    imported.mayProtectTasks = imported.mayProtectTasks || member(*file.json, "protectsTasks") == true;
  }

  std::set<std::string> plannedFolders;
  for (const GivenFile& file : files.all()) {
    const bool isReadElsewhere = isTerraformFile(file) || isWholeTemplate(file) || isOfOtherTool(file) ||
                                 member(*file.json, "isOnlyText") == true;
    if (isReadElsewhere || isStateOfSource(file, sourceFolders)) continue;
    FileReading reading(options, file, imported.nextReading());
    readFile(*file.json, reading);
    if (reading.imported.hasPlan) plannedFolders.insert(folderOf(file.path));
    imported.files[file.index] = closeReading(reading, imported);
  }
  using enum ImportOptions::Purpose;
  if (options.purpose == ReviewUnlessHistory) options.purpose = imported.hasHistory() ? Replay : Review;
  readTemplates(files, options, imported);
  readTerraformProject(files, plannedFolders, options, imported);
  noteOtherTools(files, options, imported);

  if (std::ranges::count_if(imported.files, &FileNote::used) > 1) imported.saved.reset();
  imported.settle();
  return imported;
}

}  // namespace scalecalc
