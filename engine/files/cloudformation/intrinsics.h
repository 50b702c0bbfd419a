#pragma once

#include "engine/files/read/record.h"

namespace scalecalc {

// Works out CloudFormation's functions as far as the template allows. What depends on a deployment becomes
// `unresolved`, and a reference to a resource is marked by its logical id.
class Intrinsics {
 public:
  explicit Intrinsics(const Record& file) : template_(file.json()), reading_(file.reading()) {}

  Json resolved(const Json& value, int depth = 0);
  // True, false, or unresolved.
  Json holds(const Json& condition, int depth = 0);

 private:
  Json call(const std::string& function, const Json& argument, int depth);
  Json reference(const std::string& name, int depth);
  Json parameter(const std::string& name);
  // Resolves what a condition or a mapping goes by.
  Json deciding(const Json& value, int depth);
  Json attribute(const std::string& id, const std::string& name, int depth);
  Json substituted(const Json& argument, int depth);
  // Conditions may refer to each other in a ring, or so often that they would never finish.
  bool exhausted(int depth) { return depth > 100 || ++steps_ > 5'000'000; }

  const Json& template_;
  FileReading& reading_;
  int steps_ = 0;
  bool deciding_ = false;
};

}  // namespace scalecalc
