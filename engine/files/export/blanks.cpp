#include "engine/files/export/blanks.h"

#include <ranges>

#include "engine/files/export/writers.h"
#include "engine/words/catalog/export.h"

namespace scalecalc {
namespace {

std::string_view wordFor(SecretKind kind, const std::string& memberKey) {
  switch (kind) {
    case SecretKind::AccountId: return "ACCOUNT_ID";
    case SecretKind::Email: return "EMAIL";
    case SecretKind::Credentials: return "CREDENTIALS";
    default: return memberKey;
  }
}

void addOnce(std::vector<Text>& list, const Text& item) {
  if (!std::ranges::contains(list, item)) list.push_back(item);
}

}  // namespace

Blanks::Blanks(ExportPlan& plan, const std::vector<const Resource*>& written) {
  std::vector<Text> notes;
  for (const Resource* resource : written) {
    std::vector<Text> keys;
    std::vector<Text> names;
    if (resource->kind != Resource::Kind::Alarm) find(ownerMembersOf(plan.settings), "", keys, names);
    find(resource->request, "", keys, names);
    if (!keys.empty()) addOnce(notes, msg::kMembersMasked(resourceText(*resource), listed(keys), listed(names)));
  }
  plan.notes.insert(plan.notes.begin(), notes.begin(), notes.end());
  for (const auto& [mark, name] : namesByMark_) names_.push_back(name);

  // The commands that undo the changes, or that remove something, may have blanks of their own.
  std::vector<Text> unsaid;
  find(ownerMembersOf(plan.settings), "", unsaid, unsaid);
  for (const ResourceChange& change : plan.changes) {
    if (change.before) find(change.before->request, "", unsaid, unsaid);
  }
  for (const Resource& resource : plan.settings.resources) find(resource.request, "", unsaid, unsaid);
}

void Blanks::find(const Json& value, const std::string& key, std::vector<Text>& keys, std::vector<Text>& names) {
  for (auto item = value.begin(); value.is_structured() && item != value.end(); ++item)
    find(*item, value.is_object() ? item.key() : key, keys, names);
  if (!value.is_string()) return;

  const std::string text = scalarText(value);
  for (const SecretSpan& mark : marksIn(text)) {
    if (mark.kind == SecretKind::OwnAccount) continue;
    const std::string written = text.substr(mark.at, mark.length);
    if (!namesByMark_.contains(written)) {
      // The number comes first, so that replacing one name never changes another.
      std::string name;
      for (int number = 1; name.empty() || std::ranges::contains(namesByMark_ | std::views::values, name); ++number)
        name = std::string(kFillIn) + "_" + (number > 1 ? std::to_string(number) + "_" : "") +
               std::string(wordFor(mark.kind, key));
      namesByMark_[written] = name;
    }
    addOnce(keys, key);
    addOnce(names, namesByMark_[written]);
  }
}

std::vector<Blanks::Piece> Blanks::piecesOf(std::string_view text) const {
  std::vector<Piece> pieces;
  std::size_t done = 0;
  for (const SecretSpan& mark : marksIn(text)) {
    const auto name = namesByMark_.find(text.substr(mark.at, mark.length));
    if (mark.kind != SecretKind::OwnAccount && name == namesByMark_.end()) continue;
    if (mark.at > done) pieces.push_back({Piece::Kind::Words, std::string(text.substr(done, mark.at - done))});
    pieces.push_back(mark.kind == SecretKind::OwnAccount ? Piece{Piece::Kind::OwnAccount}
                                                         : Piece{Piece::Kind::Blank, name->second});
    done = mark.end();
  }
  if (done < text.size() || pieces.empty()) pieces.push_back({Piece::Kind::Words, std::string(text.substr(done))});
  return pieces;
}

}  // namespace scalecalc
