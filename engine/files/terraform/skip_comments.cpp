#include "engine/files/terraform/skip_comments.h"

#include "engine/base/input/typed.h"

namespace scalecalc {
namespace {

std::size_t startOfLineAt(std::string_view text, std::size_t offset) {
  return offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
}

bool isCommentLine(std::string_view line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
  return line.starts_with('#') || line.starts_with("//") || line.starts_with("/*") || line.starts_with('*');
}

std::string_view takeAny(std::string_view& text, std::string_view letters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(letters));
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

std::vector<std::string> rulesSkippedAt(const hcl::Span& block) {
  constexpr std::string_view kMark = "scalecalc:";
  constexpr std::string_view kLettersOfRule = "abcdefghijklmnopqrstuvwxyz-";
  const std::string_view whole = block.file->text;
  std::size_t start = startOfLineAt(whole, block.from);
  while (start > 0 && isCommentLine(whole.substr(startOfLineAt(whole, start - 1))))
    start = startOfLineAt(whole, start - 1);
  const std::string_view written = whole.substr(start, whole.find('\n', block.to) - start);

  std::vector<std::string> rules;
  for (const std::string_view line : splitAt(written, '\n')) {
    if (!line.contains(':')) continue;
    const std::string plain = plainText(line);
    if (!plain.contains(kMark)) continue;
    std::string_view rest = std::string_view(plain).substr(plain.find(kMark) + kMark.size());
    takeAny(rest, " ");
    const std::string_view verb = takeAny(rest, kLettersOfRule);
    if (verb != "skip" && verb != "ignore") continue;
    takeAny(rest, " =:");
    do {
      rules.emplace_back(takeAny(rest, kLettersOfRule));
    } while (takeAny(rest, " ,").contains(','));
  }
  return rules;
}

std::vector<std::string> rulesSkippedAtValue(const hcl::Span& value) {
  const std::string_view whole = value.file->text;
  const bool holdsVariables = value.file->path.contains(".tfvars") || value.file->path.ends_with(".hcl");
  if (!holdsVariables || !whole.contains("scalecalc:")) return {};
  std::vector<std::string> rules;
  const auto addThoseAt = [&](std::size_t offset) {
    const auto at = static_cast<std::uint32_t>(offset);
    std::ranges::move(rulesSkippedAt({.file = value.file, .from = at, .to = at}), std::back_inserter(rules));
  };

  // What holds a line is the nearest above it that is indented less.
  std::size_t depth = whole.size();
  for (std::size_t start = startOfLineAt(whole, value.from); depth > 0; start = startOfLineAt(whole, start - 1)) {
    const std::size_t first = std::min(whole.find_first_not_of(" \t", start), whole.size() - 1);
    const bool isBlank = whole[first] == '\n' || whole[first] == '\r';
    if (first - start < depth && !isBlank && !isCommentLine(whole.substr(start))) {
      depth = first - start;
      addThoseAt(start);
    }
    if (start == 0) break;
  }
  for (std::size_t start = 0; start < whole.size() && isCommentLine(whole.substr(start));
       start = std::min(whole.find('\n', start), whole.size()) + 1)
    addThoseAt(start);
  return rules;
}

}  // namespace scalecalc
