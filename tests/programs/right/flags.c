#include <stdio.h>

#define N SIZE
int column[N], rising[2 * N], falling[2 * N];

int count(int row) {
    int total = 0;
    if (row == N) return 1;
    for (int col = 0; col < N; col++) {
        if (!column[col] && !rising[row + col] && !falling[row - col + N]) {
            column[col] = 1;
            rising[row + col] = 1;
            falling[row - col + N] = 1;
            total += count(row + 1);
            column[col] = 0;
            rising[row + col] = 0;
            falling[row - col + N] = 0;
        }
    }
    return total;
}

int main(void) {
    printf("%d\n", count(0));
    return 0;
}
