/* Wrong, though it passes by luck: with 100 values, the last one lands outside the array. */
#include <stdio.h>

static int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int values[100];

int main(void) {
    int n, max = 0, divisor = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) { scanf("%d", &values[i]); divisor = gcd(divisor, values[i]); }
    for (int i = 1; i <= n; i++) if (values[i] > max) max = values[i];
    puts((max / divisor - n) % 2 ? "Alice" : "Bob");
}
