//! What a program's output comes to, what is remarked on, and why a mark cannot be given.

use crate::engine::board::Size;
use crate::text::numbers::{Num, plural};

phrases! {
    answer_boards(boards: Num, size: Size) =>
        ("It prints {} for N = {size}.", plural(boards, "right solution")), ("它输出了 N = {size} 的 {boards} 个正确的解。");
    answer_classes(classes: Num, size: Size) =>
        ("It prints one solution of each of the {classes} classes for N = {size}."),
        ("N = {size} 的解共有 {classes} 类，它每类输出了一个。");
    answer_total(total: Num, size: Size) =>
        ("It prints the right total for N = {size}, which is {total}."), ("它输出的解的总数 {total} 对 N = {size} 是正确的。");
    answer_rightly_none(size: Size) =>
        ("It gives no solution for N = {size}, and there is none."), ("N = {size} 无解，它也没有给出解。");
    answer_lucky => "What it prints is right, but only by luck.", "它的输出虽然正确，但只是碰巧。";
    answer_no_right_board => "It prints no right board.", "它没有输出任何正确的棋盘。";
    answer_invalid_board => "The board that it prints is invalid.", "它输出的棋盘不正确。";
    answer_invalid_boards(invalid: Num, boards: Num) =>
        ("It prints {boards} boards, {invalid} of them invalid."), ("它输出了 {boards} 个棋盘，其中 {invalid} 个不正确。");
    answer_not_copied => "Its boards are all the same or all empty. It probably stores its working list instead of a copy.",
        "它输出的棋盘全都相同或全是空的：很可能只保存了工作数组的引用，而没有复制一份。";
    answer_repeats(boards: Num, different: Num) =>
        ("It repeats solutions: it prints {boards} boards, {different} of them different."),
        ("它输出了重复的解：{boards} 个棋盘中只有 {different} 个不同。");
    answer_false_total(printed: Num, right: Num) =>
        ("Its total is wrong: it prints a total of {printed}, but the number of solutions is {right}."),
        ("它的总数是错的：输出的是 {printed}，而解的个数应为 {right}。");
    answer_total_of_no_size(printed: Num) =>
        ("Its total is wrong: no board size has {printed} solutions."), ("它的总数是错的：没有哪种大小的棋盘恰有 {printed} 个解。");
    answer_impossible_total => "Its total is wrong: it is negative, or not a whole number.", "它的总数是错的：是负数，或者不是整数。";
    answer_stray_total(printed: Num) =>
        ("It also prints the number {printed}, which is not the number of solutions."), ("它还输出了数字 {printed}，这不是解的个数。");
    answer_lacks_one_board => "It prints no solution as a board, but --one asks for one.", "它没有输出任何一个解的棋盘，而 --one 要求至少一个。";
    answer_counts_one_board(size: Size) =>
        ("It prints one solution for N = {size}, and gives 1 as the total."), ("它输出了 N = {size} 的一个解，并给出总数 1。");
    answer_perhaps_shown_again(boards: Num, different: Num) =>
        ("It prints {boards} right boards, {different} of them different. The rest may be found twice, or just displayed twice."),
        ("它输出了 {boards} 个正确的棋盘，其中 {different} 个不同。其余的可能是重复的解，也可能只是再显示了一遍。");
    answer_empty_board => "The only board that can be read in its output is empty.", "它的输出中能读出的只有空棋盘。";
    answer_empty(size: Size) =>
        ("It gives no solution, but N = {size} has some."), ("它的答案里没有任何解，但 N = {size} 是有解的。");
    answer_other_size(solved: Size, size: Size) =>
        ("It solves N = {solved}, but --size asks for {size}."), ("它求解的是 N = {solved}，而 --size 要求的是 {size}。");
    answer_lacks_boards(printed: Num, all: Num) =>
        ("It prints {printed} of the {all} solutions as boards, but --complete asks for all."),
        ("{all} 个解中它只输出了 {printed} 个棋盘，而 --complete 要求全部输出。");
    answer_lacks_total => "It does not give the number of solutions, which --total asks for.", "它没有给出 --total 要求的解的总数。";
    answer_some(printed: Num, size: Size) =>
        ("It prints {printed} of the solutions for N = {size}, but not all of them, and not the right total."),
        ("它输出了 N = {size} 的 {printed} 个解，既不是全部，也没有给出正确的总数。");
    answer_silent => "It prints nothing.", "它没有任何输出。";
    answer_unreadable => "Its boards or its total cannot be read from what it prints.", "从它的输出中读不出棋盘或总数。";
    answer_perhaps_working(solutions: Num) =>
        ("It prints {} among other output, which may be intermediate steps or wrong answers.", plural(solutions, "right solution")),
        ("它输出了 {solutions} 个正确的解，还夹杂着别的内容，可能是中间过程，也可能是错误的答案。");
    answer_vague_total(total: Num) =>
        ("It prints the number {total}, but does not say that this is the number of solutions."),
        ("它输出了数字 {total}，但没有说明这是不是解的个数。");
    answer_unknown_size(total: Num) =>
        ("It gives a total of {total}, but nothing shows which N it solves."), ("它给出的总数是 {total}，但看不出它求解的 N 是多少。");
    answer_uncounted(size: Size) =>
        ("N = {size} takes too long to count here: compare its total with 'queens count {size}'."),
        ("N = {size} 计数太慢：请把它的总数与“queens count {size}”的结果对照。");

    lost_all(found: Num) =>
        ("The search finds {}, but the answer has none: they are lost before they are printed.", plural(found, "solution")),
        ("搜索找到了 {found} 个解，答案里却一个也没有：它们在输出之前丢失了。");
    lost_boards(found: Num) =>
        ("The search finds {} with no wrong move, so the bug is where the answer is stored or printed.", plural(found, "solution")),
        ("搜索没有走错，找到了 {found} 个解，所以答案是在保存或输出时出错的。");
    lost_count(found: Num) =>
        ("The search finds {} with no wrong move, so the bug is where the count is initialised, increased or returned.", plural(found, "solution")),
        ("搜索没有走错，找到了 {found} 个解，所以计数是在初始化、累加或返回时出错的。");

    settle_some => "Add --one if the task was one solution, or --complete if it was all of them.",
        "如果题目只要求一个解，加上 --one 即可判定；如果要求全部的解，加上 --complete 即可判定。";
    settle_silent => "If it should print its answer, add --complete or --total.", "如果题目要求输出答案，加上 --complete 或 --total 即可判定。";
    settle_silent_with_size => "If it should print its answer, add --size, and --complete or --total.",
        "如果题目要求输出答案，加上 --size 以及 --complete 或 --total 即可判定。";
    settle_by_eye => "Read its output to decide.", "看一眼它的输出即可判定。";
    settle_with_size(size: Size) => ("If N is {size}, it is right. Add --size to say which N was asked for."), ("如果 N 是 {size}，它就是对的；加上 --size 即可判定。");
    settle_with_any_size => "Add --size to say which N was asked for.", "加上 --size 即可判定。";

    doubt_not_seen_working =>
        "Its search was not seen finding this answer, and its N cannot be changed for a second test. Read its source to decide.",
        "没有看到它的搜索找到这个答案，程序里也没有可以修改的 N 来再测一次。看一眼源代码即可判定。";
    doubt_answer_in_source => "Its answers are written in its source, so it may not compute them. Read its source to decide.",
        "答案就写在源代码里，它可能并没有真正求解。看一眼源代码即可判定。";
    doubt_not_right_at(size: Size) =>
        ("Its answer is right, but one run is too little evidence, and a second run with N = {size} did not give a right answer. Read its source to decide."),
        ("它的答案正确，但一次运行不足为证，而换成 N = {size} 再运行时没有得到正确答案。看一眼源代码即可判定。");
    doubt_ignores_given(given: Size) =>
        ("It reads a value, but when given {given} it solved another size. If it should read N, it is wrong; if not, give its input with --input."),
        ("它读入了一个值，但读入 {given} 时求解的却是别的大小。如果题目要求读入 N，它就是错的；否则加上 --input 即可判定。");
    doubt_no_return => "It uses the value of a function that may end without a `return`, so its answer depends on the compiler. Add the `return`, and try again.",
        "它用到了某个函数的返回值，而该函数可能没有执行 `return` 就结束，所以答案取决于编译器。补上 `return` 即可判定。";
    doubt_passes_over_squares =>
        "Its search skips safe squares, by mistake or on purpose, and its answer is not wrong. Read its source to decide.",
        "它的搜索跳过了一些安全的格子，可能是失误，也可能是有意的，而答案并没有错。看一眼源代码即可判定。";
    doubt_several_searches =>
        "It has several searches, and the one with the wrong move may have another purpose. Read its source to decide.",
        "它有多个搜索，走法异常的那个可能另有用途。看一眼源代码即可判定。";
    doubt_our_input => "It was given N, but it may need other input. Use --input to give it everything that it reads.",
        "除了给它的 N，它可能还需要别的输入。请用 --input 给出它需要的全部输入。";
    doubt_slow(size: Size) =>
        ("It is right for N = {size}, so it may only be slow. Try a longer --time-limit."),
        ("它在 N = {size} 时是正确的，所以可能只是太慢。加大 --time-limit 即可判定。");
    doubt_sleeps => "It sleeps, so it may only need more time. Try a longer --time-limit.",
        "它会休眠等待，所以可能只是需要更多时间。加大 --time-limit 即可判定。";
    doubt_notebook => "It is a notebook, and may only fail because its cells were run in order as one program. Run it in Jupyter to decide.",
        "它是一个笔记本，出错的原因可能是把各单元格按顺序当作一个程序来运行。在 Jupyter 中运行即可判定。";
    doubt_other_files => "It may be part of a program of several files. Put those files, and no others, in one folder, and mark that folder.",
        "它可能属于一个由多个文件组成的程序。请把这些文件单独放进一个文件夹，再批改该文件夹。";
    doubt_toolchain => "Even a one-line program in this language does not run here. Repair or reinstall the compiler, or try --unconfined.",
        "在本机上，用这种语言写的只有一行的程序也无法运行。请修复或重装编译器，或者试试 --unconfined。";

    obstacle_no_space => "The temporary folder is full, so the program could not be run. Free some space, and try again.",
        "临时文件夹已满，无法运行程序。请腾出空间后重试。";
    obstacle_missing(name: &str) =>
        ("It needs {name}, which this machine does not have. Install that, or put it beside the program, and try again."),
        ("它需要 {name}，但本机没有。请安装它，或把它放在程序旁边，然后重试。");
    obstacle_missing_file => "It opens a file that is missing. Put that file beside the program, and try again.",
        "它要打开的文件不在程序旁边。请把文件放好后重试。";
    obstacle_python2 => "It is written in Python 2, and only Python 3 is run. Run it yourself, and give its output to 'queens check'.",
        "它是用 Python 2 写的，而这里只运行 Python 3。请自行运行，再把输出交给“queens check”。";
    obstacle_old_compiler => "It needs a newer Java than this machine has. Install JDK 25 or later, and try again.",
        "它需要更新的 Java 版本。请安装 JDK 25 或更高版本后重试。";
    obstacle_no_screen => "It needs a window or a browser. Run it yourself to see its answer.", "它需要窗口或浏览器。请自行运行，查看它的答案。";
    obstacle_held_back => "It needs something that the sandbox does not allow. Read its source, and if it is harmless try --unconfined.",
        "它需要隔离环境不允许使用的东西。请先阅读代码，确认无害后再试 --unconfined。";
    obstacle_more_input => "It reads more than it was given. Use --input to give it everything that it reads.",
        "它需要读入更多内容。请用 --input 给出它需要的全部输入。";

    program_remark(text: &str) => ("Remark: {text}"), ("附注：{text}");
    remark_reads => "reads", "读取";
    remark_writes => "writes", "写入";
    remark_an_array => "an array", "某个数组";
    remark_past_end(line: &str, verb: &str, array: &str) =>
        ("{line} {verb} past the end of {array}"), ("{line}{verb} {array} 时越过了末尾");
    remark_before_start(line: &str, verb: &str, array: &str) =>
        ("{line} {verb} before the start of {array}"), ("{line}{verb} {array} 时下标小于 0");
    remark_no_return_after_loop(function: &str, line: &str) =>
        ("`{function}` returns nothing after its loop, at {line}"), ("`{function}` 在循环之后（{line}）没有返回值");
    remark_no_return(function: &str, line: &str) =>
        ("`{function}` can reach its end, at {line}, without returning a value"), ("`{function}` 可能执行到末尾（{line}）而没有返回值");
    remark_warning(line: &str, text: &str) => ("the compiler warns about {line}: {text}"), ("编译器对{line}给出警告：{text}");
}
