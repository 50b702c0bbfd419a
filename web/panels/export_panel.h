#pragma once

#include <array>

#include "engine/files/export/export_names.h"
#include "web/panels/worker_job.h"

namespace scalecalc {

// Settings as code: today's, the user's edits of them, or those that are recommended.
class ExportPanel {
 public:
  // All panels share one job, since their replies come from one worker.
  explicit ExportPanel(WorkerJob& code) : code_(code) {}

  // `edited` is null where the user has made no edits. Names that were typed belong to the `service`.
  void show(const Scenario& today, const Scenario* edited, int service);
  // It is called `name`, or else the recommended.
  void recommend(const Scenario& recommended, const Text& name = {});
  // Only the change, with no choice of what to export. The `notes` go into the code too.
  void showChange(const Scenario& before, const Scenario& after, std::vector<Text> notes);
  // `summary` is the Markdown for a pull request, if there is one.
  void draw(const std::string& summary, bool foldsCode = false);

 private:
  Json drawChoices();

  WorkerJob& code_;
  Json today_;
  Json edited_;
  Json recommended_;
  Text recommendedName_;  // Empty where there is no choice.
  std::vector<Text> notes_;
  ServiceSettings owner_;
  bool hasSource_ = false;  // Some of the service's settings came from a template, which a patch could change.
  int service_ = -1;
  std::size_t format_ = 0;
  bool ofOwn_ = false;  // Not of the recommendation.
  bool everything_ = false;
  std::array<std::string, 3> names_;  // The cluster, the service and the region, as typed.
};

}  // namespace scalecalc
