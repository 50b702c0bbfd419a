#pragma once

#include "engine/aws/policies/decision.h"
#include "engine/base/input/link.h"
#include "engine/report/report.h"
#include "engine/scenario/document.h"
#include "web/panels/history.h"
#include "web/panels/service_basics.h"
#include "web/ui/form.h"
#include "web/ui/table.h"

namespace scalecalc {

// The Estimate tab has those up to Group.
enum class Screen { Service, Surge, Backlog, Plan, Group, Timeline, Replay, Tune };

constexpr std::size_t tabOf(Screen screen) {
  return static_cast<std::size_t>(std::max(screen, Screen::Group)) - static_cast<std::size_t>(Screen::Group);
}

// Where the user wants to go next, and with what.
struct Intent {
  std::optional<Screen> screen;
  std::optional<Document> forTimeline;
  bool sameService = false;            // As the Timeline has now.
  std::optional<Direction> direction;  // For an estimate.
  std::optional<Platform> platform;    // For a plan.
  std::optional<Scenario> prediction;  // For Replay to hold its files against.
};

// With no pairs, there is none.
struct Link {
  Settings pairs;
  Json scenario;  // To be packed into it, unless null.
  // What the address leaves out and a reload must not lose, or null. The browser keeps it beside the address:
  // the whole "document", and the scenario that was "left" by a switch of platform, and is "untouched" since.
  Json local;
};

// One screen. Its fields edit `history().now`.
class View {
 public:
  virtual ~View() = default;

  virtual History& history() = 0;
  // Brings the answer up to date with the input as it is, or as it was last meant. A problem leaves the old answer.
  virtual std::optional<Problem> refresh(bool asMeant) = 0;
  virtual Intent draw() = 0;
  // The last good one, or null while there is none.
  virtual const Report* report() const = 0;
  // The same with every table, for Markdown.
  virtual Report fullReport() const { return *report(); }
  // To the last good answer.
  virtual Link link() const = 0;
  virtual bool canLink() const { return true; }
  virtual Link address() const { return link(); }
  virtual void point(const Pointer& /*pointer*/) {}
  virtual bool dragging() const { return false; }
  // Nothing while it shows an example, or asks about something else.
  virtual std::optional<ServiceBasics> usersService() const { return std::nullopt; }
  virtual void adopt(const ServiceBasics& /*service*/) {}

  Drafts drafts;
  int revision = 0;  // Grows whenever the address would change.
};

}  // namespace scalecalc
