//! What `repair` and the Repair screen say.

use crate::text::numbers::{Num, plural};

phrases! {
    about_repair => "Print one solution, found by local search, for up to ten million queens",
        "用局部搜索求出一个解，最多一千万个皇后";
    help_repair_size => "Board size, up to 10,000,000, or 200 for hill climbing [default: 8]",
        "棋盘大小，最大 10,000,000（爬山法最大 200）［默认：8］";
    help_method => "The method of local search [default: min-conflicts]", "局部搜索的方法［默认：min-conflicts］";
    help_seed => "The random seed; the same seed gives the same run of local search [default: 1]", "随机种子，种子相同则局部搜索的过程相同［默认：1］";
    help_start => "The starting board: the column of each row's queen, from 0, such as 4,5,6,3,4,5,6,5",
        "局部搜索的初始棋盘：每行皇后的列号（从 0 开始），如 4,5,6,3,4,5,6,5";
    help_sideways => "Let hill climbing make up to K sideways moves in a row [default: 0]",
        "允许爬山法最多连续侧向移动 K 次［默认：0］";
    help_trials => "Make T runs without restarts, and print how many succeed", "运行 T 次（不重新开始），输出统计结果";
    help_repair_json => "Print the result of --trials as JSON; a solution is always JSON", "以 JSON 输出统计结果（解本身就是 JSON）";
    size_points_to_repair(most: Num) =>
        ("the size is a whole number from 1 to 32; --screen repair and queens repair take up to {most}"),
        ("棋盘大小应为 1 到 32 之间的整数；--screen repair 和 queens repair 最大可到 {most}");
    too_many_for(method: &str, most: Num) =>
        ("--method {method} takes at most {most} queens"), ("--method {method} 最多支持 {most} 个皇后");
    sideways_needs_climbing => "--sideways is for --method hill-climbing; min-conflicts always allows sideways moves",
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
    repair_unverified => "the board that was found is not a solution, which is a bug in queens",
        "求得的棋盘未通过验证，这是 queens 自身的错误";
    repair_summary(moves: Num, starts: Num, options: &str) =>
        ("Verified. Attempt {starts} took {}: {options}", plural(moves, "move")),
        ("已验证。第 {starts} 次尝试移动 {moves} 次得到此解：{options}");
    trials_runs => "runs", "次数";
    trials_share => "share", "比例";
    trials_moves => "mean moves", "平均步数";
    trials_solved => "solved", "成功";
    trials_stuck => "stuck", "受困";
    help_screen_size => "Board size, 1 to 32, or up to 10,000,000 with --screen repair [default: 8]",
        "棋盘大小，1 到 32；使用 --screen repair 时最大 10,000,000［默认：8］";
    only_for_repair => "--method, --seed, --start and --sideways need --screen repair",
        "--method、--seed、--start 和 --sideways 须与 --screen repair 一起使用";

    tab_repair => "Repair", "修补";
    key_seed => "a fresh start, with the next seed", "换下一个种子，重新开始";
    key_method => "min-conflicts, or hill climbing", "最小冲突法或爬山法";
    key_sideways => "let hill climbing move sideways, or not", "允许或禁止爬山法侧向移动";
    key_tenfold => "N down, up to the next power of ten", "把 N 减小、增大到相邻的 10 的幂";
    hint_tenfold => "N×10", "N×10";
    hint_seed => "new seed", "换种子";
    hint_method => "method", "换方法";
    hint_sideways => "sideways", "侧移";
    legend_number => "attacks on the square; in hill climbing, h after a move there", "该格受到的攻击数；爬山法中是移到该格后的 h";
    legend_attacked_queen => "an attacked queen", "受攻击的皇后";
    always_sideways => "Min-conflicts always allows sideways moves.", "最小冲突法本来就允许侧向移动。";
    repair_limits(most: Num) => ("N runs from 1 to {most}."), ("N 的范围是 1 到 {most}。");
    climbing_limit(most: usize) =>
        ("Hill climbing scores every square for each move, so its limit is {most} queens."),
        ("爬山法每走一步都要评估所有格子，最多支持 {most} 个皇后。");
    repair_ignores_pins => "Repair moves every queen freely: pins and blocks do not apply here.",
        "局部搜索可以移动任何皇后：固定的皇后和禁用的格子在此页不起作用。";
    min_conflicts => "Min-conflicts", "最小冲突法";
    hill_climbing => "Hill climbing", "爬山法";
    seed_number(seed: u64) => ("seed {seed}"), ("种子 {seed}");
    sideways_allowed(most: u64) => ("sideways {most}"), ("侧移 {most} 次");
    h_means => "attacking pairs", "互相攻击的皇后对数";
    h_title => "h by move", "h 的变化";
    lens_title => "lens", "放大镜";
    one_queen_in(every: Num) => ("1 queen in {every} is drawn"), ("每 {every} 个皇后画出一个");
    badge_greedy => "GREEDY START", "贪心初始化";
    badge_downhill => "h FALLS", "h 下降";
    badge_stays => "STAYS", "原地不动";
    badge_sideways => "SIDEWAYS", "侧向移动";
    badge_local_minimum => "LOCAL MINIMUM", "局部极小值";
    badge_plateau => "PLATEAU", "平台";
    filling_welcome(key: &str) => ("Press {key} to put the queens down."), ("按 {key} 开始摆放皇后。");
    filled(queens: Num) => ("{} placed.", plural(queens, "queen")), ("已摆放 {queens} 个皇后。");
    greedy_rule => "Each row takes a random unused column: a safe one, if any is left. Nothing is taken back.",
        "每行随机取一个未用过的列，尽量取不受攻击的；放下后不再撤销。";
    she_goes(queen: &str, before: usize, col: &str, after: usize) =>
        ("{queen} has {}. She goes to {col}, which has {}.", plural(before.into(), "attacker"),
            if after == 0 { "none".to_owned() } else { after.to_string() }),
        ("{queen}有 {before} 个冲突，将移到{col}，那里有 {after} 个冲突。");
    she_stays(queen: &str, attacks: usize) =>
        ("{queen} has {}, and stays.", plural(attacks.into(), "attacker")), ("{queen}有 {attacks} 个冲突，留在原地。");
    picked(attacked: usize) =>
        ("She is a random pick from {attacked} attacked queens. No square of her row has fewer."),
        ("这是从 {attacked} 个受攻击的皇后中随机选出的；该行没有冲突更少的格子。");
    drawn_from(ties: usize) => ("{ties} are as good, so chance decides."), ("有 {ties} 格并列，随机取其一。");
    climbs(queen: &str, col: &str, before: usize, after: usize) =>
        ("{queen} goes to {col}, and h falls from {before} to {after}."), ("{queen}将移到{col}，h 从 {before} 降到 {after}。");
    steepest(moves: Num) =>
        ("Each number is h after a move there. None of the {moves} moves gives less."),
        ("格中的数是移到该格后的 h；{moves} 种走法中没有更低的。");
    goes_sideways(queen: &str, col: &str, h: usize) =>
        ("{queen} goes to {col}, and h stays at {h}."), ("{queen}将移到{col}，h 仍为 {h}。");
    sideways_count(number: u64, most: u64) =>
        ("No move lowers h. This is sideways move {number} of at most {most} in a row."),
        ("没有走法能降低 h。这是连续第 {number} 次侧向移动，最多 {most} 次。");
    repaired(moves: Num) => ("No queen is attacked, after {}.", plural(moves, "move")), ("移动 {moves} 次后，没有皇后受到攻击。");
    repaired_from(h: usize, n: Num) =>
        ("The start left {} among {}.", plural(h.into(), "attacking pair"), plural(n, "queen")),
        ("初始时，{n} 个皇后中有 {h} 对互相攻击。");
    nobody_moves(h: usize) =>
        ("Stuck at h = {h}: each attacked queen is already on the best square of her row."),
        ("困在 h = {h}：每个受攻击的皇后都已在本行冲突最少的格子上。");
    every_move_rises(h: usize) => ("Stuck at h = {h}: every move would raise it."), ("困在 h = {h}：任何走法都会使 h 升高。");
    no_move_falls(h: usize) =>
        ("Stuck at h = {h}: the best moves would leave it as it is."), ("困在 h = {h}：最好的走法也只能使 h 不变。");
    sideways_spent(moves: Num, h: usize) =>
        ("Stuck at h = {h}: {} did not lower it.", plural(moves, "sideways move")),
        ("困在 h = {h}：连续侧向移动 {moves} 次仍未能下降。");
    offer_sideways(key: &str, most: u64) =>
        ("Press {key} to allow {most} sideways moves."), ("按 {key} 允许最多 {most} 次侧向移动。");
    offer_seed(key: &str) => ("Press {key} for a fresh start."), ("按 {key} 随机重启。");
}
