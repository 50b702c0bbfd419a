#pragma once

namespace scalecalc {

// The host's ear for how far a long job has come. It may be null.
using Progress = void (*)(int percent);

}  // namespace scalecalc
