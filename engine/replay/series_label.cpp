#include "engine/replay/series_label.h"

#include <algorithm>

#include "engine/base/input/typed.h"
#include "engine/base/text/format.h"

namespace scalecalc {
namespace {

struct RoleWords {
  std::string_view role;
  std::string_view words;
};
constexpr RoleWords kRoleWords[] = {
    {"desired", "desired 希望"},
    {"running", "running inservice taskcount tasks instances 実行 タスク数 インスタンス数"},
    {"cpu", "cpu"},
    {"memory", "mem メモリ"},
    {"requests", "request リクエスト"}};

constexpr std::string_view kWordsOfUnusedMetrics =
    "reservation reserved utilized credit pending standby terminating total";
constexpr std::string_view kWordsOfAnyLabel =
    "aws ecs ec2 service cluster name group percent pct count csv json tsv txt metric metrics value of the m";

constexpr std::pair<std::string_view, std::string_view> kStatisticSpellings[] = {
    {"average", "average"}, {"avg", "average"},     {"mean", "average"}, {"maximum", "maximum"},
    {"max", "maximum"},     {"minimum", "minimum"}, {"min", "minimum"},  {"sum", "sum"}};

bool isAmong(std::string_view list, std::string_view word) { return std::ranges::contains(splitAt(list, ' '), word); }

// As in "p99" and "m1".
bool endsInDigitsAfterOneCharacter(const std::string& word) {
  return word.find_first_not_of("0123456789", 1) == std::string::npos;
}

std::string statisticSpelt(const std::string& word) {
  if (word.size() > 1 && word[0] == 'p' && endsInDigitsAfterOneCharacter(word)) return word;
  const auto* known = std::ranges::find(kStatisticSpellings, word, [](const auto& each) { return each.first; });
  return known != std::end(kStatisticSpellings) ? std::string(known->second) : "";
}

std::string runTogether(const std::vector<std::string>& words) {
  std::string whole;
  for (const std::string& word : words) whole += word;
  return whole;
}

}  // namespace

SeriesLabel::SeriesLabel(std::string_view label) : words_(wordsOf(label)) {}

bool SeriesLabel::spells(std::string_view name) const {
  const std::string wanted = runTogether(wordsOf(name));
  for (std::size_t first = 0; first < words_.size() && !wanted.empty(); ++first) {
    std::string run;
    std::size_t next = first;
    while (next < words_.size() && run.size() < wanted.size()) run += words_[next++];
    const bool isNegated = first > 0 && words_[first - 1] == "un";
    if (run == wanted && !isNegated && (next == words_.size() || words_[next] != "per")) return true;
  }
  return false;
}

bool SeriesLabel::isExactly(std::string_view name) const { return words_ == wordsOf(name); }

bool SeriesLabel::suggests(std::string_view role) const {
  const RoleWords* known = std::ranges::find(kRoleWords, role, &RoleWords::role);
  if (known == std::end(kRoleWords)) return false;
  const std::string whole = runTogether(words_);
  return std::ranges::any_of(splitAt(known->words, ' '), [&](std::string_view word) { return whole.contains(word); });
}

bool SeriesLabel::suggestsSomeRole() const {
  return std::ranges::any_of(kRoleWords, [&](const RoleWords& each) { return suggests(each.role); });
}

bool SeriesLabel::namesUnusedMetric() const {
  return std::ranges::any_of(words_, [](const std::string& word) { return isAmong(kWordsOfUnusedMetrics, word); });
}

bool SeriesLabel::looksLikeCpu() const { return suggests("cpu") && !namesUnusedMetric(); }

std::string SeriesLabel::statistic() const {
  for (const std::string& word : words_) {
    if (std::string spelt = statisticSpelt(word); !spelt.empty()) return spelt;
  }
  return {};
}

Count SeriesLabel::wordsForeignTo(std::string_view expected) const {
  const SeriesLabel known(expected);
  return std::ranges::count_if(words_, [&](const std::string& word) {
    return !known.spells(word) && !isAmong(kWordsOfAnyLabel, word) && statisticSpelt(word).empty() &&
           !endsInDigitsAfterOneCharacter(word);
  });
}

}  // namespace scalecalc
