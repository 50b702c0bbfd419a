#include "engine/files/patch/patch.h"

#include <algorithm>

#include "engine/files/export/aws_spelling.h"
#include "engine/files/patch/host_edits.h"
#include "engine/files/patch/read_back.h"
#include "engine/files/patch/source_editor.h"
#include "engine/words/catalog/patch.h"

namespace scalecalc {
namespace {

// It names its own service by a reference, and must name nothing else that is not known.
std::expected<Resource, Text> readyToAdd(const Resource& resource, ServiceSettings owner) {
  owner.resources = {resource};
  renameOwner(owner, std::string(kOwnCluster), std::string(kOwnName));
  bool isKnown = true;
  forEachText(owner.resources.front().request, [&](const std::string& text) {
    isKnown = isKnown && (text == kOwnCluster || text == kOwnName || !(text.contains(kFillIn) || text.contains("{{")));
  });
  if (!isKnown) return std::unexpected(msg::kNeedsUnknownName(resourceText(resource)));
  return owner.resources.front();
}

SourceEditor::Done editSettings(SourceEditor& editor, const ConfiguredService& service, const ServiceSettings& wanted) {
  std::vector<Resource> added;
  for (const auto& [before, after] : changesBetween(service.settings, wanted)) {
    if (!after) return std::unexpected(msg::kWouldRemove(resourceText(*before)));
    if (!before) {
      auto ready = readyToAdd(*after, service.settings);
      if (!ready) return std::unexpected(ready.error());
      added.push_back(std::move(*ready));
      continue;
    }
    for (const MemberChange& change : memberChangesBetween(*before, *after, wanted.platform)) {
      if (auto done = editor.change(*service.writtenAs(before->kind, before->name), change); !done) return done;
    }
  }
  return added.empty() ? SourceEditor::Done() : editor.add(added);
}

std::expected<TextEdits, Text> editsFor(const Wish& wish, const Source& source) {
  const ConfiguredService service(source.asWritten().imported, wish.service);
  const WrittenResource* owner = service.writtenAs(service.settings.ownerKind());
  if (!service.complete) return std::unexpected(msg::kSourceNotKnown);
  if (owner == nullptr || owner->lines.empty()) return std::unexpected(msg::kSourceIsGenerated);

  const auto editor = (isInTerraform(*wish.service) ? terraformEditorOf : templateEditorOf)(source.files(), service);
  auto done = editSettings(*editor, service, withChanges(service.settings, wish.changes));
  if (done && wish.keepsCount && wish.service->deployment.resetsCountTo) {
    const auto& lines =
        traitsOf(wish.service->platform).hasScalableTarget ? wish.service->deployedAs.lines : owner->lines;
    done = editor->keepCount(lines.front());
  }
  if (done && wish.hosts) done = editHosts(*editor, *wish.service, *wish.hosts);
  if (done && editor->edits.empty()) return std::unexpected(msg::kSourceHasItAlready);
  return done.transform([&] { return std::move(editor->edits); });
}

// Some wishes, and the edits that each of them needs.
struct Proposed {
  TextEdits edits;
  std::vector<const Wish*> wishes;

  void absorb(const Proposed& other) {
    edits.insert(other.edits.begin(), other.edits.end());
    wishes.insert(wishes.end(), other.wishes.begin(), other.wishes.end());
  }
};

class Granting {
 public:
  Granting(const Source& source, const std::vector<Wish>& wishes)
      : source_(source), wishes_(wishes), refusals_(wishes.size()) {}

  Patch grant() {
    std::map<TextEdits, std::vector<const Wish*>> byEdits;
    for (const Wish& wish : wishes_) {
      if (auto edits = editsFor(wish, source_))
        byEdits[std::move(*edits)].push_back(&wish);
      else
        refusals_[&wish - wishes_.data()] = edits.error();
    }
    std::vector<Proposed> proposals;
    proposals.reserve(byEdits.size());
    for (const auto& [edits, wishes] : byEdits) proposals.push_back({edits, wishes});
    grantSomeOf(proposals);
    return {.edits = granted_.edits, .refusals = refusals_};
  }

 private:
  // Each reading is of the whole source, so they are tried together, and halved only where that fails.
  void grantSomeOf(std::span<const Proposed> proposals) {
    constexpr int kMostReadings = 40;
    if (proposals.empty()) return;
    if (++readings_ > kMostReadings) return refuseAll(proposals, msg::kTooManyToVerify);
    Proposed tried = granted_;
    for (const Proposed& each : proposals) tried.absorb(each);
    const ReadBack found = readBack(source_, tried.edits, tried.wishes);
    if (found.isExact()) {
      granted_ = std::move(tried);
    } else if (proposals.size() == 1) {
      refuseAll(proposals, reasonAgainst(proposals.front(), found));
    } else {
      grantSomeOf(proposals.first(proposals.size() / 2));
      grantSomeOf(proposals.subspan(proposals.size() / 2));
    }
  }

  void refuseAll(std::span<const Proposed> proposals, const Text& reason) {
    for (const Proposed& each : proposals) {
      for (const Wish* wish : each.wishes) refusals_[wish - wishes_.data()] = reason;
    }
  }

  std::string placeOf(const TextEdit& edit) const {
    return Place{.file = edit.file, .line = lineNumberAt(source_.textsUnder({edit}).at(edit.file), edit.from)}.source();
  }

  Text reasonAgainst(const Proposed& proposed, const ReadBack& found) const {
    for (const TextEdit& edit : found.othersChanged.empty() ? TextEdits() : proposed.edits) {
      const auto others =
          proposed.edits.size() == 1 ? found.othersChanged : readBack(source_, {edit}, proposed.wishes).othersChanged;
      if (!others.empty()) return msg::kSharedWith(placeOf(edit), listedInShort({others.begin(), others.end()}));
    }
    return msg::kChangesMoreThanMeant(placeOf(*proposed.edits.begin()));
  }

  const Source& source_;
  const std::vector<Wish>& wishes_;
  std::vector<Text> refusals_;
  Proposed granted_;
  int readings_ = 0;
};

}  // namespace

bool isInTerraform(const RecordedService& service) { return service.address.contains("aws_"); }

Patch patchOf(const Source& source, const std::vector<Wish>& wishes) { return Granting(source, wishes).grant(); }

}  // namespace scalecalc
