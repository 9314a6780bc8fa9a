//! The labels and fixed sentences of the screens.

use super::{capital, ordinal};
use crate::engine::board::Size;
use crate::text::numbers::{Num, plural};

impl super::Lang {
    pub fn title(self, size: Size) -> String {
        self.queens_title(size.get().into())
    }
}

phrases! {
    queens_title(n: Num) => ("{}", plural(n, "queen")), ("{n} 皇后");
    tab_search => "Search", "搜索";
    tab_solutions => "Solutions", "全部解";
    tab_play => "Play", "动手摆";
    tab_race => "Race", "对比";
    too_small(width: u16, height: u16) => ("Needs {width}x{height}"), ("至少要 {width}x{height}");

    count_placed => "placed", "放置";
    count_conflicts => "conflicts", "冲突";
    count_dead_ends => "dead ends", "死路";
    count_backtracks => "backtracks", "回溯";
    count_full_boards => "boards", "摆满";
    count_solutions => "solutions", "解";
    step_number(step: &str) => ("Step {step}"), ("{}", ordinal(step, "步", "步"));
    counting => "counting", "计数中";
    paused => "paused", "已暂停";
    per_second(rate: Num) => ("{rate}/s"), ("{rate} 步/秒");
    flat_out => "flat out", "全速";
    pin_count(pins: usize) => ("{pins} pinned"), ("固定 {pins}");
    block_count(blocks: usize) => ("{blocks} blocked"), ("禁用 {blocks}");

    pane_code => "Code", "代码";
    pane_test => "The body of attacked()", "attacked() 的函数体";
    pane_stack => "Call stack", "调用栈";
    pane_tree => "Search tree", "搜索树";
    pseudocode => "pseudocode", "伪代码";
    no_calls => "no call yet", "还没有调用";
    the_mistake => "the mistake", "错在这里";
    heat_tries(most: Num) => ("Heat: tries so far, up to {most}"), ("热力图：已尝试的次数，最多 {most}");
    heat_solutions(most: Num) =>
        ("Heat: solutions that use each square, up to {most}"), ("热力图：用到每一格的解的个数，最多 {most}");
    heat_counting => "Heat: counting", "热力图：计数中";
    heat_too_many => "Heat: too many solutions to visit", "热力图：解太多，无法逐一统计";

    legend_same_class => "in the gallery: of the same class", "总览中：同一类的解";
    legend_attacked => "attacked", "被攻击";
    legend_conflict => "tried: a conflict", "已尝试：有冲突";
    legend_lifted_queen => "lifted, but her flags are still set", "已拿走，但标记仍在";
    legend_notch => "on the timeline: a solution", "时间轴上：一个解";
    same_class => "same class", "同一类";
    legend_explored => "tried, and lifted again", "已尝试：放置后又撤销";
    legend_open => "open squares in a row", "该行可用的格子数";
    legend_breakpoint => "breakpoint", "断点";
    legend_pin => "pinned queen", "固定的皇后";
    legend_blocked => "blocked", "禁用";

    first_keys_title => "Keys to start with", "常用按键";
    help_title => "Keys", "按键";
    everywhere => "Everywhere", "通用";
    more_below => "more", "还有";
    help_mouse =>
        "The mouse clicks tabs, squares and code, drags the timeline, and steps with its wheel.",
        "鼠标可以点击标签、格子和代码行，拖动时间轴，用滚轮单步。";
    breakpoints_title => "Stop playing at", "播放时停在";
    clear_breakpoints(count: usize) => ("clear all ({count} set)"), ("全部清除（已设 {count} 个）");
    panes_title => "Panes, where there is room", "面板（放得下时显示）";
    prompt_size => "How many queens? (1 to 32)", "几个皇后？（1 到 32）";
    prompt_repair_size => "How many queens? (up to ten million)", "几个皇后？（最多一千万）";
    prompt_step => "Go to step:", "跳到第几步：";
    prompt_solution => "Go to solution:", "跳到第几个解：";
    prompt_class => "Go to class:", "跳到第几类：";
    prompt_placement => "Go to placement:", "跳到第几次放置：";
    prompt_save => "Save as:", "保存为：";
    file_exists(path: &str) => ("{path} exists."), ("{path} 已存在。");

    queens_down(queens: usize, size: Size) => ("Queens {queens}/{size}"), ("皇后 {queens}/{size}");
    play_welcome(size: Size) =>
        ("Place {} so that none attacks another.", plural(size.get().into(),
        "queen")), ("放下 {size} 个互不攻击的皇后。");
    play_how(key: &str) =>
        ("Move with the arrows and press {key}, or click a square."), ("用方向键移动，按 {key} 放下；也可以点击格子。");
    play_how_in_lesson(key: &str) =>
        ("Click a square to place a queen. With no mouse, press {key} first, and then the arrows and Enter."),
        ("点击格子放置皇后。没有鼠标时，先按 {key}，再用方向键和 Enter。");
    play_how_by_touch => "Tap a square to put a queen there, or to lift her.", "点一个格子放下皇后，再点一次移除。";
    quoted(word: &str) => ("“{word}”"), ("“{word}”");
    play_fine => "No queen attacks another.", "目前没有皇后互相攻击。";
    play_clash(one: &str, other: &str, line: &str) =>
        ("{} and {other} share the {line}.", capital(one)), ("{one}和{other}在同一{line}上。");
    play_more_clashes(pairs: usize) => ("{pairs} pairs attack each other in all."), ("共有 {pairs} 对皇后互相攻击。");
    odds(count: Num) =>
        ("{} still possible from here.", plural(count, "solution")), ("从这里出发还有 {count} 个解。");
    odds_none => "No solution is possible from here.", "从这里出发已经无解。";
    odds_counting => "Counting the solutions still possible", "正在计算还有多少个解";
    odds_out_of_reach => "There are too many ways on from here to count.", "后续的摆法太多，无法计数。";
    offer_hint(key: &str) => ("Press {key} for a hint."), ("按 {key} 获得提示。");
    badge_hint => "HINT", "提示";
    badge_playing => "YOUR MOVE", "请摆放";
    badge_solved => "SOLVED", "成功";
    advice_put(square: &str) =>
        ("A queen at {square} leads to a solution."), ("在{square}放一个皇后，就可以得到解。");
    advice_lift(queen: &str) => ("{} has to go.", capital(queen)), ("{queen}必须移除。");
    advice_lift_first(queen: &str) =>
        ("{} has to go, and she is not the only one.", capital(queen)), ("{queen}必须移除，而且不止它一个。");
    advice_hopeless => "This board has no solution, wherever the queens go.", "无论皇后怎么放，这个棋盘都无解。";
    solved_as(index: Num, total: Num) =>
        ("You found solution {index} of {total}."), ("你找到的是 {total} 个解中的第 {index} 个。");
    solved => "You found a solution.", "你找到了一个解。";
    in_class(number: Num) => ("It is in class {number}:"), ("它属于第 {number} 类。");

    placement_number(number: &str) => ("Placement {number}"), ("{}", ordinal(number, "次放置", "次"));
    race_to_all => "Race to every solution", "对比：求全部解";
    race_to_first => "Race to the first solution", "对比：求第一个解";
    race_to_difference => "Right against faulty", "对比：正确与错误";
    race_welcome(key: &str) =>
        ("Each turn, every search places one queen. Press {key} to start."),
        ("每一轮，各种搜索同时放置一个皇后。按 {key} 开始。");
    race_rule =>
        "Each turn, every search places one queen: the fewest placements win.",
        "每一轮，各种搜索同时放置一个皇后：放置次数越少越好。";
    race_in_step => "So far both searches have done the same.", "到目前为止，两种搜索的过程完全相同。";
    race_never_differs => "On this board the mistake makes no difference.", "在这个棋盘上，这个错误没有造成任何差别。";
    race_parts(step: Num) => ("They part at step {step}."), ("它们在第 {step} 步出现分歧。");
    race_won(name: &str, best: Num, plain: Num) =>
        ("{name} wins, with {} where the plain search needs {plain}.", plural(best, "placement")),
        ("{name}最优：只需放置 {best} 次，而朴素回溯需要 {plain} 次。");
    race_shared(one: &str, other: &str, best: Num, plain: Num) =>
        ("{one} and {other} tie, with {} where the plain search needs {plain}.", plural(best, "placement")),
        ("{one}和{other}并列最优：都只需放置 {best} 次，而朴素回溯需要 {plain} 次。");
    race_tied => "Looking ahead saves nothing on this board.", "在这个棋盘上，前向检查没有减少放置次数。";
    lane_right => "Right test", "正确的检测";
    lane_first => "placed for 1st", "首解所需放置数";
    lane_all => "placed for all", "全部解所需放置数";
    lane_first_short => "1st", "首解";
    lane_all_short => "all", "全部";
    lane_none => "none", "无";
    chart_title => "Solutions found against queens placed", "已找到的解的个数与放置次数";

    poster_all(size: Size, total: Num) =>
        ("{}: {}", plural(size.get().into(), "queen"), plural(total, "solution")), ("{size} 皇后：{total} 个解");
    poster_distinct(size: Size, total: Num) =>
        ("{}: {}", plural(size.get().into(),
        "queen"), plural(total, "distinct solution")), ("{size} 皇后：{total} 个本质不同的解");
    poster_by_class(size: Size, sum: &str) => ("{} by class: {sum}", plural(size.get().into(), "queen")), ("{size} 皇后，按类排列：{sum}");
    tree_title(size: Size) => ("The search tree for {}", plural(size.get().into(), "queen")), ("{size} 皇后问题的搜索树");
    pinned_at(square: &str) => ("a queen pinned at {square}"), ("皇后固定在{square}");
    blocked_at(square: &str) => ("{square} blocked"), ("{square}禁用");
    tree_task =>
        "Draw the search tree under the board at the top, trying columns from the left. For each queen that is placed, \
         fill in a board of the next level, join it to its parent and number it in the order of the search. Draw a \
         cross for each square that is tried and is a conflict, and a star under each solution.",
        "以最上面的棋盘为根画出搜索树，各列从左到右依次尝试。每放置一个皇后，就填写下一层的一个棋盘，与父结点连线，\
         并按搜索顺序编号。尝试后被排除的格子画叉，找到的解在下方画星。";
    tree_task_to_step(step: Num) =>
        ("Stop after step {step}; each square tried, each queen lifted, each dead end and each solution is a step."),
        ("画到第 {step} 步为止：每尝试一格、撤回一个皇后、走入一次死路或找到一个解，都算一步。");
    tree_task_to_solution(index: Num) => ("Stop at solution {index}."), ("找到第 {index} 个解即停止。");
    tree_task_spare => "There are more boards than you need.", "棋盘有富余，不必全部用完。";
    slides_advice => "← → or a clicker to step · F5 for full screen", "← → 或翻页笔逐步观看 · F5 全屏";
    no_board_in_view => "There is no board in view to save.", "当前没有可以保存的棋盘。";
}
