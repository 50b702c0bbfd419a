#include "engine/diagnose/check/details.h"

#include "engine/base/text/format.h"
#include "engine/diagnose/check/check_report.h"
#include "engine/words/catalog/check.h"

namespace scalecalc {
namespace {

// What was said of the service before the change too is no news.
std::vector<Text> remarksOn(const CheckedService& service) {
  if (!service.now->unsettled.empty()) return {};
  std::vector<Text> remarks = uncheckedOf(service);
  const std::vector<Text> before =
      service.before != nullptr ? service.before->coverage.cautions() : std::vector<Text>();
  for (const Text& each : service.coverage.cautions()) {
    if (!std::ranges::contains(before, each)) remarks.push_back(each);
  }
  return remarks;
}

// Names differ between the users of a module, and figures are what a reader would miss.
std::string figuresIn(const std::string& message) {
  std::string figures;
  bool isQuoted = false;
  for (std::string_view rest = message; !rest.empty(); rest.remove_prefix(1)) {
    if (rest.starts_with("“") || rest.starts_with("”")) isQuoted = rest.starts_with("“");
    if (!isQuoted) figures += rest.front();
  }
  return figures;
}

}  // namespace

std::vector<ServiceDetail> detailsOf(const Check& check) {
  std::vector<ServiceDetail> details;
  std::map<std::string, std::pair<std::size_t, std::size_t>> firstFindings;
  std::map<std::string, std::pair<std::size_t, std::size_t>> firstRemarks;
  std::map<std::pair<std::size_t, std::size_t>, std::vector<Text>> alsoRemarked;
  for (const CheckedService& service : check.services) {
    if (isPassedOver(service)) continue;
    ServiceDetail detail{.service = &service};
    for (const Diagnostic& each : service.findings) {
      if (each.isOld) continue;
      const auto [first, isFirst] = firstFindings.try_emplace(each.place.source() + figuresIn(each.message.en),
                                                              details.size(), detail.findings.size());
      if (isFirst || each.place.line == 0 || first->second.first == details.size())
        detail.findings.push_back({.diagnostic = &each});
      else if (auto& others = details[first->second.first].findings[first->second.second].alsoIn;
               others.empty() || others.back() != labelOf(service))
        others.push_back(labelOf(service));
    }
    for (const Text& remark : remarksOn(service)) {
      const auto [first, isFirst] =
          firstRemarks.try_emplace(figuresIn(remark.en), details.size(), detail.remarks.size());
      if (isFirst || first->second.first == details.size())
        detail.remarks.push_back(remark);
      else
        alsoRemarked[first->second].push_back(labelOf(service));
    }
    if (!detail.findings.empty() || !detail.remarks.empty() || service.status == CheckedService::Status::Changed)
      details.push_back(std::move(detail));
  }
  for (const auto& [at, others] : alsoRemarked) {
    Text& remark = details[at.first].remarks[at.second];
    remark = sentences({remark, msg::kLikewiseIn(listedInShort(others))});
  }
  return details;
}

Text movementOf(const SettingChange& change) {
  const auto shown = [](const Json& value) {
    return value.is_null() ? Text(msg::kNotSet) : Text(excerpt(scalarText(value)));
  };
  return shown(change.from) + " → " + shown(change.to);
}

}  // namespace scalecalc
