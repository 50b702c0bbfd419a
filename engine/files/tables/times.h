#pragma once

#include <bitset>
#include <map>

#include "engine/base/calendar/recurrence.h"
#include "engine/base/input/json.h"
#include "engine/base/input/typed.h"

namespace scalecalc {

// Any timestamp of AWS's: ISO 8601, or epoch seconds or milliseconds as a number or as text.
std::expected<Instant, Text> instantOf(const Json& value);
std::optional<Seconds> epochSecondsOf(double number);

enum class DateOrder { DayFirst, MonthFirst, YearFirst };
using DateOrders = std::bitset<3>;

// The orders in which a date such as 03/04/26 is a real one. Nothing if it is of another form.
std::optional<DateOrders> ordersOf(std::string_view cell);
// A time as spreadsheets and consoles write it.
std::expected<Instant, Text> timeIn(std::string_view cell, DateOrder order);
// In whichever order makes it one.
std::optional<Instant> anyTimeIn(std::string_view cell);

// Turns the times of a zone's clocks into epoch seconds.
class LocalClock {
 public:
  // An empty zone is UTC.
  LocalClock(std::string zone, ZoneLookup zones) : zone_(std::move(zone)), zones_(zones) {}

  // The earlier and the later, which differ in the hour that is repeated when clocks go back.
  std::pair<Seconds, Seconds> epochsOf(const Instant& instant);
  bool wasNeeded() const { return needed_; }

 private:
  Seconds offsetAt(Seconds epochSeconds);

  std::string zone_;
  ZoneLookup zones_;
  bool needed_ = false;
  std::map<Seconds, Seconds> offsets_;  // By quarter of an hour.
};

}  // namespace scalecalc
