#pragma once

#include "engine/export/export_names.h"
#include "web/ui/form.h"

namespace scalecalc {

// Today's or the recommended settings, as code. The worker writes it.
class ExportPanel {
 public:
  // After the settings changed, which also ends any job of the worker's.
  void outdate();
  void hear(const Event& event);
  // `recommended` is null if there is none, and `summary` is the Markdown for a pull request.
  void draw(Ui& ui, Stack& stack, const Scenario& today, const Scenario* recommended, const std::string& summary);

 private:
  struct Choices {
    ExportFormat format = ExportFormat::Terraform;
    bool ofToday = false;
    bool everything = false;
    std::string cluster;
    std::string service;
    std::string region;
    Language language = Language::English;
    bool operator==(const Choices&) const = default;
  };

  void drawChoices(Ui& ui, Stack& stack, const Scenario& today, bool hasRecommendation);
  void askForCode(Ui& ui, const Scenario& today, const Scenario* recommended);

  Form form_;
  ServiceSettings owner_;  // The names that were typed belong to this one.
  Choices choices_;
  std::optional<Choices> asked_;
  bool waiting_ = false;
  std::string code_;
  std::vector<Text> notes_;
  Text refusal_;
};

}  // namespace scalecalc
