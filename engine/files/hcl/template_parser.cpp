#include <algorithm>

#include "engine/files/hcl/expression_parser.h"

// A template is read in two passes: first into a flat list of pieces, whose white space can then be trimmed, and then
// into a tree by its directives.
namespace scalecalc::hcl {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n";

struct Piece {
  enum class Kind { Literal, Interpolation, If, Else, EndIf, For, EndFor };

  Kind kind = Kind::Literal;
  std::string text;  // In a heredoc, a literal holds no more than one line.
  std::vector<Expression> parts;
  bool trimsBefore = false;  // By a ~ at that end.
  bool trimsAfter = false;
};

Piece readInBraces(Scanner& in, bool isDirective) {
  Piece piece{.kind = Piece::Kind::Interpolation, .trimsBefore = in.take("~")};
  in.skipSpace(true);
  if (!isDirective) {
    piece.parts.push_back(readExpression(in, Lines::Continue));
  } else if (in.takeWord("if")) {
    piece.kind = Piece::Kind::If;
    piece.parts.push_back(readExpression(in, Lines::Continue));
  } else if (in.takeWord("for")) {
    piece.kind = Piece::Kind::For;
    piece.parts = readLoopHead(in);
  } else if (in.takeWord("else")) {
    piece.kind = Piece::Kind::Else;
  } else {
    piece.kind = in.takeWord("endif") ? Piece::Kind::EndIf : Piece::Kind::EndFor;
    if (piece.kind == Piece::Kind::EndFor) in.expect("endfor");
  }
  in.skipSpace(true);
  piece.trimsAfter = in.take("~");
  in.expect("}");
  return piece;
}

// It stops at the end of the line, or at the closing quote.
void readLine(Scanner& in, bool isQuoted, std::vector<Piece>& pieces) {
  std::string text;
  const auto endLiteral = [&] {
    if (!text.empty()) pieces.push_back({.text = std::exchange(text, {})});
  };
  while (!in.atEnd() && !(isQuoted && in.peek() == '"')) {
    const std::string_view plain = in.rest().substr(0, in.rest().find_first_of("$%\\\"\n"));
    const char letter = in.peek();
    if (!plain.empty()) {
      text += plain;
      in.advance(plain.size());
    } else if (in.take("$${") || in.take("%%{")) {
      text += {letter, '{'};
    } else if (in.take("${") || in.take("%{")) {
      endLiteral();
      pieces.push_back(readInBraces(in, letter == '%'));
    } else if (isQuoted && in.take("\\")) {
      in.takeEscape(text, false);
    } else {
      if (letter == '\n' && isQuoted) in.fail();
      text += letter;
      in.advance();
      if (letter == '\n') break;
    }
  }
  endLiteral();
}

void trimAtTildes(std::vector<Piece>& pieces) {
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (pieces[i].trimsBefore && i > 0) pieces[i - 1].text.erase(pieces[i - 1].text.find_last_not_of(kWhiteSpace) + 1);
    if (pieces[i].trimsAfter && i + 1 < pieces.size())
      pieces[i + 1].text.erase(0, pieces[i + 1].text.find_first_not_of(kWhiteSpace));
  }
}

// A heredoc that opens with <<- loses the indent of its least indented line. Blank lines do not count.
void removeIndent(std::vector<Piece>& pieces) {
  std::size_t least = std::string::npos;
  std::vector<std::string*> lines;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    std::string& text = pieces[i].text;
    const bool startsLine = i == 0 || pieces[i - 1].text.ends_with('\n');
    const std::size_t indent = std::min(text.find_first_not_of(kWhiteSpace), text.size());
    if (!startsLine || (indent == text.size() && text.ends_with('\n'))) continue;
    least = std::min(least, indent);
    lines.push_back(&text);
  }
  for (std::string* line : lines) line->erase(0, least);
}

class TemplateBuilder {
 public:
  TemplateBuilder(std::vector<Piece>& pieces, Scanner& in, const Span& span) : pieces_(pieces), in_(in), span_(span) {}

  Expression whole() {
    // Alone, "${x}" is x itself, of whatever type.
    if (pieces_.size() == 1 && pieces_[0].kind == Piece::Kind::Interpolation) return std::move(pieces_[0].parts[0]);
    Expression built = stretch();
    if (next_ < pieces_.size()) in_.fail();
    return built;
  }

 private:
  Expression made(Expression::Kind kind, std::vector<Expression> parts, std::string text = {}) const {
    return {.kind = kind, .span = span_, .text = std::move(text), .parts = std::move(parts)};
  }

  bool take(Piece::Kind kind) {
    const bool isNext = next_ < pieces_.size() && pieces_[next_].kind == kind;
    next_ += isNext ? 1 : 0;
    return isNext;
  }
  Piece& taken() { return pieces_[next_ - 1]; }

  Expression conditional(std::vector<Expression> parts) {
    parts.push_back(stretch());
    parts.push_back(take(Piece::Kind::Else) ? stretch() : made(Expression::Kind::String, {}));
    if (!take(Piece::Kind::EndIf)) in_.fail();
    return made(Expression::Kind::Conditional, std::move(parts));
  }

  Expression loop(std::vector<Expression> parts) {
    parts.push_back(made(Expression::Kind::Bool, {}, "true"));
    parts.push_back(stretch());
    if (!take(Piece::Kind::EndFor)) in_.fail();
    return made(Expression::Kind::Joined, partsOf(made(Expression::Kind::For, std::move(parts))));
  }

  // Up to the directive that ends the one around it.
  Expression stretch() {
    const Scanner::Nesting nesting(in_);
    std::vector<Expression> parts;
    while (!in_.failed()) {
      if (take(Piece::Kind::Literal)) {
        if (parts.empty() || parts.back().kind != Expression::Kind::String)
          parts.push_back(made(Expression::Kind::String, {}));
        parts.back().text += taken().text;
      } else if (take(Piece::Kind::Interpolation)) {
        parts.push_back(std::move(taken().parts[0]));
      } else if (take(Piece::Kind::If)) {
        parts.push_back(conditional(std::move(taken().parts)));
      } else if (take(Piece::Kind::For)) {
        parts.push_back(loop(std::move(taken().parts)));
      } else {
        break;
      }
    }
    if (parts.size() > 1 || (parts.size() == 1 && parts[0].kind != Expression::Kind::String))
      return made(Expression::Kind::Template, std::move(parts));
    return made(Expression::Kind::String, {}, parts.empty() ? "" : std::move(parts[0].text));
  }

  std::vector<Piece>& pieces_;
  Scanner& in_;
  Span span_;
  std::size_t next_ = 0;
};

std::string_view trimmedLineAt(const Scanner& in) {
  std::string_view line = in.rest().substr(0, in.rest().find('\n'));
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(kWhiteSpace)));
  return line.substr(0, line.find_last_not_of(kWhiteSpace) + 1);
}

}  // namespace

Expression readQuoted(Scanner& scanner) {
  const std::size_t start = scanner.position();
  scanner.expect("\"");
  std::vector<Piece> pieces;
  readLine(scanner, true, pieces);
  scanner.expect("\"");
  trimAtTildes(pieces);
  return TemplateBuilder(pieces, scanner, scanner.spanFrom(start)).whole();
}

Expression readHeredoc(Scanner& scanner) {
  const std::size_t start = scanner.position();
  scanner.expect("<<");
  const bool isIndented = scanner.take("-");
  const std::string_view mark = scanner.takeName();
  scanner.take("\r");
  scanner.expect("\n");
  std::vector<Piece> pieces;
  while (!scanner.atEnd() && trimmedLineAt(scanner) != mark) readLine(scanner, false, pieces);
  if (scanner.atEnd() || mark.empty()) scanner.fail();
  scanner.skipSpace(false);
  scanner.advance(mark.size());

  trimAtTildes(pieces);
  if (isIndented) removeIndent(pieces);
  return TemplateBuilder(pieces, scanner, scanner.spanFrom(start)).whole();
}

Expression readBareTemplate(Scanner& scanner) {
  std::vector<Piece> pieces;
  while (!scanner.atEnd()) readLine(scanner, false, pieces);
  trimAtTildes(pieces);
  return TemplateBuilder(pieces, scanner, scanner.spanFrom(0)).whole();
}

Parsed<Expression> parseTemplate(std::string_view text, const Span& span) {
  Scanner scanner(text, span);
  return scanner.finish(readBareTemplate(scanner));
}

}  // namespace scalecalc::hcl
