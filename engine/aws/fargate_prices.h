#pragma once

#include "engine/base/calendar/calendar.h"
#include "engine/words/catalog/pricing.h"

namespace scalecalc {

// US dollars an hour for Linux, in hundred-millionths. All zero where no price is known.
struct FargateRate {
  std::int64_t perVcpu = 0;
  std::int64_t perGb = 0;
  Seconds listDate = 0;
};

struct FargateRegion {
  std::string_view code;
  Label name;
  FargateRate x86;
  FargateRate arm;
  FargateRate spotX86;
  FargateRate spotArm;
};

inline constexpr Seconds kSep11 = *midnightOf({2026, 9, 11});
inline constexpr Seconds kSep29 = *midnightOf({2026, 9, 29});
inline constexpr Seconds kOct19 = *midnightOf({2026, 10, 19});
inline constexpr Seconds kNov21 = *midnightOf({2026, 11, 21});

// From third parties' dated copies of AWS's price feeds. Every commercial region has a row; the first is the default.
inline constexpr FargateRegion kFargateRegions[] = {
    {"ap-northeast-1",
     msg::kTokyo,
     {5056000, 553000, kSep11},
     {4045000, 442000, kSep11},
     {1561189, 170755},
     {1249013, 136480}},
    {"ap-northeast-3", msg::kOsaka},
    {"ap-northeast-2", msg::kSeoul, {4656000, 511000, kSep29}},
    {"ap-southeast-1", msg::kSingapore, {5056000, 553000, kSep29}},
    {"ap-southeast-2", msg::kSydney, {4856000, 532000, kSep29}},
    {"ap-south-1", msg::kMumbai, {4256000, 465500, kSep29}},
    {"ap-east-1", msg::kHongKong},
    {"ap-east-2", msg::kTaipei},
    {"ap-south-2", msg::kHyderabad},
    {"ap-southeast-3", msg::kJakarta},
    {"ap-southeast-4", msg::kMelbourne},
    {"ap-southeast-5", msg::kMalaysia},
    {"ap-southeast-6", msg::kNewZealand},
    {"ap-southeast-7", msg::kThailand},
    {"us-east-1",
     msg::kVirginia,
     {4048000, 444500, kOct19},
     {3238000, 356000, kOct19},
     {1481850, 162718, kNov21},
     {1185334, 130321, kNov21}},
    {"us-east-2", msg::kOhio, {4048000, 444500, kSep29}},
    {"us-west-1", msg::kCalifornia, {4656000, 511000, kSep29}},
    {"us-west-2", msg::kOregon, {4048000, 444500, kSep29}},
    {"ca-central-1", msg::kCanada, {4456000, 486500, kSep29}},
    {"ca-west-1", msg::kCalgary},
    {"mx-central-1", msg::kMexico},
    {"sa-east-1", msg::kSaoPaulo, {6960000, 760000, kSep29}, {5570000, 612000}},
    {"eu-west-1",
     msg::kIreland,
     {4048000, 444500, kOct19},
     {3238000, 356000, kOct19},
     {1216278, 133556, kNov21},
     {972902, 106965, kNov21}},
    {"eu-west-2", msg::kLondon, {4656000, 511000, kSep29}},
    {"eu-west-3", msg::kParis, {4860000, 530000, kSep29}},
    {"eu-central-1",
     msg::kFrankfurt,
     {4656000, 511000, kOct19},
     {3725000, 409000, kOct19},
     {1697019, 186249, kNov21},
     {1357688, 149072, kNov21}},
    {"eu-south-1", msg::kMilan, {4860000, 530000, kSep29}},
    {"eu-north-1", msg::kStockholm, {4450000, 490000, kSep29}},
    {"eu-central-2", msg::kZurich},
    {"eu-south-2", msg::kSpain},
    {"af-south-1", msg::kCapeTown},
    {"il-central-1", msg::kTelAviv},
    {"me-south-1", msg::kBahrain},
    {"me-central-1", msg::kUae},
};

}  // namespace scalecalc
