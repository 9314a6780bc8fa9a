//! What the Search screen says of a student's program, and of the search tree.

use super::{Num, plural};

phrases! {
    badge_first_fault => "FIRST FAULT", "首个错误";
    badge_refused => "REFUSED", "误判";
    badge_passes => "RIGHT", "正确";
    badge_fails => "NOT RIGHT", "未通过";
    program_places(line: u32, square: &str) =>
        ("Line {line} goes on with a queen in {square}."), ("代码第 {line} 行：在{square}放置皇后，继续搜索。");
    program_safe => "No queen attacks it.", "没有皇后攻击这一格。";
    program_refuses(line: u32, square: &str) => ("Line {line} turns down {square}."), ("代码第 {line} 行：排除{square}。");
    program_rightly(queen: &str, line: &str) =>
        ("Rightly: it is on the {line} of {queen}."), ("这是对的：它与{queen}在同一{line}上。");
    program_lifts(queen: &str) => ("The search under {queen} is over."), ("{queen}这一分支已经搜索完毕，于是回溯。");
    program_back_in(call: &str, line: u32) =>
        ("The program is back in {call}, at line {line}."), ("程序返回到{call}，位于代码第 {line} 行。");
    program_ends(boards: Num) =>
        ("The search is over: it filled the board {}.", plural(boards, "time")), ("搜索结束：共 {boards} 次摆满棋盘。");
    recording_ends => "The recording ends here, at its limit; the program went on.", "记录已达上限，到此为止；程序此后仍在运行。";
    running(file: &str) => ("Running {file}"), ("正在运行 {file}");
    run_stopped => "The run was stopped. Save the file to run it again.", "运行已中止。保存文件即可重新运行。";
    run_mended => "Mended: the program is right now.", "已修复：程序现在是正确的。";
    run_again => "The file was saved, and has been run again.", "文件已保存，并已重新运行。";
    run_advice(back: &str, scroll: &str) =>
        ("{back} comes back here, {scroll} scrolls the code. Save the file, and it runs again."),
        ("按 {back} 回到这里，按 {scroll} 滚动代码。保存文件后会自动重新运行。");
    page_advice(scroll: &str, quit: &str) =>
        ("{scroll} scrolls the code, {quit} quits. Save the file, and it runs again."),
        ("按 {scroll} 滚动代码，按 {quit} 退出。保存文件后会自动重新运行。");
    only_for_our_search =>
        "That is for our own search; this one is as the program made it.", "这个功能只用于内置的搜索；当前显示的是程序自己的搜索。";
    pane_output => "Printed", "输出";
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
