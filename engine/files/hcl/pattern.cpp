#include "engine/files/hcl/pattern.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace scalecalc::hcl {

class PatternCompiler {
 public:
  explicit PatternCompiler(std::string_view source) : rest_(source), ignoresCase_(take("(?i)")) {}

  std::optional<Pattern> compiled() {
    pattern_.steps_ = marked(0, alternatives());
    return isValid_ && rest_.empty() ? std::optional(std::move(pattern_)) : std::nullopt;
  }

 private:
  using Step = Pattern::Step;
  using Steps = std::vector<Step>;
  using Letters = std::bitset<128>;
  static constexpr std::size_t kMostSteps = 2'000;
  static constexpr int kEndless = -1;

  bool take(std::string_view sign) {
    const bool isNext = rest_.starts_with(sign);
    rest_.remove_prefix(isNext ? sign.size() : 0);
    return isNext;
  }
  char takeLetter() {
    const bool isAscii = !rest_.empty() && rest_.front() > 0;
    isValid_ = isValid_ && isAscii;
    const char letter = isAscii ? rest_.front() : ' ';
    rest_.remove_prefix(isAscii ? 1 : rest_.size());
    return letter;
  }

  static int lengthOf(const Steps& steps) { return static_cast<int>(steps.size()); }
  void append(Steps& steps, const Steps& more) {
    isValid_ = isValid_ && steps.size() + more.size() <= kMostSteps;
    if (isValid_) steps.insert(steps.end(), more.begin(), more.end());
  }
  Steps marked(std::size_t group, const Steps& inner) {
    Steps steps{{.kind = Step::Kind::Mark, .mark = 2 * group}};
    append(steps, inner);
    steps.push_back({.kind = Step::Kind::Mark, .mark = 2 * group + 1});
    return steps;
  }
  static Step fork(int more, int done, bool isLazy) {
    return {.kind = Step::Kind::Fork, .first = isLazy ? done : more, .second = isLazy ? more : done};
  }

  static Letters between(char first, char last) {
    Letters letters;
    for (int letter = static_cast<unsigned char>(first); letter <= last; ++letter) letters.set(letter);
    return letters;
  }
  static Letters only(char letter) { return between(letter, letter); }

  // After a backslash.
  Letters escaped() {
    const char letter = takeLetter();
    Letters letters;
    switch (std::tolower(letter)) {
      case 'd': letters = between('0', '9'); break;
      case 'w': letters = between('0', '9') | between('a', 'z') | between('A', 'Z') | only('_'); break;
      case 's': letters = between('\t', '\n') | between('\f', '\r') | only(' '); break;
      default:
        if (letter == 'n' || letter == 't') return only(letter == 'n' ? '\n' : '\t');
        isValid_ = isValid_ && std::ispunct(letter) != 0;
        return only(letter);
    }
    return std::isupper(letter) != 0 ? ~letters : letters;
  }

  Letters inEitherCase(Letters letters) const {
    for (int lower = 'a'; ignoresCase_ && lower <= 'z'; ++lower) {
      if (letters[lower] || letters[std::toupper(lower)]) letters.set(lower).set(std::toupper(lower));
    }
    return letters;
  }

  Letters bracketed() {
    const bool isNegated = take("^");
    Letters letters;
    do {
      isValid_ = isValid_ && !rest_.starts_with("[:");
      const char first = takeLetter();
      if (first == '\\') {
        letters |= escaped();
        isValid_ = isValid_ && (!rest_.starts_with('-') || rest_.starts_with("-]"));
      } else if (!rest_.starts_with("-]") && take("-")) {
        const char last = takeLetter();
        isValid_ = isValid_ && last >= first && last != '\\';
        letters |= between(first, last);
      } else {
        letters |= only(first);
      }
    } while (isValid_ && !take("]"));
    return isNegated ? ~inEitherCase(letters) : inEitherCase(letters);
  }

  Steps group() {
    std::optional<std::size_t> number;
    if (!take("?:")) {
      std::string name;
      if (take("?P<") || take("?<")) {
        while (isValid_ && !take(">")) name += takeLetter();
      }
      pattern_.groupNames_.push_back(name);
      number = pattern_.groupNames_.size();
    }
    const Steps inner = alternatives();
    isValid_ = isValid_ && take(")");
    return number ? marked(*number, inner) : inner;
  }

  Steps atom() {
    const char letter = takeLetter();
    switch (letter) {
      case '^': return {{.kind = Step::Kind::Start}};
      case '$': return {{.kind = Step::Kind::End}};
      case '(': return group();
      case '[': return {{.letters = bracketed()}};
      case '.': return {{.letters = ~only('\n')}};
      case '\\': return {{.letters = escaped()}};
      default:
        isValid_ = isValid_ && !std::string_view("*+?{").contains(letter);
        return {{.letters = inEitherCase(only(letter))}};
    }
  }

  int takeCount() {
    int count = 0;
    const auto [end, fault] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), count);
    isValid_ = isValid_ && fault == std::errc() && count >= 0 && count <= 1'000;
    rest_.remove_prefix(end - rest_.data());
    return count;
  }

  std::pair<int, int> takeRepeats() {
    if (take("*")) return {0, kEndless};
    if (take("+")) return {1, kEndless};
    if (take("?")) return {0, 1};
    if (!take("{")) return {1, 1};
    const int least = takeCount();
    int most = least;
    if (take(",")) most = rest_.starts_with('}') ? kEndless : takeCount();
    isValid_ = isValid_ && take("}") && (most == kEndless || most >= least);
    return {least, most};
  }

  Steps repeated(const Steps& once) {
    const std::size_t before = rest_.size();
    const auto [least, most] = takeRepeats();
    const bool isLazy = rest_.size() < before && take("?");
    Steps steps;
    for (int i = 0; i < least && isValid_; ++i) append(steps, once);
    if (most == kEndless) {
      append(steps, {fork(1, lengthOf(once) + 2, isLazy)});
      append(steps, once);
      append(steps, {{.kind = Step::Kind::Jump, .first = -lengthOf(once) - 1}});
    }
    for (int left = most - least; left > 0 && isValid_; --left) {
      append(steps, {fork(1, left * (lengthOf(once) + 1), isLazy)});
      append(steps, once);
    }
    return steps;
  }

  Steps alternatives() {
    Steps first;
    while (isValid_ && !rest_.empty() && !rest_.starts_with('|') && !rest_.starts_with(')'))
      append(first, repeated(atom()));
    if (!take("|")) return first;
    const Steps others = alternatives();
    Steps steps{fork(1, lengthOf(first) + 2, false)};
    append(steps, first);
    append(steps, {{.kind = Step::Kind::Jump, .first = lengthOf(others) + 1}});
    append(steps, others);
    return steps;
  }

  std::string_view rest_;
  bool ignoresCase_;
  bool isValid_ = true;
  Pattern pattern_;
};

std::optional<Pattern> Pattern::of(std::string_view source) {
  constexpr std::size_t kLongestSource = 500;
  return source.size() <= kLongestSource ? PatternCompiler(source).compiled() : std::nullopt;
}

// A step that has failed at some place in the text would fail there again, so each pair is tried only once.
std::optional<Pattern::Match> Pattern::matchAt(std::string_view text, std::size_t start,
                                               std::vector<bool>& tried) const {
  struct Path {
    std::size_t step;
    std::size_t at;
    std::vector<std::size_t> marks;
  };
  std::vector<Path> paths{
      {.step = 0, .at = start, .marks = std::vector(2 * groupNames_.size() + 2, std::string_view::npos)}};
  while (!paths.empty() && paths.back().step < steps_.size()) {
    Path& path = paths.back();
    const Step& step = steps_[path.step];
    auto wasTried = tried[path.at * steps_.size() + path.step];
    bool goesOn = !wasTried;
    wasTried = true;
    if (step.kind == Step::Kind::Letter) {
      goesOn = goesOn && path.at < text.size() && step.letters[text[path.at]];
      ++path.at;
    }
    if (step.kind == Step::Kind::Start) goesOn = goesOn && path.at == 0;
    if (step.kind == Step::Kind::End) goesOn = goesOn && path.at == text.size();
    if (step.kind == Step::Kind::Mark) path.marks[step.mark] = path.at;
    if (!goesOn) {
      paths.pop_back();
    } else if (step.kind == Step::Kind::Fork) {
      Path preferred{.step = path.step + step.first, .at = path.at, .marks = path.marks};
      path.step += step.second;
      paths.push_back(std::move(preferred));
    } else {
      path.step += step.first;
    }
  }
  if (paths.empty()) return std::nullopt;
  Match match;
  const std::vector<std::size_t>& marks = paths.back().marks;
  for (std::size_t i = 0; i < marks.size(); i += 2)
    match.push_back(marks[i + 1] != std::string_view::npos
                        ? std::optional(text.substr(marks[i], marks[i + 1] - marks[i]))
                        : std::nullopt);
  return match;
}

std::optional<std::vector<Pattern::Match>> Pattern::matchesIn(std::string_view text) const {
  constexpr std::size_t kMostPairs = 50'000;
  if (text.size() > kMostPairs / steps_.size() ||
      std::ranges::any_of(text, [](char letter) { return (letter & 0x80) != 0; }))
    return std::nullopt;
  std::vector<Match> matches;
  std::vector<bool> tried((text.size() + 1) * steps_.size());
  std::size_t lastEnd = std::string_view::npos;
  for (std::size_t start = 0; start <= text.size();) {
    auto match = matchAt(text, start, tried);
    const std::size_t length = match ? match->front()->size() : 0;
    if (match) tried.assign(tried.size(), false);
    // An empty match just after another does not count.
    if (match && (length > 0 || start != lastEnd)) matches.push_back(std::move(*match));
    if (match) lastEnd = start + length;
    start += std::max<std::size_t>(length, 1);
  }
  return matches;
}

}  // namespace scalecalc::hcl
