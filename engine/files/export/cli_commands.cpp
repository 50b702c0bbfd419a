#include <algorithm>

#include "engine/base/by_enum.h"
#include "engine/base/text/shell_words.h"
#include "engine/files/export/writers.h"
#include "engine/words/catalog/export.h"

namespace scalecalc {

namespace {

class CommandWriter {
 public:
  CommandWriter(const ServiceSettings& settings, const Blanks& blanks, bool forUndo)
      : settings_(settings), blanks_(blanks), names_(namesOf(settings.platform)), forUndo_(forUndo) {}

  std::vector<std::string> write(std::vector<ResourceChange> changes, Language language) {
    changes = inWorkableOrder(std::move(changes));
    for (const ResourceChange& change : changes) {
      if (change.either().kind == Resource::Kind::Policy) policies_[change.either().name] = awsNameOf(change.either());
    }
    for (const ResourceChange& change : changes) {
      if (change.after)
        put(change, changes);
      else
        remove(*change.before);
    }
    if (!unfilled_.empty()) holdBackUntilFilledIn(language);
    if (std::ranges::any_of(lines_, [](const std::string& line) { return line.contains("\"$account_id\""); }))
      lines_.insert(lines_.begin(),
                    "account_id=$(aws sts get-caller-identity --query Account --output text" + region() + ")");
    // Undoing is pasted by itself, and stopping it must not close the terminal.
    if (forUndo_ && !unfilled_.empty()) {
      lines_.insert(lines_.begin(), "(");
      lines_.emplace_back(")");
    }
    return std::move(lines_);
  }

 private:
  // The text as one word of a shell. One that has a blank is given a variable, to be filled in at the top.
  std::string word(std::string_view text) {
    std::string written;
    bool hasBlank = false;
    std::string plain;
    const auto closePlain = [&] { written += plain.empty() ? "" : shellWord(std::exchange(plain, "")); };
    for (const auto& [kind, piece] : blanks_.piecesOf(text)) {
      hasBlank = hasBlank || piece.contains(kFillIn);
      plain += piece;
      if (kind != Blanks::Piece::Kind::OwnAccount) continue;
      closePlain();
      written += "\"$account_id\"";
    }
    closePlain();
    if (!hasBlank) return written.empty() ? "''" : written;

    // Quoted, so that whatever replaces the blank stays one word.
    unfilled_.push_back(written.contains('\'') || written.contains('"') ? written : "'" + written + "'");
    return "\"$value" + std::to_string(unfilled_.size()) + "\"";
  }

  // Before the first call, so that no change is left half made.
  void holdBackUntilFilledIn(Language language) {
    std::vector<std::string> guard;
    std::string values;
    for (std::size_t i = 0; i < unfilled_.size(); ++i) {
      guard.push_back("value" + std::to_string(i + 1) + "=" + unfilled_[i]);
      values += "$value" + std::to_string(i + 1);
    }
    guard.push_back("case \"" + values + "\" in *FILL[_]IN*) echo " + shellWord(Text(msg::kFillInFirst).in(language)) +
                    " >&2; exit 1 ;; esac");
    lines_.insert(lines_.begin(), guard.begin(), guard.end());
  }
  std::string region() const { return settings_.region.empty() ? "" : shellFlag("region", settings_.region); }

  std::string call(Resource::Kind kind, std::string_view verb, const Json& request, const std::string& flags = "") {
    const std::string api(kind == Resource::Kind::Alarm ? "cloudwatch" : names_.command);
    return "aws " + api + " " + std::string(verb) + " --cli-input-json " +
           word(withControlsEscaped(printJson(request, forUndo_ ? -1 : 2))) + flags + region();
  }

  Json owned(const Json& members) const {
    Json request = ownerMembersOf(settings_);
    request.update(members);
    return request;
  }

  std::string newVariable(const std::string& policy) {
    return variables_[policy] = "policy_arn" + (variables_.empty() ? "" : std::to_string(variables_.size() + 1));
  }

  // A policy that the commands have not put is looked up, and they stop if it is not there.
  std::string arnOf(const std::string& policy) {
    if (!variables_.contains(policy)) {
      const Resource* known = settings_.find(Resource::Kind::Policy, policy);
      const Json request = owned(
          {{"PolicyNames",
            Json::array({policies_.contains(policy) || known == nullptr ? policies_[policy] : awsNameOf(*known)})}});
      const std::string variable = newVariable(policy);
      lines_.push_back(variable + "=$(" +
                       call(Resource::Kind::Policy, names_.describePolicies, request,
                            " --query 'ScalingPolicies[0].PolicyARN' --output text") +
                       ")");
      lines_.push_back("test \"$" + variable + "\" != None");
    }
    return "\"$" + variables_[policy] + "\"";
  }

  void putAlarm(Json request) {
    std::string flags;
    constexpr const char* kFlags[] = {" --alarm-actions", " --ok-actions", " --insufficient-data-actions"};
    for (std::size_t i = 0; i < std::size(kActionLists); ++i) {
      const Json& actions = member(request, kActionLists[i]);
      if (std::ranges::all_of(actions, &Json::is_string)) continue;
      flags += kFlags[i];
      for (const Json& action : actions)
        flags += " " + (action.is_string() ? word(scalarText(action)) : arnOf(textIn(action, "Policy")));
      request.erase(kActionLists[i]);
    }
    lines_.push_back(call(Resource::Kind::Alarm, "put-metric-alarm", request, flags));
  }

  // These calls leave alone what they do not name, so a limit that has moved since the files were saved stays.
  static Json changedMembersOf(const ResourceChange& change) {
    Json members = Json::object();
    const Json& was = change.before ? change.before->request : members;
    for (auto item = change.after->request.begin(); item != change.after->request.end(); ++item) {
      if (member(was, item.key()) != *item) scalecalc::put(members, item.key(), *item);
    }
    if (!change.before || change.after->kind != Resource::Kind::Group) return members;
    for (const auto& [key, unset] :
         {std::pair<const char*, Seconds>{"DefaultInstanceWarmup", -1}, {"DefaultCooldown", kDefaultCooldownSeconds}}) {
      if (was.contains(key) && !change.after->request.contains(key)) scalecalc::put(members, key, unset);
    }
    return members;
  }

  void put(const ResourceChange& change, const std::vector<ResourceChange>& all) {
    const Resource& resource = *change.after;
    if (resource.kind == Resource::Kind::Alarm) return putAlarm(resource.request);
    const std::string_view verbs[] = {
        "register-scalable-target", "update-auto-scaling-group", "put-lifecycle-hook", "put-scaling-policy", "",
        names_.putSchedule};
    const std::string_view verb = entryFor(verbs, resource.kind);
    const Json request = owned(resource.kind == settings_.ownerKind() ? changedMembersOf(change) : resource.request);
    const bool alarmNeedsIt = !forUndo_ && resource.kind == Resource::Kind::Policy &&
                              std::ranges::any_of(all, [&](const ResourceChange& each) {
                                return each.after && invokesPolicy(*each.after, resource.name);
                              });
    lines_.push_back(alarmNeedsIt ? newVariable(resource.name) + "=$(" +
                                        call(resource.kind, verb, request, " --query PolicyARN --output text") + ")"
                                  : call(resource.kind, verb, request));
  }

  void remove(const Resource& resource) {
    const std::string_view verbs[] = {
        "", "", "delete-lifecycle-hook", names_.deletePolicy, "delete-alarms", "delete-scheduled-action"};
    const Json request = resource.kind == Resource::Kind::Alarm
                             ? Json{{"AlarmNames", Json::array({awsNameOf(resource)})}}
                             : owned({{nameKeyOf(resource.kind), awsNameOf(resource)}});
    lines_.push_back(call(resource.kind, entryFor(verbs, resource.kind), request));
  }

  const ServiceSettings& settings_;
  const Blanks& blanks_;
  const PlatformNames& names_;
  bool forUndo_;
  std::map<std::string, std::string> policies_;   // AWS's names for those that change.
  std::map<std::string, std::string> variables_;  // That hold policies' ARNs.
  std::vector<std::string> unfilled_;             // Words that have a blank.
  std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> undoCommandsOf(const ExportPlan& plan, const Blanks& blanks, Language language) {
  if (!plan.onlyChanges) return {};
  std::vector<ResourceChange> undoing;
  undoing.reserve(plan.changes.size());
  for (const auto& [before, after] : plan.changes) undoing.push_back({after, before});
  std::ranges::stable_sort(undoing, {}, [](const ResourceChange& each) {
    return each.after ? static_cast<int>(each.after->kind) : 100 - static_cast<int>(each.before->kind);
  });
  std::vector<std::string> commands = CommandWriter(plan.settings, blanks, true).write(undoing, language);
  std::ranges::copy(plan.serviceUndoCommands, std::back_inserter(commands));
  return commands;
}

std::string cliCommandsOf(ExportPlan& plan, Language language) {
  std::vector<const Resource*> written;
  for (const ResourceChange& change : plan.changes) {
    if (change.after) written.push_back(&*change.after);
  }
  const Blanks blanks(plan, written);

  std::string script;
  for (const Text& note : plan.notes) script += shellRemark(note.in(language));
  if (plan.changes.empty() && plan.serviceCommands.empty()) return script;
  // In a subshell, so that an error ends the commands and not the terminal that they were pasted into.
  script += "(\nset -eu\nexport AWS_PAGER=\n";
  for (const std::string& line : CommandWriter(plan.settings, blanks, false).write(plan.changes, language))
    script += line + "\n";
  for (const std::string& line : plan.serviceCommands) script += line + "\n";
  script += ")\n";
  const std::vector<std::string> undo = undoCommandsOf(plan, blanks, language);
  if (!undo.empty()) script += "\n# " + Text(msg::kToUndo).in(language) + "\n";
  for (const std::string& line : undo) script += "# " + line + "\n";
  return script;
}

}  // namespace scalecalc
