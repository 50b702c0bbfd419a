#pragma once

#include "engine/export/resources.h"
#include "web/ui/form.h"

namespace scalecalc {

// The configuration of today's or the recommended settings, as code.
class ExportPanel {
 public:
  // `recommended` is null if there is none, and `summary` is the Markdown for a pull request.
  void draw(Ui& ui, Stack& stack, const Scenario& today, const Scenario* recommended, const std::string& summary);

 private:
  Form form_;
  ExportNames names_{"", ""};
  ExportFormat format_ = ExportFormat::Terraform;
  bool ofToday_ = false;
};

}  // namespace scalecalc
