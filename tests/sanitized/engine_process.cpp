// The engine with its assertions and sanitizers, as a process that stands in for the WebAssembly module.
// It speaks with engine-module.ts in frames: four bytes of length, and then that many bytes.
#include <cstring>
#include <iostream>

#include "engine/api/api.h"

namespace scalecalc {
namespace {

std::optional<std::string> receive() {
  std::uint32_t length = 0;
  if (!std::cin.read(reinterpret_cast<char*>(&length), sizeof length)) return std::nullopt;
  std::string frame(length, '\0');
  std::cin.read(frame.data(), length);
  return frame;
}

void send(std::string_view frame) {
  const auto length = static_cast<std::uint32_t>(frame.size());
  std::cout.write(reinterpret_cast<const char*>(&length), sizeof length) << frame << std::flush;
}

// Calls the host's function of that name with a list of arguments.
std::string askHost(std::string_view function, const Json& arguments) {
  send(function);
  send(printJson(arguments));
  return *receive();
}

std::optional<Seconds> askForOffset(const std::string& zone, Seconds epochSeconds) {
  const Json offset = parseOwnJson(askHost("offset", Json::array({zone, epochSeconds})));
  return offset.is_number() ? std::optional(offset.get<Seconds>()) : std::nullopt;
}

std::string askForSpelling(const std::string& zone) { return askHost("spelling", Json::array({zone})); }

void answerOne(const Json& call) {
  const std::string request = *receive();
  const std::string bytes = *receive();
  Numbers numbers(bytes.size() / sizeof(double));
  if (!numbers.empty()) std::memcpy(numbers.data(), bytes.data(), bytes.size());

  HostStreams streams{.attachments = [](std::size_t index) { return askHost("attachment", Json::array({index})); }};
  if (member(call, "emits") == true)
    streams.emit = [](const std::string& json) { askHost("emit", Json::array({json})); };
  if (member(call, "links") == true)
    streams.linkOf = [](const std::string& json) { return askHost("linkOf", Json::array({json})); };

  streams.yamlAsJson = [](const std::string& yaml) { return askHost("yamlAsJson", Json::array({yaml})); };

  const Reply reply = answer(textIn(call, "command"), request, numbers, askForOffset, nullptr, askForSpelling, streams);
  send("reply");
  send(reply.json);
  send({reinterpret_cast<const char*>(reply.numbers.data()), reply.numbers.size() * sizeof(double)});
}

}  // namespace
}  // namespace scalecalc

int main() {
  std::ios::sync_with_stdio(false);
  while (const auto call = scalecalc::receive()) scalecalc::answerOne(scalecalc::parseOwnJson(*call));
}
