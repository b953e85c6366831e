// Every game ends with all multiples of the gcd up to the maximum, so it lasts max / gcd - n moves.
#include <algorithm>
#include <iostream>

long long gcd(long long a, long long b) { return b ? gcd(b, a % b) : a; }

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases = 1;
    if (COUNTS_CASES) std::cin >> cases;
    while (cases--) {
        long long n, value, max = 0, divisor = 0;
        std::cin >> n;
        for (long long i = 0; i < n; i++) {
            std::cin >> value;
            max = std::max(max, value);
            divisor = gcd(value, divisor);
        }
        std::cout << ((max / divisor - n) % 2 ? FIRST : SECOND) << '\n';
    }
}
