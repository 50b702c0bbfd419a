#pragma once

#include <map>

#include "engine/base/request.h"

namespace scalecalc {

// With forward slashes, and without "." or ".." as far as they can be worked out. A folder's ends with a slash, or is
// empty.
std::string normalPath(std::string_view path);
std::string folderOf(std::string_view path);
std::string_view baseNameOf(std::string_view path);
// Of a folder. Nothing at the top of what its path shows.
std::optional<std::string> parentOf(const std::string& folder);

// One file, as shell/library/replay.ts hands it over.
struct GivenFile {
  const Json* json;
  std::size_t index;
  std::string name;  // As the user gave it.
  std::string path;
  bool isNamed;  // Otherwise it was found in a folder, and may well be about something else.
  // It lies outside the given paths, and is here only because something within them refers to it.
  bool isSupport;
  const Attachments* attachments;

  // Nothing for one that is too large to have been kept as text.
  std::optional<std::string> text() const;

  // What sort of scaling its text speaks of, if any: "settings", "template", "cdk", "pulumi" or "copilot".
  std::string speaksOf() const { return textIn(*json, "speaksOf"); }
};

class GivenFiles {
 public:
  GivenFiles(const Json& files, const Attachments& attachments);

  const std::vector<GivenFile>& all() const { return files_; }
  // Null if there is none.
  const GivenFile* find(std::string_view path) const;

 private:
  std::vector<GivenFile> files_;
  std::map<std::string, std::size_t, std::less<>> byPath_;
};

}  // namespace scalecalc
