#pragma once

#include <cstdint>

namespace scalecalc {

using Color = std::uint32_t;  // 0xRRGGBB, or 0 for none.

struct Theme {
  Color page, card, border, grid, control, track;
  Color ink, muted, accent, accentFill, onAccent;
  Color caution, cautionFill, danger, dangerFill, good, goodFill;
  Color metric, neutral, servingFill, drainingFill, bandFill;
};

// Every text colour has a contrast of at least 4.5 on the fills that it is used with.
constexpr Theme themeFor(bool isDark) {
  const auto either = [&](Color light, Color dark) { return isDark ? dark : light; };
  return {.page = either(0xF4F6F9, 0x10141B),
          .card = either(0xFFFFFF, 0x191F29),
          .border = either(0xDCE1E8, 0x2C3543),
          .grid = either(0xEAEDF2, 0x262E3B),
          .control = either(0xBCC4D0, 0x465264),
          .track = either(0xEBEEF3, 0x0F131A),
          .ink = either(0x182030, 0xE8ECF3),
          .muted = either(0x566074, 0xA0ABBD),
          .accent = either(0x1D5BD6, 0x78A9FF),
          .accentFill = either(0xE6EEFC, 0x1F2F4C),
          .onAccent = either(0xFFFFFF, 0x0C1526),
          .caution = either(0x7A4B00, 0xF2C572),
          .cautionFill = either(0xFDF0D5, 0x3B311D),
          .danger = either(0xB92B1F, 0xFF9188),
          .dangerFill = either(0xFADDDA, 0x4A2527),
          .good = either(0x0E7552, 0x5BD0A0),
          .goodFill = either(0xDDF3E9, 0x17382E),
          .metric = either(0x6A48C8, 0xB49DFF),
          .neutral = either(0x9CA7B8, 0x6B788C),
          .servingFill = either(0xB9CFF7, 0x34507F),
          .drainingFill = either(0xEDB04B, 0xA8701A),
          .bandFill = either(0xCFDEFA, 0x2A4068)};
}
inline constexpr Theme kLightTheme = themeFor(false);
inline constexpr Theme kDarkTheme = themeFor(true);

struct Type {
  float size;  // As CSS counts it: the em.
  float lineHeight;
  bool bold = false;
  bool operator==(const Type&) const = default;
};

inline constexpr Type kSmall{12.4F, 18};
inline constexpr Type kBody{14.05F, 21};
inline constexpr Type kStrong{14.05F, 21, true};
inline constexpr Type kSmallStrong{13.2F, 18, true};
inline constexpr Type kLead{15.7F, 23};
inline constexpr Type kFigure{18.2F, 26, true};
inline constexpr Type kTitle{23.1F, 31, true};
inline constexpr Type kHeadline{34.7F, 44, true};

// ImGui sizes a font by its ascent plus descent, which for these two is this many ems.
inline constexpr float kLatinHeightPerEm = 1.21F;
inline constexpr float kJapaneseHeightPerEm = 1.448F;

}  // namespace scalecalc
