#include "engine/base/coverage.h"

#include <algorithm>

namespace scalecalc {
namespace {

// Thousands of files with one fault each must not take time in the square of their number.
constexpr std::size_t kMostRemarks = 200;

void addOnce(Diagnostics& list, Diagnostic added) {
  const auto isSame = [&](const Diagnostic& each) {
    return each.id == added.id && each.message == added.message && each.place.file == added.place.file;
  };
  if (!added.message.empty() && list.size() < kMostRemarks && std::ranges::none_of(list, isSame))
    list.push_back(std::move(added));
}

}  // namespace

void Coverage::noteRead(const Text& what) {
  if (!what.empty() && !std::ranges::contains(read_, what)) read_.push_back(what);
}

void Coverage::assume(const Text& what) { addOnce(assumed_, {.message = what, .severity = Severity::Note}); }

void Coverage::leaveUnread(const Text& what, Severity severity) {
  leaveUnread({.message = what, .severity = severity});
}

void Coverage::leaveUnread(Diagnostic unread) { addOnce(unread_, std::move(unread)); }

void Coverage::absorb(const Coverage& other) {
  for (const Text& each : other.read_) noteRead(each);
  for (const Diagnostic& each : other.assumed_) addOnce(assumed_, each);
  for (const Diagnostic& each : other.unread_) addOnce(unread_, each);
}

void Coverage::withdraw(const Text& what) {
  for (Diagnostics* list : {&assumed_, &unread_})
    std::erase_if(*list, [&](const Diagnostic& each) { return each.message == what; });
}

std::vector<Text> Coverage::cautions() const {
  std::vector<Text> cautions;
  for (const Diagnostics* list : {&unread_, &assumed_}) {
    for (const Diagnostic& each : *list) {
      if (!std::ranges::contains(cautions, each.withAdvice())) cautions.push_back(each.withAdvice());
    }
  }
  return cautions;
}

Text Coverage::headline(const AllClear& claim, std::span<const Diagnostic> findings, const Text& otherwise) const {
  return findings.empty() && unread_.empty() ? claim.words_ : otherwise;
}

}  // namespace scalecalc
