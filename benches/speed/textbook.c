/* The recursive program of the textbooks. Usage: textbook N. Prints what `queens solve N` does. */
#include <stdio.h>
#include <stdlib.h>

static int n, queen[32];

static int is_safe(int row, int col) {
    for (int above = 0; above < row; above++) {
        if (queen[above] == col || abs(queen[above] - col) == row - above) return 0;
    }
    return 1;
}

static void solve(int row) {
    if (row == n) {
        for (int r = 0; r < n; r++) printf(r == 0 ? "[%d" : ", %d", queen[r]);
        printf("]\n");
        return;
    }
    for (int col = 0; col < n; col++) {
        if (is_safe(row, col)) {
            queen[row] = col;
            solve(row + 1);
        }
    }
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    n = atoi(argv[1]);
    solve(0);
    return 0;
}
