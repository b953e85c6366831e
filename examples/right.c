/* Right: the game lasts max / gcd - n moves. */
#include <stdio.h>

static int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int main(void) {
    int n, value, max = 0, divisor = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &value);
        if (value > max) max = value;
        divisor = gcd(divisor, value);
    }
    puts((max / divisor - n) % 2 ? "Alice" : "Bob");
}
