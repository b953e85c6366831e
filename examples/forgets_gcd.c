/* Wrong: it passes all three samples, and almost every set of random values. */
#include <stdio.h>

int main(void) {
    int n, value, max = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &value);
        if (value > max) max = value;
    }
    puts((max - n) % 2 ? "Alice" : "Bob");
}
