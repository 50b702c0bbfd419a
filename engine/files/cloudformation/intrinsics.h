#pragma once

#include "engine/files/read/record.h"

namespace scalecalc {

// A template as it is deployed: on its own, or nested in another.
struct Stack {
  const Json* json;
  const GivenFile* file;
  const Stack* parent = nullptr;
  std::string prefix;  // The logical ids that lead to it, each with a dot.
  Json passed;         // Its parameters, from the parent.
};

// A part of a template or of a file of parameters.
struct WrittenValue {
  const Json* json;
  const GivenFile* file;  // Null for a value that is in no file.
  std::string path;       // As `spanOf` takes it.

  WrittenValue operator[](const std::string& key) const { return {&member(*json, key), file, path + "/" + key}; }
  WrittenValue item(std::size_t index) const {
    return {&itemOf(*json, index), file, path + "/" + std::to_string(index)};
  }
};

// Works out CloudFormation's functions as far as the template allows. What depends on a deployment becomes
// `unresolved`, and a reference to a resource is marked by its logical id.
class Intrinsics {
 public:
  Intrinsics(const Stack& stack, FileReading& reading) : stack_(stack), template_(*stack.json), reading_(reading) {}

  Json resolved(const Json& value, int depth = 0);
  // True, false, or unresolved.
  Json holds(const Json& condition, int depth = 0);

  // Follows conditions, mappings and parameters to where the value is set.
  WrittenValue followed(const WrittenValue& written, int depth = 0);

  // The parameters whose defaults have decided a figure or a condition so far.
  std::set<std::string> defaultsUsed;

 private:
  Json call(const std::string& function, const Json& argument, int depth);
  Json reference(const std::string& name, int depth);
  Json parameter(const std::string& name);
  WrittenValue whereParameterIsSet(const std::string& name, int depth);
  Json ofDefault(const std::string& name, const Json& declared);
  Json mapped(const Json& keys);
  // Resolves what a condition or a mapping goes by.
  Json deciding(const Json& value, int depth);
  Json attribute(const std::string& id, const std::string& name, int depth);
  Json substituted(const Json& argument, int depth);
  // Conditions may refer to each other in a ring, or so often that they would never finish.
  bool exhausted(int depth) { return depth > 100 || ++steps_ > 5'000'000; }

  const Stack& stack_;
  const Json& template_;
  FileReading& reading_;
  int steps_ = 0;
  bool deciding_ = false;
};

}  // namespace scalecalc
