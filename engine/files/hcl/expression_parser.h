#pragma once

#include "engine/files/hcl/scanner.h"

namespace scalecalc::hcl {

// Within brackets an expression may run over lines. In a block or an object, the end of a line ends it.
enum class Lines { End, Continue };

// Each reads from where the scanner stands, and reports a fault through it.
Expression readExpression(Scanner& scanner, Lines lines);
// After the word "for": the two names and the collection, which are the first three parts of a `For`.
std::vector<Expression> readLoopHead(Scanner& scanner);

// These three are in template_parser.cpp. The first two start at their opening marks.
Expression readQuoted(Scanner& scanner);
Expression readHeredoc(Scanner& scanner);
Expression readBareTemplate(Scanner& scanner);

// A list in braces would copy each part, and all that is within it.
template <class... Parts>
std::vector<Expression> partsOf(Parts&&... parts) {
  std::vector<Expression> list;
  list.reserve(sizeof...(parts));
  (list.push_back(std::forward<Parts>(parts)), ...);
  return list;
}

}  // namespace scalecalc::hcl
