#pragma once

#include <map>

#include "engine/files/export/export_plan.h"

namespace scalecalc {

// The marks in an export's requests, each of which stands for something that a link left out or masked. A request
// replaces its whole resource, so each writer turns them into something that does not run until it is filled in.
class Blanks {
 public:
  // A piece of some text: plain words, the id of the user's own account, or a blank by its name.
  struct Piece {
    enum class Kind { Words, OwnAccount, Blank };
    Kind kind;
    std::string text;
  };

  // Notes in the plan which members of these resources have a blank.
  Blanks(ExportPlan& plan, const std::vector<const Resource*>& written);

  std::vector<Piece> piecesOf(std::string_view text) const;
  // Those in the resources that are written, such as FILL_IN_AlarmDescription.
  const std::vector<std::string>& names() const { return names_; }

 private:
  // Adds the keys of the members that have a blank, and the blanks' names.
  void find(const Json& value, const std::string& key, std::vector<Text>& keys, std::vector<Text>& names);

  std::map<std::string, std::string, std::less<>> namesByMark_;
  std::vector<std::string> names_;
};

}  // namespace scalecalc
