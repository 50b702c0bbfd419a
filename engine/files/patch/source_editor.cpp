#include "engine/files/patch/source_editor.h"

#include "engine/words/catalog/patch.h"

namespace scalecalc {
namespace {

std::string placeOf(const SourceLine& line) { return Place{.file = line.file, .line = line.line}.source(); }

}  // namespace

std::unexpected<Text> SourceEditor::cannotEdit(const SourceLine& line) {
  return std::unexpected(msg::kCannotEditThere(placeOf(line)));
}

std::expected<std::string, Text> SourceEditor::textAt(const SourceLine& line) const {
  const GivenFile* file = files_.find(line.file);
  const auto text = file != nullptr ? file->text() : std::nullopt;
  if (!text || line.bytes.width() <= 0 || line.bytes.high > std::ssize(*text))
    return std::unexpected(msg::kSetElsewhere(placeOf(line)));
  if (file->isSupport) return std::unexpected(msg::kOutsidePaths(placeOf(line)));
  if (member(*file->json, "isLinked") == true) return std::unexpected(msg::kLinkedFile(line.file));
  if (member(*file->json, "isTranscoded") == true) return std::unexpected(msg::kNotPlainUtf8(line.file));
  return *text;
}

void SourceEditor::replace(const std::string& file, std::size_t from, std::size_t to, std::string text) {
  edits.insert({.file = file, .from = from, .to = to, .order = edits.size(), .text = std::move(text)});
}

SourceEditor::Done SourceEditor::replaceLiteral(const SourceLine& line, const MemberChange& change) {
  const auto text = textAt(line);
  if (!text) return std::unexpected(text.error());
  const std::string written = text->substr(line.bytes.low, line.bytes.width());
  const bool hasQuotes = written.size() >= 2 && (written.front() == '"' || written.front() == '\'');
  const std::string inner = hasQuotes ? written.substr(1, written.size() - 2) : written;
  const Json literal = change.before.is_string() ? Json(inner) : parseJson(inner).value_or(Json());
  // A literal may have more digits than are kept of it.
  const bool isSameNumber =
      literal.is_number() && change.before.is_number() && amountOf(literal) == amountOf(change.before);
  if (literal != change.before && !isSameNumber) return std::unexpected(msg::kIsComputed(placeOf(line)));

  const std::string quote = hasQuotes ? written.substr(0, 1) : "";
  replace(line.file, line.bytes.low, line.bytes.high,
          change.after.is_string() ? quoted(scalarText(change.after)) : quote + printJson(change.after) + quote);
  return {};
}

SourceEditor::Done SourceEditor::change(const WrittenResource& resource, const MemberChange& change) {
  if (resource.lines.empty()) return std::unexpected(msg::kSetElsewhere(resource.place.file));
  const SourceLine& own = resource.lines.front();
  if (change.after.is_null()) return remove(own, change);
  if (change.before.is_structured()) return cannotEdit(own);
  // Terraform sends a value of its own for some members that are left out, which then have no line.
  const SourceLine* line =
      change.before.is_null() ? nullptr : resource.lineOf(change.member(), change.before, change.likeBefore);
  return line != nullptr ? replaceLiteral(*line, change) : insert(own, change);
}

}  // namespace scalecalc
