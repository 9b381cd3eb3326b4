// What a C++ solution may use with no #include.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#if __cplusplus > 201703L
#include <bit>
#include <ranges>
#include <span>
#endif

#ifdef _LIBCPP_VERSION
// Solutions use these two of libstdc++'s. libc++ has a `__gcd` for unsigned types alone.
#define __gcd gcd
namespace std {
template <class T> constexpr int __lg(T n) { return 63 - __builtin_clzll(n); }
}
#endif

using namespace std;
