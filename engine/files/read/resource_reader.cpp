#include <algorithm>

#include "engine/aws/requests/api_shapes.h"
#include "engine/base/text/format.h"
#include "engine/files/read/readers.h"
#include "engine/words/catalog/files.h"

namespace scalecalc {

namespace {

using Holds = ApiMember::Holds;

// Members that say whose it is or what state it is in, or that applying a request leaves alone.
constexpr std::string_view kNoSettings =
    "id arn name region tagsall alarms alarmarns alarmarn policyarn scheduledactionarn scalabletargetarn creationtime time "
    "servicenamespace resourceid scalabledimension scalingtargetid autoscalinggroupname globaltimeout rolearn predictedcapacity "
    "scheduledactions alarmconfigurationupdatedtimestamp evaluationstate";

// Words that decide what the resource does. Any other may stay unknown: it is only a name.
constexpr std::string_view kDecidingWords =
    "PolicyType AdjustmentType MetricAggregationType PredefinedMetricType ComparisonOperator Statistic ExtendedStatistic "
    "Stat TreatMissingData Schedule Recurrence Timezone TimeZone LifecycleTransition DefaultResult";

std::string spellingsOf(const ApiMember& described) {
  std::string keys(described.key);
  for (const std::string_view other : {described.alsoKnownAs, described.terraform}) {
    if (!other.empty()) keys += "|" + std::string(other);
  }
  return keys;
}

class RequestReader {
 public:
  explicit RequestReader(const Origin& origin)
      : origin_(origin), terraform_(origin.format == Origin::Format::Terraform) {}

  Json block(const Record& record, std::span<const ApiMember> members, bool outermost = false) {
    Json request = Json::object();
    for (const ApiMember& described : members) {
      Json value = valueOf(record, described);
      if (terraform_ && value == 0 && described.is(ApiMember::ZeroIsUnset)) {
        // Only the source can tell a 0 that was written from one that stands for nothing.
        const bool written =
            outermost && origin_.writtenKeys != nullptr && origin_.writtenKeys->contains(snakeCase(described.key));
        if (!written) continue;
      }
      if (terraform_ && !described.terraformSends.empty() && !record.has(spellingsOf(described)))
        value = parseOwnJson(described.terraformSends);
      if (!value.is_null() && !(value == -1 && described.is(ApiMember::MinusOneIsUnset)))
        put(request, described.key, std::move(value));
    }
    return request;
  }

  std::vector<Text> notKept;

 private:
  // A number keeps every digit that it was given with.
  static Json numberOf(const Record& record, const std::string& keys, bool needed) {
    const Json& given = record[keys].json();
    const Json number = given.is_string() ? parseJson(scalarText(given)).value_or(Json()) : given;
    if (number.is_number() && keys == "Threshold") return exact(number);
    const auto amount = needed ? record.neededAmount(keys) : record.amount(keys, -kMostAmount);
    if (!amount) return nullptr;
    return number.is_number() ? exact(number) : amountJson(*amount);
  }

  static Json exact(const Json& number) { return number.is_number_float() ? exactJson(number.get<double>()) : number; }

  Json wholeOf(const Record& record, const std::string& keys, const ApiMember& described) const {
    if (described.is(ApiMember::Needed) && !record.has(keys))
      return record.neededAmount(keys)
          .transform([&](Micro each) { return Json(std::min(each / kOne, described.most)); })
          .value_or(Json());
    const std::int64_t least = terraform_ && described.is(ApiMember::ZeroIsUnset)
                                   ? std::min<std::int64_t>(described.least, 0)
                                   : described.least;
    const auto value = record.whole(keys, described.is(ApiMember::MinusOneIsUnset) ? -1 : least, described.most);
    return value ? Json(*value) : Json();
  }

  // Without a block the settings would be others. Dimensions only name a metric, and a plan computes what is not set.
  void leaveOut(const Record& unknown, const ApiMember& described) {
    notKept.emplace_back(described.key);
    const bool isExplained = !textIn(unknown.json(), kUnresolved).empty() || unknown.json().contains("cause");
    if (described.key != "Dimensions" && isExplained) unknown.reading().waitFor(unknown.json(), unknown.place());
  }

  static Json wordsIn(const Record& record, const std::string& keys, const ApiMember& described) {
    const bool decides = std::ranges::contains(splitAt(kDecidingWords, ' '), described.key);
    const auto answer = decides && isUnresolved(record[keys].json()) ? record.answer(keys) : std::nullopt;
    // Like a number, a word that decides is needed to simulate at all, so it is read even if it is marked sensitive.
    return answer.value_or(decides ? markedText(record[keys].json()) : record.marked(keys));
  }

  static std::string actionIn(const Record& action) {
    return action.reading().withoutSensitive(markedText(action.json()));
  }

  static Json flagIn(const Record& record, const std::string& keys) {
    if (!isUnresolved(record[keys].json())) return record.flag(keys);
    return plainText(record.answer(keys).value_or("")) == "true";
  }

  Json listOf(const Record& list, const ApiMember& described) {
    Json items;
    // Terraform 0.11 writes a map as a block.
    const bool mapAsBlock =
        terraform_ && list.json().is_array() && list.json().size() == 1 && !isUnresolved(list.json()[0]);
    const Json& json = mapAsBlock ? list.json()[0] : list.json();
    if (described.is(ApiMember::AsMap) && json.is_object()) {
      for (auto item = json.begin(); item != json.end(); ++item)
        push(items, {{"Name", item.key()}, {"Value", list.reading().withoutSensitive(markedText(*item))}});
      return items;
    }
    for (const Record& item : list.items()) {
      if (isUnresolved(item.json()))
        leaveOut(item, described);
      else
        push(items, block(item, described.members));
    }
    return items;
  }

  Json valueOf(const Record& record, const ApiMember& described) {
    const std::string keys = spellingsOf(described);
    if (described.holds == Holds::Whole) return wholeOf(record, keys, described);
    if (described.holds == Holds::Number) return numberOf(record, keys, described.is(ApiMember::Needed));
    if (!record.has(keys))
      return terraform_ && described.is(ApiMember::Flattened) ? block(record, described.members) : Json();
    const Record given = record[keys];
    if (described.holds == Holds::Words) return wordsIn(record, keys, described);
    if (described.holds == Holds::Flag) return flagIn(record, keys);
    if (described.holds == Holds::Time)
      return record.time(keys).transform([](Seconds at) { return Json(isoInstant(at)); }).value_or(Json());
    if (described.holds == Holds::Actions) {
      Json actions;
      for (const Record& action : given.items()) {
        if (!markedText(action.json()).empty()) push(actions, actionIn(action));
      }
      return actions;
    }
    if (isUnresolved(given.json())) {
      leaveOut(given, described);
      const bool explained = given.json().contains("cause") || !textIn(given.json(), kUnresolved).empty();
      return described.holds == Holds::Block ? (explained ? Json::object() : block(given, described.members)) : Json();
    }
    switch (described.holds) {
      case Holds::Block: return block(given, described.members);
      case Holds::Blocks: return listOf(given, described);
      default: return given.json().is_object() ? given.json() : Json();
    }
  }

  const Origin& origin_;
  bool terraform_;
};

bool isSetting(const Record& record, const std::string& key) {
  const std::string loose = looseKey(key);
  return record.has(key) && record[key].json() != 0 && !loose.starts_with("state") &&
         !std::ranges::contains(splitAt(kNoSettings, ' '), loose);
}

}  // namespace

RecordedResource readResource(const Record& record, Resource::Kind kind, Platform platform, const Origin& origin) {
  const std::span<const ApiMember> members = apiMembersOf(kind, platform);
  RequestReader reader(origin);
  Resource resource{kind, "", origin.id, reader.block(record, members, true)};

  // A group is mostly not about scaling, and exports say that they hold only that part.
  const Json& json = record.json();
  for (auto item = json.begin(); kind != Resource::Kind::Group && json.is_object() && item != json.end(); ++item) {
    const auto holds = [&](const ApiMember& each) {
      return sameKey(item.key(), each.key) || sameKey(item.key(), each.terraform) ||
             sameKey(item.key(), each.alsoKnownAs);
    };
    if (reader.notKept.size() < 10 && std::ranges::none_of(members, holds) && isSetting(record, item.key()))
      reader.notKept.emplace_back(excerpt(item.key()));
  }
  reader.notKept.resize(std::min<std::size_t>(reader.notKept.size(), 10));
  resource.notKept = listed(reader.notKept).en;

  if (const std::string_view key = nameKeyOf(kind); !key.empty()) {
    if (awsNameOf(resource).empty()) put(resource.request, key, placeholderFor(origin.id));
    resource.name = awsNameOf(resource).contains(kFillIn) && !origin.id.empty() ? origin.id : awsNameOf(resource);
    resource.request = inApiOrder(resource.request, members).value_or(resource.request);
  }
  RecordedResource read{std::move(resource), origin.format == Origin::Format::Api, record.reading().number};
  read.lines.assign(origin.lines.begin(), origin.lines.end());
  read.place = origin.place;
  if (read.place.file.empty()) read.place.file = record.reading().name;
  record.reading().close(read);
  return read;
}

}  // namespace scalecalc
