#include "engine/words/text.h"

#include <fmt/format.h>

namespace scalecalc {
namespace {

std::string fillIn(Language language, const char* pattern, std::initializer_list<Text> arguments) {
  std::vector<fmt::string_view> views;
  for (const Text& argument : arguments) views.emplace_back(argument.in(language));
  const std::vector<fmt::format_args::format_arg> values(views.begin(), views.end());
  return fmt::vformat(pattern, fmt::format_args(values.data(), static_cast<int>(values.size())));
}

}  // namespace

Text::Text() = default;
Text::Text(std::string english, std::string japanese) : en(std::move(english)), ja(std::move(japanese)) {}
Text::Text(const std::string& either) : en(either), ja(either) {}
Text::Text(std::string_view either) : en(either), ja(either) {}
Text::Text(const char* either) : en(either), ja(either) {}
Text::Text(std::int64_t number) : Text(groupedDigits(number)) {}
Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

Text operator+(const Text& left, const Text& right) { return {left.en + right.en, left.ja + right.ja}; }

Text joined(const std::vector<Text>& parts, const Text& separator) {
  Text whole;
  for (const Text& part : parts) {
    if (!part.empty()) whole = whole.empty() ? part : whole + separator + part;
  }
  return whole;
}

Text sentences(const std::vector<Text>& parts) { return joined(parts, {" ", ""}); }

Text listed(const std::vector<Text>& parts) { return joined(parts, {", ", "、"}); }

Text withoutFlags(Text text) {
  const auto erase = [](std::string& words, std::string_view opening, std::string_view closing) {
    for (std::size_t at = 0;
         (at = words.find(opening, at)) != std::string::npos && words.find(closing, at) != std::string::npos;)
      words.erase(at, words.find(closing, at) + closing.size() - at);
  };
  for (std::string* words : {&text.en, &text.ja}) {
    erase(*words, " (--", ")");
    erase(*words, "（--", "）");
  }
  return text;
}

Text listedInShort(std::vector<Text> parts, std::size_t mostNamed) {
  constexpr Message<1> kAndOthers{"and {0} others", "ほか {0} 件"};
  if (parts.size() > mostNamed + 1) {
    parts[mostNamed] = kAndOthers(parts.size() - mostNamed);
    parts.resize(mostNamed + 1);
  }
  return listed(parts);
}

Text capitalized(Text text) {
  if (!text.en.empty() && text.en[0] >= 'a' && text.en[0] <= 'z') text.en[0] -= 'a' - 'A';
  return text;
}

Text fillPattern(const char* english, const char* japanese, std::initializer_list<Text> arguments) {
  return {fillIn(Language::English, english, arguments), fillIn(Language::Japanese, japanese, arguments)};
}

std::string groupedDigits(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t firstDigit = number < 0 ? 1 : 0;
  for (std::size_t end = digits.size(); end > firstDigit + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

}  // namespace scalecalc
