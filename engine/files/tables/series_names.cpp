#include "engine/files/tables/series_names.h"

#include <algorithm>

#include "engine/base/input/typed.h"
#include "engine/base/text/fingerprint.h"

namespace scalecalc {

namespace {

constexpr std::size_t kMostNameColumns = 8;

bool headsNames(std::string_view heading) {
  constexpr std::string_view kWords[] = {"metric", "label", "series", "name", "service", "メトリクス", "サービス"};
  return std::ranges::any_of(wordsOf(heading),
                             [&](const std::string& word) { return std::ranges::contains(kWords, word); });
}

}  // namespace

SeriesNames::SeriesNames(const TableLayout& layout) {
  for (std::size_t column = 0; column < layout.columns.size() && candidates_.size() < kMostNameColumns; ++column) {
    if (layout.columns[column] == TableLayout::Holds::Words)
      candidates_.push_back({column, headsNames(layout.headings[column])});
  }
}

void SeriesNames::take(std::string_view time, RowCells row) {
  if (candidates_.empty()) return;
  std::uint64_t hash = kEmptyFingerprint;
  for (const unsigned char letter : time) hash = mixedIn(hash, letter);
  timeHashes_.push_back(hash);
  for (Candidate& candidate : candidates_) {
    const std::string_view cell = cellOf(row, candidate.column);
    auto known = candidate.numbers.find(cell);
    if (known == candidate.numbers.end() && candidate.numbers.size() <= kMostSeriesInTable)
      known = candidate.numbers.emplace(cell, candidate.numbers.size()).first;
    candidate.byRow.push_back(known != candidate.numbers.end() ? known->second : 0);
  }
}

std::size_t SeriesNames::differentRows(const std::vector<const Candidate*>& by) const {
  std::vector<std::uint64_t> hashes = timeHashes_;
  for (const Candidate* candidate : by) {
    for (std::size_t row = 0; row < hashes.size(); ++row) hashes[row] = mixedIn(hashes[row], candidate->byRow[row]);
  }
  std::ranges::sort(hashes);
  return std::ranges::unique(hashes).begin() - hashes.begin();
}

std::vector<std::size_t> SeriesNames::columns() const {
  std::vector<const Candidate*> kept;
  kept.reserve(candidates_.size());
  for (const Candidate& candidate : candidates_) kept.push_back(&candidate);
  std::optional<std::size_t> all;
  for (std::size_t i = kept.size(); i-- > 0;) {
    if (kept[i]->headedAsName) continue;
    std::vector<const Candidate*> others = kept;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
    if (!all && kept[i]->numbers.size() > 1) all = differentRows(kept);
    if (kept[i]->numbers.size() <= 1 || differentRows(others) == all) kept = others;
  }
  std::vector<std::size_t> columns;
  columns.reserve(kept.size());
  for (const Candidate* candidate : kept) columns.push_back(candidate->column);
  return columns;
}

}  // namespace scalecalc
