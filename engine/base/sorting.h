#pragma once

#include <algorithm>

namespace scalecalc {

// For code that is built for speed but seldom sorts: `std::sort` would add 6 KB to the page at each use.
template <class Items, class Key>
void sortCompactly(Items& items, Key key) {
  std::ranges::make_heap(items, {}, key);
  std::ranges::sort_heap(items, {}, key);
}

}  // namespace scalecalc
