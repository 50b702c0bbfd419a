#pragma once

#include "web/panels/view.h"
#include "web/timeline/run_chart.h"
#include "web/timeline/scenario_form.h"
#include "web/timeline/undo_history.h"
#include "web/ui/table_view.h"

namespace scalecalc {

class TimelineView : public View {
 public:
  explicit TimelineView(ZoneLookup zones);

  void refresh(Ui& ui) override;
  void draw(Ui& ui, Stack& page) override;
  const Report* currentReport() const override { return runs_ && !fault_ ? &answer_ : nullptr; }
  Report fullReport() const override;
  Json link() const override;

  // A bad one changes nothing.
  Checked<void> open(std::string_view json);
  void show(Document document);
  // Opens it, or says on the page why not.
  void openFile(const Checked<std::string>& content);
  // For the shell to save: "scenario" is the document, and "rows" the timeline for CSV.
  Json exported(std::string_view kind, Language language) const;
  // What Tune takes for today: the scenario or, while that is one of Tune's own candidates, the pinned one.
  // Null while the input is not valid.
  const Outcome* baseline(Ui& ui);
  // Marks the next scenario that is shown as a candidate of Tune's.
  void keepTuningPinned() { candidateIsNext_ = true; }

  bool wantsTuning = false;

 private:
  bool simulateChanges();
  void drawSide(Ui& ui, Stack& stack);
  void drawHistoryButtons(Ui& ui, Stack& stack);
  void drawNotices(Ui& ui, Stack& stack);
  void drawComparison(Ui& ui, Stack& stack);
  void drawLog(Ui& ui, Stack& stack);

  ZoneLookup zones_;
  Document document_;
  UndoHistory history_;
  ScenarioForm editor_;
  RunChart chart_;

  std::optional<Runs> runs_;  // The last good ones.
  Detail detail_ = Detail::Timeline;
  bool complete_ = false;  // Whether what a drag leaves out has been worked out.
  ViewSettings linkedView_;
  Report answer_;
  std::vector<const Decision*> log_;
  Table changes_;
  std::optional<Text> fault_;

  std::optional<Text> fileFault_;
  std::int64_t linkLength_ = 0;  // Negative if the scenario is too large for one.
  float answerHeight_ = 0;
  float logHeight_ = 0;
  TableView logView_;
  TableView changesView_;
  bool candidateIsNext_ = false;
  std::optional<Scenario> candidate_;
  bool examplesOpen_ = false;
};

}  // namespace scalecalc
