#pragma once

#include "engine/estimate/group_estimate.h"
#include "web/panels/view.h"
#include "web/ui/form.h"
#include "web/ui/table_view.h"

namespace scalecalc {

// The Estimate tab for an EC2 group.
class GroupView : public View {
 public:
  // `platform` is the tab's, which this view's switch changes.
  explicit GroupView(Platform& platform) : platform_(platform) {}

  void refresh(Ui& ui) override;
  void draw(Ui& ui, Stack& page) override;
  const Report* currentReport() const override { return result_ && !fault_ ? &report_ : nullptr; }
  Json link() const override;
  Checked<void> open(const Settings& settings);

 private:
  void drawForm(Ui& ui, Stack& stack);

  Platform& platform_;
  GroupQuestion question_{.instances = 2, .to = 6};
  Form form_;
  std::optional<GroupQuestion> answered_;
  std::optional<GroupEstimate> result_;  // The last good one.
  Report report_;
  std::optional<Text> fault_;
  TableView actionsView_;
  bool assumptionsOpen_ = false;
  bool examplesOpen_ = false;
};

}  // namespace scalecalc
