#pragma once

#include "engine/input/json.h"
#include "engine/report/report.h"
#include "engine/scenario/document.h"
#include "web/ui/ui.h"

namespace scalecalc {

// One tab of the page.
class View {
 public:
  virtual ~View() = default;

  // Brings the answer up to date with the input. It runs before anything is drawn.
  virtual void refresh(Ui& ui) = 0;
  virtual void draw(Ui& ui, Stack& page) = 0;
  // The answer to the input as it stands, or null while that is not valid.
  virtual const Report* currentReport() const = 0;
  // The same with every table, for Markdown.
  virtual Report fullReport() const { return *currentReport(); }
  // {"pairs": [[key, value], …]}, and the "scenario" to pack if there is one. Null if there is nothing to share.
  virtual Json link() const = 0;

  virtual bool canLink() const { return true; }
  // What the address bar shows.
  virtual Json address() const { return link(); }

  // Grows whenever the link would change.
  int revision = 0;
  // Set to have the Timeline tab open it.
  std::optional<Document> forTimeline;
};

}  // namespace scalecalc
