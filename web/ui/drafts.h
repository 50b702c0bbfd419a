#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/input/problem.h"

namespace scalecalc {

// What a tab's fields hold that is not, or not yet, a value. A field's id is the place that a problem names.
struct Drafts {
  struct Draft {
    std::string text;
    std::optional<Text> refusal;
  };
  struct TextSteps {
    std::vector<std::string> past;
    std::vector<std::string> future;
  };

  std::map<std::string, Draft> texts;
  std::map<std::string, TextSteps> ownSteps;  // Of the boxes that undo alone.
  std::map<std::string, Text> labels;         // Of the fields on show.
  std::string typing;                         // The field whose text is unfinished. Nothing is held against it yet.
  std::optional<Problem> problem;             // Between fields, or with none of them.
  std::optional<Text> fault;                  // What the user is told keeps the input from being answered.

  std::optional<Text> reasonAgainst(const std::string& id) const;
  // Whether the field has to be on show, to be finished or mended.
  bool needs(const std::string& id) const { return id == typing || reasonAgainst(id); }
  bool refusesWithin(const std::string& place) const;
  bool hasRefusal() const;
  bool answerIsStale() const { return problem || hasRefusal(); }
  std::optional<Text> firstFault() const;
};

}  // namespace scalecalc
