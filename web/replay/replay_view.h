#pragma once

#include "web/panels/view.h"
#include "web/replay/replay_chart.h"
#include "web/replay/replay_form.h"

namespace scalecalc {

// The Replay tab. The worker reads and judges the files; this shows what it sends.
class ReplayView : public View {
 public:
  explicit ReplayView(ZoneLookup zones) : zones_(zones) {}

  // The options that went with the files that this browser keeps.
  void restore(const Json& options) { options_.replace(options); }
  void hear(const News& news);
  // The scenario made of the user's own files, if there is one.
  const Runs* ownRuns() const { return !isExample_ && runs_ && report() != nullptr && !problem_ ? &*runs_ : nullptr; }

  History& history() override { return options_; }
  std::optional<Problem> refresh(bool asMeant) override;
  Intent draw() override;
  const Report* report() const override { return report_ && !working_ ? &*report_ : nullptr; }
  Link link() const override { return runs_ ? Link{{}, documentJson(documentOf(*runs_, view_))} : Link(); }
  bool canLink() const override { return runs_.has_value(); }
  // Files are not in the address. Only a link that the user asks for carries what was made of them.
  Link address() const override { return {{{"tab", "replay"}}}; }
  void point(const Pointer& pointer) override { navigator_.follow(pointer, view_); }

  FetchPanel fetch;

 private:
  void take(Json found);
  void drawChart();
  void drawActivities();

  ZoneLookup zones_;
  HistoryOf<Json> options_{Json(Json::value_t::object)};
  std::optional<Json> asked_;
  bool isExample_ = true;
  bool pasteRefused_ = false;
  std::optional<Text> working_;
  std::optional<Problem> problem_;
  Json found_;
  std::optional<Report> report_;
  std::optional<Runs> runs_;
  std::vector<ReplayMark> marks_;  // By row of the activities.
  Navigator navigator_;
  ViewSettings view_;
  bool onlyMisses_ = false;
};

}  // namespace scalecalc
