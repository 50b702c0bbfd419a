#pragma once

#include "engine/base/input/json.h"
#include "web/panels/view.h"

namespace scalecalc {

// What `check` says of settings that came with no history.
class ReviewPanel {
 public:
  void take(std::optional<ReviewPage> review) { review_ = std::move(review); }

  // Picking a service changes Replay's options.
  Intent draw(Json& options);

 private:
  void drawServices(Json& options);
  Intent drawFindings();

  std::optional<ReviewPage> review_;
};

}  // namespace scalecalc
