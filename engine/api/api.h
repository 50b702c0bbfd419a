#pragma once

#include <string>
#include <string_view>

namespace scalecalc {

// The one door of the library and the command line: a command's name and a JSON request in,
// and {"result": …} or {"problem": {"place", "reason"}} out.
std::string answer(std::string_view command, std::string_view request);

}  // namespace scalecalc
