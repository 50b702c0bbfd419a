#pragma once

#include <expected>

#include "engine/files/hcl/source_file.h"

// HCL, the language of Terraform, OpenTofu and Terragrunt, as it is written.
namespace scalecalc::hcl {

struct Expression {
  // Each says what its `text` and its `parts` are.
  enum class Kind : std::uint8_t {
    Null,
    Bool,         // "true" or "false".
    Number,       // Its digits.
    String,       // Its content.
    Template,     // Its pieces.
    Name,         // The name.
    Attribute,    // The attribute's name, and its owner.
    Index,        // The collection and the key.
    Splat,        // The list, and what is taken of each item, which starts from the name "*".
    Call,         // The function's name, and its arguments.
    Spread,       // The list that follows a call's other arguments, as in max(sizes...).
    Operator,     // The sign, and one operand or two.
    Conditional,  // The condition and its two results.
    Tuple,        // Its items.
    Object,       // Its keys and values in turn.
    // The names of the key and the item, the collection and the condition; then the result, or its key and its value.
    // The text is "..." if the values are grouped by key.
    For,
    Joined,  // A `For` whose results are run together, as %{ for } does.
  };

  Kind kind = Kind::Null;
  Span span;
  std::string text;
  std::vector<Expression> parts;
};

struct Attribute {
  std::string name;
  Expression value;
  Span span;
};

// A file is a block with no type.
struct Block {
  std::string type;
  std::vector<std::string> labels;
  Span span;
  std::vector<Attribute> attributes;
  std::vector<Block> blocks;

  // Null if it has none.
  const Attribute* attribute(std::string_view name) const;
  // Empty unless that attribute is a plain string.
  std::string literal(std::string_view name) const;
};

// The error is the line on which the syntax is broken, or nested past the limit.
template <class Syntax>
using Parsed = std::expected<Syntax, Count>;

Parsed<Block> parseNative(const SourceFile& file);
// A .tf.json file, in which strings are templates.
Parsed<Block> parseJsonConfiguration(const SourceFile& file);
// A .tfvars.json file, in which they are not.
Parsed<Block> parseJsonVariables(const SourceFile& file);

// The text need not be the file's own, as when it was a string in JSON. Every part then has `span`.
Parsed<Expression> parseExpression(std::string_view text, const Span& span);
Parsed<Expression> parseTemplate(std::string_view text, const Span& span);

}  // namespace scalecalc::hcl
