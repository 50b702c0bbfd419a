#pragma once

#include "engine/files/fetch/question.h"
#include "engine/scenario/scenario.h"
#include "web/panels/worker_job.h"

namespace scalecalc {

// The commands that get a service's files from AWS.
class FetchPanel {
 public:
  void setNow(Seconds epochSeconds);
  // Fills in the service and the window of the user's files, once.
  void suggest(const Scenario& replayed);
  void drawFields();
  void drawCommands();

  WorkerJob script;

 private:
  FetchQuestion question_{.cluster = "default", .service = "web", .region = "ap-northeast-1"};
  std::string suggested_;
  bool open_ = false;
};

}  // namespace scalecalc
