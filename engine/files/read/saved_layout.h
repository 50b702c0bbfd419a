#pragma once

#include <algorithm>
#include <cassert>

#include "engine/files/read/imported.h"

// To fit in a link, a saved replay is made of rows, in which a value has its meaning by its place, and it names each
// kind by its place in a list. Files that users have kept depend on both, so all of these may grow only at their ends.
namespace scalecalc {

struct ResourceCell {
  enum : std::size_t { Kind, Request, TemplateId, MembersNotKept };
};

struct ActivityCell {
  enum : std::size_t {
    SecondsSinceLast,
    Kind,
    Policy,
    Alarm,
    TookSeconds,
    To,
    From,
    Min,
    Max,
    OverriddenTo,
    Code,
    LaunchFailure,
    RecordsTookSeconds
  };
};

struct EventCell {
  enum : std::size_t { SecondsSinceLast, Kind, Subject, Message, Count };
};

struct DeploymentCell {
  enum : std::size_t { FromSeconds, TookSeconds };
};

// `Runs` alternates the seconds to the next unbroken run of datapoints and their number. `Steps` has each value's
// difference from the one before, in whole grains. `Remainders` alternates the distance to the next datapoint that must
// be exact and what its grains leave out.
struct SeriesCell {
  enum : std::size_t { Label, Statistic, PeriodSeconds, Grain, Runs, Steps, Remainders };
};

// Each of the first four is followed by the number of its observations.
struct FitCell {
  enum : std::size_t {
    CapPercent = 0,
    IntervalSeconds = 2,
    LagSeconds = 4,
    StartSeconds = 6,
    SourceLagSeconds = 8,
    LargestScaleIn
  };
};

// `Rate` is requests a second, or seconds a message for a queue.
struct RateCell {
  enum : std::size_t { Type, Rate, IdleCpu, Observations, ErrorPercent };
};

struct RemarkCell {
  enum : std::size_t { English, Japanese, IsOfUnread };
};

inline constexpr Resource::Kind kSavedResourceKinds[] = {Resource::Kind::Target, Resource::Kind::Group,
                                                         Resource::Kind::Hook,   Resource::Kind::Policy,
                                                         Resource::Kind::Alarm,  Resource::Kind::Schedule};

inline constexpr RecordedActivity::Kind kSavedActivityKinds[] = {
    RecordedActivity::Kind::ByPolicy,     RecordedActivity::Kind::ByLimits,  RecordedActivity::Kind::ByHand,
    RecordedActivity::Kind::Unattributed, RecordedActivity::Kind::NotScaled, RecordedActivity::Kind::LimitsSet,
    RecordedActivity::Kind::Replacement};

inline constexpr RecordedEvent::Kind kSavedEventKinds[] = {
    RecordedEvent::Kind::Started, RecordedEvent::Kind::Stopped,     RecordedEvent::Kind::LaunchFailed,
    RecordedEvent::Kind::Steady,  RecordedEvent::Kind::AlarmOn,     RecordedEvent::Kind::AlarmOff,
    RecordedEvent::Kind::Other,   RecordedEvent::Kind::ActionFailed};

inline constexpr TrafficType kSavedTrafficTypes[] = {TrafficType::Requests, TrafficType::Queue};

template <class Kind, std::size_t Size>
std::ptrdiff_t savedNumberOf(const Kind (&kinds)[Size], Kind kind) {
  assert(std::ranges::contains(kinds, kind));
  return std::ranges::find(kinds, kind) - kinds;
}

}  // namespace scalecalc
