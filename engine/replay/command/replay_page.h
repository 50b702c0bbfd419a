#pragma once

#include "engine/change/change.h"
#include "engine/diagnose/check/review_page.h"

namespace scalecalc {

struct Review;

// A moment worth marking on the chart, in epoch seconds.
struct ReplayMark {
  Seconds atSeconds = 0;
  bool miss = false;
  bool external = false;
};

// What the files hold, from the start of the replay's scenario.
struct Recorded {
  struct Threshold {
    Micro level = 0;
    bool scalesOut = false;
  };
  struct Lane {
    Text name;
    Series values;
    std::vector<Threshold> thresholds;  // Of a metric.
    bool scalesOut = false;             // Of an alarm.
  };

  std::vector<Lane> metrics;
  std::vector<Lane> alarms;
  Series desired;
  Series running;
  bool runningIsInferred = false;
  Series errors;
  Series responseTime;
  std::vector<Range> incidents;
  std::vector<Range> scaleIns;
};

// Where the told incident's minutes went.
struct Account {
  struct Share {
    Text name;
    Seconds seconds = 0;
  };

  std::vector<Share> shares;  // By `Part`.
  Series parts;               // Of `Part`, from the incident's start.
};

// What the page's worker sends the Replay tab to draw.
struct ReplayPage {
  Report report;
  Json document;                  // Null if there is no scenario.
  std::vector<ReplayMark> marks;  // By row of the activities.
  Recorded recorded;
  std::size_t told = 0;
  Account account;
  Changes helpful;
  std::optional<ReviewPage> review;  // Of settings that came with no history.
};

const Description<ReplayPage>& replayPageDescription();
ReplayPage replayPageOf(const Review& review, Report report);

}  // namespace scalecalc
