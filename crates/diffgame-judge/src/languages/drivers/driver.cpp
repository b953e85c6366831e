// Calls a solution's function on each case. The DIFFGAME_ macros say which.
#include <algorithm>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <vector>

// This comes first, out of the reach of the solution's macros.
namespace diffgame {

inline long long read() {
    long long number = 0;
    return std::scanf("%lld", &number) == 1 ? number : 0;
}

template <class Function, class... Arguments>
void print_result(Function function, Arguments&&... arguments) {
    using Result = decltype(function(arguments...));
    if constexpr (std::is_void<Result>::value) {
        function(arguments...);
        std::cout << std::endl;
    } else if constexpr (std::is_same<Result, int>::value || std::is_same<Result, long long>::value) {
        const Result result = function(arguments...);
        (result >= 'A' && result <= 'z' ? std::cout << char(result) : std::cout << result) << std::endl;
    } else {
        std::cout << function(arguments...) << std::endl;
    }
}

// This is std::is_invocable for C++14, which the solution may need.
template <class Function, class... Arguments>
constexpr auto takes(int) -> decltype(void(std::declval<Function>()(std::declval<Arguments>()...)), true) { return true; }
template <class Function, class... Arguments>
constexpr bool takes(long) { return false; }

// Tries each way to pass the values, for each type of element in turn.
template <class Function, class Element, class... Others>
void answer(Function function, const std::vector<long long>& given) {
    using Vector = std::vector<Element>;
    Vector values(given.begin(), given.end());
    Element n = values.size();
    if constexpr (takes<Function, Vector&>(0)) {
        print_result(function, values);
    } else if constexpr (takes<Function, Vector&, Element&>(0)) {
        print_result(function, values, n);
    } else if constexpr (takes<Function, Element&, Vector&>(0)) {
        print_result(function, n, values);
    } else if constexpr (takes<Function, Element*&, Element&>(0)) {
        print_result(function, values.data(), n);
    } else if constexpr (takes<Function, Element&, Element*&>(0)) {
        print_result(function, n, values.data());
    } else if constexpr (sizeof...(Others) > 0) {
        answer<Function, Others...>(function, given);
    } else {
        static_assert(sizeof...(Others) > 0, "the function must be public, and take a vector or an array of integers");
    }
}

template <class Function>
void answer_all(Function function) {
    for (long long cases = DIFFGAME_MULTI ? read() : 1; cases > 0; cases--) {
        std::vector<long long> values(read());
        for (long long& value : values) value = read();
        answer<Function, DIFFGAME_ELEMENT, int, long long, long, unsigned, unsigned long, unsigned long long>(function, values);
    }
}

}  // namespace diffgame

#ifdef DIFFGAME_USING_STD
using namespace std;
#endif

#define main diffgame_unused_main
#include DIFFGAME_FILE
#undef main

signed main() {
    diffgame::answer_all([](auto&... diffgame_arguments) -> std::decay_t<decltype(DIFFGAME_TARGET(diffgame_arguments...))> {
        return DIFFGAME_TARGET(diffgame_arguments...);
    });
}
