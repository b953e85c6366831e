// Plain simulation of the rules: try each pair once, and play it if its difference is new.
// Usage: simulate X Y [TARGET]. It prints a transcript, up to the end or to the target.
#include <cstdio>
#include <cstdlib>
#include <unordered_set>
#include <vector>

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    std::vector<long long> set = {atoll(argv[1]), atoll(argv[2])};
    const long long target = argc > 3 ? atoll(argv[3]) : 0;
    std::unordered_set<long long> present(set.begin(), set.end());
    printf("{%lld, %lld}\n", set[0], set[1]);
    for (size_t i = 1; i < set.size(); i++) {
        for (size_t j = 0; j < i; j++) {
            const long long difference = llabs(set[i] - set[j]);
            if (!present.insert(difference).second) continue;
            printf("%lld - %lld = %lld\n", set[i], set[j], difference);
            if (difference == target) return 0;
            set.push_back(difference);
        }
    }
}
