#pragma once

#include <deque>

#include "engine/scenario/document.h"

namespace scalecalc {

class UndoHistory {
 public:
  // Call it after every pass. Changes made in one `gesture`, such as typing in one field, undo as one.
  void note(const Document& document, const std::string& gesture);
  void endGesture() { gesture_.clear(); }

  bool canUndo() const { return !past_.empty(); }
  bool canRedo() const { return !future_.empty(); }
  void undo(Document& document) { move(past_, future_, document); }
  void redo(Document& document) { move(future_, past_, document); }

 private:
  void move(std::deque<Document>& from, std::deque<Document>& to, Document& document);

  std::deque<Document> past_;
  std::deque<Document> future_;
  std::optional<Document> present_;
  std::string gesture_;
};

}  // namespace scalecalc
