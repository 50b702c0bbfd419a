#pragma once

#include "engine/estimate/estimate_report.h"
#include "web/estimate/estimate_form.h"
#include "web/estimate/question_view.h"

namespace scalecalc {

// The Estimate tab for an ECS service.
class EstimateView : public QuestionView<Question, EstimateForm> {
 public:
  explicit EstimateView(const Question& example) : QuestionView(EstimateForm::of(example)) {}

  void openExample(Question question, const Pricing& pricing);
  // From another screen. It turns when it is next drawn, since only then are its drafts the current ones.
  void turnTo(Direction direction) { wantedDirection_ = direction; }
  std::optional<ServiceBasics> usersService() const override;
  void adopt(const ServiceBasics& service) override;

 private:
  Intent drawForm() override;
  void drawDetail() override;
  EstimateForm formFor(const Question& question, const Settings& settings,
                       const std::vector<Problem>& problems) const override;
  Checked<void> checkForm(const EstimateForm& form) const override { return form.check(); }
  void takeAnswer() override;
  void drawIntroduction() override;
  void drawModelDetail() override;
  std::optional<Text> advice() const override;
  std::vector<Text> offers() const override;
  void acceptOffer(std::size_t index) override { form_.now.question = offers_[index].question; }

  std::vector<Offer> offers_;
  Table phases_;
  Table steps_;
  Table bands_;
  std::optional<Direction> wantedDirection_;
  bool everyStep_ = false;
};

}  // namespace scalecalc
