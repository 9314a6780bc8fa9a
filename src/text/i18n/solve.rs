//! What `solve` and `count` say.

use crate::text::numbers::{Num, plural};

phrases! {
    about_solve => "Print the solutions, in the order that the search finds them", "按搜索顺序输出所有的解";
    help_solve_format => "How each solution is written", "解的输出格式";
    help_solve_distinct => "Leave out solutions that are rotations or reflections of an earlier one",
        "只输出本质不同的解（经旋转或翻转能重合的只保留第一个）";
    help_solve_nth =>
        "Print only solution K, counted from 1; with --limit, start there", "只输出第 K 个解（从 1 开始）；与 --limit 连用时从第 K 个开始输出";
    help_solve_limit => "Stop after K solutions", "输出 K 个解后停止";
    about_count => "Print the number of solutions", "输出解的个数";
    help_count_distinct => "Count rotations and reflections of a solution as one", "只统计本质不同的解（经旋转或翻转能重合的算作一个）";
    help_count_threads => "Number of threads [default: one for each core]", "线程数［默认：与 CPU 核数相同］";
    help_count_part => "Split the work into M parts and count only part I; the M results add up to the total",
        "把任务分成 M 份，只计算第 I 份（从 1 开始）；M 个结果之和即为总数";
    part_range(most: Num) =>
        ("give I/M such as 2/8, with I from 1 to M and M at most {most}"),
        ("请写成 I/M（如 2/8），其中 I 在 1 到 M 之间，M 不超过 {most}");
    no_such_distinct(index: Num, total: Num) =>
        ("there is no distinct solution {index}: this board has {}", plural(total, "distinct solution")),
        ("没有第 {index} 个本质不同的解：该棋盘只有 {total} 个");
    work_left(time: &str) => ("about {time} left"), ("预计还需 {time}");
    work_so_far(time: &str) => ("working, {time} so far"), ("正在计算，已用时 {time}");
    work_stopped => "the computation was stopped", "计算已中止";
    time_seconds(n: Num) => ("{}", plural(n, "second")), ("{n} 秒");
    time_minutes(n: Num) => ("{}", plural(n, "minute")), ("{n} 分钟");
    time_hours(n: Num) => ("{}", plural(n, "hour")), ("{n} 小时");
    time_days(n: Num) => ("{}", plural(n, "day")), ("{n} 天");
    time_years(n: Num) => ("{}", plural(n, "year")), ("{n} 年");
    prose_heading(index: u64) => ("Solution {index}:"), ("第 {index} 种解法：");
    prose_queen(row: usize, col: usize) =>
        ("Queen {row} is in row {row}, column {col}"), ("第 {row} 个皇后放在第 {row} 行，第 {col} 列");
}
