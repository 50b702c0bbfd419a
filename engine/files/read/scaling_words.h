#pragma once

#include <string>
#include <vector>

namespace scalecalc {

// Whether its source, or the name of one of its inputs, suggests that a module or a nested stack which cannot be read
// scales a service or a group.
bool speaksOfScaling(std::string_view source, const std::vector<std::string>& inputs);

}  // namespace scalecalc
