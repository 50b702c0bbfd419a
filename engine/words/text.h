#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace scalecalc {

enum class Language { English, Japanese };

// Words in both languages at once, so that only the last step of output needs to know the reader's.
struct Text {
  std::string en;
  std::string ja;

  Text();
  Text(std::string english, std::string japanese);
  Text(const std::string& either);
  Text(std::string_view either);
  Text(const char* either);
  Text(std::int64_t number);
  template <std::integral Number>
  Text(Number number) : Text(static_cast<std::int64_t>(number)) {}
  // Out of line, because texts are made in hundreds of places and the page's download is counted.
  Text(const Text& other);
  Text(Text&& other) noexcept;
  Text& operator=(const Text& other);
  Text& operator=(Text&& other) noexcept;
  ~Text();

  const std::string& in(Language language) const { return language == Language::Japanese ? ja : en; }
  bool empty() const { return en.empty() && ja.empty(); }
  bool operator==(const Text&) const = default;
};

Text operator+(const Text& left, const Text& right);
// Joins the parts that are not empty.
Text joined(const std::vector<Text>& parts, const Text& separator);
Text sentences(const std::vector<Text>& parts);
Text listed(const std::vector<Text>& parts);
// The first few, and how many more there are.
Text listedInShort(std::vector<Text> parts, std::size_t mostNamed = 3);
Text capitalized(Text text);
// A message names a flag only in brackets of its own, "(--set count=…)". The page has controls in their place.
Text withoutFlags(Text text);

Text fillPattern(const char* english, const char* japanese, std::initializer_list<Text> arguments);

// Not constexpr, so that reaching it while compiling the catalogue stops the build under this name.
void translationIsMissingOrItsPlaceholdersDiffer();

// One entry of the catalogue. Both patterns must use exactly the placeholders {0} to {Arity - 1}.
template <int Arity = 0>
struct Message {
  const char* en;
  const char* ja;

  consteval Message(const char* english, const char* japanese) : en(english), ja(japanese) {
    if (!complete(english) || !complete(japanese)) translationIsMissingOrItsPlaceholdersDiffer();
  }

  template <class... Arguments>
    requires(sizeof...(Arguments) == Arity)
  Text operator()(const Arguments&... arguments) const {
    return fillPattern(en, ja, {Text(arguments)...});
  }

  operator Text() const
    requires(Arity == 0)
  {
    return fillPattern(en, ja, {});
  }

 private:
  static consteval bool complete(std::string_view pattern) {
    unsigned used = 0;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      if (pattern[i] != '{') continue;
      if (pattern[i + 2] != '}') return false;
      used |= 1U << (pattern[i + 1] - '0');
    }
    return !pattern.empty() && used == (1U << Arity) - 1;
  }
};

using Label = Message<0>;

// 12,345
std::string groupedDigits(std::int64_t number);

// Words that say that all is well. Only `Coverage` can read them, and only where nothing was found or left unread.
class AllClear {
 public:
  explicit AllClear(Text words) : words_(std::move(words)) {}

 private:
  friend class Coverage;
  Text words_;
};

// The catalogue's entry for such words.
template <int Arity = 0>
class AllClearMessage {
 public:
  consteval AllClearMessage(const char* english, const char* japanese) : message_(english, japanese) {}

  template <class... Arguments>
  AllClear operator()(const Arguments&... arguments) const {
    return AllClear(message_(arguments...));
  }

 private:
  Message<Arity> message_;
};

}  // namespace scalecalc
