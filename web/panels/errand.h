#pragma once

#include "web/ui/pass.h"

namespace scalecalc {

// Text that the worker writes to order. One job runs at a time, since a second would stop the worker to be rid of the
// first.
struct Errand {
  Json request;
  Json reply;
  std::optional<Problem> problem;
  bool waiting = false;

  void order(Job job, Json wanted) {
    put(wanted, "lang", ui::say({"en", "ja"}));
    if (waiting || wanted == request) return;
    request = std::move(wanted);
    waiting = true;
    ui::ask({.kind = EffectKind::RunJob, .data = request, .job = job});
  }
  void hear(const News& news);
};

// What went wrong with a job, if anything did.
std::optional<Problem> problemIn(const News& news);

}  // namespace scalecalc
