//! What `check` says.

use super::Lang;
use crate::engine::board::{Line, Mistake, Size};
use crate::text::numbers::{Num, plural};

/// The English word that goes with one thing, or with several.
const fn agree(n: Num, one: &'static str, several: &'static str) -> &'static str {
    if n.0 == 1 { one } else { several }
}

phrases! {
    about_check => "Check the boards that a program printed, or with --run mark students' programs", "检查程序输出的解是否正确；加上 --run 则运行并批改学生的程序";
    help_check_files => "The files to check; with no file, or with -, read standard input", "要检查的输出；省略或为 - 时读取标准输入";
    help_check_size => "The board size of the task, 1 to 32 [default: found from the program]", "要求解的棋盘大小，1 到 32［默认：根据程序推断］";
    help_check_base => "Whether rows and columns count from 0 or 1 [default: found from the boards]", "行号、列号的起始值［默认：根据输出推断］";
    help_check_complete => "Require every solution to be printed as a board", "必须给出每一个解的棋盘";
    help_check_total => "Require the number of solutions to be printed", "必须给出解的总数";
    help_check_one => "Require at least one solution; every board that is printed must be right",
        "一个解即可：输出的每个棋盘都必须正确，且至少有一个";
    help_check_json => "Print one JSON object for each file", "每个文件输出一个 JSON 对象";
    check_waiting => "Paste the output, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",
        "请粘贴程序的输出，然后按 Ctrl-D（Windows 上按 Ctrl-Z 再按回车）。";

    check_comma => ", ", "，";
    check_colon => ": ", "：";
    check_and => " and ", "和";
    check_read_as(boards: Num, size: Size, forms: &str) =>
        ("{}, {size}×{size}, {forms}", plural(boards, "board")), ("{boards} 个棋盘，{size}×{size}，{forms}");
    check_read_total(size: Size) => ("a total and no board, {size}×{size}"), ("只有总数，没有棋盘，{size}×{size}");
    form_lists(base: i32) => ("{base}-based lists"), ("数组（从 {base} 开始编号）");
    form_pairs(base: i32) => ("{base}-based (row, column) pairs"), ("行列坐标（从 {base} 开始编号）");
    form_mixed_pairs(row: i32, col: i32) =>
        ("pairs with rows from {row} and columns from {col}"), ("行列坐标（行号从 {row} 开始，列号从 {col} 开始）");
    form_grids => "grids", "棋盘图";
    form_squares => "chess squares", "国际象棋坐标";
    form_fen => "FEN", "FEN 记法";
    check_echoes(echoes: Num) =>
        ("A board that is shown in two forms counts once ({echoes} here)."),
        ("同一个棋盘用两种形式输出时只算一次（此处有 {echoes} 个）。");
    skipped_empty(count: Num, line: usize) =>
        ("Skipped {} ({} {line}).", plural(count, "empty board"), agree(count, "line", "from line")),
        ("已跳过 {count} 个空棋盘（始于文件第 {line} 行）。");
    skipped_axis(count: Num, line: usize) =>
        ("Skipped the column numbers in {} ({} {line}).", plural(count, "title"), agree(count, "line", "from line")),
        ("已跳过 {count} 个标题中的列号（始于文件第 {line} 行）。");
    skipped_remark(count: Num, line: usize) =>
        ("Skipped {} about one square ({} {line}).", plural(count, "remark"), agree(count, "line", "from line")),
        ("已跳过 {count} 处只提到一个格子的说明文字（始于文件第 {line} 行）。");
    skipped_trace(line: usize) =>
        ("Skipped the pairs, which look like a trace of the search (from line {line})."),
        ("已跳过各个坐标：其行号来回变动，像是搜索过程的调试输出（始于文件第 {line} 行）。");
    skipped_size(size: Size, line: usize) =>
        ("Skipped the solutions of {size}×{size} (from line {line})."),
        ("已跳过 {size}×{size} 棋盘的解（始于文件第 {line} 行）。");
    doubt_size(other: Size) =>
        ("Some of it can also be read as {other}×{other} boards; --size {other} checks those."),
        ("其中有些内容也可以读成 {other}×{other} 的棋盘；用 --size {other} 可按这个大小检查。");
    doubt_base(size: Size) =>
        ("The lists use 0 no more often than {size}, so they may count from 1; add --base 0 or --base 1 to say which."),
        ("数组中 0 出现的次数不比 {size} 多，列号也可能从 1 开始；可用 --base 0 或 --base 1 指定。");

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
        ("the queens at {one} and {other} share {line}"), ("位于 {one} 和 {other} 的两个皇后冲突：处在{line}上");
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
        ("{board} is already on line {first}"), ("{board} 已在文件第 {first} 行出现过");
    heading_missing(count: Num, all: Num) =>
        ("{count} of {} {} missing", plural(all, "solution"), agree(count, "is", "are")),
        ("共有 {all} 个解，缺少 {count} 个");
    check_missing(index: Num, board: &str) => ("Solution {index}: {board}"), ("第 {index} 个解：{board}");
    check_uncounted(size: Size) =>
        ("{size}×{size} has too many solutions to count quickly, and more than any file could list."),
        ("{size}×{size} 棋盘的解太多，短时间内无法算出总数，一个文件也列不完。");
    check_false_total(line: usize, total: Num, all: Num) =>
        ("The total on line {line} is wrong: it says {total}, but the number of solutions is {all}."),
        ("文件第 {line} 行给出的总数是错的：它是 {total}，而解的个数应为 {all}。");
    check_impossible_total(line: usize) =>
        ("The total on line {line} is wrong: it is negative, or not a whole number."), ("文件第 {line} 行给出的总数是错的：它是负数，或者不是整数。");
    check_vague_total(line: usize, total: Num) =>
        ("Line {line} gives a total of {total}, which is not the number of solutions; it may count something else."),
        ("文件第 {line} 行给出的总数 {total} 不是解的个数，它统计的可能是别的东西。");

    heading_mistake(name: &str) => ("Likely mistake: {name}"), ("可能的错误：{name}");
    explain_no_copy =>
        "Every board is the same. The program probably stores its working array instead of a copy.",
        "所有棋盘完全相同：程序很可能只保存了工作数组的引用，而没有复制一份。";
    explain_all(fault: &str) =>
        ("These are exactly the boards printed when the safety test {fault}."),
        ("如果冲突检测{fault}，输出的正好就是这些棋盘。");
    explain_count(fault: &str) =>
        ("That is the total when the safety test {fault}."), ("如果冲突检测{fault}，得到的正是这个总数。");
    explain_start(fault: &str) =>
        ("These are the first boards printed when the safety test {fault}."),
        ("如果冲突检测{fault}，最先输出的就是这些棋盘。");
    explain_no_column => "forgets the column", "没有判断是否同列";
    explain_one_diagonal => "forgets the absolute value, and so sees only one diagonal", "漏写了绝对值，只判断了一个方向的对角线";
    explain_no_diagonal => "looks at columns only, and never at diagonals", "只判断了列，没有判断对角线";
    explain_previous_row => "checks the diagonals only in the row just above", "判断对角线时只比较了上一行的皇后";
    explain_watch => "See the first step where it goes wrong:", "用下面的命令查看首次出错的步骤：";
    explain_watch_mirrored => "See where the same mistake goes wrong, on the other diagonal:", "用下面的命令查看同类错误（漏掉的是另一方向的对角线）首次出错的步骤：";

    verdict_pass => "PASS", "通过";
    verdict_fail => "FAIL", "未通过";
    verdict_unsure => "UNSURE", "待定";
    verdict_error => "ERROR", "出错";
    tally_valid(count: Num) => ("{count} valid"), ("{count} 个正确");
    tally_invalid(count: Num) => ("{count} invalid"), ("{count} 个不正确");
    tally_repeats(count: Num) => ("{count} repeated"), ("{count} 个重复");
    tally_unread(count: Num) => ("{count} unreadable"), ("{count} 处无法读取");
    tally_missing(count: Num) => ("{count} missing"), ("缺少 {count} 个解");
    tally_part(count: Num, all: Num) =>
        ("but only {count} of the {all} solutions {} printed; --complete requires all", agree(count, "was", "were")),
        ("但只输出了 {all} 个解中的 {count} 个；加 --complete 则要求全部输出");
    tally_right_count(all: Num) => ("the total of {all} is right"), ("总数 {all} 正确");
    tally_wrong_count(total: Num, all: Num) =>
        ("the total is {total} and should be {all}"), ("输出的总数是 {total}，应为 {all}");
    tally_count_alone(all: Num) =>
        ("the total of {all} is right, but --complete requires the boards"), ("总数 {all} 正确，但 --complete 要求输出各个解");
    tally_skipped => "some lines skipped", "跳过了部分内容";
    tally_complete => "none missing", "没有遗漏";
    tally_uncounted => "not every solution", "未列出全部的解";
    tally_impossible_total => "the total is negative or not a whole number", "总数是负数，或者不是整数";
    tally_no_board => "there is only a total, but --one requires a board", "只有总数，但 --one 要求输出棋盘";
    tally_no_total => "but --total requires the number of solutions", "但 --total 要求给出解的总数";
    tally_mistake(name: &str) => ("likely mistake {name}"), ("可能的错误是 {name}");
    tally_doubt => "ambiguous (check this file by itself)", "格式有歧义（请单独检查）";
    check_class(passed: Num, files: Num) => ("{passed} of {files} files passed"), ("{files} 个文件中有 {passed} 个通过");
    check_class_errors(errors: Num) =>
        ("{} could not be checked", plural(errors, "file")), ("有 {errors} 个文件无法检查");

    no_board(name: &str) => ("no board found in {name}"), ("{name} 中没有找到棋盘");
    no_board_of_size(name: &str, size: Size) =>
        ("no board of {size}×{size} found in {name}"), ("{name} 中没有找到 {size}×{size} 的棋盘");
    no_board_forms => "A board is a list such as [1, 3, 0, 2], (row, column) pairs, a grid, chess squares or FEN.",
        "棋盘可以是数组（如 [1, 3, 0, 2]）、行列坐标、棋盘图、国际象棋坐标或 FEN。";
    no_board_no_copy => "Its lists are all empty. The program probably stores its working array instead of a copy (no-copy).",
        "其中的数组全是空的：程序很可能只保存了工作数组的引用，而没有复制一份（no-copy）。";
    no_board_but_total(line: usize, total: Num) =>
        ("Line {line} gives a total of {total}. To check that total, give the size of the board with --size N."),
        ("文件第 {line} 行给出了总数 {total}。要检查这个总数，请用 --size N 指定棋盘大小。");
    no_board_uncounted(total: Num, size: Size) =>
        ("Its total of {total} is not checked, since this size takes too long to count; compare it with 'queens count {size}'."),
        ("这个大小的棋盘计数较慢，所以没有检查总数 {total}；可与“queens count {size}”的结果对照。");
    no_reading(name: &str) => ("cannot tell how to read {name}"), ("无法确定 {name} 的格式");
    no_reading_spare_number(smaller: Size, larger: Size) =>
        ("Its list has a number that is too large for a column. Add --size {smaller} if that counts something else, or --size {larger} if not."),
        ("列表中有一个数太大，不可能是列号。如果它是别的计数，请加上 --size {smaller}；否则请加上 --size {larger}。");
    no_reading_but(reading: &str, size: Size) =>
        ("The best guess ({reading}) gives nothing like a solution. If that guess is right, add --size {size}."),
        ("最接近的读法（{reading}）中没有一个棋盘像是解。如果确实应该这样读，请加上 --size {size}。");
    no_board_but(line: usize, text: &str) =>
        ("Line {line} looks like one but cannot be read: {text}"), ("文件第 {line} 行像是棋盘，但无法读取：{text}");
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
