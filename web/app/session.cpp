#include "web/app/session.h"

#include <utility>

namespace scalecalc {

void Session::finishGesture(View& view) {
  Drafts& drafts = view.drafts;
  // Good text gives way to the tidy form of its value.
  if (const auto draft = drafts.texts.find(std::exchange(drafts.typing, {}));
      draft != drafts.texts.end() && !draft->second.refusal)
    drafts.texts.erase(draft);
  view.history().commit();
  inGesture_ = false;
}

// Bad text is the latest thing to undo.
void Session::step(View& view, bool back) {
  if (!(back && view.drafts.hasRefusal()) && view.history().canStep(back)) view.history().step(back);
  view.drafts.texts.clear();
  changeAddress(true);
}

void Session::begin(View& view) {
  const Event& event = ui::pass().event;
  Drafts& drafts = *(ui::pass().drafts = &view.drafts);
  if (View* left = std::exchange(shown_, &view); left != &view && left != nullptr) finishGesture(*left);
  if (event.kind == EventKind::Cancel && drafts.texts.erase(event.id) > 0) view.history().revert();
  if (event.kind == EventKind::None) {
    drafts.problem = view.refresh(false);
    if (drafts.problem && !drafts.typing.empty()) view.refresh(true);
  } else if (event.kind != EventKind::Type || event.id != drafts.typing) {
    finishGesture(view);
  }
  if (event.kind == EventKind::Type) {
    view.history().revert();
    drafts.typing = event.id;
  }
  const bool isForTab = !drafts.ownSteps.contains(event.id);
  if ((event.kind == EventKind::Undo && isForTab) || ui::happened(EventKind::Press, "undo")) step(view, true);
  if ((event.kind == EventKind::Redo && isForTab) || ui::happened(EventKind::Press, "redo")) step(view, false);
  drafts.fault = drafts.firstFault();
  drafts.labels.clear();
}

void Session::end(View& view) {
  Drafts& drafts = view.drafts;
  // What is no longer on show has no text to mend.
  std::erase_if(drafts.texts, [&](const auto& each) { return !drafts.labels.contains(each.first); });
  if (!inGesture_ && view.history().differs()) {
    inGesture_ = true;
    changeAddress(true);
  }
  if (!drafts.labels.contains(drafts.typing) && !view.dragging()) finishGesture(view);
  ui::pass().again = ui::pass().again || drafts.fault != drafts.firstFault();
  if (ui::pass().event.kind != EventKind::None || view.dragging()) return;
  if (std::exchange(revision_, view.revision).value_or(view.revision) != view.revision) changeAddress(false);
  if (change_ != Change::None)
    ui::ask({change_ == Change::Step ? EffectKind::PushAddress : EffectKind::ReplaceAddress});
  change_ = Change::None;
}

}  // namespace scalecalc
