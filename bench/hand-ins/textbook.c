#include <stdio.h>
int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
int main(void) {
    int n, value, top = 0, g = 0;
    printf("Enter n and the values: ");
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &value);
        g = gcd(g, value);
        if (value > top) top = value;
    }
    printf("%s wins.\n", (top / g - n) % 2 ? "Alice" : "Bob");
    return 0;
}
