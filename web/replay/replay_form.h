#pragma once

#include "engine/aws/pricing.h"
#include "web/replay/fetch_panel.h"

namespace scalecalc {

// The Replay tab's side: the files, and all that the user can tell us about them.
class ReplayForm {
 public:
  // `options` are the engine's, and `found` is its last reply.
  ReplayForm(Json& options, const Json& found) : options_(options), found_(found) {}

  void draw(FetchPanel& fetch, bool isExample, bool pasteRefused);

 private:
  void drawFiles(bool isExample);
  void drawChoices();
  void drawSeries();
  void drawCost();
  // `group` is the option that holds this one, if any does.
  void optionBox(const char* group, const std::string& key, const Text& label, const std::string& placeholder);

  Json& options_;
  const Json& found_;
};

}  // namespace scalecalc
