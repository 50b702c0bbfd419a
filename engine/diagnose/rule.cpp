#include "engine/diagnose/rule.h"

namespace scalecalc {

Breach Breach::at(const Policy& policy) && {
  kind = Resource::Kind::Policy;
  resource = policy.name;
  return std::move(*this);
}

Breach Breach::at(const Schedule& schedule) && {
  kind = Resource::Kind::Schedule;
  resource = schedule.name;
  return std::move(*this);
}

Breach Breach::on(std::string terraformSetting) && {
  setting = std::move(terraformSetting);
  return std::move(*this);
}

Breach Breach::unless(Text reason) && {
  doubt = std::move(reason);
  return std::move(*this);
}

}  // namespace scalecalc
