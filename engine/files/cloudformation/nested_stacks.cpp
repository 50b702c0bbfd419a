#include <algorithm>

#include "engine/files/cloudformation/template.h"

namespace scalecalc {
namespace {

// The CDK uploads a nested template under its hash, and lists the file for each hash beside the parent.
const GivenFile* assetOf(const std::string& hash, const GivenFile& parent, const GivenFiles& files) {
  const std::string folder = folderOf(parent.path);
  for (const GivenFile& file : files.all()) {
    if (!file.path.ends_with(".assets.json") || folderOf(file.path) != folder) continue;
    const Json assets = parseJson(file.text().value_or("")).value_or(Json());
    const std::string path = textIn(member(member(member(assets, "files"), hash), "source"), "path");
    if (!path.empty()) return files.find(folder + path);
  }
  return nullptr;
}

// An address in S3 ends with the name that the file has in the repository. The nearest of that name is taken, if one
// is.
const GivenFile* nearestNamed(std::string_view name, const GivenFile& parent, const GivenFiles& files) {
  const GivenFile* nearest = nullptr;
  std::ptrdiff_t bestShared = -1;
  for (const GivenFile& file : files.all()) {
    if (baseNameOf(file.path) != name || &file == &parent) continue;
    const auto shared = std::count(file.path.begin(), std::ranges::mismatch(file.path, parent.path).in1, '/');
    if (shared >= bestShared) nearest = shared > bestShared ? &file : nullptr;
    bestShared = std::max(bestShared, shared);
  }
  return nearest;
}

// The last piece of text in an Fn::Sub or an Fn::Join.
std::string endOf(const Json& address) {
  if (!address.is_structured() || address.empty()) return scalarText(address);
  return endOf(member(address, "Fn::Sub").is_array() ? itemOf(address.front(), 0) : address.back());
}

}  // namespace

bool isNestedStack(const Json& resource) {
  const std::string type = textIn(resource, "Type");
  return type == "AWS::CloudFormation::Stack" || type == "AWS::Serverless::Application";
}

const GivenFile* nestedFileOf(const Json& resource, const GivenFile& parent, const GivenFiles& files) {
  const Json& properties = member(resource, "Properties");
  const std::string address = endOf(member(properties, properties.contains("Location") ? "Location" : "TemplateURL"));
  for (const std::string& path : {textIn(member(resource, "Metadata"), "aws:asset:path"), address}) {
    if (const GivenFile* file = path.empty() ? nullptr : files.find(folderOf(parent.path) + path)) return file;
  }
  const std::string_view name = baseNameOf(address);
  const GivenFile* named = nearestNamed(name, parent, files);
  return named != nullptr ? named : assetOf(std::string(name.substr(0, name.find('.'))), parent, files);
}

}  // namespace scalecalc
