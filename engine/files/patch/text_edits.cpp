#include "engine/files/patch/text_edits.h"

#include <algorithm>
#include <span>
#include <vector>

#include "engine/files/read/given_files.h"

namespace scalecalc {
namespace {

using Lines = std::vector<std::string_view>;

// Each with its ending.
Lines linesOf(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

std::size_t nextLineAt(std::string_view text, std::size_t offset) {
  return std::min(std::min(text.find('\n', offset), text.size()) + 1, text.size());
}

std::string editedPart(std::string_view text, std::size_t from, std::size_t to, std::span<const TextEdit> edits) {
  const bool endsLinesWithReturn = text.contains("\r\n");
  std::string result;
  for (const TextEdit& edit : edits) {
    result += text.substr(from, edit.from - from);
    for (const char letter : edit.text)
      result += letter == '\n' && endsLinesWithReturn ? "\r\n" : std::string(1, letter);
    from = edit.to;
  }
  return result.append(text.substr(from, to - from));
}

std::vector<TextEdit> editsOf(const std::string& file, const TextEdits& edits) {
  std::vector<TextEdit> own;
  for (auto each = edits.lower_bound({.file = file}); each != edits.end() && each->file == file; ++each)
    own.push_back(*each);
  return own;
}

std::string markedLines(char mark, std::span<const std::string_view> lines) {
  std::string text;
  for (const std::string_view line : lines) {
    text.append(1, mark).append(line);
    if (!line.ends_with('\n')) text += "\n\\ No newline at end of file\n";
  }
  return text;
}

// The lines of a hunk. Those that the two versions begin and end with alike are context.
std::string comparedLines(std::span<const std::string_view> before, std::span<const std::string_view> after) {
  // Git takes a hunk that ends in no context for the end of the file.
  const bool endAlike = !before.empty() && !after.empty() && before.back() == after.back();
  const std::size_t head = std::min<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin(),
                                                 std::min(before.size(), after.size()) - (endAlike ? 1 : 0));
  std::size_t tail = 0;
  while (head + tail < std::min(before.size(), after.size()) &&
         before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
    ++tail;
  return markedLines(' ', before.first(head)) + markedLines('-', before.subspan(head, before.size() - head - tail)) +
         markedLines('+', after.subspan(head, after.size() - head - tail)) + markedLines(' ', before.last(tail));
}

// Git takes a name with odd characters between quotes, as C spells it.
std::string nameInDiff(const std::string& name) {
  std::string quoted;
  for (const char letter : name) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < ' ' || code == 0x7F || letter == '"' || letter == '\\')
      quoted += {'\\', static_cast<char>('0' + code / 64), static_cast<char>('0' + code / 8 % 8),
                 static_cast<char>('0' + code % 8)};
    else
      quoted += letter;
  }
  if (quoted != name) return "\"" + quoted + "\"";
  return name.contains(' ') ? name + "\t" : name;
}

}  // namespace

std::size_t lineStartAt(std::string_view text, std::size_t offset) {
  return offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
}

std::size_t lineEndAt(std::string_view text, std::size_t offset) {
  return std::min(text.find_first_of("\r\n", offset), text.size());
}

std::string indentAt(std::string_view text, std::size_t offset) {
  const std::string_view line = text.substr(lineStartAt(text, offset));
  return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

Count lineNumberAt(std::string_view text, std::size_t offset) {
  return std::ranges::count(text.substr(0, offset), '\n') + 1;
}

bool overlap(const TextEdits& edits) {
  return std::ranges::adjacent_find(edits, [](const TextEdit& one, const TextEdit& next) {
           return one.file == next.file && next.from < one.to;
         }) != edits.end();
}

std::string edited(const std::string& file, const std::string& text, const TextEdits& edits) {
  return editedPart(text, 0, text.size(), editsOf(file, edits));
}

std::string unifiedDiff(const std::string& file, const std::string& text, const TextEdits& edits,
                        const std::string& shownPath) {
  const std::vector<TextEdit> own = editsOf(file, edits);
  const auto startOf = [&](const TextEdit& edit) {
    return lineStartAt(text, std::max<std::size_t>(lineStartAt(text, edit.from), 1) - 1);
  };
  const auto endOf = [&](const TextEdit& edit) {
    const bool takesWholeLines = edit.to > edit.from && text[edit.to - 1] == '\n';
    return nextLineAt(text, takesWholeLines ? edit.to : nextLineAt(text, edit.to));
  };

  std::string diff =
      "--- " + nameInDiff("a/" + normalPath(shownPath)) + "\n+++ " + nameInDiff("b/" + normalPath(shownPath)) + "\n";
  Count linesAdded = 0;
  for (auto first = own.begin(), next = first; first != own.end(); first = next) {
    const std::size_t from = startOf(*first);
    std::size_t to = from + 1;
    for (; next != own.end() && startOf(*next) < to; ++next) to = endOf(*next);

    const std::string changed = editedPart(text, from, to, {first, next});
    const Lines before = linesOf(std::string_view(text).substr(from, to - from));
    const Lines after = linesOf(changed);
    const Count line = lineNumberAt(text, from);
    diff += "@@ -" + std::to_string(line) + "," + std::to_string(before.size()) + " +" +
            std::to_string(line + linesAdded) + "," + std::to_string(after.size()) + " @@\n" +
            comparedLines(before, after);
    linesAdded += std::ssize(after) - std::ssize(before);
  }
  return diff;
}

}  // namespace scalecalc
