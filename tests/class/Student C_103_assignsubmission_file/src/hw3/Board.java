package hw3;

class Board {
    final int[] at = new int[6];

    boolean fits(int row, int col) {
        for (int r = 0; r < row; r++) {
            if (at[r] == col || Math.abs(at[r] - col) == row - r) return false;
        }
        return true;
    }
}
