#pragma once

#include <cstdint>
#include <string_view>

namespace scalecalc {

// FNV-1a. The standard hash has 32 bits in WebAssembly, too few to tell millions of things apart.
inline constexpr std::uint64_t kEmptyFingerprint = 0xcbf29ce484222325;
constexpr std::uint64_t mixedIn(std::uint64_t fingerprint, std::uint64_t part) {
  return (fingerprint ^ part) * 0x100000001b3;
}

constexpr std::uint64_t fingerprintOf(std::string_view text) {
  std::uint64_t fingerprint = kEmptyFingerprint;
  for (const char letter : text) fingerprint = mixedIn(fingerprint, static_cast<unsigned char>(letter));
  return fingerprint;
}

}  // namespace scalecalc
