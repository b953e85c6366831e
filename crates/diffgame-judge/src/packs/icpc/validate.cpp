// Exits 42 if the input is valid byte for byte, and 43 if not.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

void require(bool holds, const char *fault) {
    if (holds) return;
    std::fprintf(stderr, "%s\n", fault);
    std::exit(43);
}

// Reads a number and the one character that must follow it.
long long read_number(long long least, long long most, char follower) {
    int next = std::getchar();
    require(next >= '1' && next <= '9', "expected a number with no sign or leading zero");
    unsigned long long number = 0;
    for (; next >= '0' && next <= '9'; next = std::getchar()) {
        number = 10 * number + (next - '0');
        require(number <= (unsigned long long)most, "a number is too large");
    }
    require(number >= (unsigned long long)least, "a number is too small");
    require(next == follower, follower == ' ' ? "expected a space" : "expected a line end (LF)");
    return number;
}

int main() {
    for (long long cases = COUNTS_CASES ? read_number(1, MAX_CASES, '\n') : 1; cases > 0; cases--) {
        std::vector<long long> values(read_number(2, MAX_SIZE, '\n'));
        for (long long &value : values) value = read_number(1, MAX_VALUE, &value == &values.back() ? '\n' : ' ');
        std::sort(values.begin(), values.end());
        require(std::adjacent_find(values.begin(), values.end()) == values.end(), "a value is repeated");
    }
    require(std::getchar() == EOF, "expected the end of the file");
    return 42;
}
