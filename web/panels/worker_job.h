#pragma once

#include <utility>

#include "engine/base/text/format.h"
#include "engine/words/catalog/replay.h"
#include "web/ui/pass.h"

namespace scalecalc {

// What went wrong with a job, if anything did.
inline std::optional<Problem> problemIn(const News& news) {
  if (news.kind == NewsKind::Failure) return Problem{"", msg::kWorkerFailed(excerpt(news.text))};
  if (news.kind != NewsKind::Problem) return std::nullopt;
  return Problem{textIn(news.data, "place"), withoutFlags(textIn(news.data, "reason"))};
}

// Text that the worker writes to order. One job runs at a time, so that a reply is always to the latest request.
struct WorkerJob {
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
  void hear(const News& news) {
    if (!std::exchange(waiting, false)) return;
    problem = problemIn(news);
    reply = news.data;
  }
};

}  // namespace scalecalc
