#pragma once

#include "engine/files/patch/text_edits.h"
#include "engine/files/read/given_files.h"
#include "engine/files/settings/configured_service.h"

namespace scalecalc {

// In a resource that is added, these stand where it names its own service or group.
inline constexpr std::string_view kOwnCluster = "FILL_IN_OWN_CLUSTER";
inline constexpr std::string_view kOwnName = "FILL_IN_OWN_NAME";

// Makes the edits for one service, in the language of its source. Each step says why if it cannot be made.
class SourceEditor {
 public:
  using Done = std::expected<void, Text>;

  SourceEditor(const GivenFiles& files, const ConfiguredService& service) : files_(files), service_(service) {}
  virtual ~SourceEditor() = default;

  Done change(const WrittenResource& resource, const MemberChange& change);
  virtual Done add(const std::vector<Resource>& resources) = 0;
  // Stops a deployment from putting the count back. `resource` is the line of the ECS service or the group.
  virtual Done keepCount(const SourceLine& resource) = 0;

  TextEdits edits;

 protected:
  // Of a member that the resource does not have, and of one that it is to lose.
  virtual Done insert(const SourceLine& resource, const MemberChange& change) = 0;
  virtual Done remove(const SourceLine& resource, const MemberChange& change) = 0;
  virtual std::string quoted(const std::string& words) const = 0;

  // Of the file that the line is in, if a patch may change those bytes.
  std::expected<std::string, Text> textAt(const SourceLine& line) const;
  void replace(const std::string& file, std::size_t from, std::size_t to, std::string text);
  const SourceLine& ownerLine() const { return service_.writtenAs(service_.settings.ownerKind())->lines.front(); }
  static std::unexpected<Text> cannotEdit(const SourceLine& line);

  const GivenFiles& files() const { return files_; }
  const ConfiguredService& service() const { return service_; }

 private:
  Done replaceLiteral(const SourceLine& line, const MemberChange& change);

  const GivenFiles& files_;
  const ConfiguredService& service_;
};

std::unique_ptr<SourceEditor> terraformEditorOf(const GivenFiles& files, const ConfiguredService& service);
std::unique_ptr<SourceEditor> templateEditorOf(const GivenFiles& files, const ConfiguredService& service);

}  // namespace scalecalc
