#include <algorithm>
#include <cctype>

#include "engine/files/hcl/conversion.h"
#include "engine/files/hcl/formatting.h"
#include "engine/files/hcl/functions.h"
#include "engine/files/hcl/pattern.h"

namespace scalecalc::hcl {
namespace {

constexpr std::size_t kLongestResult = 10'000'000;

// Beyond ASCII, what counts as a letter, a capital or a space takes Unicode's tables.
template <Value (*kOnAscii)(Arguments)>
Value onAscii(Arguments given) {
  const auto isAscii = [](const Value& each) {
    return !each.is(Value::Kind::String) ||
           std::ranges::none_of(each.text(), [](char letter) { return (letter & 0x80) != 0 || letter == '\r'; });
  };
  return std::ranges::all_of(given, isAscii) ? kOnAscii(given) : notEvaluated("text beyond ASCII");
}

template <int (*kChange)(int)>
Value inCase(Arguments given) {
  std::string text = given[0].text();
  for (char& letter : text) letter = static_cast<char>(kChange(letter));
  return Value::ofString(std::move(text));
}
int lowerLetter(int letter) { return std::tolower(letter); }
int upperLetter(int letter) { return std::toupper(letter); }

Value titleOf(Arguments given) {
  std::string text = given[0].text();
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (i == 0 || (std::isalnum(text[i - 1]) == 0 && text[i - 1] != '_'))
      text[i] = static_cast<char>(std::toupper(text[i]));
  }
  return Value::ofString(std::move(text));
}

Value trimmed(std::string text, std::string_view letters) {
  text.erase(text.find_last_not_of(letters) + 1);
  return Value::ofString(text.erase(0, text.find_first_not_of(letters)));
}
Value trimOf(Arguments given) { return trimmed(given[0].text(), given[1].text()); }
Value trimspaceOf(Arguments given) { return trimmed(given[0].text(), " \t\n\v\f"); }
Value chompOf(Arguments given) {
  return Value::ofString(given[0].text().substr(0, given[0].text().find_last_not_of("\r\n") + 1));
}

Value trimprefixOf(Arguments given) {
  const std::string& text = given[0].text();
  return text.starts_with(given[1].text()) ? Value::ofString(text.substr(given[1].text().size())) : given[0];
}
Value trimsuffixOf(Arguments given) {
  const std::string& text = given[0].text();
  return text.ends_with(given[1].text()) ? Value::ofString(text.substr(0, text.size() - given[1].text().size()))
                                         : given[0];
}

Value startswithOf(Arguments given) { return Value::ofBool(given[0].text().starts_with(given[1].text())); }
Value endswithOf(Arguments given) { return Value::ofBool(given[0].text().ends_with(given[1].text())); }
Value strcontainsOf(Arguments given) { return Value::ofBool(given[0].text().contains(given[1].text())); }
Value strrevOf(Arguments given) { return Value::ofString({given[0].text().rbegin(), given[0].text().rend()}); }

Value substrOf(Arguments given) {
  const std::string& text = given[0].text();
  const std::int64_t offset = *wholeOf(given[1]);
  const std::int64_t length = *wholeOf(given[2]);
  if (offset < 0 && (length == 0 || -offset > std::ssize(text))) return notEvaluated("substr()");
  const std::int64_t from = std::min<std::int64_t>(offset < 0 ? offset + std::ssize(text) : offset, std::ssize(text));
  return Value::ofString(
      text.substr(from, length < 0 ? text.size() : std::min<std::int64_t>(length, std::ssize(text))));
}

std::vector<std::string> piecesOf(const std::string& text, const std::string& separator) {
  std::vector<std::string> pieces;
  for (std::size_t from = 0; pieces.size() <= kMostResultItems;) {
    const std::size_t end = text.find(separator, from);
    pieces.push_back(text.substr(from, end - from));
    if (end == std::string::npos) break;
    from = end + separator.size();
  }
  return pieces;
}

Value splitOf(Arguments given) {
  if (given[0].text().empty()) return notEvaluated("split()");
  Value::Items items;
  for (std::string& piece : piecesOf(given[1].text(), given[0].text()))
    items.push_back(Value::ofString(std::move(piece)));
  return items.size() > kMostResultItems ? tooLarge() : Value::ofItems(Value::Kind::List, std::move(items));
}

Value joinOf(Arguments given) {
  Value::Items parts;
  for (const Value& list : given.subspan(1)) {
    for (const Value& item : list.items()) {
      if (!parts.empty()) parts.push_back(given[0]);
      parts.push_back(asString(item));
    }
  }
  return parts.size() * given[0].size() > kMostResultItems ? tooLarge() : concatenated(parts);
}

Value replacedText(const std::string& text, const std::string& old, const std::string& replacement) {
  const std::vector<std::string> pieces = piecesOf(text, old);
  if (pieces.size() > kMostResultItems || replacement.size() > kLongestResult / pieces.size()) return tooLarge();
  std::string result = pieces.front();
  for (const std::string& piece : std::span(pieces).subspan(1)) result += replacement + piece;
  return Value::ofString(std::move(result));
}

Value indentOf(Arguments given) {
  constexpr std::int64_t kWidestIndent = 1'000;
  const std::int64_t spaces = *wholeOf(given[0]);
  return spaces < 0 || spaces > kWidestIndent ? notEvaluated("indent()")
                                              : replacedText(given[1].text(), "\n", "\n" + std::string(spaces, ' '));
}

// It knows "$1" and "${1}". A name would run on into the letters after it, which is seldom meant.
std::optional<std::string> withGroups(std::string_view replacement, const Pattern::Match& match) {
  std::string result;
  for (std::size_t dollar = 0; (dollar = replacement.find('$')) != std::string_view::npos;) {
    result += replacement.substr(0, dollar);
    const std::string rest = std::string(replacement.substr(dollar + 1, 3)) + "   ";
    const bool isBraced = rest[0] == '{' && rest[2] == '}';
    const char digit = rest[isBraced ? 1 : 0];
    if (digit < '0' || digit > '9' || (!isBraced && (std::isalnum(rest[1] & 0x7F) != 0 || rest[1] == '_')))
      return std::nullopt;
    if (digit - '0' < std::ssize(match)) result += match[digit - '0'].value_or("");
    replacement.remove_prefix(dollar + (isBraced ? 4 : 2));
  }
  return result.append(replacement);
}

Value replacedMatches(const std::string& text, std::string_view source, const std::string& replacement) {
  const auto matches = Pattern::of(source).and_then([&](const Pattern& pattern) { return pattern.matchesIn(text); });
  if (!matches) return notEvaluated("a regular expression");
  std::string result;
  const char* copiedTo = text.data();
  for (const Pattern::Match& match : *matches) {
    const auto filled = withGroups(replacement, match);
    if (!filled || result.size() > kLongestResult) return notEvaluated("a regular expression");
    result.append(copiedTo, std::to_address(match[0]->begin())).append(*filled);
    copiedTo = match[0]->data() + match[0]->size();
  }
  return Value::ofString(result.append(copiedTo, text.data() + text.size()));
}

Value replaceOf(Arguments given) {
  const std::string& old = given[1].text();
  if (old.size() > 1 && old.starts_with('/') && old.ends_with('/'))
    return replacedMatches(given[0].text(), std::string_view(old).substr(1, old.size() - 2), given[2].text());
  return old.empty() ? notEvaluated("replace()") : replacedText(given[0].text(), old, given[2].text());
}

// A match is its text, or the list of its groups, or an object of them if they have names.
Value valueOfMatch(const Pattern::Match& match, const std::vector<std::string>& names) {
  Value::Items groups;
  Value::Entries named;
  for (std::size_t i = 0; i < names.size(); ++i) {
    groups.push_back(match[i + 1] ? Value::ofString(std::string(*match[i + 1])) : Value());
    if (!names[i].empty()) named[names[i]] = groups.back();
  }
  if (groups.empty()) return Value::ofString(std::string(*match[0]));
  if (named.empty()) return Value::ofItems(Value::Kind::Tuple, std::move(groups));
  return named.size() == groups.size() ? Value::ofEntries(Value::Kind::Object, std::move(named)) : error();
}

Value regexallOf(Arguments given) {
  const auto pattern = Pattern::of(given[0].text());
  const auto matches = pattern ? pattern->matchesIn(given[1].text()) : std::nullopt;
  if (!matches) return notEvaluated("a regular expression");
  Value::Items items;
  for (const Pattern::Match& match : *matches) items.push_back(valueOfMatch(match, pattern->groupNames()));
  return Value::ofItems(Value::Kind::List, std::move(items));
}

Value regexOf(Arguments given) {
  Value all = regexallOf(given);
  if (all.isUnknown()) return all;
  return all.items().empty() ? error() : all.items().front();
}

// Terraform tidies a path first, so only one that is tidy already is answered.
bool isTidyPath(const std::string& path) {
  return !path.empty() && !path.ends_with('/') && !path.contains("//") && !("/" + path + "/").contains("./");
}
Value basenameOf(Arguments given) {
  const std::string& path = given[0].text();
  return path.empty() || path.ends_with('/') ? notEvaluated("basename()")
                                             : Value::ofString(path.substr(path.rfind('/') + 1));
}
Value dirnameOf(Arguments given) {
  const std::string& path = given[0].text();
  if (!isTidyPath(path)) return notEvaluated("dirname()");
  return Value::ofString(path.contains('/') ? path.substr(0, std::max<std::size_t>(path.rfind('/'), 1)) : ".");
}

using enum Function::Takes;
constexpr Function kStringFunctions[] = {{"lower", "s", onAscii<inCase<lowerLetter>>, Name},
                                         {"upper", "s", onAscii<inCase<upperLetter>>, Name},
                                         {"title", "s", onAscii<titleOf>, Name},
                                         {"trim", "ss", onAscii<trimOf>, Name},
                                         {"trimspace", "s", onAscii<trimspaceOf>, Name},
                                         {"trimprefix", "ss", trimprefixOf, Name},
                                         {"trimsuffix", "ss", trimsuffixOf, Name},
                                         {"chomp", "s", chompOf, Name},
                                         {"strrev", "s", onAscii<strrevOf>, Name},
                                         {"substr", "sww", onAscii<substrOf>, Name},
                                         {"replace", "sss", replaceOf, Name},
                                         {"split", "ss", splitOf, Name},
                                         {"regex", "ss", regexOf, Name},
                                         {"regexall", "ss", regexallOf, Name, Value::Kind::String},
                                         {"basename", "s", basenameOf, Name},
                                         {"dirname", "s", dirnameOf, Name},
                                         {"startswith", "ss", startswithOf},
                                         {"endswith", "ss", endswithOf},
                                         {"strcontains", "ss", strcontainsOf},
                                         {"indent", "ws", indentOf},
                                         {"join", "sp+", joinOf, UnknownItems},
                                         {"format", "sA+", formatOf, Anything},
                                         {"formatlist", "sA+", formatlistOf, UnknownItems, Value::Kind::String}};

}  // namespace

std::span<const Function> stringFunctions() { return kStringFunctions; }

}  // namespace scalecalc::hcl
