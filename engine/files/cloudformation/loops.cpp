#include "engine/files/cloudformation/loops.h"

#include <algorithm>

#include "engine/words/catalog/files.h"

namespace scalecalc {
namespace {

constexpr std::string_view kLoop = "Fn::ForEach::";
// A stack may have 500 resources.
constexpr std::size_t kMostExpanded = 2'000;

std::string replacedAll(std::string text, const std::string& old, const std::string& replacement) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += replacement.size())
    text.replace(at, old.size(), replacement);
  return text;
}

// ${Name} is the item, and &{Name} is the item's letters and digits, for a logical id.
std::string filledIn(const std::string& text, const std::string& name, const std::string& item) {
  std::string plain = item;
  std::erase_if(plain, [](char letter) { return std::isalnum(letter & 0x7F) == 0; });
  return replacedAll(replacedAll(text, "${" + name + "}", item), "&{" + name + "}", plain);
}

Json withItem(const Json& json, const std::string& name, const std::string& item) {
  if (json.is_string()) return filledIn(scalarText(json), name, item);
  if (json.size() == 1 && member(json, "Ref") == name) return item;
  Json copy = json.is_array() ? Json::array() : Json::object();
  for (auto each = json.begin(); json.is_structured() && each != json.end(); ++each) {
    if (json.is_array())
      push(copy, withItem(*each, name, item));
    else
      put(copy, filledIn(each.key(), name, item), withItem(*each, name, item));
  }
  return json.is_structured() ? copy : json;
}

class LoopExpander {
 public:
  LoopExpander(Intrinsics& intrinsics, FileReading& reading) : intrinsics_(intrinsics), reading_(reading) {}

  void addAll(const Json& resources) {
    for (auto each = resources.begin(); resources.is_object() && each != resources.end() && !reading_.problem; ++each) {
      if (each.key().starts_with(kLoop))
        addLoop(each.key(), *each);
      else
        put(expanded, each.key(), *each);
    }
  }

  Json expanded = Json::object();

 private:
  void addLoop(const std::string& key, const Json& loop) {
    const Json items = intrinsics_.resolved(itemOf(loop, 1));
    if (!items.is_array() || std::ranges::any_of(items, &Json::is_structured)) {
      const std::string parameter = textIn(items, kUnresolved);
      if (printJson(loop).contains("AutoScaling::"))
        reading_.fail(
            "", parameter.empty() ? msg::kNotEvaluated(key, "a list") : msg::kAskUnresolved(parameter, parameter));
      return;
    }
    for (const Json& item : items) {
      reading_.isPastLimit =
          ++rounds_ > kMostExpanded || expanded.size() > kMostExpanded || scalarText(item).size() > 255;
      if (reading_.isPastLimit) return reading_.fail(key, msg::kLoopsTooLarge(kMostExpanded));
      addAll(withItem(itemOf(loop, 2), scalarText(itemOf(loop, 0)), scalarText(item)));
      if (reading_.problem) return;
    }
  }

  Intrinsics& intrinsics_;
  FileReading& reading_;
  std::size_t rounds_ = 0;
};

}  // namespace

bool hasLoops(const Json& resources) {
  return std::ranges::any_of(resources.items(), [](const auto& each) { return each.key().starts_with(kLoop); });
}

Json withLoopsExpanded(const Json& resources, Intrinsics& intrinsics, FileReading& reading) {
  LoopExpander expander(intrinsics, reading);
  expander.addAll(resources);
  return std::move(expander.expanded);
}

}  // namespace scalecalc
