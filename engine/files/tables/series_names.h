#pragma once

#include <map>

#include "engine/files/tables/layout.h"

namespace scalecalc {

// Finds the columns of words that say whose each row is, in a table with a row for each series or service.
// A column of notes has words too, but rows of one time do not need it to be told apart.
class SeriesNames {
 public:
  explicit SeriesNames(const TableLayout& layout);

  void take(std::string_view time, RowCells row);
  std::vector<std::size_t> columns() const;

 private:
  struct Candidate {
    std::size_t column;
    bool headedAsName;
    std::map<std::string, std::uint16_t, std::less<>> numbers;  // Of its different words.
    std::vector<std::uint16_t> byRow;
  };

  std::size_t differentRows(const std::vector<const Candidate*>& by) const;

  std::vector<Candidate> candidates_;
  std::vector<std::uint64_t> timeHashes_;
};

inline constexpr std::size_t kMostSeriesInTable = 1'000;

}  // namespace scalecalc
