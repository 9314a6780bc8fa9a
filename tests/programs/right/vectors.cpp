#include <cstdio>
#include <cstdlib>
#include <vector>

struct Solver {
    int n;
    std::vector<int> at;
    std::vector<std::vector<int>> found;

    bool attacked(int col) {
        int row = at.size();
        for (int r = 0; r < row; r++) {
            if (at[r] == col || std::abs(at[r] - col) == row - r) return true;
        }
        return false;
    }

    void extend(int row) {
        if (row == n) {
            found.push_back(at);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (attacked(col)) continue;
            at.push_back(col);
            extend(row + 1);
            at.pop_back();
        }
    }
};

int main() {
    Solver solver;
    solver.n = SIZE;
    solver.extend(0);
    for (auto &cols : solver.found) {
        for (int col : cols) std::printf("%d ", col);
        std::printf("\n");
    }
    std::printf("%d\n", (int)solver.found.size());
}
