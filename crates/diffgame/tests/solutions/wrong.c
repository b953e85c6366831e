/* A solution that makes the mistake that its argument names. Its input starts with a count of cases. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef long long ll;
const char *mistake;
ll a[10000], max, g;
int n;

int is(const char *id) { return !strcmp(mistake, id); }
ll gcd(ll x, ll y) { return y ? gcd(y, x % y) : x; }

ll gcd_with_no_spare_variable(ll x, ll y) {
    while (y) x = y, y = x % y;
    return x;
}

int rising(const void *x, const void *y) { return (*(ll *)x > *(ll *)y) - (*(ll *)x < *(ll *)y); }

int as_text(const void *x, const void *y) {
    char one[24], other[24];
    sprintf(one, "%lld", *(ll *)x), sprintf(other, "%lld", *(ll *)y);
    return strcmp(one, other);
}

ll new_differences(void) {
    int size = n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++) {
            int at = 0;
            for (a[size] = llabs(a[i] - a[j]); a[at] != a[size]; at++) {}
            size += at == size;
        }
    return size - n;
}

ll moves(void) {
    if (!is("stale-max") && !is("stale-values")) max = 0;
    if (!is("stale-gcd") && !is("stale-values")) g = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%lld", &a[i]);
    if (is("int-overflow")) for (int i = 0; i < n; i++) a[i] = (int)a[i] ? (int)a[i] : 1;
    for (int i = is("max-skips-first"); i < n - is("max-skips-last"); i++) if (a[i] > max) max = a[i];
    for (int i = is("gcd-skips-first"); i < n - is("gcd-skips-last"); i++) g = gcd(g, a[i]);
    if (is("no-gcd")) return max - n;
    if (is("last-as-max")) max = a[n - 1];
    if (is("gcd-of-prefix")) g = gcd(gcd(a[0], a[1]), n > 2 ? a[2] : 0);
    if (is("gcd-of-two")) for (int i = 1; i < n; i++) g = gcd(a[i - 1], a[i]);
    if (is("gcd-of-one")) for (int i = 0; i < n; i++) g = gcd_with_no_spare_variable(g, a[i]);
    if (is("n-used-up")) { while (n--) {} return max / g - n; }
    if (is("text-order")) qsort(a, n, sizeof *a, as_text), max = a[n - 1];
    if (is("one-round")) return new_differences();
    if (is("forgets-n")) return max / g;
    if (is("divides-last")) return (max - n) / g;
    if (is("single-precision")) return (ll)((float)max / (float)g) - n;
    if (is("double-precision")) return (double)max / g - n;
    if (is("swapped-winner")) return max / g - n + 1;
    if (is("always-first")) return max / g - n % 2 ? 1 : 0;
    if (is("always-second")) return max / g - n % 2 == 1;

    qsort(a, n, sizeof *a, rising);
    ll step = 0, least_gap = max;
    for (int i = 1; i < n; i++) {
        step = gcd(step, a[i] - a[i - 1]);
        if (a[i] - a[i - 1] < least_gap) least_gap = a[i] - a[i - 1];
    }
    if (is("span")) return (max - a[0]) / step - (n - 1);
    if (is("gcd-of-gaps")) g = step;
    if (is("least-gap")) g = least_gap;
    if (is("min-as-gcd")) g = a[0];
    return max / g - n;
}

int main(int count, char **arguments) {
    int cases;
    mistake = arguments[1];
    for (scanf("%d", &cases); cases > 0; cases--) puts(moves() % 2 ? "Alice" : "Bob");
}
