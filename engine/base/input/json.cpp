#include "engine/base/input/json.h"

#include <cmath>

#include "engine/base/text/format.h"
#include "engine/words/catalog/problems.h"

namespace scalecalc {
namespace {

constexpr std::size_t kDeepestJson = 64;
// Objects keep their order, so finding a key is linear in their width.
constexpr int kWidestJsonObject = 5'000;

// A first pass that builds nothing: it enforces the limits and finds where a fault is.
// NOLINTBEGIN(readability-identifier-naming): the JSON library fixes these names.
class JsonGuard {
 public:
  explicit JsonGuard(std::string_view text) : text_(text) {}

  const Text& fault() const { return fault_; }

  static bool null() { return true; }
  static bool boolean(bool) { return true; }
  static bool number_integer(std::int64_t) { return true; }
  static bool number_unsigned(std::uint64_t) { return true; }
  static bool number_float(double, const std::string&) { return true; }
  static bool string(std::string&) { return true; }
  static bool binary(Json::binary_t&) { return true; }
  bool start_object(std::size_t) { return enter(); }
  bool start_array(std::size_t) { return enter(); }
  bool end_object() { return leave(); }
  bool end_array() { return leave(); }
  bool key(std::string&) { return ++keys_.back() <= kWidestJsonObject || stop(msg::kJsonTooWide(kWidestJsonObject)); }

  bool parse_error(std::size_t position, const std::string&, const Json::exception&) {
    if (position > text_.size()) return stop(msg::kJsonCutShort);
    const std::string_view before = text_.substr(0, position - 1);
    return stop(msg::kBadJson(std::ranges::count(before, '\n') + 1, position - (before.rfind('\n') + 1)));
  }

 private:
  bool enter() {
    keys_.push_back(0);
    return keys_.size() <= kDeepestJson || stop(msg::kJsonTooDeep(kDeepestJson));
  }

  bool leave() {
    keys_.pop_back();
    return true;
  }

  bool stop(Text fault) {
    fault_ = std::move(fault);
    return false;
  }

  std::string_view text_;
  std::vector<int> keys_;
  Text fault_;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace

Checked<Json> parseJson(std::string_view text) {
  JsonGuard guard(text);
  if (!Json::sax_parse(text, &guard, Json::input_format_t::json, true, true)) return refuse("", guard.fault());
  return parseOwnJson(text);
}

Json parseOwnJson(std::string_view text) { return Json::parse(text, nullptr, false, true); }

std::string printJson(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

const Json& member(const Json& object, std::string_view key) {
  static const Json kNull;
  const auto found = object.find(key);
  return found == object.end() ? kNull : *found;
}

std::string scalarText(const Json& value) {
  if (value.is_null()) return "";
  return value.is_string() ? value.get_ref<const std::string&>() : printJson(value);
}

std::string typedText(const Json& value) {
  return value.is_number_float() ? exactDecimal(*amountOf(value)) : scalarText(value);
}

void put(Json& object, std::string_view key, Json value) { object[key] = std::move(value); }

void push(Json& array, Json value) { array.push_back(std::move(value)); }

Json rangeJson(const Range& range) { return Json::array({range.low, range.high}); }

Json amountJson(Micro amount) {
  return amount % kOne == 0 ? Json(amount / kOne) : Json(static_cast<double>(amount) / kOne);
}

Json exactJson(double number) {
  return number == std::trunc(number) && std::abs(number) < 1e15 ? Json(static_cast<std::int64_t>(number))
                                                                 : Json(number);
}

Micro microOf(double amount) {
  const double pastEveryLimit = 2e12;
  const double held = std::clamp(amount, -pastEveryLimit, pastEveryLimit);
  const double whole = std::trunc(held);
  return static_cast<Micro>(whole) * kOne + static_cast<Micro>((held - whole) * kOne + (held < 0 ? -0.5 : 0.5));
}

std::expected<Micro, Text> amountOf(const Json& value) {
  if (value.is_structured()) return std::unexpected(msg::kExpectedValue);
  if (!value.is_number()) return typedAmount(scalarText(value));
  return microOf(value.get<double>());
}

std::expected<void, Text> readInput(const Input& input, const Json& value) {
  if (value.is_structured()) return std::unexpected(msg::kExpectedValue);
  return input.type(typedText(value));
}

Json inputJson(const Input& input) {
  const Unit unit = input.field().unit;
  if (unit != Unit::Words && !input.effective()) return nullptr;
  switch (unit) {
    case Unit::Whole:
    case Unit::Duration: return *input.effective();
    case Unit::Amount:
    case Unit::Percent:
    case Unit::Dollars: return amountJson(*input.effective());
    case Unit::Switch: return *input.effective() != 0;
    default: return input.written();
  }
}

Json inputsJson(const Inputs& inputs) {
  Json object = Json::object();
  for (const Input& input : inputs) {
    if (input.given()) put(object, input.field().key, inputJson(input));
  }
  return object;
}

std::optional<std::span<const double>> columnOf(const Json& json, std::span<const double> numbers) {
  const Json& at = member(json, "numbersAt");
  const Json& count = member(json, "count");
  if (!at.is_number_unsigned() || !count.is_number_unsigned() || at > numbers.size() ||
      count > numbers.size() - at.get<std::size_t>())
    return std::nullopt;
  return numbers.subspan(at.get<std::size_t>(), count.get<std::size_t>());
}

Json columnJson(std::size_t numbersAt, std::size_t count) {
  Json json;
  put(json, "numbersAt", numbersAt);
  put(json, "count", count);
  return json;
}

std::optional<Micro> amountIn(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  return value.is_number() ? std::optional(microOf(value.get<double>())) : std::nullopt;
}

std::optional<std::int64_t> wholeIn(const Json& object, std::string_view key) {
  return amountIn(object, key).transform([](Micro amount) { return amount / kOne; });
}

std::string textIn(const Json& object, std::string_view key) { return scalarText(member(object, key)); }

const Json& itemOf(const Json& list, std::size_t index) {
  return list.is_array() && index < list.size() ? list[index] : member(Json(), "");
}

}  // namespace scalecalc
