#include "engine/files/read/unresolved.h"

#include <cctype>

#include "engine/aws/requests/settings.h"
#include "engine/base/text/fingerprint.h"

namespace scalecalc {

namespace {

constexpr std::size_t kLongestResolvedText = 2'048;

}  // namespace

Json unresolved(const std::string& name, const std::string& text) {
  Json json;
  put(json, kUnresolved, name);
  put(json, "text", text);
  return json;
}

bool isUnresolved(const Json& value) { return value.contains(kUnresolved); }

Json dependentOn(const Json& value) {
  Json dependent = unresolved(textIn(value, kUnresolved), placeholderFor(textIn(value, kUnresolved)));
  for (const char* key : {"cause", "deployed"}) {
    if (value.contains(key)) put(dependent, key, member(value, key));
  }
  return dependent;
}

std::string placeholderFor(std::string_view name) {
  constexpr std::size_t kLongestPlaceholder = 200;
  // Two addresses deep in modules may differ only at their ends.
  if (name.size() > kLongestPlaceholder)
    return placeholderFor(std::to_string(fingerprintOf(name)) + "." +
                          std::string(name.substr(name.size() - kLongestPlaceholder / 2)));
  std::string text = std::string(kFillIn) + (name.empty() || name.starts_with(kFillIn) ? "" : "_");
  for (const char letter : name.substr(name.starts_with(kFillIn) ? kFillIn.size() : 0))
    text += std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '.' || letter == '-' ? letter : '_';
  return text;
}

std::string markedText(const Json& value) {
  return value.is_structured() ? textIn(value, isUnresolved(value) ? "text" : "") : scalarText(value);
}

std::string knownText(const Json& value) { return value.is_structured() ? textIn(value, "known") : scalarText(value); }

void Concatenation::add(const Json& part) {
  if (part.is_structured() && unknown_.is_null()) unknown_ = dependentOn(part);
  if (text_.size() > kLongestResolvedText) return;
  knownText_ += knownText(part);
  text_ += part.is_structured() && !isUnresolved(part) ? std::string(kFillIn) : markedText(part);
}

Json Concatenation::result() const {
  if (text_.size() > kLongestResolvedText) return unresolved("", std::string(kFillIn));
  if (unknown_.is_null()) return text_;
  Json whole = unknown_;
  put(whole, "text", text_);
  put(whole, "known", knownText_);
  return whole;
}

}  // namespace scalecalc
