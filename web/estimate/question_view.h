#pragma once

#include "engine/estimate/question_kind.h"
#include "engine/words/catalog/page.h"
#include "web/panels/answer_panel.h"
#include "web/panels/settings_panels.h"
#include "web/panels/view.h"

namespace scalecalc {

// The Estimate tab, for any kind of question. `Form` is what its fields edit and Undo restores: the question, or
// something that holds it as `question`.
template <QuestionKind Asked, class Form = Asked>
class QuestionView : public View {
 public:
  // Bad values stay in their fields to be mended. Refuses what has no field to go in.
  Checked<void> open(const Settings& settings) {
    // The last answer was to some other link, and must not be taken for this one's.
    answer_.reset();
    Asked question;
    const std::vector<Problem> problems = applySettings(question, settings);
    form_.replace(formFor(question, settings, problems));
    return keepRefusedSettings(drafts, inputsOf(question), settings, problems);
  }

  History& history() override { return form_; }

  std::optional<Problem> refresh(bool asMeant) override {
    const Form& form = asMeant ? form_.meant() : form_.now;
    // A link's bad value has left its field with none.
    if (!answer_ && drafts.hasRefusal()) return std::nullopt;
    if (const auto checked = checkForm(form); !checked) return checked.error();
    if (answer_ && answered_ == questionIn(form)) return std::nullopt;
    auto answer = answerTo(questionIn(form), circumstances_);
    if (!answer) return answer.error();
    answered_ = questionIn(form);
    answer_ = std::move(*answer);
    report_ = reportOf(*answer_);
    takeAnswer();
    ++revision;
    return std::nullopt;
  }

  Intent draw() override {
    ui::Columns columns = pageColumns();
    columns.right();
    drawIntroduction();
    const AnswerPress pressed = drawAnswer({.report = report(),
                                            .advice = advice(),
                                            .offers = offers(),
                                            .onward = answer_ ? Text(msg::kOpenInTimeline) : Text(),
                                            .headline = kHeadline});
    if (pressed.offer) acceptOffer(*pressed.offer);
    columns.left();
    Intent intent = drawForm();
    columns.right();
    if (answer_) drawDetail();
    if (answer_ && !report_.aboutModel.empty() && drawModelSection(report_)) drawModelDetail();
    return pressed.onward ? Intent{Screen::Timeline, documentOf(*answer_)} : intent;
  }

  const Report* report() const override { return answer_ ? &report_ : nullptr; }
  Link link() const override { return answer_ ? Link{betweenMarks(settingsOf(answered_))} : Link(); }

 protected:
  explicit QuestionView(Form example = {}) : form_(std::move(example)) {}

  virtual Intent drawForm() = 0;
  // The chart and the tables. There is an answer.
  virtual void drawDetail() = 0;

  virtual Form formFor(const Asked& question, const Settings& /*settings*/,
                       const std::vector<Problem>& /*problems*/) const {
    return Form{question};
  }
  virtual Checked<void> checkForm(const Form& /*form*/) const { return {}; }
  virtual void takeAnswer() {}
  virtual void drawIntroduction() {}
  virtual void drawModelDetail() {}
  virtual std::optional<Text> advice() const { return std::nullopt; }
  virtual std::vector<Text> offers() const { return {}; }
  virtual void acceptOffer(std::size_t /*index*/) {}

  HistoryOf<Form> form_;
  Circumstances circumstances_;
  std::optional<AnswerTo<Asked>> answer_;
  Report report_;

 private:
  static Asked questionIn(const Asked& question) { return question; }
  static Asked questionIn(const auto& form) { return form.question; }

  Asked answered_;
};

}  // namespace scalecalc
