//! What is said of each line of our own program, of its flags, and of the boards that it rules out.

use super::capital;
use crate::engine::board::Size;
use crate::text::numbers::{Num, plural};

phrases! {
    line_by_line => "line by line", "逐行";
    badge_line => "LINE", "逐行";
    badge_call => "CALL", "调用";
    badge_return => "RETURN", "返回";
    step_and_line(step: &str, line: usize, lines: usize) => ("{step}, line {line}/{lines}"), ("{step}，行 {line}/{lines}");
    calls(call: &str) => ("calls {call}"), ("调用 {call}");
    waits(call: &str) => ("{call} waits"), ("{call} 等待");
    calls_short => "calls", "调用";
    waits_short => "waits", "等待";
    back_here => "back here", "回到这里";
    returned => "returned", "已返回";
    loop_is_over => "ends", "结束";
    goes_in(key: &str) => ("{key} goes in"), ("{key} 进入");

    line_enter(call: &str, row: usize) => ("{call} starts: a new call, with its own row = {row}."), ("{call}开始：这是一次新的调用，它有自己的 row = {row}。");
    line_called_by(caller: &str) => ("{caller} has called it, and is waiting for it to return."), ("是{caller}调用了它，并且正在等它返回。");
    line_first_call => "This is the first call, so no other is waiting.", "这是第一次调用，没有别的调用在等待。";
    line_not_base_case(row: usize, n: Size) => ("row is {row}, not {n}, so this is not the base case."), ("row 是 {row}，不是 {n}，还没有到递归出口。");
    line_row_to_fill => "There is still a row to fill.", "还有一行要放皇后。";
    line_base_case(n: Size) => ("row is {n}, which is N: this is the base case."), ("row 是 {n}，等于 N：到达递归出口。");
    line_no_dead_end => "Every empty row still has an open square.", "每个空行都还有可用的格子。";
    line_first_turn(call: &str, col: usize) => ("The loop of {call} starts with col = {col}."), ("{call}的循环从 col = {col} 开始。");
    line_next_turn(call: &str, col: usize) => ("The loop of {call} goes on to col = {col}."), ("{call}的循环进行到 col = {col}。");
    line_square_to_try(square: &str) => ("The square to try is {square}."), ("现在要尝试的是{square}。");
    line_blocked(square: &str) => ("{} is blocked, so the loop skips it.", capital(square)), ("{square}已禁用，循环跳过它。");
    line_not_blocked(square: &str) => ("{} is not blocked.", capital(square)), ("{square}没有被禁用。");
    line_safe(test: &str) => ("{test} is false: the test finds no attacker."), ("{test}为假：没有发现攻击它的皇后。");
    line_skips_continue => "So continue is skipped.", "所以不执行 continue。";
    line_continue => "continue goes straight back to the top of the loop.", "continue 直接回到循环的开头。";
    line_continue_why => "No queen is placed here, and no call is made.", "这一格不放皇后，也不发生调用。";
    line_recurse(caller: &str, callee: &str) => ("{caller} calls {callee}, and waits on this line."), ("{caller}调用{callee}，并停在这一行等待。");
    line_keeps_col(col: usize) => ("It keeps its own col = {col} until that call returns."), ("在那次调用返回之前，它自己的 col = {col} 保持不变。");
    line_loop_end(call: &str) => ("The loop of {call} has no column left."), ("{call}的循环已经试完了所有的列。");
    line_loop_end_why => "Nothing follows the loop, so the call is about to return.", "循环后面没有语句，所以这次调用即将返回。";
    line_return(callee: &str, caller: &str) => ("{callee} returns to {caller}, which called it."), ("{callee}返回到调用它的{caller}。");
    line_has_waited(caller: &str, col: usize) =>
        ("{caller} has been waiting on this line, and its col is still {col}."), ("{caller}一直在这一行等待，它的 col 仍然是 {col}。");
    line_last_return(call: &str) => ("{call} returns, and no call is left."), ("{call}返回，调用栈空了。");
    line_undo(call: &str, queen: &str) => ("{call} undoes its choice: it lifts {queen}."), ("{call}撤销它的选择：拿走{queen}。");

    line_enter_test(call: &str, test: &str) => ("{call} calls {test}."), ("{call}调用{test}。");
    line_enter_test_why => "It compares the square with each queen on the board.", "它把这一格与棋盘上的每个皇后逐一比较。";
    line_compare(queen: &str) => ("The loop takes {queen}."), ("循环取出{queen}。");
    line_compare_values(row: usize, col: usize) => ("So r = {row} and c = {col}."), ("即 r = {row}，c = {col}。");
    line_same_column(col: usize) => ("c and col are both {col}: she is in the same column."), ("c 和 col 都是 {col}：两者在同一列。");
    line_other_column(c: usize, col: usize) => ("c is {c} and col is {col}: she is in another column."), ("c 是 {c}，col 是 {col}：两者不在同一列。");
    line_same_diagonal => "The test is true: she is on a diagonal of this square.", "条件成立：两者在同一条对角线上。";
    line_other_diagonal => "The test is false, so the loop goes on.", "条件不成立，循环继续。";
    line_hit(test: &str) => ("{test} returns true."), ("{test}返回真。");
    line_hit_why => "One attacker is enough, so no other queen is looked at.", "找到一个攻击者就够了，不必再看其余的皇后。";
    line_no_hit(test: &str) => ("No queen is left to compare, so {test} returns false."), ("没有别的皇后要比较了，{test}返回假。");

    line_sum(row: usize, col: usize) => ("s = {row} + {col} = {}.", row + col), ("s = {row} + {col} = {}。", row + col);
    line_sum_why => "Every square of the lit diagonal has this sum.", "高亮的这条对角线上，每一格的 row + col 都相同。";
    line_difference(row: usize, col: usize, n: Size, d: usize) => ("d = {row} - {col} + {n} - 1 = {d}."), ("d = {row} - {col} + {n} - 1 = {d}。");
    line_difference_why =>
        "The lit squares share row - col. N - 1 keeps it from going below 0.", "高亮各格的 row - col 相同；加上 N - 1，下标就不会是负数。";
    flag_is_clear(flag: &str, line: &str) => ("{flag} is not set: no queen has taken this {line}."), ("{flag} 没有标记：这条{line}上还没有皇后。");
    flag_is_set(square: &str, flag: &str) => ("{} is a conflict: {flag} is set.", capital(square)), ("{square}有冲突：{flag} 已被标记。");
    flag_set_by(queen: &str) => ("{} has set it.", capital(queen)), ("它是{queen}标记的。");
    flag_left_by(queen: &str) => ("{} set it, and has been lifted since.", capital(queen)), ("它是{queen}留下的，而那个皇后早已拿走了。");
    three_flags(column: &str, sum: &str, difference: &str) => ("{column}, {sum} and {difference}"), ("{column}、{sum} 和 {difference}");
    flags_are_set(flags: &str) => ("She sets three flags: {flags}."), ("设置三个标记：{flags}。");
    flags_are_cleared(flags: &str) => ("Her flags are cleared: {flags}."), ("清除它的标记：{flags}。");
    flags_stay_set => "She is lifted, but her flags stay set, and go on blocking.", "皇后拿走了，它的标记却还在，继续挡住这些格子。";
    lifted_queens_still_block =>
        "Lifted queens are still drawn, because their flags still block.", "已拿走的皇后仍然画出，因为它们的标记还在挡路。";
    over_without_undo(found: Num) =>
        ("The search is over. With no flag ever cleared, it found {}.", plural(found, "solution")),
        ("搜索结束：标记从未被清除，结果找到 {found} 个解。");
    flags_need_the_plain_search =>
        "The version with flags goes with the plain strategy and a right test.", "标记数组的版本只能与朴素回溯、正确的冲突检测同用。";
    now_flags => "Flags: three arrays on the board's edges take the place of attacked().", "标记数组：棋盘边上的三个数组代替了 attacked()。";
    now_no_undo => "Mistake no-undo: the flags are set, and never cleared.", "错误 no-undo：设置了标记，却从不清除。";
    no_questions_without_undo => "Predict mode has no questions about the missing undo.", "漏掉撤销的搜索不支持预测模式。";
    label_no_undo => "no-undo", "漏掉撤销";

    all_boards(count: &str) => ("All {count} boards with one queen in each row"), ("每行一个皇后的全部 {count} 种布局");
    all_pinned_boards(count: &str) => ("All {count} ways to fill the rows with no pin"), ("其余各行的全部 {count} 种布局");
    cell_is_one_board => "A cell is one board.", "一格是一种布局。";
    cell_is_boards(count: &str) => ("A cell is {count} boards."), ("一格是 {count} 种布局。");
    boards(count: &str) => ("{count} {}", if count == "1" { "board" } else { "boards" }), ("{count} 种布局");
    rules_out(boards: &str) => ("This one test rules out {boards}."), ("这一次检测就排除了 {boards}。");
    rules_out_beginning(boards: &str, beginning: &str) =>
        ("This one test rules out {boards}: all that begin {beginning}."), ("这一次检测就排除了以 {beginning} 开头的 {boards}。");
    total_ruled_out => "ruled out", "已排除";
    total_found => "found", "已找到";
    total_to_go => "to go", "待搜索";
    marking_solutions => "Solutions are not marked yet.", "解尚未标出。";
}
