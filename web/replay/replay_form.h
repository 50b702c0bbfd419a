#pragma once

#include "engine/input/json.h"
#include "engine/rules/pricing.h"
#include "web/replay/fetch_panel.h"

namespace scalecalc {

// The Replay tab's side: the files, and all that the user can tell us about them.
class ReplayForm {
 public:
  // `found` is the engine's last reply. Returns whether the options changed.
  bool draw(Ui& ui, Stack& stack, const Json& found, bool isExample);

  void setWindow(const std::string& from, const std::string& to);
  // For other files. The zone and the price are the user's, and stay.
  void forgetChoices();
  Json options() const;
  // The price that the result used: the user's choices, and otherwise the service's own region and size.
  void showPricing(const Json& used);

  Form form;
  FetchPanel fetch;

 private:
  void drawFiles(Ui& ui, Stack& stack, const Json& found, bool isExample);
  void drawChoices(Ui& ui, Stack& stack, const Json& found);
  void drawSeries(Ui& ui, Stack& stack, const Json& found);
  // A text option, which takes effect when the user leaves the box.
  void optionBox(Ui& ui, Stack& stack, const std::string& id, const Text& label, Json& option, const char* placeholder);

  void drawCost(Ui& ui, Stack& stack, Platform platform);

  Json options_ = Json::object();
  bool changed_ = false;
  Pricing pricing_;
  std::size_t seriesPage_ = 0;
  bool pasteRefused_ = false;

  bool seriesOpen_ = false;
  bool windowOpen_ = false;
  bool costOpen_ = false;
};

}  // namespace scalecalc
