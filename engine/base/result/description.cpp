#include "engine/base/result/description.h"

namespace scalecalc {
namespace {

constexpr std::string_view kOrNull = " | null";

std::string withoutNull(std::string type) {
  if (type.ends_with(kOrNull)) type.resize(type.size() - kOrNull.size());
  return type;
}

// The members of an object's type, as they would stand in another's. If it may be null, each may be absent.
std::string membersOf(const std::string& type) {
  const std::string object = withoutNull(type);
  std::string members = object.substr(2, object.size() - 3);
  int depth = 0;
  for (std::size_t at = 0; object != type && at < members.size(); ++at) {
    if (members.compare(at, 3, "/**") == 0) at = members.find("*/", at);
    depth += static_cast<int>(members[at] == '{') - static_cast<int>(members[at] == '}');
    if (depth == 0 && members[at] == ':' && members[at - 1] != '?') members.insert(at++, "?");
  }
  return members;
}

}  // namespace

std::string Entries::membersType(Declarations& declarations) const {
  std::string members;
  for (const Entry& entry : entries_) {
    const std::string type = entry.type(declarations);
    if (!entry.about.empty()) members += "/** " + std::string(entry.about) + " */\n";
    if (entry.key.empty())
      members += membersOf(type);
    else
      members += std::string(entry.key) + (entry.isLeftOutIfNull ? "?: " + withoutNull(type) : ": " + type) + ";\n";
  }
  return "{\n" + members + "}";
}

std::string Entries::type(Declarations& declarations) const {
  if (name_.empty()) return membersType(declarations);
  std::string name(name_);
  if (!declarations.contains(name)) declarations[name] = "export interface " + name + " " + membersType(declarations);
  return name;
}

Json Entries::writeFrom(const void* whole, const Writing& writing) const {
  Json json = Json::object();
  for (const Entry& entry : entries_) {
    Json value = entry.write(whole, writing);
    if (!entry.key.empty() && !(entry.isLeftOutIfNull && value.is_null()))
      put(json, entry.key, std::move(value));
    else if (entry.key.empty() && value.is_object())
      json.update(value);
  }
  return json;
}

void Entries::readInto(void* whole, const Json& json) const {
  for (const Entry& entry : entries_) {
    if (entry.read) entry.read(whole, member(json, entry.key));
  }
}

}  // namespace scalecalc
