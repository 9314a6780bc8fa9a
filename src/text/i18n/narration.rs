//! What the narrator says about each step.

use super::{Lang, capital, ordinal};
use crate::engine::board::{Mistake, Size, Strategy};
use crate::text::numbers::{Num, plural};

phrases! {
    badge_start => "START", "开始";
    badge_place => "PLACE", "放置";
    badge_missed => "MISSED", "漏判";
    badge_conflict => "CONFLICT", "冲突";
    badge_backtrack => "BACKTRACK", "回溯";
    badge_solution => "SOLUTION", "找到解";
    badge_wrong_board => "WRONG BOARD", "错解";
    badge_dead_end => "DEAD END", "死路";
    badge_done => "DONE", "结束";

    goal =>
        "The goal: a queen in every row, and no two on a column or a diagonal.",
        "目标：每行放一个皇后，任意两个都不同列，也不在同一条对角线上。";
    nothing_tried => "Nothing has been tried yet.", "搜索还没有开始。";
    welcome(step: &str, tour: &str) =>
        ("Press {step} for the first step, or {tour} for a two-minute tour."), ("按 {step} 执行第一步，或按 {tour} 看两分钟导览。");

    placed(square: &str) => ("{} is safe: a queen is placed.", capital(square)), ("{square}是安全的，放置一个皇后。");
    array_is_set(row: usize, col: usize) => ("The array now has queen[{row}] = {col}."), ("数组中现在 queen[{row}] = {col}。");
    placed_crossing(squares: usize) =>
        ("She crosses out {}.", plural(squares.into(), "open square")), ("它排除了 {squares} 个可用的格子。");
    calls_next(caller: &str, callee: &str, side: &str) =>
        ("Next, {caller} calls {callee} to fill the row {side}."), ("接下来{caller}调用{callee}，处理{side}一行。");
    calls_itself(side: &str) =>
        ("The function calls itself to fill the row {side}."), ("函数递归调用自身，处理{side}一行。");
    calls_for(row: &str) => ("The next call fills {row}."), ("下一层递归处理{row}。");
    calls_tightest(row: &str, open: usize) =>
        ("Next is {row}, which has the fewest open squares: {open}."),
        ("接下来处理{row}：它的可用格最少，只有 {open} 个。");
    board_is_full => "Every row now has a queen.", "现在每一行都有皇后了。";
    below => "below", "下面";
    above => "above", "上面";

    accepted_wrongly(square: &str, queen: &str) =>
        ("{} is accepted, but {queen} attacks it.", capital(square)), ("{square}通过了冲突检测，但它实际上受到{queen}的攻击。");
    missed_because(line: &str, mistake: &str) =>
        ("They share the {line}, and the test {mistake}."), ("两者在同一{line}上，而冲突检测{mistake}。");
    fault_no_column => "forgets the column", "漏掉了同列的情况";
    fault_one_diagonal => "forgets the absolute value", "没有取绝对值";
    fault_no_diagonal => "looks at columns only", "只考虑了同列的情况";
    fault_previous_row => "looks for diagonals one row away only", "只比较了相邻一行的对角线";

    in_column_of(square: &str, queen: &str) =>
        ("{} is in the column of {queen}.", capital(square)), ("{square}与{queen}在同一列。");
    on_line_of(square: &str, line: &str, queen: &str) =>
        ("{} is on the {line} of {queen}.", capital(square)), ("{square}与{queen}在同一条{line}上。");
    distances(rows: Num, columns: Num) =>
        ("{} and {} apart.", plural(rows, "row"), plural(columns, "column")), ("行差为 {rows}，列差为 {columns}。");
    next_column(col: &str) => ("Next: {col}."), ("下面尝试{col}。");
    no_next_column => "That was the last column.", "这已是最后一列。";

    returns_no_safe(callee: &str, caller: &str) =>
        ("{} found no safe square, so it returns to {caller}.", capital(callee)), ("{callee}没有找到安全的格子，于是返回到{caller}。");
    returns_exhausted(callee: &str, caller: &str) =>
        ("{} has no column left, so it returns to {caller}.", capital(callee)), ("{callee}试完了所有的列，于是返回到{caller}。");
    returns_recorded(callee: &str, caller: &str) =>
        ("{} has recorded the solution, and returns to {caller}.", capital(callee)), ("{callee}记录了这个解，然后返回到{caller}。");
    returns_dead_end(row: &str, caller: &str) =>
        ("{} had no open square, so the call returns to {caller}.", capital(row)), ("{row}没有可用的格子，于是返回到{caller}。");
    lifts(call: &str, col: &str) => ("{} lifts its queen from {col}.", capital(call)), ("{call}撤销它放在{col}的皇后。");

    dead_end(row: &str) => ("{} has no open square left.", capital(row)), ("{row}已经没有可用的格子了。");
    dead_end_why =>
        "No solution can follow, so the call returns without trying anything.",
        "这一分支不可能有解，因此剪枝：本次调用直接返回。";

    solution_found(solution: &str) =>
        ("{solution}: every row has a queen, and none attacks another."), ("{solution}：每行一个皇后，互不攻击。");
    solution_why(call: &str) =>
        ("No row is left: {call} records the board and returns."),
        ("{call}已经无行可填：记录这个解，然后返回。");
    wrong_board(solution: &str, one: &str, other: &str) =>
        ("{solution} by the faulty test, but {one} attacks {other}."),
        ("程序把它当作{solution}，可是{one}攻击{other}。");
    solution_number(index: &str) => ("Solution\u{a0}{index}"), ("{}", ordinal(index, "个解", "个"));

    over_with(total: Num) =>
        ("The search is over: it found {}.", plural(total, "solution")), ("搜索结束：共找到 {total} 个解。");
    over_with_boards(total: Num) =>
        ("The search is over: the faulty test let {} through.", plural(total, "board")),
        ("搜索结束：有错的冲突检测接受了 {total} 种布局。");
    over_with_none(size: Size) =>
        ("The search is over: there is no solution for {size} queens."), ("搜索结束：{size} 皇后问题无解。");
    over_with_none_pinned =>
        "The search is over: there is no solution with these pins and blocks.",
        "搜索结束：在这些固定和禁用的条件下无解。";
    trace_line(step: u64, text: &str) => ("Step {step}: {text}"), ("第 {step} 步：{text}");
    trace_code_line(step: u64, line: usize, text: &str) => ("Step {step}, line {line}: {text}"), ("第 {step} 步，代码第 {line} 行：{text}");
    sentence_gap => " ", "";

    label_forward => "forward", "前向检查";
    label_fewest => "fewest", "最少剩余值";
    label_no_column => "no-column", "漏查同列";
    label_one_diagonal => "one-diagonal", "漏查副对角线";
    label_no_diagonal => "no-diagonal", "漏查对角线";
    label_previous_row => "previous-row", "只查上一行";
    strategy_plain => "Plain", "朴素回溯";
    strategy_forward => "Forward checking", "前向检查";
    strategy_fewest => "Fewest first", "最少剩余值";
    plain_does => "tries every square, row by row", "逐行尝试每一格";
    forward_does =>
        "crosses out attacked squares, and stops when a row has none", "排除受攻击的格子，某行无格可用就剪枝";
    fewest_does => "fills the tightest row next: minimum remaining values", "在前向检查的基础上，先填可用格最少的一行";
}

impl Lang {
    /// What the safety test does wrong, as a predicate.
    pub const fn fault(self, mistake: Mistake) -> &'static str {
        match mistake {
            Mistake::NoColumn => self.fault_no_column(),
            Mistake::OneDiagonal => self.fault_one_diagonal(),
            Mistake::NoDiagonal => self.fault_no_diagonal(),
            Mistake::PreviousRow => self.fault_previous_row(),
        }
    }

    /// The short name of a mistake, which in English is its word on the command line.
    pub const fn mistake_label(self, mistake: Mistake) -> &'static str {
        match mistake {
            Mistake::NoColumn => self.label_no_column(),
            Mistake::OneDiagonal => self.label_one_diagonal(),
            Mistake::NoDiagonal => self.label_no_diagonal(),
            Mistake::PreviousRow => self.label_previous_row(),
        }
    }

    /// The same for a strategy.
    pub const fn strategy_label(self, strategy: Strategy) -> &'static str {
        match strategy {
            Strategy::Plain => self.strategy_plain(),
            Strategy::Forward => self.label_forward(),
            Strategy::Fewest => self.label_fewest(),
        }
    }

    pub const fn strategy_name(self, strategy: Strategy) -> &'static str {
        match strategy {
            Strategy::Plain => self.strategy_plain(),
            Strategy::Forward => self.strategy_forward(),
            Strategy::Fewest => self.strategy_fewest(),
        }
    }

    pub const fn strategy_does(self, strategy: Strategy) -> &'static str {
        match strategy {
            Strategy::Plain => self.plain_does(),
            Strategy::Forward => self.forward_does(),
            Strategy::Fewest => self.fewest_does(),
        }
    }

    /// Sentences run together as a paragraph.
    pub fn paragraph(self, sentences: &[&str]) -> String {
        let said: Vec<&str> = sentences.iter().copied().filter(|sentence| !sentence.is_empty()).collect();
        said.join(self.sentence_gap())
    }
}
