#pragma once

#include "engine/change/remedies.h"
#include "web/panels/export_panel.h"
#include "web/panels/view.h"
#include "web/replay/replay_chart.h"
#include "web/replay/replay_form.h"
#include "web/replay/review_panel.h"

namespace scalecalc {

// The Replay tab. The worker reads and judges the files; this shows what it sends.
class ReplayView : public View {
 public:
  ReplayView(WorkerJob& exports, ZoneLookup zones) : zones_(zones), export_(exports) {}

  // The options that went with the files that this browser keeps.
  void restore(const Json& options) { options_.replace(options); }
  // A link may hold a replay, which is shown in place of the files and leaves them as they are.
  void open(const Settings& link);
  // For files that name no region.
  void setUsualRegion(std::string_view code) { usualRegion_ = code; }
  void hear(const News& news);
  void holdAgainst(const Scenario& prediction);
  // The scenario that is replayed, which may be the example's.
  const Runs* shownRuns() const { return runs_ && report() != nullptr && !problem_ ? &*runs_ : nullptr; }
  bool showsExample() const { return isExample_; }

  History& history() override { return options_; }
  std::optional<Problem> refresh(bool asMeant) override;
  Intent draw() override;
  const Report* report() const override { return report_ && !working_ ? &*report_ : nullptr; }
  Link link() const override { return linkTo(textIn(member(found_, "link"), "packed")); }
  bool canLink() const override { return !member(found_, "link").is_null(); }
  // Files are not in the address. Only a link that the user asks for carries what was made of them.
  Link address() const override { return linkTo(linked_); }
  void point(const Pointer& pointer) override { navigator_.follow(pointer, view_); }

  FetchPanel fetch;

 private:
  static Link linkTo(const std::string& packed);

  void take(Json found);
  void order(const char* format);
  void leaveLink();
  void zoomTo(const Range& seconds);
  Scenario helped() const;
  void pickHelp(std::size_t index);
  void pickIncident(std::size_t row);
  void openFolder(const std::optional<std::string>& folder);
  void drawFleet();
  void drawSharing();
  void drawSection(const Section& section);
  void drawChart();
  void drawActivities();
  void drawHeadline();
  void drawDetails();

  ZoneLookup zones_;
  std::string usualRegion_;
  HistoryOf<Json> options_{Json(Json::value_t::object)};
  std::optional<Json> asked_;
  bool isExample_ = true;
  bool pasteRefused_ = false;
  bool hasKeptFiles_ = false;  // They are from an earlier visit.
  std::optional<Text> working_;
  std::optional<Problem> problem_;
  Json found_;
  std::optional<Report> report_;
  std::optional<Runs> runs_;

  Navigator navigator_;
  ViewSettings view_;
  bool onlyMisses_ = false;
  ReplayPage page_;
  Json fleetFolders_;   // By row of the report's table, if that is of a fleet. Otherwise null.
  std::string linked_;  // The replay of the link that was opened, packed.
  Json ownOptions_;     // Of the files, while that is shown.
  std::string saved_;   // A file that has yet to be handed to the browser.
  std::optional<std::size_t> help_;
  ExportPanel export_;
  ReviewPanel review_;
  Intent intent_;
};

}  // namespace scalecalc
