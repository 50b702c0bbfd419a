#include <algorithm>

#include "engine/files/export/hcl_text.h"
#include "engine/files/hcl/syntax.h"
#include "engine/files/patch/source_editor.h"
#include "engine/words/catalog/patch.h"

namespace scalecalc {
namespace {

// A resource's block, with the file that its spans point into.
struct ParsedResource {
  std::unique_ptr<hcl::SourceFile> file;
  hcl::Block block;
};

// The block that holds the member. Null if it, or one around it, is dynamic or absent.
const hcl::Block* blockHolding(const MemberChange& change, const hcl::Block& resource) {
  const hcl::Block* block = &resource;
  for (const MemberChange::Step& step : std::span(change.path).first(change.path.size() - 1)) {
    if (step.member->is(ApiMember::Flattened)) continue;
    std::size_t toPass = step.index;
    const auto inner = std::ranges::find_if(block->blocks, [&](const hcl::Block& each) {
      return each.type == terraformNameOf(*step.member) && toPass-- == 0;
    });
    if (inner == block->blocks.end()) return nullptr;
    block = &*inner;
  }
  return block;
}

// How the resources that are added beside the target repeat as it does, and refer to it.
struct Repetition {
  std::string argument;  // "count = …" with its blank line, or empty.
  std::string index;     // "[count.index]", or empty.
};

Repetition repetitionLike(const hcl::Block& target, const std::string& address) {
  if (target.attribute("count") != nullptr) return {"  count = length(" + address + ")\n\n", "[count.index]"};
  if (target.attribute("for_each") != nullptr) return {"  for_each = " + address + "\n\n", "[each.key]"};
  return {};
}

class TerraformEditor : public SourceEditor {
 public:
  using SourceEditor::SourceEditor;

  Done add(const std::vector<Resource>& resources) override {
    const auto target = parsedAt(ownerLine());
    if (!target) return std::unexpected(target.error());
    const std::string address = target->block.labels[0] + "." + target->block.labels[1];
    const Repetition repetition = repetitionLike(target->block, address);
    owner_ = address + repetition.index;

    std::string hcl;
    std::string previous;
    for (const Resource& resource : resources) {
      const std::string type = terraformTypeOf(resource.kind, platform());
      const std::string label = freeLabelFor(type, resource.name);
      HclBody body = bodyOf(resource);
      const std::string added = (type + ".").append(label);
      if (resource.kind == Resource::Kind::Policy) addedPolicies_[resource.name] = added + repetition.index;
      // AWS refuses two updates of one service's scaling at once.
      if (resource.kind != Resource::Kind::Alarm) {
        if (!previous.empty()) body.attributes.emplace_back("depends_on", "[" + previous + "]");
        previous = added;
      }
      hcl.append("\n\nresource \"").append(type).append("\" \"").append(label).append("\" {\n");
      hcl.append(repetition.argument).append(body.written("  ")).append("}");
    }
    const std::size_t end = lineEndAt(target->file->text, target->block.span.to);
    replace(target->file->path, end, end, hcl);
    return {};
  }

  Done keepCount(const SourceLine& resource) override {
    const auto parsed = parsedAt(resource);
    if (!parsed) return std::unexpected(parsed.error());
    const std::string count = traitsOf(platform()).hasScalableTarget ? "desired_count" : "desired_capacity";
    const HclBody ignoring{.attributes = {{"ignore_changes", "[" + count + "]"}}, .blockName = "lifecycle"};
    const auto lifecycle = std::ranges::find(parsed->block.blocks, "lifecycle", &hcl::Block::type);
    if (lifecycle == parsed->block.blocks.end()) return append(resource, parsed->block, {.blocks = {ignoring}});
    const hcl::Attribute* ignored = lifecycle->attribute("ignore_changes");
    if (ignored == nullptr) return append(resource, *lifecycle, ignoring);
    if (ignored->value.kind != hcl::Expression::Kind::Tuple) return cannotEdit(resource);

    // It goes first, where no comma or comment of the others is in the way.
    const std::string& text = parsed->file->text;
    const std::size_t open = ignored->value.span.from + 1;
    const auto& items = ignored->value.parts;
    const bool hasLineForEach = !items.empty() && lineStartAt(text, items.front().span.from) > open;
    if (hasLineForEach)
      replace(resource.file, lineEndAt(text, open), lineEndAt(text, open),
              "\n" + indentAt(text, items.front().span.from) + count + ",");
    else
      replace(resource.file, open, open, count + (items.empty() ? "" : ", "));
    return {};
  }

 private:
  Platform platform() const { return service().settings.platform; }

  std::string quoted(const std::string& words) const override { return hclValue(words); }

  std::expected<ParsedResource, Text> parsedAt(const SourceLine& line) const {
    auto text = textAt(line);
    if (!text) return std::unexpected(text.error());
    auto file = std::make_unique<hcl::SourceFile>(line.file, std::move(*text));
    for (hcl::Block& block : hcl::parseNative(*file).value_or(hcl::Block()).blocks) {
      if (block.span.from == line.bytes.low && block.labels.size() == 2)
        return ParsedResource{std::move(file), std::move(block)};
    }
    return cannotEdit(line);
  }

  // After a blank line, so that the lines above stay aligned as they are.
  Done append(const SourceLine& resource, const hcl::Block& block, const HclBody& body) {
    const std::string& text = block.span.file->text;
    const std::size_t close = block.span.to - 1;
    const std::size_t lineStart = lineStartAt(text, close);
    const std::string indent = indentAt(text, close);
    if (lineStart + indent.size() != close) return cannotEdit(resource);
    const bool followsBlankLine = text.find_last_not_of(" \t\r\n", lineStart) < lineStartAt(text, lineStart - 1);
    const bool isEmpty = block.attributes.empty() && block.blocks.empty();
    replace(resource.file, lineStart, lineStart,
            (followsBlankLine || isEmpty ? "" : "\n") + body.written(indent + "  "));
    return {};
  }

  Done insert(const SourceLine& resource, const MemberChange& change) override {
    const auto parsed = parsedAt(resource);
    if (!parsed) return std::unexpected(parsed.error());
    const hcl::Block* block = blockHolding(change, parsed->block);
    if (block == nullptr) return cannotEdit(resource);
    if (const hcl::Attribute* present = block->attribute(terraformNameOf(change.member())))
      return std::unexpected(msg::kIsComputed(present->span.said()));
    HclBody body;
    addMembers(body, {{change.member().key, change.after}}, {&change.member(), 1}, spelling());
    return append(resource, *block, body);
  }

  Done remove(const SourceLine& resource, const MemberChange& change) override {
    const auto parsed = parsedAt(resource);
    if (!parsed) return std::unexpected(parsed.error());
    const hcl::Block* block = blockHolding(change, parsed->block);
    const hcl::Attribute* present = block != nullptr ? block->attribute(terraformNameOf(change.member())) : nullptr;
    const std::string& text = parsed->file->text;
    if (present == nullptr || lineStartAt(text, present->span.from) <= block->span.from) return cannotEdit(resource);
    replace(resource.file, lineStartAt(text, present->span.from), text.find('\n', present->span.to) + 1, "");
    return {};
  }

  std::string freeLabelFor(const std::string& type, const std::string& name) {
    const auto isTaken = [&](const std::string& label) {
      return labels_.contains({type, label}) || std::ranges::any_of(files().all(), [&](const GivenFile& each) {
               return folderOf(each.path) == folderOf(ownerLine().file) &&
                      each.text().value_or("").contains(type + "\" \"" + label + "\"");
             });
    };
    std::string label = terraformName(snakeCase(name));
    if (label.empty()) label = "added";
    while (isTaken(label)) label += "_2";
    labels_.emplace(type, label);
    return label;
  }

  std::string addressOfPolicy(const std::string& name) const {
    if (addedPolicies_.contains(name)) return addedPolicies_.at(name);
    const WrittenResource* written = service().writtenAs(Resource::Kind::Policy, name);
    const std::string address = written != nullptr && !written->lines.empty() ? written->lines.front().resource : "";
    return address.substr(std::min(address.find(terraformTypeOf(Resource::Kind::Policy, platform())), address.size()));
  }

  std::string valueOf(const Json& value) const {
    const std::string partOfId = "split(\"/\", " + owner_ + ".resource_id)";
    if (value == kOwnCluster) return partOfId + "[1]";
    if (value == kOwnName) return traitsOf(platform()).hasScalableTarget ? partOfId + "[2]" : owner_ + ".name";
    return hclValue(value);
  }

  HclSpelling spelling() const {
    // A member that is left out here is missed when the patch is read back.
    return {.value = [this](const Json& value) { return valueOf(value); },
            .addressOfPolicy = [this](const std::string& name) { return addressOfPolicy(name); },
            .leaveOut = [](const ApiMember&) {}};
  }

  HclBody bodyOf(const Resource& resource) const {
    HclBody body;
    addMembers(body, resource.request, apiMembersOf(resource.kind, platform()), spelling());
    if (resource.kind == Resource::Kind::Alarm) return body;
    const auto afterName = body.attributes.begin() + 1;
    if (traitsOf(platform()).hasScalableTarget)
      body.attributes.insert(afterName, {{"service_namespace", owner_ + ".service_namespace"},
                                         {"resource_id", owner_ + ".resource_id"},
                                         {"scalable_dimension", owner_ + ".scalable_dimension"}});
    else
      body.attributes.insert(afterName, {"autoscaling_group_name", owner_ + ".name"});
    return body;
  }

  std::string owner_;  // The expression for the target or the group.
  std::map<std::string, std::string> addedPolicies_;
  std::set<std::pair<std::string, std::string>> labels_;
};

}  // namespace

std::unique_ptr<SourceEditor> terraformEditorOf(const GivenFiles& files, const ConfiguredService& service) {
  return std::make_unique<TerraformEditor>(files, service);
}

}  // namespace scalecalc
