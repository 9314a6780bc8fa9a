//! Lessons, the questions of predict mode, and the page about the puzzle.

use super::capital;
use crate::text::numbers::{Num, plural};

phrases! {
    lesson_has_no_stop =>
        "the lesson has no stops; begin each stop with a heading such as '## The first queen'",
        "没有任何一页；每一页以二级标题开头，例如“## 第一个皇后”";
    lesson_too_long(most: usize) => ("a lesson can have at most {most} stops"), ("一个课件最多有 {most} 页");
    lesson_too_large(mib: u64) => ("a lesson can be at most {mib} MiB"), ("一个课件最大为 {mib} MiB");
    lesson_garbled =>
        "this line cannot be read as UTF-8 or GBK; type it again, or save the file as UTF-8",
        "这一行无法按 UTF-8 或 GBK 读取；请重新输入这一行，或把文件另存为 UTF-8";
    lesson_open_fence =>
        "this block of code is not closed, so it runs on into the next stop", "这个代码块没有结束，后面的一页被并入其中";
    lesson_open_comment => "this comment is not closed with '-->'", "这条注释没有用“-->”结束";
    lesson_stop_in_html =>
        "this heading is read as part of the HTML above it; close the tag, and leave a blank line",
        "这个标题被当成了上方 HTML 的一部分；请闭合标签，并空一行";
    lesson_runs_nothing(command: &str) =>
        ("a lesson never runs a program, so '{command}' cannot follow 'queens' here. To mention a command, put it in a sentence"),
        ("课件从不运行程序，所以这里的“queens”后面不能跟“{command}”。如果只是想提到这条命令，请把它写在句子里");
    option_stands_alone(option: &str) => ("{option} cannot be combined with other options"), ("{option} 不能与其他选项同用");
    shown_as_typed =>
        "a formula or an <img> tag cannot be drawn, and is shown as it was typed", "公式和 <img> 标签无法绘制，将按原文显示";
    image_only_in_slides(source: &str) =>
        ("the image '{source}' is shown in slides; the screens show only its description"),
        ("图片“{source}”只在幻灯片中显示；演示画面只显示它的说明文字");
    image_left_out(source: &str, mib: u64) =>
        ("the image '{source}' cannot be shown; slides take a PNG, JPEG, GIF, WebP or SVG file of up to {mib} MiB from this computer"),
        ("图片“{source}”无法显示；幻灯片只接受本机上不超过 {mib} MiB 的 PNG、JPEG、GIF、WebP 或 SVG 文件");
    flaw_at_line(line: usize, message: &str) => ("line {line}: {message}"), ("第 {line} 行：{message}");
    lesson_open_quote => "a quote is opened and not closed", "引号没有配对";
    step_too_far =>
        "finding this step would take too long; choose an earlier one, or a smaller board",
        "定位到这一步耗时过长；请选择更早的一步，或更小的棋盘";
    lesson_flaw(file: &str, line: usize, message: &str) => ("{file}, line {line}: {message}"), ("{file} 第 {line} 行：{message}");
    more_flaws(more: usize) => ("and {more} more"), ("另有 {more} 处错误");
    lesson_is_sound(file: &str, stops: Num) => ("{file}: {}, no errors", plural(stops, "stop")), ("{file}：共 {stops} 页，没有错误");
    lesson_listed(title: &str, stops: Num) => ("{title} ({})", plural(stops, "stop")), ("{title}（{stops} 页）");
    lesson_advice =>
        "Play one with 'queens lesson NAME'. Start your own with 'queens lesson NAME --print > mine.md'.",
        "播放：queens lesson 名字。改写成自己的课件：queens lesson 名字 --print > mine.md";
    no_such_lesson(name: &str, names: &str) =>
        ("'{name}' is neither a file nor a built-in lesson ({names})"), ("“{name}”既不是文件，也不是内置课件（{names}）");
    lesson_read_again => "The lesson was saved, and has been read again.", "课件已保存，并已重新读取。";
    no_tour_in_a_lesson => "The tour is not available during a lesson.", "播放课件时不能进入导览。";
    lesson_is_over => "This is the last stop.", "这已是最后一页。";
    off_script(key: &str, stop: usize, stops: usize) =>
        ("Outside the lesson. {key} goes back to stop {stop}/{stops}."), ("自由演示中。按 {key} 回到当前页（第 {stop} 页，共 {stops} 页）。");
    stops_title => "Stops", "全部页面";
    prompt_remark => "New stop. Your remark:", "添加一页。讲解词：";
    prompt_lesson => "Add it to the lesson:", "添加到课件：";
    stop_starts_lesson(path: &str) => ("The stop was added to a new lesson, {path}"), ("已添加到新建的课件 {path}");
    stop_added(path: &str) => ("The stop was added to {path}"), ("已添加到 {path}");
    no_stop_for_this =>
        "This view cannot be written as options, so it cannot be a stop.", "当前画面无法用选项表示，不能作为一页。";
    not_markdown => "a lesson's file name must end in .md", "课件的文件名应以 .md 结尾";
    stop_not_read_back =>
        "the new stop would be unreadable; save the file as UTF-8", "添加的这一页将无法读回；请把文件另存为 UTF-8";

    predict_on(key: &str) =>
        ("Predict mode: {key} asks you about the next step, unless it is obvious."),
        ("预测模式：按 {key} 时先提问再揭晓；显而易见的步骤不提问。");
    predict_off(right: u64, asked: u64) =>
        ("Predict mode is off. You got {right} of {asked}."), ("已退出预测模式。你答对了 {asked} 题中的 {right} 题。");
    predict_title => "Predict", "预测";
    score(right: u64, asked: u64, streak: u64) =>
        ("score {right}/{asked}, streak {streak}"), ("得分 {right}/{asked}，连对 {streak}");
    badge_question => "YOUR TURN", "请预测";
    badge_right => "RIGHT", "答对了";
    badge_wrong => "NOT QUITE", "答错了";
    ask_safe(square: &str) =>
        ("Is {square} safe? If not, which queen attacks it?"), ("{square}安全吗？如果不安全，是哪个皇后在攻击它？");
    ask_land(row: &str) => ("Where in {row} will the next queen land?"), ("下一个皇后会落在{row}的哪一格？");
    ask_lift => "Which queen is lifted next?", "接下来会撤销哪个皇后？";
    choose_first => "Choose an answer with the arrows, or click one.", "用方向键选择答案，也可以直接点击。";
    your_answer(answer: &str) => ("Your answer: {answer}"), ("你的答案：{answer}");
    choice_safe => "it is safe", "安全";
    choice_attacker(queen: &str) => ("{queen} attacks it"), ("被{queen}攻击");
    choice_nowhere => "nowhere: no square is safe", "无处可放：没有安全的格子";
    now_pick_the_attacker =>
        "Then which queen attacks it? Choose her, and answer.", "那么是哪个皇后在攻击它？选中它，再作答。";
    not_a_choice => "That is not one of the answers.", "这不是可选的答案。";
    wrong_not_safe => "You said it was safe.", "你认为它是安全的。";
    wrong_attacker(queen: &str) =>
        ("You chose {queen}, who does not attack it."), ("你选的是{queen}，但它攻击不到这一格。");
    wrong_attacked(col: &str, queen: &str) =>
        ("You chose {col}, which {queen} attacks."), ("你选的{col}会被{queen}攻击。");
    wrong_later(col: &str) =>
        ("{} is safe too, but the loop goes from the left.", capital(col)), ("{col}也安全，但循环是从左往右试的。");
    wrong_somewhere => "You said nowhere, but this square is safe.", "你认为无处可放，其实这一格是安全的。";
    no_safe_square(row: &str) => ("{} has no safe square left.", capital(row)), ("{row}没有安全的格子。");
    wrong_behind(col: &str) =>
        ("The loop is past {col} already: it goes on from where it was waiting."),
        ("循环已经试过{col}了：它会从等待的地方接着往下试。");
    lands_in(col: &str) => ("The queen lands in {col}."), ("皇后落在{col}。");
    wrong_lift => "The queen placed last is always the first to be lifted.", "最先撤销的，总是最后放置的那个皇后。";

    about_title => "About the puzzle", "关于八皇后问题";
    about_history =>
        "The chess composer Max Bezzel posed the puzzle in 1848: put eight queens on a chessboard so that none \
         attacks another. Franz Nauck published all the answers in 1850.",
        "1848 年，国际象棋排局家马克斯·贝瑟尔（Max Bezzel）提出了这个问题：在棋盘上放八个皇后，使它们互不攻击。1850 年，弗朗茨·瑙克（Franz Nauck）发表了全部答案。";
    about_solutions =>
        "It has 92 solutions. Counting rotations and reflections as the same, they fall into 12 classes: eleven of \
         eight, and one of four that a half turn leaves unchanged.",
        "它有 92 个解。把旋转和镜像看作相同，则分为 12 类：十一类各有八个；还有一类转半圈后不变，只有四个。";
    about_method =>
        "The way to find them is backtracking: extend a partial answer while you can, and take back the last choice \
         when you cannot. The same idea solves sudokus, mazes and timetables.",
        "找出它们的方法是回溯：能往下走就往下走，走不通就撤销最后一次选择。数独、迷宫和排课表，用的都是同一个思路。";
}
