//! What is said about a file that cannot be read, or that is no grid for `--board`.

use crate::engine::board::Size;
use crate::text::numbers::plural;

phrases! {
    standard_input => "standard input", "标准输入";
    cannot_read(name: &str, why: &str) => ("cannot read {name}: {why}"), ("无法读取 {name}：{why}");
    no_such_file => "there is no such file", "文件不存在";
    is_a_folder => "it is a folder; name the files in it", "这是一个文件夹，请指定其中的文件";
    not_permitted => "permission denied", "没有权限";
    input_too_large(name: &str, mib: u64) =>
        ("{name} is larger than the limit of {mib} MiB"), ("{name} 超过了 {mib} MiB 的上限");
    grid_empty(name: &str) =>
        ("{name} has no grid; write one line for each row, with Q for a pinned queen, * for a blocked square and . for a free one"),
        ("{name} 中没有棋盘；请逐行书写，Q 表示固定的皇后，* 表示禁用的格子，. 表示空位");
    grid_strange(name: &str, line: usize, symbol: &str) =>
        ("{name}, line {line}: '{symbol}' is not a square; use Q for a pinned queen, * for a blocked square and . for a free one"),
        ("{name} 第 {line} 行：无法识别符号“{symbol}”；Q 表示固定的皇后，* 表示禁用的格子，. 表示空位");
    grid_too_wide(name: &str, line: usize, squares: usize) =>
        ("{name}, line {line}: this row has {squares} squares, and the largest board is 32x32"),
        ("{name} 第 {line} 行：这一行有 {squares} 格，而棋盘最大为 32x32");
    grid_ragged(name: &str, line: usize, squares: usize, expected: usize) =>
        ("{name}, line {line}: this row has {} where {expected} are needed", plural(squares.into(), "square")),
        ("{name} 第 {line} 行：这一行有 {squares} 格，应为 {expected} 格");
    grid_not_square(name: &str, line: usize, rows: usize, columns: usize) =>
        ("{name}, line {line}: the grid has {} and {}; it must be square",
            plural(rows.into(), "row"), plural(columns.into(), "column")),
        ("{name} 第 {line} 行：棋盘有 {rows} 行、{columns} 列，行数和列数必须相同");
    grid_sets_size(name: &str, grid: Size, asked: Size) =>
        ("{name} is a board of {grid}x{grid}, but N is {asked}; leave N out, since the grid sets it"),
        ("{name} 是 {grid}x{grid} 的棋盘，而 N 是 {asked}；N 由棋盘文件决定，无须另行指定");
}
