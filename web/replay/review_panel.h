#pragma once

#include "engine/base/input/json.h"
#include "web/panels/view.h"

namespace scalecalc {

// What `check` says of settings that came with no history.
class ReviewPanel {
 public:
  // Null if there is no review.
  void take(Json review);

  // Picking a service changes Replay's options.
  Intent draw(Json& options);

 private:
  void drawServices(Json& options);
  Intent drawFindings();

  Json review_;
  Report report_;
};

}  // namespace scalecalc
