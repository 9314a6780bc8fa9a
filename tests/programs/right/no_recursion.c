#include <stdio.h>
#include <stdlib.h>

int n = SIZE, x[40];

int fits(int k) {
    for (int i = 0; i < k; i++)
        if (x[i] == x[k] || abs(x[i] - x[k]) == k - i) return 0;
    return 1;
}

int main(void) {
    int k = 0;
    x[0] = -1;
    while (k >= 0) {
        x[k]++;
        while (x[k] < n && !fits(k))
            x[k]++;
        if (x[k] >= n) {
            k--;
        } else if (k == n - 1) {
            for (int i = 0; i < n; i++) printf("%d ", x[i]);
            printf("\n");
        } else {
            k++;
            x[k] = -1;
        }
    }
    return 0;
}
