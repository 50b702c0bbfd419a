#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// What must not be passed on in a link or a comment, and the marks that stand in its place.
namespace scalecalc {

// Stands for the id of the account that the service is in. An export looks it up, so nobody has to fill it in.
inline constexpr std::string_view kOwnAccount = "OWN_ACCOUNT_ID";

enum class SecretKind {
  AccountId,
  Email,
  Credentials,  // In a URL: its user and password, or a value of its query.
  Value,        // A whole setting that was left out. It is known by where it stands, and not by its form.
  OwnAccount,
};

// Where a secret, or the mark of one, lies in some text.
struct SecretSpan {
  std::size_t at;
  std::size_t length;
  SecretKind kind;

  std::size_t end() const { return at + length; }
};

// Both are in order, and none overlaps another.
std::vector<SecretSpan> secretsIn(std::string_view text);
std::vector<SecretSpan> marksIn(std::string_view text);

// Gives a secret the same mark wherever it recurs, and two secrets two marks, so that names which matched still match.
// The marks are MASKED_ACCOUNT_ID, then MASKED_2_ACCOUNT_ID, and so on.
class Masker {
 public:
  explicit Masker(std::string ownAccount = {}, std::size_t firstNumber = 1)
      : ownAccount_(std::move(ownAccount)), firstNumber_(firstNumber) {}

  std::string masked(std::string_view text);
  // In metric math, twelve digits that stand alone are a number.
  std::string maskedExpression(std::string_view expression);
  std::string markFor(SecretKind kind, std::string_view secret);
  // For text that was masked before, whose marks stand for other secrets.
  void avoidMarksIn(std::string_view text);

 private:
  std::string ownAccount_;
  std::size_t firstNumber_;
  std::map<std::string, std::string, std::less<>> marksBySecret_;
  std::map<SecretKind, std::size_t> marksGiven_;
  std::string avoided_;
};

// For a sentence, in which nothing has to match.
inline std::string masked(std::string_view text) { return Masker().masked(text); }
// For a terminal too, whose log may be public.
std::string withoutCredentials(std::string text);

}  // namespace scalecalc
