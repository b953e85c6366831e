/* Calls a solution's function on each case. The DIFFGAME_ macros say how. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* These come first, out of the reach of the solution's macros. */
static long long diffgame_read(void) {
    long long number = 0;
    return scanf("%lld", &number) == 1 ? number : 0;
}

static void diffgame_print_text(const char *text) { puts(text ? text : "(null)"); }

/* In C, 'A' is an int too. */
static void diffgame_print_number(long long result) {
    printf(result >= 'A' && result <= 'z' ? "%c\n" : "%d\n", (int)result);
}

static void diffgame_print_char(char result) { printf("%c\n", result); }

#define main diffgame_unused_main
#include DIFFGAME_FILE
#undef main

#define DIFFGAME_CALL(...) DIFFGAME_TARGET(__VA_ARGS__)

static void diffgame_answer(DIFFGAME_ELEMENT *diffgame_values, long long diffgame_n) {
#define values diffgame_values
#define n diffgame_n
#ifdef DIFFGAME_VOID
    DIFFGAME_CALL(DIFFGAME_ARGUMENTS);
    diffgame_print_text("");
#else
    _Generic(DIFFGAME_CALL(DIFFGAME_ARGUMENTS),
        char *: diffgame_print_text,
        const char *: diffgame_print_text,
        char: diffgame_print_char,
        default: diffgame_print_number)(DIFFGAME_CALL(DIFFGAME_ARGUMENTS));
#endif
}

signed main(void) {
    for (long long cases_left = DIFFGAME_MULTI ? diffgame_read() : 1; cases_left > 0; cases_left--) {
        long long n = diffgame_read();
        DIFFGAME_ELEMENT *values = malloc(n * sizeof *values);
        for (long long filled = 0; filled < n; filled++) values[filled] = diffgame_read();
        diffgame_answer(values, n);
        free(values);
    }
    return 0;
}
