#include "engine/base/text/secrets.h"

#include <algorithm>
#include <ranges>
#include <tuple>

#include "engine/base/sorting.h"

namespace scalecalc {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kAccountDigits = 12;
constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kMarkStart = "MASKED_";

struct MarkWord {
  SecretKind kind;
  std::string_view word;
};
constexpr MarkWord kMarkWords[] = {{SecretKind::AccountId, "ACCOUNT_ID"},
                                   {SecretKind::Email, "EMAIL"},
                                   {SecretKind::Credentials, "CREDENTIALS"},
                                   {SecretKind::Value, "VALUE"}};
// Saved links have the second for the id of any other account.
constexpr MarkWord kFixedMarks[] = {{SecretKind::OwnAccount, kOwnAccount},
                                    {SecretKind::AccountId, "FILL_IN_ACCOUNT_ID"}};

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
bool isLetter(char letter) { return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z'); }
bool isOfHost(char letter) { return isLetter(letter) || isDigit(letter) || letter == '-' || letter == '.'; }
bool isOfMailbox(char letter) { return isOfHost(letter) || letter == '_' || letter == '+' || letter == '%'; }

std::size_t endOfDigits(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of(kDigits, at), text.size());
}

// AWS's console writes an id as 1111-2222-3333. Within a UUID, such groups have a dash on each side.
bool isGroupedId(std::string_view text, std::size_t at) {
  const auto hasGroupAt = [&](std::size_t start) { return endOfDigits(text, start) == start + 4; };
  const std::string_view after = text.substr(std::min(at + 14, text.size()));
  const bool withinUuid = at > 0 && text[at - 1] == '-' && after.starts_with('-');
  return at + 14 <= text.size() && text[at + 4] == '-' && text[at + 9] == '-' && hasGroupAt(at) && hasGroupAt(at + 5) &&
         hasGroupAt(at + 10) && !withinUuid;
}

void findAccountIds(std::string_view text, std::vector<SecretSpan>& found) {
  for (std::size_t at = 0; (at = text.find_first_of(kDigits, at)) != kNowhere; at = endOfDigits(text, at)) {
    if (endOfDigits(text, at) - at == kAccountDigits) found.push_back({at, kAccountDigits, SecretKind::AccountId});
    if (isGroupedId(text, at)) found.push_back({at, kAccountDigits + 2, SecretKind::AccountId});
  }
}

// Whether the byte is either half of an accented Latin letter. Japanese text may touch an address with no space.
bool isOfAccentedLetter(std::string_view text, std::size_t at) {
  const auto startsOne = [&](std::size_t index) { return text[index] >= '\xC3' && text[index] <= '\xC5'; };
  return startsOne(at) || (at > 0 && startsOne(at - 1));
}

void findEmails(std::string_view text, std::string_view atSign, std::vector<SecretSpan>& found) {
  for (std::size_t sign = 0; (sign = text.find(atSign, sign)) != kNowhere; ++sign) {
    std::size_t start = sign;
    while (start > 0 && (isOfMailbox(text[start - 1]) || isOfAccentedLetter(text, start - 1))) --start;
    std::size_t end = sign + atSign.size();
    while (end < text.size() && (isOfHost(text[end]) || isOfAccentedLetter(text, end))) ++end;
    // A domain ends in letters, which a version such as module@1.2 does not, and the sentence's full stop is not its
    // own.
    while (end > sign + 1 && !isLetter(text[end - 1])) --end;
    if (start < sign && text.substr(sign, end - sign).contains('.'))
      found.push_back({start, end - start, SecretKind::Email});
  }
}

// These say which version of a module is meant. Any other value may be a token or a key.
bool isHarmlessQueryKey(std::string_view key) {
  return key == "ref" || key == "version" || key == "depth" || key == "archive";
}

// `url` starts after its scheme, at `offset` in the whole text.
void findCredentialsOf(std::string_view url, std::size_t offset, std::vector<SecretSpan>& found) {
  // A password may hold a slash or an at sign that nobody escaped.
  const std::size_t sign = url.rfind('@');
  const bool hasUser = sign != kNowhere && (sign < url.find('/') || url.find(':') < url.find('/'));
  if (hasUser) found.push_back({offset, sign, SecretKind::Credentials});

  // Whoever knows a webhook's path can post to it.
  const std::size_t path = url.find('/', hasUser ? sign : 0);
  if (path != kNowhere && path + 1 < url.size() && (url.contains("hooks.") || url.contains("webhook")))
    found.push_back({offset + path + 1, url.size() - path - 1, SecretKind::Credentials});

  for (std::size_t at = url.find('?'); at != kNowhere; at = url.find('&', at + 1)) {
    const std::string_view pair = url.substr(at + 1, url.find('&', at + 1) - at - 1);
    const std::size_t equals = pair.find('=');
    if (equals != kNowhere && equals + 1 < pair.size() && !isHarmlessQueryKey(pair.substr(0, equals)))
      found.push_back({offset + at + equals + 2, pair.size() - equals - 1, SecretKind::Credentials});
  }
}

void findCredentials(std::string_view text, std::vector<SecretSpan>& found) {
  for (std::size_t at = 0; (at = text.find("://", at)) != kNowhere;) {
    at += 3;
    const std::string_view url = text.substr(at, text.find_first_of(" \t\r\n\"", at) - at);
    findCredentialsOf(url, at, found);
    at += url.size();
  }
}

// The rest of the word that follows each occurrence of `start`, from the end of its first `colons` colons on.
void findAfter(std::string_view text, std::string_view start, int colons, SecretKind kind,
               std::vector<SecretSpan>& found) {
  for (std::size_t at = 0; (at = text.find(start, at)) != kNowhere;) {
    at += start.size();
    const std::size_t end = std::min(text.find_first_of(" \t\r\n\"',)", at), text.size());
    for (int left = colons; left > 0 && at < end; --left) at = std::min(text.find(':', at), end - 1) + 1;
    if (at < end) found.push_back({at, end - at, kind});
  }
}

// AWS's messages quote the role that was denied and the topic that could not be told.
void findRolesAndTopics(std::string_view text, std::vector<SecretSpan>& found) {
  constexpr int kRegionAndAccount = 2;
  for (const std::string_view service : {":iam:", ":sts:", ":sns:"})
    findAfter(text, service, kRegionAndAccount, SecretKind::Value, found);
}

// Of two that overlap, the one that starts first stays. A URL's user and host look like an e-mail address, and are
// none.
std::vector<SecretSpan> withoutOverlaps(std::vector<SecretSpan> spans) {
  sortCompactly(spans, [](const SecretSpan& each) {
    return std::tuple(each.at, each.kind != SecretKind::Credentials, kNowhere - each.length);
  });
  std::vector<SecretSpan> kept;
  for (const SecretSpan& each : spans) {
    if (kept.empty() || each.at >= kept.back().end()) kept.push_back(each);
  }
  return kept;
}

}  // namespace

std::vector<SecretSpan> secretsIn(std::string_view text) {
  std::vector<SecretSpan> found;
  findAccountIds(text, found);
  findEmails(text, "@", found);
  findEmails(text, "%40", found);
  findCredentials(text, found);
  findAfter(text, "Bearer ", 0, SecretKind::Credentials, found);
  findAfter(text, "authorization failure message: ", 0, SecretKind::Value, found);
  findRolesAndTopics(text, found);
  return withoutOverlaps(std::move(found));
}

std::vector<SecretSpan> marksIn(std::string_view text) {
  std::vector<SecretSpan> found;
  for (const auto& [kind, mark] : kFixedMarks) {
    for (std::size_t at = 0; (at = text.find(mark, at)) != kNowhere; at += mark.size())
      found.push_back({at, mark.size(), kind});
  }
  for (std::size_t at = 0; (at = text.find(kMarkStart, at)) != kNowhere; at += kMarkStart.size()) {
    std::size_t wordAt = at + kMarkStart.size();
    if (const std::size_t end = endOfDigits(text, wordAt); end > wordAt && text.substr(end).starts_with('_'))
      wordAt = end + 1;
    for (const auto& [kind, word] : kMarkWords) {
      if (text.substr(wordAt).starts_with(word)) found.push_back({at, wordAt + word.size() - at, kind});
    }
  }
  return withoutOverlaps(std::move(found));
}

void Masker::avoidMarksIn(std::string_view text) {
  for (const SecretSpan& mark : marksIn(text)) avoided_ += text.substr(mark.at, mark.length);
}

std::string Masker::markFor(SecretKind kind, std::string_view secret) {
  const std::vector<SecretSpan> marks = marksIn(secret);
  if (!marks.empty() && marks.front().length == secret.size()) return std::string(secret);

  std::string& mark = marksBySecret_[std::string(secret)];
  if (!mark.empty()) return mark;
  const std::string_view word = std::ranges::find(kMarkWords, kind, &MarkWord::kind)->word;
  do {
    const std::size_t number = firstNumber_ + marksGiven_[kind]++;
    mark = std::string(kMarkStart) + (number == 1 ? "" : std::to_string(number) + "_") + std::string(word);
  } while (avoided_.contains(mark));
  return mark;
}

std::string Masker::masked(std::string_view text) {
  std::string result;
  std::size_t done = 0;
  for (const SecretSpan& secret : secretsIn(text)) {
    const std::string_view words = text.substr(secret.at, secret.length);
    result.append(text.substr(done, secret.at - done))
        .append(words == ownAccount_ ? words : markFor(secret.kind, words));
    done = secret.end();
  }
  result += text.substr(done);

  // An id that is known is found between other digits too.
  for (std::size_t at = 0; ownAccount_.size() == kAccountDigits && (at = result.find(ownAccount_, at)) != kNowhere;)
    result.replace(at, kAccountDigits, kOwnAccount);
  return result;
}

std::string Masker::maskedExpression(std::string_view expression) {
  std::string result;
  std::size_t done = 0;
  char openQuote = 0;
  for (std::size_t at = 0; at < expression.size(); ++at) {
    const char letter = expression[at];
    if (letter == openQuote)
      openQuote = 0;
    else if (openQuote == 0 && (letter == '\'' || letter == '"'))
      openQuote = letter;

    const char before = at > 0 ? expression[at - 1] : ' ';
    const bool withinName = isLetter(before) || isDigit(before) || before == '_';
    if (openQuote != 0 || !isDigit(letter) || withinName) continue;
    const std::size_t end = endOfDigits(expression, at);
    result.append(masked(expression.substr(done, at - done))).append(expression.substr(at, end - at));
    done = end;
  }
  return result + masked(expression.substr(done));
}

std::string withoutCredentials(std::string text) {
  const std::vector<SecretSpan> secrets = secretsIn(text);
  for (const SecretSpan& each : secrets | std::views::reverse) {
    if (each.kind == SecretKind::Credentials) text.replace(each.at, each.length, Masker().markFor(each.kind, ""));
  }
  return text;
}

}  // namespace scalecalc
