#include "engine/scenario/examples.h"

#include "engine/words/catalog/estimate.h"
#include "engine/words/catalog/hosts.h"
#include "engine/words/catalog/timeline.h"
#include "engine/words/catalog/traffic.h"

namespace scalecalc {
namespace {

// The published files themselves, so that the page needs no request to open one.
// clang-format off
constexpr char kPushSpike[] = {
#embed "site/examples/push-spike.json" suffix(, 0)
};
constexpr char kMemoryBlocks[] = {
#embed "site/examples/memory-blocks-scale-in.json" suffix(, 0)
};
constexpr char kStuckAtTwo[] = {
#embed "site/examples/stuck-at-2.json" suffix(, 0)
};
constexpr char kOvershoot[] = {
#embed "site/examples/overshoot.json" suffix(, 0)
};
constexpr char kDeploymentHolds[] = {
#embed "site/examples/deployment.json" suffix(, 0)
};
constexpr char kToZero[] = {
#embed "site/examples/scale-to-zero.json" suffix(, 0)
};
constexpr char kDailyWave[] = {
#embed "site/examples/daily-wave.json" suffix(, 0)
};
constexpr char kTripling[] = {
#embed "site/examples/traffic-triples.json" suffix(, 0)
};
constexpr char kBatch[] = {
#embed "site/examples/queue-batch.json" suffix(, 0)
};
constexpr char kWorkerAtZero[] = {
#embed "site/examples/worker-at-zero.json" suffix(, 0)
};
constexpr char kWaitsForHosts[] = {
#embed "site/examples/waits-for-hosts.json" suffix(, 0)
};
constexpr char kEc2Default[] = {
#embed "site/examples/ec2-default-cooldown.json" suffix(, 0)
};
constexpr char kEc2ScaleIn[] = {
#embed "site/examples/ec2-scale-in-cooldown.json" suffix(, 0)
};
constexpr char kEc2Three[] = {
#embed "site/examples/ec2-three-instances.json" suffix(, 0)
};
constexpr char kEc2Hook[] = {
#embed "site/examples/ec2-launch-hook.json" suffix(, 0)
};
constexpr char kEc2Draining[] = {
#embed "site/examples/ec2-draining.json" suffix(, 0)
};
// clang-format on

constexpr std::pair<Label, const char*> kScenarioExamples[] = {{msg::kExamplePushSpike, kPushSpike},
                                                               {msg::kExampleMemoryBlocks, kMemoryBlocks},
                                                               {msg::kExampleStuckAtTwo, kStuckAtTwo},
                                                               {msg::kExampleOvershoot, kOvershoot},
                                                               {msg::kExampleDeployment, kDeploymentHolds},
                                                               {msg::kExampleToZero, kToZero},
                                                               {msg::kExampleWave, kDailyWave},
                                                               {msg::kExampleTripling, kTripling},
                                                               {msg::kExampleBatch, kBatch},
                                                               {msg::kExampleWorkerAtZero, kWorkerAtZero},
                                                               {msg::kExampleHosts, kWaitsForHosts},
                                                               {msg::kExampleEc2Default, kEc2Default},
                                                               {msg::kExampleEc2ScaleIn, kEc2ScaleIn},
                                                               {msg::kExampleEc2Three, kEc2Three},
                                                               {msg::kExampleEc2Hook, kEc2Hook},
                                                               {msg::kExampleEc2Draining, kEc2Draining}};

}  // namespace

std::vector<Text> exampleTitles() {
  std::vector<Text> titles;
  for (const auto& [title, json] : kScenarioExamples) titles.emplace_back(title);
  return titles;
}

Document exampleDocument(std::size_t index) { return *readDocument(*parseJson(kScenarioExamples[index].second)); }

bool isExample(const Scenario& scenario) {
  // None has a real service, and reading them all is slow.
  if (scenario.service) return false;
  for (std::size_t i = 0; i < std::size(kScenarioExamples); ++i) {
    Scenario example = exampleDocument(i).scenario;
    example.pricing = scenario.pricing;  // A link adds the day's list price.
    if (example == scenario) return true;
  }
  return false;
}

}  // namespace scalecalc
