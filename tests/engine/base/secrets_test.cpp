#include "engine/base/text/secrets.h"

#include "engine/base/text/controls.h"
#include "engine/base/text/format.h"
#include "tests/engine/support.h"

namespace scalecalc {

TEST(Secrets, AreMaskedByTheirForm) {
  const std::pair<const char*, const char*> cases[] = {
      {"arn:aws:sns:eu-west-1:111122223333:pager", "arn:aws:sns:eu-west-1:MASKED_ACCOUNT_ID:MASKED_VALUE"},
      {"arn:aws:iam::111122223333:role/deploy, denied", "arn:aws:iam::MASKED_ACCOUNT_ID:MASKED_VALUE, denied"},
      {"https://hooks.example.com/services/T0/B0/x y", "https://hooks.example.com/MASKED_CREDENTIALS y"},
      {"Authorization: Bearer a.b-c failed", "Authorization: Bearer MASKED_CREDENTIALS failed"},
      {"担当はjosé@exämple.deとbob%40example.com", "担当はMASKED_EMAILとMASKED_2_EMAIL"},
      {"111122223333.dkr.ecr.eu-west-1.amazonaws.com/web", "MASKED_ACCOUNT_ID.dkr.ecr.eu-west-1.amazonaws.com/web"},
      {"jobs111122223333dlq", "jobsMASKED_ACCOUNT_IDdlq"},
      {"Account 1111-2222-3333.", "Account MASKED_ACCOUNT_ID."},
      {"111122223333 444455556666 111122223333", "MASKED_ACCOUNT_ID MASKED_2_ACCOUNT_ID MASKED_ACCOUNT_ID"},
      {"role/Admin/kim.lee+aws@mail.example.com.", "role/Admin/MASKED_EMAIL."},
      {"git::https://ci:p/a@ss@git.example.com/m.git?ref=v1",
       "git::https://MASKED_CREDENTIALS@git.example.com/m.git?ref=v1"},
      {"https://token@git.example.com/m", "https://MASKED_CREDENTIALS@git.example.com/m"},
      {"https://example.com/m.zip?key=abc&ref=v1", "https://example.com/m.zip?key=MASKED_CREDENTIALS&ref=v1"}};
  for (const auto& [text, expected] : cases) {
    EXPECT_EQ(masked(text), expected);
    EXPECT_EQ(masked(expected), expected);
  }
}

TEST(Secrets, WhatOnlyLooksLikeOneStays) {
  for (const char* text : {"11112222333", "1111222233334", "module@1.2.3", "web@sha256:0a1b", "2026-11-12",
                           "5f0c1e7a-1111-2222-3333-0a1b2c3d4e5f", "https://example.com/a?ref=v1"})
    EXPECT_EQ(masked(text), text);
}

TEST(Secrets, TheOwnAccountIsFoundBetweenDigitsToo) {
  EXPECT_EQ(Masker("111122223333").masked("q1111222233332 111122223333"), "qOWN_ACCOUNT_ID2 OWN_ACCOUNT_ID");
}

TEST(Secrets, ANumberInMetricMathIsNoAccount) {
  EXPECT_EQ(Masker().maskedExpression("m_111122223333 / 100000000000 + SEARCH('111122223333')"),
            "m_MASKED_ACCOUNT_ID / 100000000000 + SEARCH('MASKED_ACCOUNT_ID')");
}

TEST(Secrets, ANewSecretDoesNotTakeTheMarkOfAnOldOne) {
  Masker masker;
  masker.avoidMarksIn("jobs-MASKED_ACCOUNT_ID");
  EXPECT_EQ(masker.masked("444455556666"), "MASKED_2_ACCOUNT_ID");
}

TEST(Secrets, AnExcerptNeverLeavesPartOfOne) {
  for (const std::string secret : {"987654321987", "qqqq@zzzz.example.com", "https://qqqq:zzzz@example.com"}) {
    for (std::size_t before = 20; before < 50; ++before) {
      const std::string shown = masked(excerpt(std::string(before, '/') + secret + std::string(40, '/')));
      EXPECT_EQ(shown.find_first_of("9qz"), std::string::npos) << shown;
    }
  }
}

TEST(Controls, AreSpacesInALineAndEscapesInJson) {
  const std::string text =
      "a\x1b"
      "b\xc2\x9b"
      "c\xe2\x80\xae"
      "d\xe2\x81\xa6"
      "日本";
  EXPECT_EQ(oneLine(text), "a b c d 日本");
  EXPECT_EQ(withControlsEscaped(text + "\n"), "a\\u001bb\\u009bc\\u202ed\\u2066日本\n");
  EXPECT_FALSE(hasControls("日本 – ‘x’"));
}

}  // namespace scalecalc
