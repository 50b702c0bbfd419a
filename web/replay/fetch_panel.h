#pragma once

#include "engine/fetch/question.h"
#include "web/ui/form.h"

namespace scalecalc {

// The commands that get a service's files from AWS. The worker writes them.
class FetchPanel {
 public:
  void setNow(Seconds epochSeconds);
  void hear(const Event& event);
  void drawFields(Ui& ui, Stack& stack);
  void drawCommands(Ui& ui, Stack& stack);

 private:
  void askForScript(Ui& ui);

  FetchQuestion question_{.cluster = "default", .service = "web", .region = "ap-northeast-1"};
  std::optional<std::pair<FetchQuestion, Language>> asked_;
  Form form_;
  std::string script_;
  bool waiting_ = false;
  bool open_ = false;
};

}  // namespace scalecalc
