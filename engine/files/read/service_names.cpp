#include "engine/files/read/service_names.h"

#include <algorithm>

#include "engine/base/input/typed.h"
#include "engine/files/read/given_files.h"

namespace scalecalc {
namespace {

constexpr std::string_view kWordsOfAnyService =
    "this main default aws ecs ec2 fargate service services svc task tasks count target scalable scaling scale autoscaling autoscale "
    "auto appautoscaling asg group module modules terraform tf infra infrastructure template deploy cloudformation idc";

bool saysSomething(const std::string& name) {
  const std::vector<std::string_view> usual = splitAt(kWordsOfAnyService, ' ');
  return std::ranges::any_of(wordsOf(name), [&](const std::string& word) {
    return word.size() > 1 && word.find_first_not_of("0123456789") != std::string::npos &&
           !std::ranges::contains(usual, word);
  });
}

// What is left of "${stage}-api-${region}" is "-api-".
std::string tidied(std::string_view name) {
  constexpr std::string_view kSeparators = "-_. ";
  std::string kept;
  for (const char letter : name) {
    if (!kSeparators.contains(letter) || (!kept.empty() && !kSeparators.contains(kept.back()))) kept += letter;
  }
  return kept.substr(0, kept.find_last_not_of(kSeparators) + 1);
}

bool goesByItsAddress(const RecordedService& service) {
  return !service.address.empty() && service.name == service.address;
}

std::string spokenNameOf(const RecordedService& service) {
  const auto telling = std::ranges::find_if(service.context, saysSomething);
  return telling != service.context.end() ? tidied(*telling) : service.name.substr(service.name.rfind('.') + 1);
}

using Namesakes = std::vector<RecordedService*>;

// By service, the words of its context that not all of them have.
std::vector<std::vector<std::string>> distinctionsOf(const Namesakes& namesakes) {
  std::map<std::string_view, std::size_t> holders;
  for (const RecordedService* each : namesakes) {
    for (const std::string_view word : std::set<std::string_view>(each->context.begin(), each->context.end()))
      ++holders[word];
  }
  std::vector<std::vector<std::string>> distinctions;
  for (const RecordedService* each : namesakes) {
    std::ranges::copy_if(each->context, std::back_inserter(distinctions.emplace_back()), [&](const std::string& word) {
      return holders[word] < namesakes.size() && !word.empty() && tidied(word) != each->name;
    });
  }
  return distinctions;
}

std::string prefixOf(const std::vector<std::string>& distinctions, std::size_t words) {
  std::string prefix;
  for (std::size_t i = std::min(words, distinctions.size()); i-- > 0;) prefix += distinctions[i] + (i > 0 ? "/" : ":");
  return prefix;
}

void tellApart(const Namesakes& namesakes) {
  constexpr std::size_t kMostWords = 6;
  const auto distinctions = distinctionsOf(namesakes);
  std::size_t words = 1;
  for (; words < kMostWords; ++words) {
    std::set<std::string> prefixes;
    for (const auto& each : distinctions) prefixes.insert(prefixOf(each, words));
    if (prefixes.size() == namesakes.size()) break;
  }
  std::map<std::string, Count> uses;
  for (std::size_t i = 0; i < namesakes.size(); ++i) {
    RecordedService& service = *namesakes[i];
    if (service.awsName.empty()) service.awsName = service.name;
    service.aliases.insert(service.name);
    const std::string prefix = prefixOf(distinctions[i], words);
    const Count use = ++uses[prefix];
    service.name = (use > 1 ? std::to_string(use) + ":" : "") + prefix + service.name;
  }
}

int rankOf(const RecordedService& service) {
  if (service.planned) return 2;
  return service.fromState ? 0 : 1;
}

}  // namespace

std::vector<std::string> foldersOf(const std::string& path) {
  const std::string folder = folderOf(path);
  std::vector<std::string> folders;
  for (const std::string_view step : splitAt(folder, '/')) {
    if (!step.empty() && step != "..") folders.emplace(folders.begin(), step);
  }
  return folders;
}

bool areDeployedApart(const RecordedService& one, const RecordedService& other) {
  return goesByItsAddress(other) || (one.limitsInTemplate() != nullptr && other.limitsInTemplate() != nullptr);
}

void dropOutranked(std::vector<RecordedService>& services) {
  // Two roots may use one address, so the name that AWS knows is used where there is one.
  std::map<std::string, int> bestRanks;
  for (const RecordedService& each : services) {
    if (each.limitsInTemplate() == nullptr) continue;
    bestRanks[each.name] = std::max(bestRanks[each.name], rankOf(each));
  }
  const auto isOutranked = [&](const RecordedService& each) {
    if (each.limitsInTemplate() == nullptr || !each.activities.empty()) return false;
    return rankOf(each) < bestRanks[each.name] || (each.fromState && rankOf(each) < bestRanks[each.address]);
  };
  std::erase_if(services, isOutranked);
}

void nameApart(std::vector<RecordedService>& services) {
  std::map<std::pair<std::string, std::string>, Namesakes> byName;
  for (RecordedService& each : services) {
    if (goesByItsAddress(each)) each.name = spokenNameOf(each);
    if (!each.address.empty()) byName[{each.name, each.environment}].push_back(&each);
  }
  for (const auto& [name, namesakes] : byName) {
    if (namesakes.size() > 1) tellApart(namesakes);
  }
}

}  // namespace scalecalc
