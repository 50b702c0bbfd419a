#include "engine/files/read/scaling_words.h"

#include <algorithm>

#include "engine/base/input/typed.h"

namespace scalecalc {
namespace {

bool hasAnyWord(const std::vector<std::string>& words, std::string_view wanted) {
  return std::ranges::any_of(splitAt(wanted, ' '),
                             [&](std::string_view each) { return std::ranges::contains(words, each); });
}

// max_size is one, and max_session_duration is not.
bool isNamedLikeScaling(const std::string& input) {
  const std::vector<std::string> words = wordsOf(input);
  if (hasAnyWord(words, "desired capacity scaling autoscaling autoscale scale")) return true;
  const bool isOfSomethingElse =
      hasAnyWord(words, "receive retry retries message session storage volume disk age ttl batch password length");
  return hasAnyWord(words, "min max minimum maximum") && !isOfSomethingElse &&
         (words.size() == 1 ||
          hasAnyWord(words, "size count task tasks instance instances replicas containers nodes workers servers"));
}

}  // namespace

bool speaksOfScaling(std::string_view source, const std::vector<std::string>& inputs) {
  const std::string_view address = source.substr(0, source.find('?'));
  const std::vector<std::string> words = wordsOf(address);
  // These have a capacity or a minimum of their own, which is not that of a service or a group.
  if (hasAnyWord(
          words,
          "rds aurora dynamodb lambda sqs elasticache redis opensearch elasticsearch msk kafka s3 vpc waf wafv2 cloudfront iam"))
    return false;
  if (hasAnyWord(words, "autoscaling autoscale scaling asg")) return true;
  // A repository of ECS modules has helpers too, each in its own folder.
  const std::size_t folder = address.rfind("//");
  const bool namesFolder = folder != std::string_view::npos && folder > 0 && address[folder - 1] != ':';
  const bool mayBeService =
      !namesFolder || hasAnyWord(wordsOf(address.substr(folder)), "ecs fargate service app worker");
  const bool runsTasks =
      hasAnyWord(words, "ecs fargate") && mayBeService && !hasAnyWord(words, "definition cluster alarms");
  return runsTasks || std::ranges::any_of(inputs, isNamedLikeScaling);
}

}  // namespace scalecalc
