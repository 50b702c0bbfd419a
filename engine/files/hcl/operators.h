#pragma once

#include "engine/files/hcl/value.h"

namespace scalecalc::hcl {

Value unaryOperation(std::string_view sign, const Value& operand);
Value binaryOperation(std::string_view sign, const Value& left, const Value& right);

// True, false or unknown. Values of different types are never equal, so 1 is not "1".
Value equality(const Value& left, const Value& right);
// Nothing if rounding may have decided it.
std::optional<std::partial_ordering> orderOf(Number left, Number right);

// collection[key]. On an unknown collection it gives what is known of that entry.
Value elementOf(const Value& collection, const Value& key);

}  // namespace scalecalc::hcl
