#pragma once

#include "engine/fetch/question.h"
#include "web/panels/errand.h"

namespace scalecalc {

// The commands that get a service's files from AWS.
class FetchPanel {
 public:
  void setNow(Seconds epochSeconds);
  void drawFields();
  void drawCommands();

  Errand script;

 private:
  FetchQuestion question_{.cluster = "default", .service = "web", .region = "ap-northeast-1"};
  bool open_ = false;
};

}  // namespace scalecalc
