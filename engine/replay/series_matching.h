#pragma once

#include <map>

#include "engine/files/read/imported.h"
#include "engine/files/settings/simulated_view.h"

namespace scalecalc {

// What a series is taken for: one of these, or the name of a metric.
inline constexpr std::string_view kDesiredRole = "desired";
inline constexpr std::string_view kRunningRole = "running";
inline constexpr std::string_view kNoRole = "ignore";

// These make the traffic. A series may have one of them beside its role as a metric.
inline constexpr std::string_view kRequestsRole = "requestCount";
inline constexpr std::string_view kCpuRole = "serviceCpu";
inline constexpr std::string_view kSentRole = "messagesSent";
inline constexpr std::string_view kDeletedRole = "messagesDeleted";
inline constexpr std::string_view kVisibleRole = "messagesVisible";

// These show an incident.
inline constexpr std::string_view kAgeRole = "oldestMessageAge";
inline constexpr std::string_view kBalancerErrorsRole = "loadBalancerErrors";
inline constexpr std::string_view kTargetErrorsRole = "targetErrors";

// AWS leaves out the periods with no errors, so the gaps of these series say nothing of their period or their span.
constexpr bool isErrorsRole(std::string_view role) { return role == kBalancerErrorsRole || role == kTargetErrorsRole; }

struct SeriesMatch {
  const RecordedSeries* series;
  bool guessed;
  bool isSecondary = false;  // For the traffic, or as an operand.
};

struct SeriesMatches {
  std::map<std::string, SeriesMatch, std::less<>> byRole;
  std::vector<Text> warnings;
};

// Files name a series by a label alone, so this is the one place where a label is matched to an identity.
// `told` has the user's roles, by label. A metric with no source takes the CPU, or else any series that is left.
SeriesMatches matchSeries(const Imported& imported, const ServiceSettings& settings, const SimulatedView& view,
                          const std::map<std::string, std::string>& told);

bool looksLikeCpu(std::string_view label);
bool namesMetric(std::string_view label, std::string_view metricName);

}  // namespace scalecalc
