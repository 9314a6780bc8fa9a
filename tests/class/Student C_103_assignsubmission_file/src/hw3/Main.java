package hw3;

public class Main {
    static void put(Board board, int row) {
        if (row == 6) {
            System.out.println(java.util.Arrays.toString(board.at));
            return;
        }
        for (int col = 0; col < 6; col++) {
            if (board.fits(row, col)) {
                board.at[row] = col;
                put(board, row + 1);
            }
        }
    }

    public static void main(String[] args) {
        put(new Board(), 0);
    }
}
