//! What `repair` and the Repair screen say.

use super::{Num, plural};

phrases! {
    about_repair => "Print one solution, found by local search, for up to ten million queens",
        "用局部搜索求出一个解，最多一千万个皇后";
    help_repair_size => "Board size, up to 10,000,000, or 200 for hill climbing [default: 8]",
        "棋盘大小，最大 10,000,000（爬山法最大 200）［默认：8］";
    help_method => "The method of repair [default: min-conflicts]", "局部搜索的方法［默认：min-conflicts］";
    help_seed => "The same seed gives the same run of repair [default: 1]", "随机种子，种子相同则局部搜索的过程相同［默认：1］";
    help_start => "The board to repair: each row's column, from 0, such as 4,5,6,3,4,5,6,5",
        "局部搜索的初始棋盘：每行皇后的列号（从 0 开始），如 4,5,6,3,4,5,6,5";
    help_sideways => "Let hill climbing make up to K sideways moves in a row [default: 0]",
        "允许爬山法最多连续侧向移动 K 次［默认：0］";
    help_trials => "Make T runs with no fresh starts, and print how they end", "运行 T 次（不重新开始），输出统计结果";
    help_repair_json => "Print the trials as JSON; a solution is JSON as it is", "以 JSON 输出统计结果（解本身就是 JSON）";
    size_points_to_repair(most: Num) =>
        ("the size is a whole number from 1 to 32; --screen repair and queens repair take up to {most}"),
        ("棋盘大小应为 1 到 32 之间的整数；--screen repair 和 queens repair 最大可到 {most}");
    too_many_for(method: &str, most: Num) =>
        ("--method {method} takes at most {most} queens"), ("--method {method} 最多支持 {most} 个皇后");
    sideways_needs_climbing => "--sideways is for --method hill-climbing; min-conflicts moves sideways as it is",
        "--sideways 只用于 --method hill-climbing；最小冲突法本来就允许侧向移动";
    start_form(most: usize) =>
        ("give the column of each row's queen, such as 4,5,6,3,4,5,6,5, for up to {most} rows"),
        ("请依次写出每行皇后的列号（如 4,5,6,3,4,5,6,5），最多 {most} 行");
    start_off_board(col: u32, last: usize) =>
        ("there is no column {col}: they count from 0 to {last}"), ("没有第 {col} 列：列号从 0 到 {last}");
    start_sets_size(listed: usize, asked: Num) =>
        ("--start has {}, but N is {asked}", plural(listed.into(), "queen")),
        ("--start 给出了 {listed} 个皇后，但 N 是 {asked}");
    repair_has_no_pins => "repair moves every queen freely, so it takes no --pin, --block or --board; --start gives it a board",
        "局部搜索可以移动任何皇后，不支持 --pin、--block 和 --board；初始棋盘请用 --start 指定";
    repair_impossible(n: usize) => ("there is no solution for {n} queens"), ("{n} 皇后问题无解");
    repair_unverified => "the board that was found is not a solution, which is a fault in queens",
        "求得的棋盘未通过验证，这是 queens 自身的错误";
    repair_summary(moves: Num, starts: Num, options: &str) =>
        ("Verified. Start {starts} took {}: {options}", plural(moves, "move")),
        ("已验证。第 {starts} 次尝试移动 {moves} 次得到此解：{options}");
    trials_runs => "runs", "次数";
    trials_share => "share", "比例";
    trials_moves => "mean moves", "平均步数";
    trials_solved => "solved", "成功";
    trials_stuck => "stuck", "受困";
}
