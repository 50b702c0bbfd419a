#include "engine/files/terraform/registry.h"

#include <algorithm>
#include <charconv>

#include "engine/base/input/typed.h"
#include "engine/base/range.h"

namespace scalecalc {
namespace {

// clang-format off
constexpr char kEcs[] = {
#embed "engine/files/terraform/registry/ecs.tf" suffix(, 0)
};
constexpr char kEcsService[] = {
#embed "engine/files/terraform/registry/ecs_service.tf" suffix(, 0)
};
constexpr char kEcsCluster[] = {
#embed "engine/files/terraform/registry/ecs_cluster.tf" suffix(, 0)
};
constexpr char kAutoscaling[] = {
#embed "engine/files/terraform/registry/autoscaling.tf" suffix(, 0)
};
constexpr char kEcsCloudwatchAutoscaling[] = {
#embed "engine/files/terraform/registry/ecs_cloudwatch_autoscaling.tf" suffix(, 0)
};
constexpr char kEcsCloudwatchSnsAlarms[] = {
#embed "engine/files/terraform/registry/ecs_cloudwatch_sns_alarms.tf" suffix(, 0)
};
constexpr char kEc2AutoscaleGroup[] = {
#embed "engine/files/terraform/registry/ec2_autoscale_group.tf" suffix(, 0)
};
// clang-format on

struct RegistryModule {
  std::string_view owner;
  std::string_view name;
  std::string_view folder;
  Range majorVersions;
  std::string_view text;
};

constexpr RegistryModule kRegistryModules[] = {
    {"terraform-aws-modules", "ecs", "", {4, 7}, kEcs},
    {"terraform-aws-modules", "ecs", "modules/service", {5, 7}, kEcsService},
    {"terraform-aws-modules", "ecs", "modules/cluster", {5, 7}, kEcsCluster},
    {"terraform-aws-modules", "autoscaling", "", {6, 9}, kAutoscaling},
    {"cloudposse", "ecs-cloudwatch-autoscaling", "", {0, 1}, kEcsCloudwatchAutoscaling},
    {"cloudposse", "ecs-cloudwatch-sns-alarms", "", {0, 0}, kEcsCloudwatchSnsAlarms},
    {"cloudposse", "ec2-autoscale-group", "", {0, 0}, kEc2AutoscaleGroup}};

struct ModuleAddress {
  std::string_view package;  // Without a host's scheme, a folder or a query.
  std::string_view folder;
  std::string_view version;  // From ?ref= or ?version=.
};

ModuleAddress moduleAddressOf(std::string_view source) {
  ModuleAddress address;
  if (const std::size_t query = source.find('?'); query != std::string_view::npos) {
    address.version = source.substr(source.rfind('=') + 1);
    source = source.substr(0, query);
  }
  if (const std::size_t scheme = source.find("://"); scheme != std::string_view::npos) source.remove_prefix(scheme + 3);
  const std::size_t folder = source.find("//");
  address.package = source.substr(0, folder);
  if (folder != std::string_view::npos) address.folder = source.substr(folder + 2);
  if (address.package.ends_with(".git")) address.package.remove_suffix(4);
  if (address.folder.ends_with('/') || address.folder == ".") address.folder.remove_suffix(1);
  return address;
}

bool isAddressOf(const RegistryModule& module, const ModuleAddress& address) {
  const std::string inRegistry = std::string(module.owner) + "/" + std::string(module.name) + "/aws";
  const std::string onGitHub = std::string(module.owner) + "/terraform-aws-" + std::string(module.name);
  const std::string spellings[] = {inRegistry,
                                   "/" + inRegistry,
                                   "registry.terraform.io/" + inRegistry,
                                   "registry.opentofu.org/" + inRegistry,
                                   "github.com/" + onGitHub,
                                   "git@github.com:" + onGitHub,
                                   "git@github.com/" + onGitHub};
  return address.folder == module.folder && std::ranges::contains(spellings, address.package);
}

// Nothing for a branch or a commit.
std::optional<Range> majorVersionsIn(std::string_view constraint) {
  Range allowed{0, kNever};
  for (std::string_view part : splitAt(constraint, ',')) {
    if (part.starts_with("tags/")) part.remove_prefix(5);
    const std::size_t digits = std::min(part.find_first_not_of(" <>=~!v"), part.size());
    const std::string_view sign = part.substr(0, digits);
    const std::string_view version = part.substr(digits);
    if (version.empty() || sign.contains('!')) continue;
    Count major = 0;
    const auto [end, fault] = std::from_chars(version.data(), version.data() + version.size(), major);
    const std::string_view rest = version.substr(end - version.data());
    if (fault != std::errc() || major < 0 || (!rest.empty() && !rest.starts_with('.'))) return std::nullopt;

    const bool isOnlyBelow =
        sign.contains('<') && !sign.contains('=') && rest.find_first_not_of(".0 ") == std::string_view::npos;
    if (!sign.contains('<')) allowed.low = std::max(allowed.low, major);
    if (!sign.contains('>') || sign.contains('~'))
      allowed.high = std::min(allowed.high, isOnlyBelow ? major - 1 : major);
  }
  return allowed;
}

}  // namespace

std::optional<KnownModule> knownModuleOf(std::string_view source, std::string_view versionConstraint) {
  const ModuleAddress address = moduleAddressOf(source);
  const auto* module =
      std::ranges::find_if(kRegistryModules, [&](const RegistryModule& each) { return isAddressOf(each, address); });
  const auto allowed = majorVersionsIn(address.version.empty() ? versionConstraint : address.version);
  if (module == std::end(kRegistryModules) || !allowed) return std::nullopt;
  const Count newest = std::min(allowed->high, module->majorVersions.high);
  const bool asksForNewer = allowed->high != kNever && allowed->high > module->majorVersions.high;
  if (asksForNewer || newest < std::max(allowed->low, module->majorVersions.low)) return std::nullopt;
  return KnownModule{
      .name = module->folder.empty() ? module->name : module->folder, .text = module->text, .majorVersion = newest};
}

bool isSameRelease(std::string_view source, std::string_view versionConstraint, std::string_view installedSource,
                   std::string_view installedVersion) {
  const ModuleAddress wanted = moduleAddressOf(source);
  const ModuleAddress installed = moduleAddressOf(installedSource);
  // Terraform writes an address out in full, and a Git address in another form.
  const auto lastStep = [](std::string_view package) { return package.substr(package.rfind('/') + 1); };
  if (lastStep(wanted.package) != lastStep(installed.package) || wanted.folder != installed.folder ||
      wanted.version != installed.version)
    return false;
  if (versionConstraint.empty() || installedVersion.empty()) return true;
  const bool isExact = versionConstraint.find_first_not_of("0123456789.") == std::string_view::npos &&
                       std::ranges::count(versionConstraint, '.') == 2;
  if (isExact) return versionConstraint == installedVersion;
  const auto allowed = majorVersionsIn(versionConstraint);
  const auto present = majorVersionsIn(installedVersion);
  return allowed && present && present->low >= allowed->low && present->low <= allowed->high;
}

}  // namespace scalecalc
