//! What the Solutions screen says.

use super::{capital, ordinal};
use crate::engine::board::Size;
use crate::text::numbers::{Num, plural};

phrases! {
    class_number(number: &str) => ("Class {number}"), ("{}", ordinal(number, "类", "类"));
    class_heading => "class", "类";
    image_first => "first", "原图";
    image_mirror => "mirror", "镜像";
    class_size(members: usize) =>
        ("Its class has {}.", plural(members.into(), "solution")), ("这一类有 {members} 个解。");
    half_turn_symmetric(members: usize) =>
        ("A half turn leaves it as it is, so its class has only {members}."),
        ("它旋转 180° 后不变，所以这一类只有 {members} 个解。");
    quarter_turn_symmetric(members: usize) =>
        ("A quarter turn leaves it as it is, so its class has only {members}."),
        ("它旋转 90° 后不变，所以这一类只有 {members} 个解。");
    class_members(members: &str) => ("{} {members}", if members.contains(", ") { "solutions" } else { "solution" }), ("包含第 {members} 个解");
    distinct_only => "distinct only", "只看本质不同的";
    distinct_of(classes: Num, total: Num) =>
        ("distinct only: {classes} of {total}"), ("只看本质不同的：{total} 个中的 {classes} 个");
    solutions_in_classes(total: Num, classes: Num) =>
        ("{} in {classes} {}", plural(total, "solution"), if classes == Num(1) { "class" } else { "classes" }),
        ("{total} 个解，分为 {classes} 类");
    classes_start_at_one => "Classes are numbered from 1.", "类从 1 开始编号。";
    class_past_end(number: Num, total: Num) =>
        ("There is no class {number}: this board has {total}."), ("没有第 {number} 类：一共只有 {total} 类。");
    no_earlier_class => "There is no earlier class.", "前面没有别的类了。";
    no_later_class => "There is no later class.", "后面没有别的类了。";

    attacks_of_all => "No queen's line meets another queen.", "每个皇后的行、列和对角线上都没有别的皇后。";
    offer_one_queen(key: &str) => ("Press {key} for one queen at a time."), ("按 {key} 逐个查看。");
    attacks_of(queen: &str) =>
        ("{} attacks the lit squares, and they are all empty.", capital(queen)), ("{queen}攻击点亮的格子，这些格子都是空的。");

    solutions_with_queen(count: Num, square: &str) =>
        ("{} {} a queen at {square}.", plural(count, "solution"), if count == Num(1) { "has" } else { "have" }),
        ("有 {count} 个解在{square}放了皇后。");
    of_those_with_queen(count: Num, total: Num, square: &str) =>
        ("{count} of these {total} also {} a queen at {square}.", if count == Num(1) { "has" } else { "have" }),
        ("这 {total} 个解中，有 {count} 个在{square}也放了皇后。");
    uncounted_with_queen(square: &str) =>
        ("These are the solutions with a queen at {square}."), ("这些是在{square}放了皇后的解。");
    keep_those_with_queen(square: &str) =>
        ("Keep the solutions with a queen at {square}?"), ("只看在{square}放了皇后的解？");
    each_pinned_square(pins: usize) => ("each of the {pins} pinned squares"), ("固定的 {pins} 个格子上都");
    no_solution_at(square: &str) => ("No solution has a queen at {square}."), ("没有哪个解在{square}放了皇后。");
    no_kept_solution_at(square: &str) =>
        ("None of these solutions has a queen at {square}."), ("这些解中，没有哪个在{square}放了皇后。");
    search_has_other_pins =>
        "The Search screen has other pins, and never comes to this solution.", "“搜索”页固定的皇后不同，不会找到这个解。";

    no_solution_for(size: Size) => ("There is no solution for {size} queens."), ("{size} 皇后问题无解。");
    no_solution_pinned => "There is no solution with these pins and blocks.", "在这些固定和禁用的条件下无解。";
    try_larger(key: &str) => ("Press {key} for a larger board."), ("按 {key} 增大棋盘。");
    try_unpinned(key: &str) => ("Press {key} to drop them."), ("按 {key} 去掉它们。");
    looking => "Looking for a solution", "正在寻找解";
    look_again(key: &str) => ("{key} looks for the first solution."), ("按 {key} 寻找第一个解。");
}
