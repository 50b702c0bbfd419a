#pragma once

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "engine/api/api.h"
#include "tests/engine/scenarios.h"
#include "web/app/page.h"

namespace scalecalc {

inline std::string contentOf(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::invalid_argument("Run this from the project's root: " + path + " is missing.");
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

// The page with a stand-in for its shell, which runs the workers' jobs at once.
class Visit {
 public:
  explicit Visit(Settings pairs = {}, std::string scenario = {}) : page(testZones) {
    const auto font = [](const std::string& family, const std::string& name, const std::string& weight) {
      return contentOf("node_modules/@expo-google-fonts/" + family + "/" + weight + "/" + name + "_" + weight + ".ttf");
    };
    page.setFonts(font("inter", "Inter", "400Regular"), font("inter", "Inter", "600SemiBold"),
                  font("noto-sans-jp", "NotoSansJP", "400Regular"), font("noto-sans-jp", "NotoSansJP", "600SemiBold"));
    open(std::move(pairs), std::move(scenario));
  }

  void open(Settings pairs, std::string scenario = {}) {
    if (!scenario.empty()) pairs.push_back({"s", "unpacked"});
    page.app.open({.pairs = std::move(pairs), .scenario = std::move(scenario), .nowSeconds = 1.8e9});
    settle();
  }

  void settle() {
    for (bool worked = true; std::exchange(worked, false);) {
      nodes = page.layOut(viewport);
      for (const Effect& effect : std::exchange(page.effects, {})) {
        asked.push_back(effect.kind);
        if (effect.kind == EffectKind::RunJob) run(effect.job, effect.data);
        worked = worked || effect.kind == EffectKind::RunJob;
      }
    }
  }

  void act(Event event) {
    page.dispatch(std::move(event));
    settle();
  }
  void press(const std::string& id) { act({EventKind::Press, id}); }
  // A key at a time.
  void type(const std::string& id, const std::string& text) {
    for (std::size_t length = 1; length <= text.size(); ++length) act({EventKind::Type, id, text.substr(0, length)});
  }
  void enter(const std::string& id, const std::string& text) {
    act({EventKind::Type, id, text});
    act({EventKind::Commit, id});
  }

  const Node* find(const std::string& id) const {
    const auto found = std::ranges::find(nodes, id, &Node::id);
    return found != nodes.end() ? &*found : nullptr;
  }
  std::string words() const {
    std::string all;
    for (const Node& node : nodes) all.append(node.text).push_back(' ');
    return all;
  }
  std::string address() const {
    std::string all;
    for (const auto& [key, value] : page.app.link(true).pairs) all.append(key).append("=").append(value).push_back('&');
    return all;
  }

  Page page;
  Viewport viewport;
  std::vector<Node> nodes;
  std::vector<EffectKind> asked;

 private:
  void run(Job job, Json request) {
    constexpr const char* kCommands[] = {"replay", "fetchScript", "tune", "export"};
    if (job == Job::Replay || job == Job::Tune) put(request, "format", "page");
    put(request, "withNotes", true);
    put(request, "nowSeconds", 1'800'000'000);
    if (job == Job::Replay) {
      for (const std::string name :
           {"activities", "alarms", "history", "limits", "metrics", "policies", "schedules", "service"}) {
        push(request["files"],
             {{"name", name + ".json"},
              {"values", Json::array({parseOwnJson(contentOf("site/examples/outage/" + name + ".json"))})}});
      }
    }
    const Json reply = parseOwnJson(answer(kCommands[static_cast<int>(job)], printJson(request), {}, testZones).json);
    page.app.hear(
        {.kind = reply.contains("result") ? NewsKind::Result : NewsKind::Problem, .job = job, .data = reply.front()});
  }
};

}  // namespace scalecalc
