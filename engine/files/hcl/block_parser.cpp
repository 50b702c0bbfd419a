#include "engine/files/hcl/expression_parser.h"

namespace scalecalc::hcl {
namespace {

void readBody(Scanner& in, Block& block);

Block readBlock(Scanner& in, std::string_view type, std::size_t start) {
  Block block{.type = std::string(type)};
  while (!in.take("{") && !in.failed()) {
    const std::size_t before = in.position();
    block.labels.push_back(in.peek() == '"' ? readQuoted(in).text : std::string(in.takeName()));
    if (in.position() == before) in.fail();
    in.skipSpace(false);
  }
  readBody(in, block);
  in.expect("}");
  block.span = in.spanFrom(start);
  return block;
}

void readBody(Scanner& in, Block& block) {
  const Scanner::Nesting nesting(in);
  for (in.skipSpace(true); !in.atEnd() && in.peek() != '}'; in.skipSpace(true)) {
    const std::size_t start = in.position();
    const std::string_view name = in.takeName();
    if (name.empty()) in.fail();
    in.skipSpace(false);
    if (in.take("=")) {
      Expression value = readExpression(in, Lines::End);
      block.attributes.push_back({.name = std::string(name), .value = std::move(value), .span = in.spanFrom(start)});
    } else {
      block.blocks.push_back(readBlock(in, name, start));
    }
    in.skipSpace(false);
    if (!in.atEnd() && in.peek() != '\n' && in.peek() != '}') in.fail();
  }
}

}  // namespace

Parsed<Block> parseNative(const SourceFile& file) {
  Scanner scanner(file);
  Block body;
  readBody(scanner, body);
  body.span = scanner.spanFrom(0);
  return scanner.finish(std::move(body));
}

}  // namespace scalecalc::hcl
