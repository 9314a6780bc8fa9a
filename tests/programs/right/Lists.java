import java.util.*;

public class Lists {
    static final int N = SIZE;
    static List<List<Integer>> found = new ArrayList<>();
    static boolean[] cols = new boolean[N], ups = new boolean[2 * N], downs = new boolean[2 * N];

    static void extend(List<Integer> path, int row) {
        if (row == N) {
            found.add(new ArrayList<>(path));
            return;
        }
        for (int col = 0; col < N; col++) {
            if (cols[col] || ups[row + col] || downs[row - col + N]) continue;
            path.add(col);
            cols[col] = ups[row + col] = downs[row - col + N] = true;
            extend(path, row + 1);
            cols[col] = ups[row + col] = downs[row - col + N] = false;
            path.remove(path.size() - 1);
        }
    }

    public static void main(String[] args) {
        extend(new ArrayList<>(), 0);
        for (List<Integer> solution : found) System.out.println(solution);
        System.out.println("Total solutions: " + found.size());
    }
}
