//! What the Search screen says of a student's program, and of the search tree.

use crate::text::numbers::{Num, plural};

phrases! {
    badge_first_fault => "FIRST FAULT", "首个错误";
    badge_refused => "REJECTED", "误判";
    badge_passes => "RIGHT", "正确";
    badge_passes_with_remark => "PASSES, WITH A REMARK", "通过，但有附注";
    badge_unsure => "UNSURE", "待定";
    badge_remark => "REMARK", "附注";
    badge_mend => "FIX", "修改";
    badge_fails => "NOT RIGHT", "未通过";
    program_places(line: u32, square: &str) =>
        ("Line {line} places a queen in {square}."), ("代码第 {line} 行：在{square}放置皇后，继续搜索。");
    program_safe => "No queen attacks it.", "没有皇后攻击这一格。";
    program_refuses(line: u32, square: &str) => ("Line {line} rejects {square}."), ("代码第 {line} 行：排除{square}。");
    program_rightly(queen: &str, line: &str) =>
        ("That is right: it is on the {line} of {queen}."), ("这是对的：它与{queen}在同一{line}上。");
    program_lifts(queen: &str) => ("The search under {queen} is over."), ("{queen}这一分支已经搜索完毕，于是回溯。");
    program_back_in(call: &str, line: u32) =>
        ("The program is back in {call}, at line {line}."), ("程序返回到{call}，位于代码第 {line} 行。");
    program_ends(boards: Num) =>
        ("The search is over: it filled the board {}.", plural(boards, "time")), ("搜索结束：共 {boards} 次摆满棋盘。");
    recording_ends => "The recording is full and ends here, but the program went on.", "记录已达上限，到此为止；程序此后仍在运行。";
    running(file: &str) => ("Running {file}"), ("正在运行 {file}");
    run_stopped => "The run was stopped. Save the file to run it again.", "运行已中止。保存文件即可重新运行。";
    run_mended => "Fixed: the program is now right.", "已修复：程序现在是正确的。";
    run_again => "The file was saved, and has been run again.", "文件已保存，并已重新运行。";
    run_file_gone(file: &str) =>
        ("{file} was deleted or renamed. It will run again when it is back."), ("{file} 不见了：已被删除或改名。文件恢复后会重新运行。");
    run_advice(inside: &str, hint: &str) =>
        ("{inside} goes line by line, {hint} gives a hint. Save the file, and it runs again."),
        ("按 {inside} 逐行查看，按 {hint} 获得提示。保存文件后会自动重新运行。");
    page_advice(scroll: &str, quit: &str) =>
        ("{scroll} scrolls the code, {quit} quits. Save the file, and it runs again."),
        ("按 {scroll} 滚动代码，按 {quit} 退出。保存文件后会自动重新运行。");
    only_for_our_search =>
        "That works only on the built-in search, not on your program's.", "这个功能只用于内置的搜索；当前显示的是程序自己的搜索。";
    pane_output => "Printed", "输出";
    pane_values(function: &str) => ("Values in {function}"), ("{function} 中的变量");
    pane_values_alone => "Values", "变量";
    pane_found(found: Num) => ("Found: {found}"), ("找到：{found}");
    pane_mend => "The edit", "修改";
    values_coming => "reading them", "正在读取";
    values_none_yet => "none yet", "暂无";
    values_differ => "The program behaved differently when it was run again, so its values cannot be shown.",
        "程序再次运行时表现不同，所以无法显示变量的值。";
    values_unreadable => "The values of this program cannot be read.", "无法读取这个程序的变量。";
    still_set(cell: &str, value: &str, line: &str, queen: &str) =>
        ("`{cell}` is still {value}: {line} set it for the queen in {queen}, who has been lifted since."),
        ("`{cell}` 仍然是 {value}：{line}在放置{queen}的皇后时设置了它，而这个皇后已经被撤销了。");
    still_there(value: &str, set: &str, line: &str, queen: &str) =>
        ("{value} is still in `{set}`: {line} put it there for the queen in {queen}, who has been lifted since."),
        ("{value} 仍然在 `{set}` 里：{line}在放置{queen}的皇后时把它放了进去，而这个皇后已经被撤销了。");
    never_reached => "The test looks at the highlighted squares, and never reaches her.", "冲突检测查看了高亮的格子，却没有查到这个皇后。";
    inside_before(line: &str, in_function: &str) => ("{line} is about to run{in_function}."), ("即将执行{line}{in_function}。");
    inside_after(line: &str, in_function: &str) => ("{line} has run{in_function}."), ("{line}已执行{in_function}。");
    inside_function(function: &str) => (", in `{function}`"), ("（在 `{function}` 中）");
    inside_looks(element: &str, value: &str) => ("It looks at `{element}`, which is {value}."), ("它查看 `{element}`，其值为 {value}。");
    mend_next_line(key: &str) => ("Try to find it yourself first; {key} then shows the line."), ("先自己找找看；再按 {key} 显示是哪一行。");
    mend_next_edit(key: &str) => ("{key} shows the edit."), ("再按 {key} 显示怎样修改。");
    mend_was_run => "The program was tested with this edit, and passed. Your file is unchanged.", "修改后的程序已运行并通过。你的文件没有被改动。";
    mend_makes_search_right => "With this edit the search was right when tested, but the output still cannot be read.",
        "修改后的程序已运行，搜索正确，但仍然读不懂它的输出。";
    mend_coming => "Still looking for an edit that fixes it", "仍在寻找能修好它的改动";
    mend_not_sought => "Hints need a program that runs and uses the right N, but goes wrong.", "只有能运行、N 正确但结果出错的程序才有提示。";
    mend_needs_task => "For a hint, give the task: --size N, and --complete or --total.", "要获得提示，请给出题目要求：--size N，以及 --complete 或 --total。";
    key_mend => "debug: a hint, then the line, then the edit", "调试：提示、哪一行、怎样改";
    key_save_page => "debug: save the verdict as a page", "调试：把结论保存为网页";
    hint_mend => "hint", "提示";
    pane_message => "Error", "错误信息";
    nothing_printed => "nothing so far", "暂无输出";

    legend_fold => "placements folded", "折叠的放置数";
    legend_fold_solutions => "solutions", "解";
    zoom_boards => "boards", "棋盘";
    zoom_columns => "columns", "列号";
    zoom_outline => "outline", "轮廓";
    tree_unfolded(placements: Num, solutions: Num) =>
        ("{} and {} in view", plural(placements, "placement"), plural(solutions, "solution")),
        ("图中有 {placements} 次放置、{solutions} 个解");
}
