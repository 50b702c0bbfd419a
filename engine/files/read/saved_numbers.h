#pragma once

#include <algorithm>
#include <cassert>

#include "engine/files/read/imported.h"

// A saved replay names each kind by its place in one of these lists, so they may grow only at their ends.
namespace scalecalc {

inline constexpr Resource::Kind kSavedResourceKinds[] = {Resource::Kind::Target, Resource::Kind::Group,
                                                         Resource::Kind::Hook,   Resource::Kind::Policy,
                                                         Resource::Kind::Alarm,  Resource::Kind::Schedule};

inline constexpr RecordedActivity::Kind kSavedActivityKinds[] = {
    RecordedActivity::Kind::ByPolicy,     RecordedActivity::Kind::ByLimits,  RecordedActivity::Kind::ByHand,
    RecordedActivity::Kind::Unattributed, RecordedActivity::Kind::NotScaled, RecordedActivity::Kind::LimitsSet,
    RecordedActivity::Kind::Replacement};

inline constexpr RecordedEvent::Kind kSavedEventKinds[] = {
    RecordedEvent::Kind::Started, RecordedEvent::Kind::Stopped, RecordedEvent::Kind::LaunchFailed,
    RecordedEvent::Kind::Steady,  RecordedEvent::Kind::AlarmOn, RecordedEvent::Kind::AlarmOff,
    RecordedEvent::Kind::Other};

inline constexpr TrafficType kSavedTrafficTypes[] = {TrafficType::Requests, TrafficType::Queue};

template <class Kind, std::size_t Size>
std::ptrdiff_t savedNumberOf(const Kind (&kinds)[Size], Kind kind) {
  assert(std::ranges::contains(kinds, kind));
  return std::ranges::find(kinds, kind) - kinds;
}

}  // namespace scalecalc
