#include <filesystem>
#include <set>

#include "tests/web/visit.h"

namespace scalecalc {

namespace {

bool within(const Rect& inner, const Rect& outer) {
  return inner.x >= outer.x - 1 && inner.y >= outer.y - 1 && inner.right() <= outer.right() + 1 &&
         inner.bottom() <= outer.bottom() + 1;
}

bool overlap(const Rect& a, const Rect& b) {
  return std::min(a.right(), b.right()) - std::max(a.x, b.x) > 1 &&
         std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y) > 1;
}

bool isFramed(const Node& node) {
  return std::ranges::contains(std::array{Role::Button, Role::Radio, Role::TextBox, Role::Select, Role::Checkbox},
                               node.role);
}

// Words that overlap other words or a control, are cut off, or leave their card or the window.
std::set<std::string> faultsOf(const std::vector<Node>& nodes, float width) {
  std::set<std::string> faults;
  std::map<std::string, Rect> bounds;
  std::vector<std::pair<Rect, std::string>> taken;
  for (const Node& node : nodes) {
    const Rect bound = bounds.contains(node.parent) ? bounds[node.parent] : Rect{0, 0, width, 1e6};
    const std::string name = node.text.empty() ? node.id : node.text;
    if (!bounds.emplace(node.id, node.role == Role::Card ? node.box : bound).second)
      faults.insert("two have the id " + node.id);
    const Rect covered = isFramed(node) ? node.box : node.ink;
    if (!within(node.role == Role::Card ? node.box : covered, bound) && (covered.width > 0 || node.role == Role::Card))
      faults.insert("leaves its place: " + name);
    if (covered.width <= 0) continue;
    if (node.ink.width > 0 && !within(node.ink, node.box)) faults.insert("is cut off: " + name);
    for (const auto& [other, otherName] : taken) {
      if (overlap(covered, other)) faults.insert(std::string("overlap: ").append(otherName).append(" | ").append(name));
    }
    taken.emplace_back(covered, name);
  }
  return faults;
}

void expectSound(Visit& visit, const std::string& screen) {
  for (const char* language : {"English", "Japanese"}) {
    for (const float width : {320, 360, 390, 600, 860, 1'280, 1'920}) {
      visit.viewport.width = width;
      visit.settle();
      for (const std::string& fault : faultsOf(visit.nodes, width))
        ADD_FAILURE() << screen << " in " << language << " at " << width << ": " << fault;
    }
    visit.press("language");
  }
}

void openEverySection(Visit& visit) {
  for (const bool more : {false, true}) {
    for (const Node& node : std::vector(visit.nodes)) {
      if (more ? node.id.starts_with("more ") && node.text.starts_with("More")
               : node.role == Role::Disclosure && !node.on)
        visit.page.dispatch({EventKind::Press, node.id});
    }
    visit.settle();
  }
}

TEST(Layout, TheCheckFindsEachKindOfFault) {
  const Node card{.role = Role::Card, .id = "card", .box = {0, 0, 100, 100}};
  const auto words = [](const char* text, Rect box, Rect ink) {
    return Node{.id = text, .text = text, .parent = "card", .box = box, .ink = ink};
  };
  EXPECT_EQ(
      faultsOf({card, words("a", {0, 0, 40, 20}, {0, 0, 50, 20}), words("b", {30, 10, 80, 20}, {30, 10, 80, 20})}, 320),
      (std::set<std::string>{"is cut off: a", "leaves its place: b", "overlap: a | b"}));
}

TEST(Layout, EveryEstimate) {
  Visit visit;
  for (const char* question : {"direction/0", "direction/2", "direction/3", "platform/1"}) {
    visit.press(question);
    openEverySection(visit);
    for (int i = 0; visit.find("example" + std::to_string(i)) != nullptr; ++i) {
      visit.press("example" + std::to_string(i));
      expectSound(visit, question + (" example " + std::to_string(i)));
    }
  }
  visit.enter("instances", "a great many");
  expectSound(visit, "a bad field");
  visit.open({{"v", "9"}});
  expectSound(visit, "a bad link");
}

TEST(Layout, APlanOnBothPlatforms) {
  Visit visit;
  for (const char* id : {"direction/4", "platform/1"}) {
    visit.press(id);
    openEverySection(visit);
    ASSERT_NE(visit.find("export-code"), nullptr);
    expectSound(visit, std::string("a plan after ") + id);
  }
}

TEST(Layout, EveryScenario) {
  Visit visit;
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator("site/examples")) {
    if (!file.is_regular_file()) continue;
    visit.open({}, contentOf(file.path()));
    expectSound(visit, file.path().filename());
    ++count;
  }
  EXPECT_GT(count, 10);
}

TEST(Layout, EveryPartOfTheScenarioForm) {
  std::string scenario = contentOf("site/examples/push-spike.json");
  for (std::size_t at = 0; (at = scenario.find("cpu")) != std::string::npos;)
    scenario.replace(at, 3, "ApproximateNumberOfMessages");
  Visit visit({}, scenario);
  for (const char* id : {"pin", "add-policy", "add-metric", "add-schedule", "add-event"}) visit.press(id);
  openEverySection(visit);
  expectSound(visit, "a long name on ECS");
  visit.press("platform/1");
  openEverySection(visit);
  expectSound(visit, "a long name on EC2");
}

TEST(Layout, Replay) {
  Visit visit(Settings{{"tab", "replay"}});
  openEverySection(visit);
  ASSERT_NE(visit.find("log"), nullptr);
  visit.press("actions-table/go0");
  ASSERT_NE(visit.find("export-code"), nullptr);
  expectSound(visit, "Replay");
}

TEST(Layout, Tune) {
  Visit visit;
  for (const std::string name : {"push-spike", "memory-blocks-scale-in", "ec2-default-cooldown"}) {
    visit.open({{"tab", "tune"}, {"candidates", "40"}}, contentOf("site/examples/" + name + ".json"));
    openEverySection(visit);
    ASSERT_NE(visit.find("export-code"), nullptr);
    expectSound(visit, "Tune of " + name);
    visit.press("goal/0");
    visit.press("tune2-table/go0");
    ASSERT_NE(visit.find("unpick"), nullptr);
    expectSound(visit, "the safe goal of " + name);
  }
}

}  // namespace

}  // namespace scalecalc
