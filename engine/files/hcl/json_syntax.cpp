#include <algorithm>

#include "engine/files/hcl/scanner.h"

// HCL's other syntax. The JSON library cannot say where a value stands, which a finding and a patch both need.
namespace scalecalc::hcl {
namespace {

Expression readJsonString(Scanner& in) {
  const std::size_t start = in.position();
  in.expect("\"");
  std::string text;
  while (!in.take("\"") && !in.failed()) {
    if (in.atEnd()) in.fail();
    if (in.take("\\")) {
      in.takeEscape(text, true);
    } else {
      text += in.peek();
      in.advance();
    }
  }
  return {.kind = Expression::Kind::String, .span = in.spanFrom(start), .text = std::move(text)};
}

Expression readJson(Scanner& in);

std::vector<Expression> readJsonItems(Scanner& in, std::string_view closing) {
  std::vector<Expression> parts;
  for (in.skipSpace(true); !in.take(closing) && !in.failed(); in.skipSpace(true)) {
    if (!parts.empty()) in.expect(",");
    if (closing == "}") {
      in.skipSpace(true);
      parts.push_back(readJsonString(in));
      in.skipSpace(true);
      in.expect(":");
    }
    parts.push_back(readJson(in));
  }
  return parts;
}

Expression readJson(Scanner& in) {
  const Scanner::Nesting nesting(in);
  in.skipSpace(true);
  if (in.peek() == '"') return readJsonString(in);
  const std::size_t start = in.position();
  Expression value;
  if (in.take("{")) {
    value = {.kind = Expression::Kind::Object, .parts = readJsonItems(in, "}")};
  } else if (in.take("[")) {
    value = {.kind = Expression::Kind::Tuple, .parts = readJsonItems(in, "]")};
  } else if (in.peek() == 't' || in.peek() == 'f') {
    value = {.kind = Expression::Kind::Bool, .text = in.peek() == 't' ? "true" : "false"};
    in.expect(value.text);
  } else if (!in.take("null")) {
    value = {.kind = Expression::Kind::Number, .text = in.take("-") ? "-" : ""};
    const std::string_view digits = in.takeNumber();
    if (digits.empty()) in.fail();
    value.text += digits;
  }
  value.span = in.spanFrom(start);
  return value;
}

Parsed<Expression> parseJsonObject(const SourceFile& file) {
  Scanner scanner(file);
  Expression whole = readJson(scanner);
  if (whole.kind != Expression::Kind::Object) scanner.fail();
  scanner.skipSpace(true);
  return scanner.finish(std::move(whole));
}

// Wherever a block may stand, so may a list of them. The key "//" is a comment.
template <class Visit>
void forEachMember(Expression& holder, Visit visit) {
  for (std::size_t i = 0; i < holder.parts.size(); ++i) {
    if (holder.kind == Expression::Kind::Tuple)
      forEachMember(holder.parts[i], visit);
    else if (holder.kind == Expression::Kind::Object && i % 2 == 0 && holder.parts[i].text != "//")
      visit(holder.parts[i], holder.parts[i + 1]);
  }
}

bool holdsDynamicBlock(Expression& value) {
  bool holds = false;
  forEachMember(value, [&](const Expression& key, Expression& part) {
    holds = holds || key.text == "dynamic" || holdsDynamicBlock(part);
  });
  return holds;
}

class JsonBlocks {
 public:
  std::optional<Count> faultLine;

  // `block` has its type, and the labels so far.
  void addBlocks(const Block& block, std::size_t labels, Expression& value, Block& parent) {
    if (block.labels.size() < labels) {
      return forEachMember(value, [&](const Expression& key, Expression& inner) {
        Block labelled = block;
        labelled.labels.push_back(key.text);
        labelled.span = {.file = key.span.file, .from = key.span.from, .to = inner.span.to};
        addBlocks(labelled, labels, inner, parent);
      });
    }
    if (value.kind == Expression::Kind::Tuple) {
      for (Expression& each : value.parts) addBlocks(block, labels, each, parent);
      return;
    }
    Block& added = parent.blocks.emplace_back(block);
    forEachMember(value, [&](const Expression& key, Expression& inner) { addMember(key, inner, added); });
  }

 private:
  // Only a provider knows which members are blocks. An object reads the same as one, unless a `dynamic` is within it.
  void addMember(const Expression& key, Expression& value, Block& block) {
    const bool isDynamic = key.text == "dynamic";
    if (isDynamic || (block.type == "dynamic" && key.text == "content") ||
        (block.type != "locals" && holdsDynamicBlock(value)))
      return addBlocks({.type = key.text, .span = key.span}, isDynamic ? 1 : 0, value, block);
    const bool isBareExpression =
        (block.type == "variable" && key.text == "type") || (block.type == "dynamic" && key.text == "iterator");
    if (isBareExpression)
      replace(value, parseExpression(value.text, value.span));
    else if (block.type != "variable")
      readTemplatesIn(value);
    block.attributes.push_back({.name = key.text, .value = std::move(value), .span = key.span});
  }

  void readTemplatesIn(Expression& value) {
    for (Expression& part : value.parts) readTemplatesIn(part);
    if (value.kind == Expression::Kind::String && value.text.contains('{'))
      replace(value, parseTemplate(value.text, value.span));
  }

  void replace(Expression& value, Parsed<Expression> parsed) {
    if (parsed)
      value = std::move(*parsed);
    else
      faultLine = parsed.error();
  }
};

std::size_t labelsOf(std::string_view type) {
  if (type == "resource" || type == "data") return 2;
  return type == "variable" || type == "module" || type == "output" || type == "provider" ? 1 : 0;
}

}  // namespace

Parsed<Block> parseJsonConfiguration(const SourceFile& file) {
  return parseJsonObject(file).and_then([](Expression whole) -> Parsed<Block> {
    Block body{.span = whole.span};
    JsonBlocks reader;
    forEachMember(whole, [&](const Expression& key, Expression& value) {
      reader.addBlocks({.type = key.text, .span = key.span}, labelsOf(key.text), value, body);
    });
    if (reader.faultLine) return std::unexpected(*reader.faultLine);
    return body;
  });
}

Parsed<Block> parseJsonVariables(const SourceFile& file) {
  return parseJsonObject(file).transform([](Expression whole) {
    Block body{.span = whole.span};
    forEachMember(whole, [&](const Expression& key, Expression& value) {
      body.attributes.push_back({.name = key.text, .value = std::move(value), .span = key.span});
    });
    return body;
  });
}

}  // namespace scalecalc::hcl
