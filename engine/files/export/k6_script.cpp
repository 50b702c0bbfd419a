#include "engine/files/export/k6_script.h"

#include "engine/base/arithmetic.h"
#include "engine/base/text/format.h"
#include "engine/report/report.h"
#include "engine/words/catalog/load_test.h"

namespace scalecalc {
namespace {

constexpr Seconds kRequestTimeoutSeconds = 5;

bool isWebAddress(const std::string& url) {
  return (url.starts_with("http://") || url.starts_with("https://")) && url.size() > url.find("//") + 2 &&
         std::ranges::none_of(url, [](unsigned char letter) { return letter <= ' ' || letter == 0x7F; });
}

std::string remarksOf(const LoadTest& test, const Scenario& scenario, Count peakPerMinute, Language language) {
  const Instant start = startOf(scenario).value_or(Instant());
  const Text remarks[] = {
      msg::kLoadTestSends(duration(test.seconds()), test.requests(), decimal(peakPerMinute * kOne / kMinute, 1)),
      msg::kLoadTestStartsWith(taskCount(scenario.capacity.initial, scenario.platform)),
      test.levelsHeldLonger > 0 ? msg::kLevelsHeld(test.levelsHeldLonger) : Text(),
      scenario.scaling.schedules.empty()
          ? Text()
          : msg::kLoadTestAndSchedules(isoInstant(start.epochSeconds(), start.utcOffsetSeconds.value_or(0)))};
  std::string lines;
  for (const Text& each : remarks) lines += each.empty() ? "" : "// " + each.in(language) + "\n";
  return lines;
}

// A stage moves evenly to its target, so each level takes one to jump there and one to stay.
std::string stagesOf(const LoadTest& test) {
  std::string lines;
  for (const auto& [perMinute, seconds] : test.levels) {
    const std::string target = "{ target: " + std::to_string(perMinute) + ", duration: ";
    lines.append("        ")
        .append(target)
        .append("\"0s\" }, ")
        .append(target)
        .append("\"" + std::to_string(seconds) + "s\" },\n");
  }
  return lines;
}

}  // namespace

Checked<std::string> k6ScriptOf(const Outcome& outcome, const std::string& url, Language language) {
  if (!url.empty() && !isWebAddress(url)) return refuse("url", msg::kNotAUrl);
  const auto test = loadTestOf(outcome);
  if (!test) return std::unexpected(test.error());
  const Count peakPerMinute = std::ranges::max(test->levels, {}, &LoadTest::Level::perMinute).perMinute;
  // Each request that is waited for takes a virtual user: a fifth of a second's worth at first, and at worst all until
  // their timeout.
  const Count users = ceilDiv(peakPerMinute, 5 * kMinute) + 10;
  const Count mostUsers = ceilDiv(peakPerMinute * kRequestTimeoutSeconds, kMinute) + 10;

  return remarksOf(*test, outcome.scenario, peakPerMinute, language) +
         "import http from \"k6/http\";\n\n"
         "const url = " +
         (url.empty() ? "__ENV.URL" : printJson(url)) +
         ";\n"
         "if (!url) throw new Error(" +
         printJson(Text(msg::kGiveUrl).in(language)) +
         ");\n\n"
         "export const options = {\n"
         "  discardResponseBodies: true,\n"
         "  maxRedirects: 0,\n"
         "  thresholds: { dropped_iterations: [\"count==0\"] },\n"
         "  scenarios: {\n"
         "    load: {\n"
         "      executor: \"ramping-arrival-rate\",\n"
         "      timeUnit: \"1m\",\n"
         "      startRate: " +
         std::to_string(test->levels.front().perMinute) +
         ",\n"
         "      preAllocatedVUs: " +
         std::to_string(users) +
         ",\n"
         "      maxVUs: " +
         std::to_string(mostUsers) +
         ",\n"
         "      stages: [\n" +
         stagesOf(*test) +
         "      ],\n    },\n  },\n};\n\n"
         "export default function () {\n"
         "  http.get(url, { timeout: \"" +
         std::to_string(kRequestTimeoutSeconds) + "s\" });\n}\n";
}

}  // namespace scalecalc
