#include "engine/aws/requests/member_changes.h"

#include <map>

namespace scalecalc {
namespace {

class MemberComparison {
 public:
  void compare(const Json& before, const Json& after, std::span<const ApiMember> members) {
    for (const ApiMember& described : members) {
      path_.push_back({.member = &described});
      compareValues(member(before, described.key), member(after, described.key), described);
      path_.pop_back();
    }
  }

  std::vector<MemberChange> changes;

 private:
  void compareValues(const Json& before, const Json& after, const ApiMember& described) {
    if (described.holds == ApiMember::Holds::Block && before.is_object() && after.is_object())
      return compare(before, after, described.members);
    const bool areAlikeLists = described.holds == ApiMember::Holds::Blocks && described.key != "Dimensions" &&
                               before.is_array() && before.size() == after.size();
    for (std::size_t i = 0; areAlikeLists && i < before.size(); ++i) {
      path_.back().index = i;
      compare(before[i], after[i], described.members);
    }
    if (areAlikeLists || (before.is_null() && after.is_null())) return;

    const std::size_t likeBefore = seenBefore_[{described.key, printJson(before)}]++;
    const std::size_t likeAfter = seenAfter_[{described.key, printJson(after)}]++;
    if (before != after)
      changes.push_back(
          {.path = path_, .before = before, .after = after, .likeBefore = likeBefore, .likeAfter = likeAfter});
  }

  std::vector<MemberChange::Step> path_;
  std::map<std::pair<std::string_view, std::string>, std::size_t> seenBefore_;
  std::map<std::pair<std::string_view, std::string>, std::size_t> seenAfter_;
};

}  // namespace

std::vector<MemberChange> memberChangesBetween(const Resource& before, const Resource& after, Platform platform) {
  MemberComparison comparison;
  comparison.compare(before.request, after.request, apiMembersOf(after.kind, platform));
  return std::move(comparison.changes);
}

std::string terraformNameOf(const ApiMember& member) {
  return member.terraform.empty() ? snakeCase(member.key) : std::string(member.terraform);
}

}  // namespace scalecalc
