#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

namespace scalecalc::hcl {

// The common part of RE2's regular expressions, on ASCII. The standard library's would bring in locales and exceptions,
// and could run for ever.
class Pattern {
 public:
  // The whole match and then each group. One that took no part is absent.
  using Match = std::vector<std::optional<std::string_view>>;

  // Nothing if it is not valid, or uses something that is not known here.
  static std::optional<Pattern> of(std::string_view source);

  // Those that do not overlap, from the left. Nothing if the search takes too long.
  std::optional<std::vector<Match>> matchesIn(std::string_view text) const;
  // By group, and empty for one with no name.
  const std::vector<std::string>& groupNames() const { return groupNames_; }

 private:
  friend class PatternCompiler;

  struct Step {
    enum class Kind { Letter, Start, End, Mark, Fork, Jump };
    Kind kind = Kind::Letter;
    std::bitset<128> letters;
    // A fork tries `first` and then `second`, and a jump has the first alone. Both count from the step itself.
    int first = 1;
    int second = 1;
    std::size_t mark = 0;  // Each group has two, for its ends.
  };

  std::optional<Match> matchAt(std::string_view text, std::size_t start, std::vector<bool>& tried) const;

  std::vector<Step> steps_;
  std::vector<std::string> groupNames_;
};

}  // namespace scalecalc::hcl
