#include <algorithm>
#include <set>

#include "engine/files/hcl/conversion.h"
#include "engine/files/hcl/functions.h"

namespace scalecalc::hcl {
namespace {

// The items of all the sets, as one type, that `keeps` accepts. It is told by set whether each has the item.
Value combined(Arguments sets, bool (*keeps)(const std::vector<bool>& isIn)) {
  Value::Items lists;
  for (const Value& set : sets) lists.push_back(collectionOf(Value::Kind::List, set.items()).holding(set.sampleItem()));
  if (const auto failure = unify(lists)) return *failure;
  Value::Items all;
  for (const Value& list : lists) {
    if (list.isUnknown()) return list;
    all.insert(all.end(), list.items().begin(), list.items().end());
  }
  if (all.size() > kMostResultItems / sets.size()) return tooLarge();

  std::map<std::string, std::vector<bool>> membership;
  for (std::size_t set = 0, next = 0; set < sets.size(); ++set) {
    for (std::size_t i = 0; i < sets[set].items().size(); ++i)
      membership.try_emplace(all[next++].identity(), sets.size()).first->second[set] = true;
  }
  std::erase_if(all, [&](const Value& each) { return !keeps(membership[each.identity()]); });
  return Value::ofItems(Value::Kind::Set, std::move(all)).holding(lists.front().sampleItem());
}

Value setunionOf(Arguments given) {
  return combined(given, [](const std::vector<bool>&) { return true; });
}
Value setintersectionOf(Arguments given) {
  return combined(given, [](const std::vector<bool>& isIn) { return !std::ranges::contains(isIn, false); });
}
Value setsubtractOf(Arguments given) {
  return combined(given, [](const std::vector<bool>& isIn) { return !isIn[1]; });
}

Value setproductOf(Arguments given) {
  std::vector<Value::Items> rows{{}};
  for (const Value& argument : given) {
    Value factor = collectionOf(Value::Kind::List, argument.items());
    if (factor.isUnknown()) return factor;
    if (!rows.empty() && factor.size() > kMostResultItems / given.size() / rows.size()) return tooLarge();
    std::vector<Value::Items> longer;
    for (const Value::Items& row : rows) {
      for (const Value& item : factor.items()) longer.emplace_back(row).push_back(item);
    }
    rows = std::move(longer);
  }
  Value::Items products;
  for (Value::Items& row : rows) products.push_back(Value::ofItems(Value::Kind::Tuple, std::move(row)));
  const bool hasSet = std::ranges::any_of(given, [](const Value& each) { return each.is(Value::Kind::Set); });
  return Value::ofItems(hasSet ? Value::Kind::Set : Value::Kind::List, std::move(products));
}

constexpr Function kSetFunctions[] = {
    {"setunion", "l+", setunionOf},
    {"setintersection", "l+", setintersectionOf},
    {"setsubtract", "ll", setsubtractOf},
    {"setproduct", "ll+", setproductOf, Function::Takes::UnknownItems, Value::Kind::Tuple}};

}  // namespace

std::span<const Function> setFunctions() { return kSetFunctions; }

}  // namespace scalecalc::hcl
