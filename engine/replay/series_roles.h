#pragma once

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
inline constexpr std::string_view kResponseTimeRole = "responseTime";
inline constexpr std::string_view kMeanResponseTimeRole = "meanResponseTime";
inline constexpr std::string_view kHealthyRole = "healthyHosts";
inline constexpr std::string_view kUnhealthyRole = "unhealthyHosts";
inline constexpr std::string_view kReservationRole = "hostReservation";

// AWS leaves out the periods with no errors, so the gaps of these series say nothing of their period or their span.
constexpr bool isErrorsRole(std::string_view role) { return role == kBalancerErrorsRole || role == kTargetErrorsRole; }

// A series that Replay looks for.
struct SeriesRole {
  std::string name;
  MetricIdentity identity;
  // It is the only metric, or has no source, so a series that nothing else explains is taken to be it.
  bool takesLeftOver = false;
  // It takes only a series with its metric's name, and leaves that series free for other roles.
  bool isSecondary = false;

  bool isCount() const { return name == kDesiredRole || name == kRunningRole; }
  // Whether it stands in for the metric of a service that came without policies.
  bool isAnyLoad() const { return name == "load" && takesLeftOver; }
};

// The counts, then the policies' metrics, and then the secondary ones.
std::vector<SeriesRole> rolesOf(const SimulatedView& view, Platform platform, const Imported& imported);

}  // namespace scalecalc
