#include "engine/tune/tune_page.h"

#include "engine/change/change_result.h"
#include "engine/report/report_result.h"

namespace scalecalc {

const Description<TunePage>& tunePageDescription() {
  static const auto kCandidate = Description<Candidate>()
                                     .keep("changes", &Candidate::changes, changeDescription())
                                     .keep("summary", &Candidate::summary,
                                           Description<Summary>()
                                               .keep("taskSeconds", &Summary::taskSeconds)
                                               .keep("shortfallTaskSeconds", &Summary::shortfallTaskSeconds));
  static const auto kFinding = Description<Diagnostic>()
                                   .keep("message", &Diagnostic::message)
                                   .keep("occurrence", &Diagnostic::occurrence,
                                         Description<Occurrence>()
                                             .keep("longestSeconds", &Occurrence::longestSeconds)
                                             .keep("exampleSeconds", &Occurrence::exampleSeconds));
  static const auto kPage = Description<TunePage>()
                                .keep("report", &TunePage::report, reportDescription())
                                .keep("today", &TunePage::today, kCandidate)
                                .keep("recommended", &TunePage::recommended, kCandidate)
                                .keep("isPicked", &TunePage::isPicked)
                                .keep("front", &TunePage::front, kCandidate)
                                .keep("singles", &TunePage::singles, kCandidate)
                                .keep("findings", &TunePage::findings, kFinding);
  return kPage;
}

}  // namespace scalecalc
