#include "engine/files/read/given_files.h"

#include <algorithm>

#include "engine/base/input/typed.h"

namespace scalecalc {

std::string normalPath(std::string_view path) {
  std::string slashed(path);
  std::ranges::replace(slashed, '\\', '/');
  const std::vector<std::string_view> steps = splitAt(slashed, '/');
  std::vector<std::string_view> kept;
  for (const std::string_view step : steps) {
    if (step == ".." && !kept.empty() && kept.back() != "..")
      kept.pop_back();
    else if (!step.empty() && step != ".")
      kept.push_back(step);
  }
  std::string normal = slashed.starts_with('/') ? "/" : "";
  for (const std::string_view step : kept) normal.append(step).push_back('/');
  if (!kept.empty() && !slashed.ends_with('/')) normal.pop_back();
  return normal;
}

std::string folderOf(std::string_view path) { return normalPath(path.substr(0, path.find_last_of("/\\") + 1)); }

std::string_view baseNameOf(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

std::optional<std::string> parentOf(const std::string& folder) {
  if (folder.empty()) return std::nullopt;
  const std::string_view withoutSlash = std::string_view(folder).substr(0, folder.size() - 1);
  return folder.substr(0, withoutSlash.rfind('/') + 1);
}

GivenFiles::GivenFiles(const Json& files, const Attachments& attachments) {
  for (std::size_t i = 0; files.is_array() && i < files.size(); ++i) {
    const std::string name = textIn(files[i], "name");
    files_.push_back({.json = &files[i],
                      .index = i,
                      .name = name,
                      .path = normalPath(name),
                      .isNamed = member(files[i], "inFolder") != true,
                      .isSupport = member(files[i], "isSupport") == true,
                      .attachments = &attachments});
    byPath_.emplace(files_.back().path, i);
  }
}

const GivenFile* GivenFiles::find(std::string_view path) const {
  const auto found = byPath_.find(normalPath(path));
  return found != byPath_.end() ? &files_[found->second] : nullptr;
}

std::optional<std::string> GivenFile::text() const {
  const Json& kept = member(*json, "text");
  if (kept.is_number_unsigned() && *attachments) return (*attachments)(kept.get<std::size_t>());
  return kept.is_string() ? std::optional(scalarText(kept)) : std::nullopt;
}

}  // namespace scalecalc
