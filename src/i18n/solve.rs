//! What `solve` and `count` say.

phrases! {
    prose_heading(index: u64) => ("Solution {index}:"), ("第 {index} 种解法：");
    prose_queen(row: usize, col: usize) =>
        ("Queen {row} is in row {row}, column {col}"), ("第 {row} 个皇后放在第 {row} 行，第 {col} 列");
}
