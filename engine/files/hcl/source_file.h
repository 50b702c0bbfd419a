#pragma once

#include <string>
#include <vector>

#include "engine/base/units.h"

namespace scalecalc::hcl {

// Syntax and values point into it, so it must outlive them and stay where it is.
class SourceFile {
 public:
  SourceFile(std::string name, std::string content) : path(std::move(name)), text(std::move(content)) {}
  SourceFile(const SourceFile&) = delete;

  Count lineAt(std::size_t offset) const;

  const std::string path;
  const std::string text;
  bool isBuiltIn = false;  // It is scalecalc's own account of a registry module, so no user can be sent to it.

 private:
  mutable std::vector<std::size_t> lineStarts_;  // Few files are ever asked for a line.
};

// Some bytes of a file.
struct Span {
  const SourceFile* file = nullptr;
  std::uint32_t from = 0;
  std::uint32_t to = 0;

  bool isUsers() const { return file != nullptr && !file->isBuiltIn; }
  Count line() const { return file->lineAt(from); }
  std::string_view text() const { return std::string_view(file->text).substr(from, to - from); }
  // main.tf:12
  std::string said() const { return file->path + ":" + std::to_string(line()); }
};

}  // namespace scalecalc::hcl
