#pragma once

#include "engine/files/hcl/evaluation.h"
#include "engine/files/read/record.h"
#include "engine/files/terraform/folders.h"

namespace scalecalc {

// What all the expressions of one root share, in one environment.
struct Evaluation {
  FileReading& reading;
  const GivenFiles& files;
  TerraformFolders& folders;
  hcl::Budget budget;
  std::set<const GivenFile*> filesRead;
  std::set<std::string> defaultsUsed;  // The root's variables whose defaults what is being evaluated has rested on.
};

// Values that are worked out when they are first asked for, and only then.
class Memory {
 public:
  hcl::Value recall(const std::string& key, Evaluation& evaluation, const std::function<hcl::Value()>& work);

 private:
  struct Kept {
    std::optional<hcl::Value> value;
    std::set<std::string> defaultsUsed;
  };
  std::map<std::string, Kept> kept_;
};

// All of a scope that Terraform and Terragrunt have in common. It reads only files that were given.
class FileScope : public hcl::Scope {
 public:
  // A relative path starts from `workingFolder`.
  FileScope(Evaluation& evaluation, std::string workingFolder)
      : evaluation_(evaluation), workingFolder_(std::move(workingFolder)) {}

  hcl::Value given(const std::string& subject, hcl::Unknown::Reason reason) override;
  std::optional<hcl::Value> call(const std::string& function, std::span<const hcl::Value> arguments) override;
  void noteChoices(const hcl::Unknown& key, const hcl::Value::Entries& among) override;
  void noteCutFrom(const hcl::Value& whole, const hcl::Value& part) override;
  hcl::Value aside(const std::function<hcl::Value()>& work) override;
  hcl::Budget& budget() override { return evaluation_.budget; }

  Evaluation& evaluation() const { return evaluation_; }

  // Where the files lie on the user's machine is not known, so an absolute path starts with a mark in its place.
  static hcl::Value absolutePath(std::string path);
  std::string pathFrom(const std::string& written) const;

 private:
  hcl::Value withFile(const std::string& function, const std::string& written, std::span<const hcl::Value> more);
  hcl::Value filledTemplate(const GivenFile& file, const std::string& text, const hcl::Value& variables);
  hcl::Value filesMatching(const std::string& folder, const std::string& pattern);

  Evaluation& evaluation_;
  std::string workingFolder_;
};

// The value as the readers of resources take it, with each unknown part `unresolved`.
Json recordJsonOf(const hcl::Value& value);

}  // namespace scalecalc
