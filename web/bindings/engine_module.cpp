// The headless module: the library and the command line.
#include <emscripten/bind.h>

#include "engine/api/api.h"

namespace {

std::string answer(const std::string& command, const std::string& request) {
  return scalecalc::answer(command, request);
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) { emscripten::function("answer", &answer); }
