#pragma once

#include <set>

#include "engine/simulation/outcome.h"
#include "web/ui/form.h"

namespace scalecalc {

// The editor of a scenario. A field's id is its place in the JSON, so a problem finds its field.
class ScenarioForm {
 public:
  struct Context {
    Scenario& scenario;
    Seconds cursorSeconds;
  };
  void draw(Ui& ui, Stack& stack, const Context& context);
  // After the scenario was replaced by another.
  void reset();

  Form form;
  std::size_t loadMetric = 0;  // The one whose load the chart shows.

 private:
  bool section(Ui& ui, Stack& stack, const std::string& place, const Text& title, const Text& aside = {});
  // Draws the inputs whose keys are listed. If `rest` is set, it draws those that are not.
  void fields(Ui& ui, Stack& stack, const std::string& place, const Inputs& inputs,
              std::initializer_list<std::string_view> keys, bool rest = false, std::string_view amountUnit = "");
  bool showsMore(const std::string& place, const Inputs& inputs) const;
  // The foot of an item. Returns whether it is to be removed.
  bool footer(Ui& ui, Stack& stack, const std::string& place, bool hasMore);
  std::optional<std::int64_t> typeRow(Ui& ui, Stack& stack, const std::string& place,
                                      const std::vector<Choice>& choices, std::int64_t chosen);
  // A row of small boxes. Returns whether its remove button was pressed.
  bool boxRow(Ui& ui, Stack& stack, const std::string& place, const Inputs& inputs, bool removable,
              const Text& placeholder);
  template <class Item, class Draw>
  void list(Ui& ui, Stack& stack, const char* key, std::vector<Item>& items, Draw drawItem);

  void drawCapacity(Ui& ui, Stack& stack, Scenario& scenario);
  void drawAddButtons(Ui& ui, Stack& stack, const Context& context);
  bool drawMetric(Ui& ui, Stack& stack, const Context& context, std::size_t index);
  void drawLoad(Ui& ui, Stack& stack, const Context& context, std::size_t index);
  void drawPoints(Ui& ui, Stack& stack, const std::string& place, Series& points, Seconds cursorSeconds);
  bool drawPolicy(Ui& ui, Stack& stack, Scenario& scenario, std::size_t index);
  void drawSteps(Ui& ui, Stack& stack, const std::string& place, StepScaling& policy);
  bool drawSchedule(Ui& ui, Stack& stack, Scenario& scenario, std::size_t index);
  bool drawEvent(Ui& ui, Stack& stack, Scenario& scenario, std::size_t index);

  std::set<std::string> open_{"metrics[0]", "policies[0]", "group"};
  std::set<std::string> more_;
  std::map<std::string, std::size_t> pages_;
  bool costOpen_ = false;
  bool assumptionsOpen_ = false;
};

}  // namespace scalecalc
