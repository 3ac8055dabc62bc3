/* What libstdc++'s header of this name gives: the standard headers that a strategy may use. */
#pragma once
#ifdef __cplusplus
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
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
#include <random>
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
#include <valarray>
#include <variant>
#include <vector>

#if defined _LIBCPP_HAS_THREADS && _LIBCPP_HAS_THREADS
#include <thread>
#endif

/* Programming contests have made these two of libstdc++'s own helpers everyday names. */
namespace std {
inline long long __gcd(long long a, long long b) { return b ? __gcd(b, a % b) : a; }
inline long __gcd(long a, long b) { return b ? __gcd(b, a % b) : a; }
inline int __gcd(int a, int b) { return b ? __gcd(b, a % b) : a; }
template <class Number> constexpr Number __lg(Number n) { return 63 - __builtin_clzll(n); }
}
#endif
