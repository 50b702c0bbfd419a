#include "web/panels/errand.h"

#include <utility>

#include "engine/text/catalog/replay.h"
#include "engine/text/format.h"

namespace scalecalc {

void Errand::hear(const News& news) {
  if (!std::exchange(waiting, false)) return;
  problem = problemIn(news);
  reply = news.data;
}

std::optional<Problem> problemIn(const News& news) {
  if (news.kind == NewsKind::Failure) return Problem{"", msg::kWorkerFailed(excerpt(news.text))};
  if (news.kind != NewsKind::Problem) return std::nullopt;
  return Problem{textIn(news.data, "place"), withoutFlags(textIn(news.data, "reason"))};
}

}  // namespace scalecalc
