//! What `debug` and `check --run` say about a student's program.

use super::{Num, plural};
use crate::engine::board::Size;

phrases! {
    about_debug => "Run your own program, and stop at its first wrong move", "运行你自己的程序，停在它走错的第一步";
    help_no_sandbox => "The program runs with all your rights: this is no sandbox. Run only code that you would run yourself.",
        "程序以你的全部权限运行，这里没有沙箱。请只运行你本来就敢运行的代码。";
    help_program => "A program in Python, C, C++, Java or JavaScript", "用 Python、C、C++、Java 或 JavaScript 写的程序";
    help_program_size => "What N is; passed to a program that is only a function [default: from the run, or 8]",
        "N 的值；程序只有一个函数时会传给它［默认：由运行过程推断，或为 8］";
    help_program_input => "The program's standard input [default: empty]", "程序的标准输入［默认：空］";
    help_program_time_limit => "Stop the program after so many seconds [default: 10]", "程序运行超过这么多秒即终止［默认：10］";
    help_program_args => "The program's arguments", "传给程序的参数";
    help_check_run => "The files are programs: run them, with all your rights and no sandbox, and find each one's first wrong move",
        "把文件当作程序运行（以你的全部权限，没有沙箱），并找出各自走错的第一步";
    help_check_args => "With --run, the programs' arguments", "与 --run 同用时，传给程序的参数";
    program_needs_run => "--input and --time-limit are for programs: add --run to run the files",
        "--input 和 --time-limit 用于运行程序：要运行这些文件，请加上 --run";
    seconds_range(most: f64) => ("give a number of seconds above 0, up to {most}"), ("请给出大于 0 且不超过 {most} 的秒数");
    program_unknown_language(name: &str) =>
        ("cannot tell the language of {name}: its name should end in .py, .c, .cpp, .java or .js"),
        ("无法判断 {name} 的语言：文件名应以 .py、.c、.cpp、.java 或 .js 结尾");
    program_cannot_run(name: &str, why: &str) => ("cannot run {name}: {why}"), ("无法运行 {name}：{why}");
    program_none_given => "--run needs the files of the programs to run", "--run 需要给出要运行的程序文件";
    program_output => "its output", "它的输出";
    program_sentence_gap => " ", "";
    program_list_comma => ", ", "、";

    program_accepted(line: u32, square: &str, by: &str, along: &str) =>
        ("Line {line} accepted {square}, but it shares {along} with the queen in {by}."),
        ("代码第 {line} 行接受了{square}，但它与{by}的皇后在{along}上。");
    program_rejected(line: u32, square: &str) =>
        ("Line {line} turned down {square}, but no queen attacks it."),
        ("代码第 {line} 行拒绝了{square}，但没有皇后攻击这一格。");
    program_skipped(line: u32, square: &str) =>
        ("Line {line} gave up without trying {square}, which is safe."),
        ("代码第 {line} 行还没有尝试{square}就结束了，而这一格是安全的。");
    program_repeated(line: u32, square: &str) =>
        ("Line {line} tried {square} again in the same call."), ("代码第 {line} 行在同一次调用中又尝试了{square}。");
    program_past(line: u32, square: &str, size: Size) =>
        ("Line {line} tried {square}, which is off the {size}×{size} board."),
        ("代码第 {line} 行尝试了{square}，这一格在 {size}×{size} 的棋盘之外。");
    program_on_empty_board => "The board was empty then.", "当时棋盘是空的。";
    program_with_queens(by_columns: bool, choices: &str) =>
        ("The queens so far stood in {}{} {choices}.", if by_columns { "row" } else { "column" },
            if choices.contains(',') { "s" } else { "" }),
        ("当时已放的皇后依次在第 {choices} {}。", if by_columns { "行" } else { "列" });

    look_at_the_test => "Look at the safety test that this line relies on, and at how a queen is stored for it.",
        "请检查这一行所依赖的冲突检测，以及皇后是怎样记录下来的。";
    program_likely(cause: &str) => ("Likely cause: {cause}."), ("可能的原因：{cause}。");
    cause_not_undone(queen: &str) =>
        ("the queen lifted from {queen} would have attacked it, so placing her is not fully undone after the call"),
        ("已撤销的{queen}的皇后恰好能攻击这一格，递归返回后没有把她完全撤销");
    cause_rejects_all => "the safety test refuses every square, as when it is inverted or compares a queen with herself",
        "冲突检测拒绝了每一格，条件可能写反了，或者拿皇后和她自己作了比较";
    cause_leaves_loop(line: u32) =>
        ("line {line} leaves the loop before the other squares have had their turn"),
        ("代码第 {line} 行在其余格子还没试过时就跳出了循环");
    cause_base_case_early(queens: usize, size: Size) =>
        ("the function returns before its loop, with only {queens} of {size} queens placed"),
        ("{size} 个皇后只放了 {queens} 个，函数就在循环之前返回了");
    cause_loop_too_short(line: u32, choice: &str) =>
        ("the bounds of the loop on line {line} leave out {choice}"), ("代码第 {line} 行的循环范围漏掉了{choice}");
    cause_loop_too_long(variable: &str, last: usize) =>
        ("the loop's bound is too high, as {variable} should stop at {last}"), ("循环的上界太大，{variable} 最大只能到 {last}");
    cause_shared_variable(variable: &str, function: &str) =>
        ("{variable} is not local to {function}, so the deeper calls change it"),
        ("{variable} 不是 {function} 的局部变量，被更深层的调用改掉了");
    cause_continue(line: u32, variable: &str) =>
        ("the continue on line {line} starts the loop again before {variable} has moved on"),
        ("代码第 {line} 行的 continue 在 {variable} 改变之前就回到了循环开头");
    cause_no_return => "the base case does not return, so the function goes on into its loop",
        "递归出口处没有 return，函数继续执行了下面的循环";
    cause_base_case_late(size: Size) =>
        ("no base case stops the recursion when all {size} queens are placed"), ("{size} 个皇后都放好后，没有递归出口让递归停下");
    missed_all => "the safety test never turns a square down", "冲突检测从不拒绝任何一格";
    missed_straight(line: &str) => ("the safety test never sees a queen in the same {line}"), ("冲突检测从不检查同一{line}");
    missed_diagonal => "the safety test never sees a queen on the diagonal that runs down to the right",
        "冲突检测从不检查主对角线（左上到右下）";
    missed_anti_diagonal => "the safety test never sees a queen on the diagonal that runs down to the left",
        "冲突检测从不检查副对角线（右上到左下）";
    missed_diagonals => "the safety test never sees a queen on either diagonal", "冲突检测从不检查两条对角线";
    missed_all_but_first => "the safety test looks at the first queen only, as when it returns from inside its loop",
        "冲突检测只检查了第一个皇后，可能在循环里过早返回了";
    missed_all_but_last => "the safety test looks only at the queen placed last", "冲突检测只检查了上一个皇后";
    missed_far_diagonals => "the safety test looks only one square along the diagonals", "冲突检测沿对角线只检查了相邻的一格";
    missed_first => "the safety test leaves out the first queen", "冲突检测漏掉了第一个皇后";
    missed_last => "the safety test leaves out the queen placed last", "冲突检测漏掉了上一个皇后";

    program_right(size: Size, solutions: Num, steps: Num) =>
        ("The search is right: it finds {} for N = {size} in {}.", plural(solutions, "solution"), plural(steps, "step")),
        ("搜索正确：N = {size}，用 {steps} 步找到 {solutions} 个解。");
    program_right_so_far(size: Size, steps: Num) =>
        ("The search for N = {size} is right as far as the recording goes, which is {steps} steps."),
        ("N = {size} 的搜索在记录下来的 {steps} 步内都正确。");
    program_no_wrong_move(steps: Num) =>
        ("Its search made no wrong move in {}.", plural(steps, "step")), ("它的搜索共 {steps} 步，没有走错。");
    program_compile_error => "The program does not compile.", "程序无法通过编译。";
    program_no_compiler(command: &str, package: &str) =>
        ("There is no {command} on the PATH: install {package} to run this program."),
        ("PATH 中找不到 {command}：请先安装 {package} 再运行这个程序。");
    program_crashed => "The program crashed.", "程序崩溃了。";
    program_timed_out(seconds: f64) =>
        ("The program was still running after {seconds} s, and was stopped."), ("程序运行 {seconds} 秒后仍未结束，已被终止。");
    program_too_much_output(mib: u64) =>
        ("The program printed more than {mib} MiB, and was stopped."), ("程序的输出超过 {mib} MiB，已被终止。");
    program_last_line(line: u32) => ("Its search had got to line {line}."), ("搜索最后执行到代码第 {line} 行。");

    program_unfollowed(why: &str) => ("Its search cannot be followed: {why}."), ("无法跟踪它的搜索：{why}。");
    unfollowed_no_recursion => "no function calls itself", "没有递归调用自身的函数";
    unfollowed_not_one_loop => "the function does not call itself inside a single loop over the squares",
        "递归调用不在逐格尝试的单层循环里";
    unfollowed_bit_masks => "its loop goes through a bit mask, not through the columns", "它的循环遍历的是位掩码，而不是列";
    unfollowed_permutations => "its loop starts in a different place in each call, as when it swaps a permutation",
        "它的循环每次调用的起点都不同，像是在用交换生成排列";
    unfollowed_not_columns => "its loop's variable is not a column", "它的循环变量不是列号";
    unfollowed_tests_later => "it fills the whole board first and tests it afterwards", "它先摆满整个棋盘，再检测冲突";
    unfollowed_preplaced => "a queen seems to be placed before the first call", "第一次调用之前似乎已经放了皇后";
    unfollowed_never_called => "the recursive function never tried a square; if it needs input, give that with --input",
        "递归函数没有尝试过任何一格；如果程序需要输入，请用 --input 给出";
    unfollowed_unclear => "its calls cannot be matched to rows for certain", "无法确定它的各层调用与各行的对应关系";

    answer_boards(boards: Num, size: Size) =>
        ("It prints {} for N = {size}.", plural(boards, "right solution")), ("它输出了 N = {size} 的 {boards} 个正确的解。");
    answer_total(total: Num, size: Size) =>
        ("It prints the right total for N = {size}, which is {total}."), ("它输出的解的总数 {total} 对 N = {size} 是正确的。");
    answer_found => "It prints no board that can be read.", "它没有输出可以识别的棋盘。";
    answer_wrong_boards => "What it prints does not pass.", "它的输出没有通过检查。";
    answer_wrong_total(printed: Num, right: Num) =>
        ("It prints a total of {printed}, but the number of solutions is {right}."),
        ("它输出的总数是 {printed}，但解的个数应为 {right}。");
    answer_wrong_size(size: Size) =>
        ("It searches a board of {size}×{size}, which is not the size that --size gives."),
        ("它搜索的是 {size}×{size} 的棋盘，与 --size 给出的大小不符。");
    answer_nothing => "It prints neither a board nor the right total.", "它既没有输出棋盘，也没有输出正确的总数。";
}
