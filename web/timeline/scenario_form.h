#pragma once

#include "engine/simulation/outcome/outcome.h"
#include "web/ui/form.h"
#include "web/ui/table.h"

namespace scalecalc {

// The editor of a scenario. A field's id is its place in the JSON, so a problem finds its field.
class ScenarioForm {
 public:
  // `loadMetric` is the one whose load the chart shows.
  ScenarioForm(Scenario& scenario, Seconds cursorSeconds, std::size_t& loadMetric)
      : scenario_(scenario), cursorSeconds_(cursorSeconds / kMinute * kMinute), loadMetric_(loadMetric) {}

  void draw();

 private:
  using Keys = std::initializer_list<std::string_view>;

  static bool section(const std::string& place, const Text& title, const Text& aside = {});
  // The inputs whose keys are listed or, if `rest` is set, those whose keys are not.
  static void fields(const std::string& place, const Inputs& inputs, Keys keys, bool rest = false,
                     std::string_view amountUnit = "");
  // Whether the item's rarer settings, which have these places within it, are on show.
  static bool showsMore(const std::string& place, Keys keys);
  // The foot of an item. Returns whether it is to be removed.
  static bool footer(const std::string& place, bool hasMore = true);
  static std::optional<std::int64_t> typeRow(const std::string& place, const std::vector<Choice>& choices,
                                             std::int64_t chosen);
  // A row of small boxes. Returns whether its remove button was pressed.
  static bool boxRow(const std::string& place, const Inputs& inputs, bool titled, bool removable,
                     const Text& placeholder);
  // Returns the item that is to be removed.
  std::optional<std::size_t> list(const char* key, std::size_t count, bool (ScenarioForm::*drawItem)(std::size_t));

  void drawCapacity();
  void drawAddButtons();
  void drawTraffic();
  void drawHosts();
  bool drawMetric(std::size_t index);
  void drawOrigin(const std::string& place, Metric& metric);
  void drawLoad(const std::string& place, Metric& metric);
  Inputs loadInputs(const Metric& metric, Inputs inputs) const;
  void drawShape(const std::string& place, Metric& metric);
  void drawPoints(const std::string& place, Metric& metric);
  void drawMetricChoice(const std::string& place, Policy& policy);
  bool drawPolicy(std::size_t index);
  static void drawSteps(const std::string& place, StepScaling& policy);
  bool drawSchedule(std::size_t index);
  bool drawEvent(std::size_t index);

  Scenario& scenario_;
  Seconds cursorSeconds_;
  std::size_t& loadMetric_;
};

}  // namespace scalecalc
