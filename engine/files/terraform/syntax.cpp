#include "engine/files/terraform/syntax.h"

#include <algorithm>

#include "engine/base/input/typed.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

std::string nameOfDeclaration(const HclBlock& block) {
  if (block.type == "resource" && block.labels.size() == 2) return block.labels[0] + "." + block.labels[1];
  if (block.labels.size() != 1) return {};
  if (block.type == "variable") return "var." + block.labels[0];
  return block.type == "module" || block.type == "output" || block.type == "local" ? block.type + "." + block.labels[0]
                                                                                   : "";
}

void layOver(HclBlock& base, const HclBlock& over) {
  std::erase_if(base.attributes, [&](const HclAttribute& each) { return over.attribute(each.name) != nullptr; });
  std::erase_if(base.blocks,
                [&](const HclBlock& each) { return std::ranges::contains(over.blocks, each.type, &HclBlock::type); });
  base.attributes.insert(base.attributes.end(), over.attributes.begin(), over.attributes.end());
  base.blocks.insert(base.blocks.end(), over.blocks.begin(), over.blocks.end());
}

}  // namespace

const HclAttribute* HclBlock::attribute(std::string_view name) const {
  const auto found = std::ranges::find(attributes, name, &HclAttribute::name);
  return found != attributes.end() ? &*found : nullptr;
}

HclBlock bodyOf(const Json& parsed, const std::string& file) {
  const auto placeOf = [&](const Json& node) { return HclPlace{file, wholeIn(node, "line").value_or(1)}; };
  HclBlock block{textIn(parsed, "type"), {}, placeOf(parsed)};
  for (const Json& label : member(parsed, "labels")) block.labels.push_back(scalarText(label));
  for (const Json& each : member(parsed, "attributes"))
    block.attributes.push_back({textIn(each, "name"), &member(each, "value"), placeOf(each)});
  for (const Json& each : member(parsed, "blocks")) block.blocks.push_back(bodyOf(each, file));
  for (const Json& rule : member(parsed, "skips")) block.skips.push_back(scalarText(rule));
  return block;
}

void TerraformFolder::add(HclBlock body, bool overrides) {
  std::vector<HclBlock> locals;
  for (const HclBlock& block : body.blocks) {
    if (block.type == "provider" && block.labels == std::vector<std::string>{"aws"}) awsProviders.push_back(block);
    if (block.type != "locals") continue;
    for (const HclAttribute& local : block.attributes)
      locals.push_back({"local", {local.name}, local.place, {{"value", local.expression, local.place}}});
  }
  body.blocks.insert(body.blocks.end(), locals.begin(), locals.end());
  for (const HclBlock& block : body.blocks) {
    const std::string name = nameOfDeclaration(block);
    if (name.empty()) continue;
    const auto [known, fresh] = declarations.try_emplace(name, block);
    if (!fresh && overrides) layOver(known->second, block);
    if (!fresh && !overrides && !problem)
      problem = {name, msg::kDeclaredTwice(known->second.place.said(), block.place.said())};
  }
}

const HclBlock* TerraformFolder::find(const std::string& name) const {
  const auto found = declarations.find(name);
  return found != declarations.end() ? &found->second : nullptr;
}

std::string folderOf(std::string_view file) {
  std::string path(file);
  std::ranges::replace(path, '\\', '/');
  std::vector<std::string_view> steps = splitAt(path, '/');
  steps.pop_back();
  std::vector<std::string_view> kept;
  for (const std::string_view step : steps) {
    if (step == ".." && !kept.empty() && kept.back() != "..")
      kept.pop_back();
    else if (!step.empty() && step != ".")
      kept.push_back(step);
  }
  std::string folder = path.starts_with('/') ? "/" : "";
  for (const std::string_view step : kept) folder.append(step).push_back('/');
  return folder;
}

std::string sourceOf(const HclBlock& call) {
  const HclAttribute* source = call.attribute("source");
  return source != nullptr && source->expression->is_string() ? scalarText(*source->expression) : "";
}

std::optional<std::string> localFolderOf(const HclBlock& call, const TerraformFolder& caller) {
  const std::string source = sourceOf(call);
  const bool local = source.starts_with("./") || source.starts_with("../") || source == ".." || source == ".";
  return local ? std::optional(folderOf(caller.path + source + "/")) : std::nullopt;
}

}  // namespace scalecalc
