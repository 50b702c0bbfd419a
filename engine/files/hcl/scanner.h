#pragma once

#include <optional>

#include "engine/files/hcl/syntax.h"

namespace scalecalc::hcl {

// A position in some text, for the parsers. After the first fault it stands at the end, so that every loop stops.
class Scanner {
 public:
  explicit Scanner(const SourceFile& file) : text_(file.text), whole_{.file = &file} {}
  // For text that is not the file's own.
  Scanner(std::string_view text, const Span& span) : text_(text), whole_(span), isOwnText_(false) {}

  std::size_t position() const { return at_; }
  bool atEnd() const { return at_ >= text_.size(); }
  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  std::string_view rest() const { return text_.substr(at_); }
  void advance(std::size_t bytes = 1) { at_ = std::min(at_ + bytes, text_.size()); }
  void backTo(std::size_t position) { at_ = failedAt_ ? at_ : position; }

  // Passes over spaces and comments, and over the ends of lines if they mean nothing here.
  void skipSpace(bool alsoLines);
  bool take(std::string_view sign);
  bool takeWord(std::string_view word);
  void expect(std::string_view sign);
  // Each is empty if there is none here.
  std::string_view takeName();
  std::string_view takeNumber();
  // Within quotes, after a backslash. JSON has a few more than HCL.
  void takeEscape(std::string& into, bool isJson);

  void fail();
  bool failed() const { return failedAt_.has_value(); }
  Span spanFrom(std::size_t start) const;

  template <class Syntax>
  Parsed<Syntax> finish(Syntax syntax) {
    if (!atEnd()) fail();
    if (failedAt_) return std::unexpected(whole_.file->lineAt(isOwnText_ ? *failedAt_ : whole_.from));
    return syntax;
  }

  // Counts levels of nesting for as long as it lives, and fails past the limit, which keeps the stack small.
  class Nesting {
   public:
    explicit Nesting(Scanner& scanner) : scanner_(scanner), outer_(scanner.depth_) { deepen(); }
    Nesting(const Nesting&) = delete;
    ~Nesting() { scanner_.depth_ = outer_; }
    void deepen();

   private:
    Scanner& scanner_;
    int outer_;
  };

 private:
  std::optional<char32_t> takeHex(std::size_t digits);

  std::string_view text_;
  Span whole_;
  bool isOwnText_ = true;
  std::size_t at_ = 0;
  int depth_ = 0;
  std::optional<std::size_t> failedAt_;
};

}  // namespace scalecalc::hcl
