#pragma once

#include <optional>
#include <string>

#include "web/estimate/estimate_view.h"

namespace scalecalc {

// The page's state: which tab, which language, and each tab's view.
class App {
 public:
  // Draws the whole page at the given width, and returns its height.
  float draw(Ui& ui, float width);

  // {"pairs": a link's, "fault": what the shell found wrong with it, "lang": the browser's}
  void open(const Json& request);
  // Null while there is no answer to share.
  Json link() const;
  std::string markdown(std::string_view address) const;
  // Changes whenever `link` would.
  int revision() const { return ownRevision_ + view().revision; }
  Text title() const;
  Language language() const { return chosenLanguage_.value_or(browserLanguage_); }

 private:
  View& view() { return estimate_; }
  const View& view() const { return estimate_; }
  const Report* report() const { return linkProblem_ ? nullptr : view().currentReport(); }
  Checked<void> openTab(const Json& request);
  float drawHeader(Ui& ui, float width, const Stack& page);
  void drawCopyButton(Ui& ui, Rect rect, Button described);
  void drawLinkProblem(Ui& ui, Stack& page);

  EstimateView estimate_;
  std::optional<Problem> linkProblem_;
  Language browserLanguage_ = Language::English;
  std::optional<Language> chosenLanguage_;
  std::string justCopied_;  // The id of the button that says "Copied".
  int ownRevision_ = 0;
};

}  // namespace scalecalc
