#include "engine/simulation/outcome/mid_job_words.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/report/range_words.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {

Text midJobText(const Summary& summary) {
  if (summary.stoppedInMidJob == 0) return {};
  return msg::kStoppedInMidJob(summary.stoppedInMidJob, roughDuration(Ranged(summary.lostWorkSeconds)).value);
}

Text midJobCures(const Traffic& traffic) {
  const Seconds jobSeconds = ceilDiv(traffic.secondsPerMessage, kOne);
  if (jobSeconds > kLongestFargateStopTimeoutSeconds) return msg::kAdviseAgainstLongMidJob;
  return msg::kAdviseAgainstMidJob(settingDuration(jobSeconds));
}

}  // namespace scalecalc
