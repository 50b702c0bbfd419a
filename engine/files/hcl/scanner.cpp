#include "engine/files/hcl/scanner.h"

#include <charconv>

namespace scalecalc::hcl {
namespace {

constexpr int kDeepestNesting = 150;

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
bool startsName(char letter) {
  const bool isBeyondAscii = (letter & 0x80) != 0;
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' || isBeyondAscii;
}
bool continuesName(char letter) { return startsName(letter) || isDigit(letter) || letter == '-'; }

void appendUtf8(char32_t code, std::string& into) {
  if (code < 0x80) return into.push_back(static_cast<char>(code));
  int following = 3;
  if (code < 0x10000) following = code < 0x800 ? 1 : 2;
  into.push_back(static_cast<char>((0xFF80 >> following) | (code >> (6 * following))));
  while (following-- > 0) into.push_back(static_cast<char>(0x80 | ((code >> (6 * following)) & 0x3F)));
}

}  // namespace

void Scanner::skipSpace(bool alsoLines) {
  while (!atEnd()) {
    const char letter = text_[at_];
    if (letter == ' ' || letter == '\t' || letter == '\r' || (letter == '\n' && alsoLines)) {
      ++at_;
    } else if (letter == '#' || (letter == '/' && peek(1) == '/')) {
      at_ = std::min(text_.find('\n', at_), text_.size());
    } else if (letter == '/' && peek(1) == '*') {
      const std::size_t end = text_.find("*/", at_ + 2);
      if (end == std::string_view::npos) return fail();
      at_ = end + 2;
    } else {
      return;
    }
  }
}

bool Scanner::take(std::string_view sign) {
  if (peek() != sign.front() || !rest().starts_with(sign)) return false;
  at_ += sign.size();
  return true;
}

bool Scanner::takeWord(std::string_view word) { return !continuesName(peek(word.size())) && take(word); }

void Scanner::expect(std::string_view sign) {
  if (!take(sign)) fail();
}

std::string_view Scanner::takeName() {
  const std::size_t start = at_;
  if (!startsName(peek())) return {};
  while (continuesName(peek())) ++at_;
  return text_.substr(start, at_ - start);
}

std::string_view Scanner::takeNumber() {
  const std::size_t start = at_;
  const auto takeDigitsAfter = [&](std::size_t lead) {
    if (!isDigit(peek(lead))) return false;
    for (at_ += lead; isDigit(peek());) ++at_;
    return true;
  };
  if (!takeDigitsAfter(0)) return {};
  if (peek() == '.') takeDigitsAfter(1);
  if (peek() == 'e' || peek() == 'E') takeDigitsAfter(peek(1) == '+' || peek(1) == '-' ? 2 : 1);
  return text_.substr(start, at_ - start);
}

std::optional<char32_t> Scanner::takeHex(std::size_t digits) {
  const std::string_view written = rest().substr(0, digits);
  std::uint32_t code = 0;
  const char* end = std::from_chars(written.data(), written.data() + written.size(), code, 16).ptr;
  if (end != written.data() + digits) return std::nullopt;
  at_ += digits;
  return code;
}

void Scanner::takeEscape(std::string& into, bool isJson) {
  constexpr std::string_view kLetters = "nrt\"\\/bf";
  constexpr std::string_view kMeanings = "\n\r\t\"\\/\b\f";
  const char letter = peek();
  advance();
  if (const std::size_t index = kLetters.find(letter); index < (isJson ? kLetters.size() : kLetters.find('/')))
    return into.push_back(kMeanings[index]);

  std::optional<char32_t> code;
  if (letter == 'u' || letter == 'U') code = takeHex(letter == 'u' ? 4 : 8);
  // JSON writes a character past the first plane as two halves.
  if (code >= 0xD800 && code < 0xDC00 && take("\\u"))
    code = takeHex(4).transform(
        [&](char32_t low) -> char32_t { return 0x10000 + ((*code - 0xD800) << 10) + (low & 0x3FF); });
  if (!code || *code > 0x10FFFF || (*code >= 0xD800 && *code < 0xE000)) return fail();
  appendUtf8(*code, into);
}

void Scanner::fail() {
  if (!failedAt_) failedAt_ = at_;
  at_ = text_.size();
}

Span Scanner::spanFrom(std::size_t start) const {
  if (!isOwnText_) return whole_;
  return {.file = whole_.file, .from = static_cast<std::uint32_t>(start), .to = static_cast<std::uint32_t>(at_)};
}

void Scanner::Nesting::deepen() {
  if (++scanner_.depth_ > kDeepestNesting) scanner_.fail();
}

}  // namespace scalecalc::hcl
