#pragma once

#include "engine/input/json.h"
#include "engine/report/report.h"
#include "web/ui/ui.h"

namespace scalecalc {

// One tab of the page.
class View {
 public:
  virtual ~View() = default;

  virtual void draw(Ui& ui, Stack& page) = 0;
  // The answer to the input as it stands, or null while that is not valid.
  virtual const Report* currentReport() const = 0;
  // {"pairs": [[key, value], …]} for the current report.
  virtual Json link() const = 0;

  // Grows whenever the link would change.
  int revision = 0;
};

}  // namespace scalecalc
