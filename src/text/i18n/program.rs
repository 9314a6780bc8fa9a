//! What `debug` and `check --run` say about a student's program.

use crate::engine::board::Size;
use crate::text::numbers::{Num, plural};

phrases! {
    about_debug => "Run your own program, and stop at its first wrong move", "运行你自己的程序，停在它走错的第一步";
    help_confinement => "On Linux with Landlock the program runs in a sandbox, with a copy of its own files and no network.\nOn other systems it can do everything that you can.",
        "在支持 Landlock 的 Linux 上，程序受到隔离：只能使用自己文件的副本，不能联网。\n在其他系统上，程序以你的全部权限运行。";
    help_unconfined => "Run without the sandbox, with full access to your files and the network", "不隔离：程序拥有你的全部权限，可以访问文件和网络";
    cannot_confine => "this system has no sandbox (that needs Linux with Landlock), so the programs would have full access to your files",
        "本系统无法隔离程序（需要支持 Landlock 的 Linux），它们会以你的全部权限运行";
    confine_question => "This system has no sandbox, so the programs would have full access to your files.\nRun them anyway? [y/N] ",
        "本系统无法隔离程序，它们会以你的全部权限运行。\n仍要运行吗？[y/N] ";
    confine_refusal(why: &str) =>
        ("{why}; add --unconfined to run them anyway"), ("{why}；如果仍要运行，请加上 --unconfined");
    help_program => "A program in Python, C, C++, Java or JavaScript", "用 Python、C、C++、Java 或 JavaScript 写的程序";
    help_program_input => "The program's standard input [default: N, if it reads any]", "程序的标准输入［默认：需要输入时给出 N］";
    help_program_time_limit => "Stop the program after it has run for this many seconds [default: 10]", "程序自身用时超过这么多秒即终止［默认：10］";
    help_program_args => "The program's arguments", "传给程序的参数";
    help_check_run => "Run and mark programs: give files, a folder, or a zip downloaded from Moodle, Canvas, Blackboard or Brightspace",
        "运行并批改程序：可以是文件、文件夹，或从 Moodle、Canvas、Blackboard、Brightspace 下载的全班 zip";
    help_check_mend => "With --run, look for one small edit that fixes each failing program",
        "与 --run 同用时，为每个未通过的程序寻找能修好它的一处小改动";
    help_check_args => "With --run, the programs' arguments", "与 --run 同用时，传给程序的参数";
    program_needs_run => "--input, --time-limit, --unconfined, --mend and --report are for programs: add --run to run the files",
        "--input、--time-limit、--unconfined、--mend 和 --report 用于运行程序：要运行这些文件，请加上 --run";
    seconds_range(most: f64) => ("give a number of seconds above 0, up to {most}"), ("请给出大于 0 且不超过 {most} 的秒数");
    program_unknown_language(name: &str) =>
        ("cannot tell the language of {name}: its name should end in .py, .c, .cpp, .java, .js or .ipynb"),
        ("无法判断 {name} 的语言：文件名应以 .py、.c、.cpp、.java、.js 或 .ipynb 结尾");
    program_no_notebook(name: &str) =>
        ("{name} is not a notebook that Jupyter saved, or is damaged"), ("{name} 不是 Jupyter 保存的笔记本，或者已损坏");
    program_notebook_language(name: &str, language: &str) =>
        ("{name} is a notebook in {language}, and only Python notebooks can be run; run it yourself, and give its output to 'queens check'"),
        ("{name} 是 {language} 笔记本，而这里只运行 Python 笔记本；请自行运行，再把输出交给“queens check”");
    program_cannot_run(name: &str, why: &str) => ("cannot run {name}: {why}"), ("无法运行 {name}：{why}");
    program_none_given => "--run needs the files of the programs to run", "--run 需要给出要运行的程序文件";
    program_output => "its output", "它的输出";
    program_sentence_gap => " ", "";
    program_list_comma => ", ", "、";
    program_full_stop(phrase: &str) => ("{phrase}."), ("{phrase}。");
    code_line(line: u32) => ("line {line}"), ("代码第 {line} 行");
    code_line_of(line: u32, file: &str) => ("line {line} of {file}"), ("{file} 的第 {line} 行");
    the_search => "The search", "搜索";

    program_accepted(who: &str, square: &str, by: &str, along: &str) =>
        ("{who} accepted {square}, but it shares {along} with the queen in {by}."),
        ("{who}接受了{square}，但它与{by}的皇后在{along}上。");
    program_rejected(who: &str, square: &str) =>
        ("{who} rejected {square}, but no queen attacks it."),
        ("{who}拒绝了{square}，但没有皇后攻击这一格。");
    program_skipped(who: &str, square: &str) =>
        ("{who} gave up without trying {square}, which is safe."),
        ("{who}还没有尝试{square}就结束了，而这一格是安全的。");
    program_repeated(who: &str, square: &str) =>
        ("{who} tried {square} again in the same call."), ("{who}在同一次调用中又尝试了{square}。");
    program_past(who: &str, square: &str, size: Size) =>
        ("{who} tried {square}, which is off the {size}×{size} board."),
        ("{who}尝试了{square}，这一格在 {size}×{size} 的棋盘之外。");
    program_on_empty_board => "The board was empty then.", "当时棋盘是空的。";
    program_with_queens(by_columns: bool, choices: &str) =>
        ("The queens so far stood in {}{} {choices}.", if by_columns { "row" } else { "column" },
            if choices.contains(',') { "s" } else { "" }),
        ("当时已放的皇后依次在第 {choices} {}。", if by_columns { "行" } else { "列" });

    look_at_the_test => "Look at the safety test that this line relies on, and at how a queen is stored for it.",
        "请检查这一行所依赖的冲突检测，以及皇后是怎样记录下来的。";
    program_likely(cause: &str) => ("Likely cause: {cause}."), ("可能的原因：{cause}。");
    cause_not_undone(queen: &str) =>
        ("the queen lifted from {queen} still blocks squares, because her move is not fully undone after the call"),
        ("已撤销的{queen}的皇后仍在起作用，递归返回后没有把它完全撤销");
    cause_rejects_all => "the safety test rejects every square; it may be inverted, never return true, or compare a queen with herself",
        "冲突检测拒绝了每一格，可能是条件写反了、从不返回真，或者拿皇后和它自己作了比较";
    cause_leaves_loop(line: u32) =>
        ("line {line} leaves the loop before the other squares have been tried"),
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
    cause_not_set_back(variable: &str) =>
        ("`{variable}` is not reset when the search moves on to the next queen"), ("搜索转到下一个皇后时，`{variable}` 没有复位");
    cause_continue(line: u32, variable: &str) =>
        ("the continue on line {line} starts the loop again before {variable} has changed"),
        ("代码第 {line} 行的 continue 在 {variable} 改变之前就回到了循环开头");
    cause_no_return => "the base case does not return, so the function goes on into its loop",
        "递归出口处没有 return，函数继续执行了下面的循环";
    cause_base_case_late(size: Size) =>
        ("no base case stops the recursion when all {size} queens are placed"), ("{size} 个皇后都放好后，没有递归出口让递归停下");
    cause_no_test => "the search places a queen without testing the square", "搜索在继续之前没有对格子做任何冲突检测";
    cause_same_depth(line: u32, depth: &str) =>
        ("line {line} passes `{depth}` unchanged, so the next call works on the same row again"),
        ("代码第 {line} 行把同一个 `{depth}` 传了下去，下一层调用仍在处理同一行");
    cause_depth_changed(line: u32, depth: &str) =>
        ("line {line} changes `{depth}`, and the rest of the loop uses the changed value"),
        ("代码第 {line} 行改变了 `{depth}`，循环的后几轮用的都是改变后的值");
    missed_all => "the safety test never rejects a square", "冲突检测从不拒绝任何一格";
    missed_straight(line: &str) => ("the safety test never sees a queen in the same {line}"), ("冲突检测从不检查同一{line}");
    missed_diagonal => "the safety test never sees a queen on the diagonal that runs down to the right",
        "冲突检测从不检查主对角线（左上到右下）";
    missed_anti_diagonal => "the safety test never sees a queen on the diagonal that runs down to the left",
        "冲突检测从不检查副对角线（右上到左下）";
    missed_diagonals => "the safety test never sees a queen on either diagonal", "冲突检测从不检查两条对角线";
    missed_all_but_first => "the safety test looks at the first queen only; it may return too early from inside its loop",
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
    program_crashed_with(error: &str) => ("The program crashed, with {error}."), ("程序崩溃了，错误是 {error}。");
    program_timed_out(seconds: f64) =>
        ("The program was still running after {seconds} s, and was stopped."), ("程序运行 {seconds} 秒后仍未结束，已被终止。");
    program_too_much_output(mib: u64) =>
        ("The program printed more than {mib} MiB, and was stopped."), ("程序的输出超过 {mib} MiB，已被终止。");
    program_too_much_memory(mib: u64) =>
        ("The program took more than {mib} MiB of memory, and was stopped."), ("程序占用的内存超过 {mib} MiB，已被终止。");
    program_too_much_written(mib: u64) =>
        ("The program wrote more than {mib} MiB of files, and was stopped."), ("程序写入的文件超过 {mib} MiB，已被终止。");
    program_too_many_processes(most: usize) =>
        ("The program started more than {most} processes, and was stopped."), ("程序启动的进程超过 {most} 个，已被终止。");
    program_last_line(line: &str) => ("Its search had reached {line}."), ("搜索最后执行到{line}。");
    program_given(size: Size) => ("It reads input, and was given {size}."), ("程序需要读入，给它的是 {size}。");
    program_also_right(size: Size) => ("It is also right for N = {size}."), ("它在 N = {size} 时也正确。");
    program_second_size(first: Size, second: Size) =>
        ("Its answer is right for N = {first}, but not for N = {second}."), ("它在 N = {first} 时答案正确，在 N = {second} 时却不对。");
    program_other_files(files: &str) => ("The program includes {files}."), ("程序还包括 {files}。");

    program_unfollowed(why: &str) => ("Its search cannot be followed: {why}."), ("无法跟踪它的搜索：{why}。");
    unfollowed_no_recursion => "no function calls itself, and no loop moves up and down the rows", "既没有递归函数，也没有在各行之间前进、后退的循环";
    unfollowed_not_one_loop => "the function does not call itself inside a loop over the squares",
        "递归调用不在逐格尝试的循环里";
    unfollowed_bit_masks => "its loop goes through a bit mask, not through the columns", "它的循环遍历的是位掩码，而不是列";
    unfollowed_permutations => "its loop starts in a different place in each call, probably to swap elements of a permutation",
        "它的循环每次调用的起点都不同，像是在用交换生成排列";
    unfollowed_not_columns => "its loop's variable is not a column", "它的循环变量不是列号";
    unfollowed_tests_later => "it fills the whole board first and tests it afterwards", "它先摆满整个棋盘，再检测冲突";
    unfollowed_preplaced => "a queen seems to be placed before the first call", "第一次调用之前似乎已经放了皇后";
    unfollowed_never_called => "nothing calls the search, or it returns before it tries a square",
        "搜索函数没有被调用，或者还没尝试任何一格就返回了";
    unfollowed_disturbed => "it gives a different answer while it is recorded, perhaps because it uses memory outside its arrays",
        "记录它的搜索时，它给出了不同的答案，可能是访问了数组之外的内存";
    unfollowed_unclear => "it is not clear which row each call is for", "无法确定它的各层调用与各行的对应关系";
}
