//! What `check` says.

use super::{Lang, Num, plural};
use crate::board::{Line, Mistake, Size};

/// The English word that goes with one thing, or with several.
const fn agree(n: Num, one: &'static str, several: &'static str) -> &'static str {
    if n.0 == 1 { one } else { several }
}

phrases! {
    about_check => "Judge the boards that a program printed, in whatever form", "检查一个程序输出的棋盘，格式不限";
    help_check_files => "Output to check; standard input if there is none, or for -", "要检查的输出；不写或写 - 则读取标准输入";
    help_check_size => "Board size, 1 to 32 [default: from the boards]", "棋盘大小，1 到 32［默认：由棋盘推断］";
    help_check_base => "The number of the first row and column [default: from the boards]", "第一行、第一列的编号［默认：由棋盘推断］";
    help_check_complete => "Fail if any solution is missing", "缺少任何一种解法即为不通过";
    help_check_json => "Print one JSON object a file", "每个文件输出一个 JSON 对象";
    check_waiting => "Paste the output, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",
        "请粘贴程序的输出，然后按 Ctrl-D（Windows 上按 Ctrl-Z 再按回车）。";

    check_comma => ", ", "，";
    check_colon => ": ", "：";
    check_and => " and ", "和";
    check_read_as(boards: Num, size: Size, forms: &str) =>
        ("{}, {size}×{size}, {forms}", plural(boards, "board")), ("{boards} 个棋盘，{size}×{size}，{forms}");
    form_lists(base: i32) => ("{base}-based lists"), ("从 {base} 起的数组");
    form_pairs(base: i32) => ("{base}-based (row, column) pairs"), ("从 {base} 起的（行, 列）坐标");
    form_mixed_pairs(row: i32, col: i32) =>
        ("pairs with rows from {row} and columns from {col}"), ("行从 {row} 起、列从 {col} 起的坐标");
    form_grids => "grids", "棋盘图";
    form_squares => "chess squares", "国际象棋棋格名";
    form_fen => "FEN", "FEN 记法";
    check_echoes(echoes: Num) =>
        ("A board that is shown in two forms counts once ({echoes} here)."),
        ("同一个棋盘用两种形式输出时只算一次（此处有 {echoes} 个）。");
    doubt_size(other: Size) =>
        ("Some of it also reads as {other}×{other} boards; --size {other} checks those."),
        ("其中有些内容也可以读成 {other}×{other} 的棋盘；用 --size {other} 可按这个大小检查。");
    doubt_base(size: Size) =>
        ("The lists use 0 no more often than {size}, so they may count from 1; --base 0 or --base 1 settles it."),
        ("数组里的 0 并不比 {size} 多，编号也可能从 1 起；可用 --base 0 或 --base 1 指定。");

    check_line(line: usize) => ("Line {line}: "), ("文件第 {line} 行：");
    check_more(more: Num) => ("... and {more} more"), ("……还有 {more} 个");
    heading_unread(count: Num) =>
        ("{} {} like a board but cannot be read", plural(count, "line"), agree(count, "looks", "look")),
        ("有 {count} 处像是棋盘，但无法读取");
    unread_numbers(found: Num, size: Size) =>
        ("{} where {size} are needed", plural(found, "number")), ("有 {found} 个数，应为 {size} 个");
    unread_rows(found: Num, size: Size) =>
        ("a grid of {} where {size} are needed", plural(found, "row")), ("棋盘图有 {found} 行，应为 {size} 行");
    unread_queens(found: Num, size: Size) =>
        ("{} where {size} are needed", plural(found, "queen")), ("有 {found} 个皇后，应为 {size} 个");
    unread_garbled(size: Size) => ("it does not fit a board of {size}×{size}"), ("不符合 {size}×{size} 的棋盘");

    heading_invalid(count: Num) => ("{}", plural(count, "invalid board")), ("{count} 个棋盘不正确");
    fault_attack(one: &str, other: &str, line: &str) =>
        ("the queens at {one} and {other} share {line}"), ("{one} 和 {other} 的两个皇后冲突：在{line}上");
    fault_named_twice(square: &str) => ("two queens stand on {square}"), ("{square} 上放了两个皇后");
    shared_row => "a row", "同一行";
    shared_column => "a column", "同一列";
    shared_diagonal => "a diagonal", "同一条对角线";
    fault_empty_row(row: usize) => ("row {row} has no queen"), ("第 {row} 行没有皇后");
    fault_column(row: usize, col: i32, first: i32, last: i32) =>
        ("row {row} has no queen: its column is given as {col}, outside {first} to {last}"),
        ("第 {row} 行没有皇后：给出的列号是 {col}，不在 {first} 到 {last} 之间");
    fault_row(row: i32, first: i32, last: i32) =>
        ("a queen's row is given as {row}, outside {first} to {last}"),
        ("有一个皇后的行号是 {row}，不在 {first} 到 {last} 之间");

    heading_repeats(count: Num) => ("{}", plural(count, "repeated board")), ("{count} 个棋盘重复");
    check_repeat(board: &str, first: usize) =>
        ("{board} is already on line {first}"), ("{board} 已在第 {first} 行出现过");
    heading_missing(count: Num, all: Num) =>
        ("{count} of {} {} missing", plural(all, "solution"), agree(count, "is", "are")),
        ("全部 {all} 种解法中缺少 {count} 种");
    check_missing(index: Num, board: &str) => ("Solution {index}: {board}"), ("第 {index} 种解法：{board}");
    check_uncounted(size: Size) =>
        ("{size}×{size} has too many solutions to count quickly, and more than any file could list."),
        ("{size}×{size} 的解法太多，无法很快数清，一个文件也不可能全部列出。");
    check_wrong_total(line: usize, total: Num, boards: Num) =>
        ("The total on line {line} says {total}, but the file has {}.", plural(boards, "board")),
        ("文件第 {line} 行给出的总数是 {total}，但实际有 {boards} 个棋盘。");
    check_total_is_right(total: Num) =>
        ("{total} is the right number of solutions."), ("{total} 是正确的解法总数。");

    heading_mistake(name: &str) => ("Likely mistake: {name}"), ("可能的错误：{name}");
    explain_no_copy =>
        "Every board is the same, as when a program stores its working array and not a copy of it.",
        "所有棋盘完全相同：程序多半保存了正在使用的数组本身，而不是它的副本。";
    explain_all(fault: &str) =>
        ("These are exactly the boards printed when the safety test {fault}."),
        ("如果安全检查{fault}，输出的正好就是这些棋盘。");
    explain_start(fault: &str) =>
        ("These are the first boards printed when the safety test {fault}."),
        ("如果安全检查{fault}，最先输出的就是这些棋盘。");
    explain_no_column => "forgets the column", "忘了检查同一列";
    explain_one_diagonal => "forgets the absolute value, and so sees only one diagonal", "漏了绝对值、只查了一条对角线";
    explain_no_diagonal => "looks at columns only, and never at diagonals", "只查了列、没有查对角线";
    explain_previous_row => "looks for diagonals in the row just above only", "只和紧邻的上一行比较对角线";
    explain_watch => "See the first step where it goes wrong:", "查看它第一次出错的那一步：";
    explain_watch_mirrored => "See the same mistake go wrong on the other diagonal:", "查看同一个错误在另一条对角线上第一次出错的那一步：";

    verdict_pass => "PASS", "通过";
    verdict_fail => "FAIL", "未通过";
    verdict_error => "ERROR", "出错";
    tally_valid(count: Num) => ("{count} valid"), ("{count} 个正确");
    tally_invalid(count: Num) => ("{count} invalid"), ("{count} 个不正确");
    tally_repeats(count: Num) => ("{count} repeated"), ("{count} 个重复");
    tally_unread(count: Num) => ("{count} unreadable"), ("{count} 处无法读取");
    tally_missing(count: Num) => ("{count} missing"), ("缺少 {count} 种解法");
    tally_complete => "none missing", "没有遗漏";
    tally_uncounted => "not every solution", "未列出全部解法";
    tally_total(total: Num) => ("printed total {total}"), ("输出的总数为 {total}");
    tally_mistake(name: &str) => ("likely mistake {name}"), ("可能的错误是 {name}");
    tally_doubt => "ambiguous (check it alone)", "读法有歧义（请单独检查）";
    check_class(passed: Num, files: Num) => ("{passed} of {files} files passed"), ("{files} 个文件中有 {passed} 个通过");
    check_class_errors(errors: Num) =>
        ("{} could not be checked", plural(errors, "file")), ("有 {errors} 个文件无法检查");

    no_board(name: &str) => ("no board found in {name}"), ("{name} 里没有找到棋盘");
    no_board_of_size(name: &str, size: Size) =>
        ("no board of {size}×{size} found in {name}"), ("{name} 里没有找到 {size}×{size} 的棋盘");
    no_board_forms => "A board is a list such as [1, 3, 0, 2], (row, column) pairs, a grid, chess squares or FEN.",
        "棋盘可以是数组（如 [1, 3, 0, 2]）、（行, 列）坐标、棋盘图、棋格名或 FEN。";
    no_board_no_copy => "Its lists are all empty, as when a program stores its working array and not a copy (no-copy).",
        "其中的数组全是空的：程序多半保存了正在使用的数组本身，而不是它的副本（no-copy）。";
    no_board_but(line: usize, text: &str) =>
        ("Line {line} looks like one but cannot be read: {text}"), ("第 {line} 行像是棋盘，但无法读取：{text}");
}

impl Lang {
    /// What two queens that attack each other have in common.
    pub const fn shared_line(self, line: Line) -> &'static str {
        match line {
            Line::Row => self.shared_row(),
            Line::Column => self.shared_column(),
            _ => self.shared_diagonal(),
        }
    }

    /// What a faulty safety test does, as the end of a sentence about it.
    pub const fn explain_test(self, mistake: Mistake) -> &'static str {
        match mistake {
            Mistake::NoColumn => self.explain_no_column(),
            Mistake::OneDiagonal => self.explain_one_diagonal(),
            Mistake::NoDiagonal => self.explain_no_diagonal(),
            Mistake::PreviousRow => self.explain_previous_row(),
        }
    }
}
