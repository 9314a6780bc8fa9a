#include <stdio.h>

const int n = SIZE;
int total = 0;

void put(int cols, int left, int right) {
    int all = (1 << n) - 1;
    int open = all & ~(cols | left | right);
    if (cols == all) {
        total++;
        return;
    }
    while (open != 0) {
        int bit = open & -open;
        open -= bit;
        put(cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
}

int main(void) {
    put(0, 0, 0);
    printf("Total solutions for N = %d: %d\n", n, total);
    return 0;
}
