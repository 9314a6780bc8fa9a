/* Reaches a step of the classroom search by taking every step before it, with bit masks.
 * Usage: replay N STEP. Prints the placements and the solutions up to that step. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    const int n = atoi(argv[1]);
    const uint64_t past_last = UINT64_C(1) << n;
    uint64_t left = strtoull(argv[2], NULL, 10), placed = 0, solutions = 0;

    struct frame { uint64_t square, columns, diagonals, antis; } stack[33], now = {1, 0, 0, 0};
    for (int row = 0; left > 0; left--) {
        if (now.square == past_last) { /* backtrack */
            if (row == 0) break;
            now = stack[--row];
            now.square <<= 1;
        } else if (now.square & (now.columns | now.diagonals | now.antis)) { /* conflict */
            now.square <<= 1;
        } else { /* place */
            stack[row++] = now;
            placed++;
            now = (struct frame){1, now.columns | now.square, (now.diagonals | now.square) << 1,
                                 (now.antis | now.square) >> 1};
            if (row == n && left > 1) { /* solution */
                left--;
                solutions++;
                now.square = past_last;
            }
        }
    }
    printf("%" PRIu64 " %" PRIu64 "\n", placed, solutions);
    return 0;
}
