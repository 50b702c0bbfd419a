#pragma once

#include "engine/base/input/typed.h"

namespace scalecalc {

enum class DecimalMark { Point, Comma };

// Whether the cell is one of the ways to leave a value out.
bool meansNothing(std::string_view cell);
// Whether a spreadsheet's formula failed there, as in #DIV/0!, #NAME? or Err:502.
bool isFormulaError(std::string_view cell);
// The other mark, if the cell has it, separates thousands.
std::expected<Micro, Text> numberIn(std::string_view cell, DecimalMark mark);
bool isNumber(std::string_view cell);

// What the cells of one column show of how its numbers are written.
struct NumberStyle {
  bool hasDecimalPoint = false;
  bool hasDecimalComma = false;
  std::string threeAfterPoint;  // A cell such as 1.200, which could be either.
  std::string threeAfterComma;
  std::size_t filled = 0;

  void take(std::string_view cell);
  // Whether 1.200 is nearer to the column's whole numbers as 1,200 than as 1.2. Nothing if it has none.
  std::optional<bool> pointsLookLikeThousands() const;

 private:
  Micro leastPointed_ = kMostAmount;
  Micro mostWhole_ = 0;
};

}  // namespace scalecalc
