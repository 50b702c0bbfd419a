#pragma once

#include "web/panels/view.h"

namespace scalecalc {

// Decides for every tab which text is committed, what Undo restores and when the address changes.
//
// Each key is tried on the input as it was last meant. The answer follows while the text is good, and goes back while
// it is not, so the first keys of a bad value are never kept. Leaving the field commits it, and only then is anything
// held against it.
class Session {
 public:
  // Around the drawing of the view that is shown.
  void begin(View& view);
  void end(View& view);
  // The address is that of a link that was just opened, and is to stay as it was typed.
  void keepAddress() {
    change_ = Change::None;
    revision_.reset();
  }
  // If `isStep`, Back undoes it.
  void changeAddress(bool isStep) { change_ = std::max(change_, isStep ? Change::Step : Change::Detail); }

 private:
  enum class Change { None, Detail, Step };

  void finishGesture(View& view);
  void step(View& view, bool back);

  View* shown_ = nullptr;
  bool inGesture_ = false;
  Change change_ = Change::None;
  std::optional<int> revision_;
};

}  // namespace scalecalc
