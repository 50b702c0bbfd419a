#pragma once

#include <cstdint>

namespace scalecalc {

using Color = std::uint32_t;  // 0xRRGGBB, or 0 for none.

struct Theme {
  Color page, card, border, grid, control, track;
  Color ink, muted, accent, accentFill, onAccent;
  Color caution, cautionFill, danger, dangerFill, good, goodFill;
  Color metric, neutral, servingFill, drainingFill;
};

// Every text colour has a contrast of at least 4.5 on the fills that it is used with.
inline constexpr Theme kLightTheme{.page = 0xF4F6F9,
                                   .card = 0xFFFFFF,
                                   .border = 0xDCE1E8,
                                   .grid = 0xEAEDF2,
                                   .control = 0xBCC4D0,
                                   .track = 0xEBEEF3,
                                   .ink = 0x182030,
                                   .muted = 0x566074,
                                   .accent = 0x1D5BD6,
                                   .accentFill = 0xE6EEFC,
                                   .onAccent = 0xFFFFFF,
                                   .caution = 0x7A4B00,
                                   .cautionFill = 0xFDF0D5,
                                   .danger = 0xB92B1F,
                                   .dangerFill = 0xFADDDA,
                                   .good = 0x0E7552,
                                   .goodFill = 0xDDF3E9,
                                   .metric = 0x6A48C8,
                                   .neutral = 0x9CA7B8,
                                   .servingFill = 0xB9CFF7,
                                   .drainingFill = 0xEDB04B};
inline constexpr Theme kDarkTheme{.page = 0x10141B,
                                  .card = 0x191F29,
                                  .border = 0x2C3543,
                                  .grid = 0x262E3B,
                                  .control = 0x465264,
                                  .track = 0x0F131A,
                                  .ink = 0xE8ECF3,
                                  .muted = 0xA0ABBD,
                                  .accent = 0x78A9FF,
                                  .accentFill = 0x1F2F4C,
                                  .onAccent = 0x0C1526,
                                  .caution = 0xF2C572,
                                  .cautionFill = 0x3B311D,
                                  .danger = 0xFF9188,
                                  .dangerFill = 0x4A2527,
                                  .good = 0x5BD0A0,
                                  .goodFill = 0x17382E,
                                  .metric = 0xB49DFF,
                                  .neutral = 0x6B788C,
                                  .servingFill = 0x34507F,
                                  .drainingFill = 0xA8701A};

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
