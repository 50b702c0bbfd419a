#include <emscripten/bind.h>

#include "engine/api/api.h"
#include "web/bindings/zones.h"

namespace scalecalc {

// The headless module: the library, the command line and the page's worker.
namespace {

emscripten::val& hostProgress() {
  static auto* const kListener = new emscripten::val;
  return *kListener;
}

emscripten::val& hostZoneSpelling() {
  static auto* const kSpell = new emscripten::val;
  return *kSpell;
}

void setZoneSpelling(emscripten::val spell) { hostZoneSpelling() = std::move(spell); }
std::string askHostForSpelling(const std::string& zone) { return hostZoneSpelling()(zone).as<std::string>(); }
void setProgress(emscripten::val listener) { hostProgress() = std::move(listener); }
void tellProgress(int percent) { hostProgress()(percent); }

emscripten::val answerHost(const std::string& command, const std::string& request, const emscripten::val& numbers,
                           const emscripten::val& attachments, const emscripten::val& emit,
                           const emscripten::val& linkOf, const emscripten::val& yamlAsJson) {
  HostStreams streams{[&](std::size_t index) { return attachments[index].as<std::string>(); }};
  if (!emit.isUndefined()) streams.emit = [&](const std::string& json) { emit(json); };
  if (!linkOf.isUndefined()) streams.linkOf = [&](const std::string& json) { return linkOf(json).as<std::string>(); };
  if (!yamlAsJson.isUndefined())
    streams.yamlAsJson = [&](const std::string& yaml) { return yamlAsJson(yaml).as<std::string>(); };
  const Reply reply = answer(command, request, emscripten::convertJSArrayToNumberVector<double>(numbers),
                             askHostForOffset, tellProgress, askHostForSpelling, streams);
  emscripten::val copy = emscripten::val::object();
  copy.set("json", reply.json);
  copy.set("numbers", emscripten::val(emscripten::typed_memory_view(reply.numbers.size(), reply.numbers.data()))
                          .call<emscripten::val>("slice"));
  return copy;
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::function("setZones", &setZones);
  emscripten::function("setZoneSpelling", &setZoneSpelling);
  emscripten::function("setProgress", &setProgress);
  emscripten::function("answer", &answerHost);
}

}  // namespace scalecalc
