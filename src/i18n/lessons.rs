//! The tour, the questions of predict mode, and the page about the puzzle.

use super::{Num, capital};

phrases! {
    tour_title(stop: usize, stops: usize) => ("Tour {stop}/{stops}"), ("导览 {stop}/{stops}");
    tour_rules =>
        "A queen attacks along her row, her column and both diagonals. Can four stand on this board with none \
         attacking another? Each row must hold exactly one, so the search fills one row at a time.",
        "皇后能沿着行、列和两条对角线攻击。这个棋盘上能放下四个互不攻击的皇后吗？每行必须恰好有一个，所以搜索一行一行地填。";
    tour_placement =>
        "It tries each row's squares from the left, and takes the first that is safe. The dots mark the squares that \
         this queen attacks.",
        "每一行都从左往右试，遇到第一个安全的格子就放下皇后。圆点标出了这个皇后能攻击到的格子。";
    tour_conflict =>
        "In the next row, the first square is in her column and the second on her diagonal. Each is a conflict: the \
         line shows who attacks, and the loop moves on.",
        "下一行的第一格与它同列，第二格在它的对角线上。这就是冲突：连线指出是谁在攻击，循环接着试下一格。";
    tour_deeper =>
        "The third square is safe. The function now calls itself to fill the next row. That is recursion: one \
         waiting call for each queen on the board.",
        "第三格是安全的。于是函数调用它自己，继续填下一行。这就是递归：棋盘上每有一个皇后，就有一次调用在等待。";
    tour_dead_end =>
        "Every square of this row is attacked: a dead end. No solution begins with these two queens, so nothing \
         beyond them needs trying.",
        "这一行的每一格都被攻击了：此路不通。以这两个皇后开头不可能有解，后面的放法一个也不用试了。";
    tour_backtrack =>
        "The call returns to the one that made it, which lifts its queen and goes on with its own loop. That return \
         is the backtracking.",
        "这次调用返回到调用它的那一层；那一层撤销自己的皇后，继续自己的循环。这次返回，就是回溯。";
    tour_solution =>
        "Place, reject, take back, again and again, until a call has no row left to fill. That is the base case, and \
         the first solution. The search records it and backtracks for more.",
        "放置、排除、撤销，如此反复，直到某次调用已经无行可填：这是递归的终点，也是第一个解。搜索把它记下，再回溯去找别的解。";
    tour_pruning(boards: Num, tries: Num) =>
        ("Now eight queens. One in each row makes 8^8 = {boards} boards, yet the whole search tries only {tries} \
         squares: each conflict rules out every board that begins that way."),
        ("再看八皇后。每行放一个，共有 8^8 = {boards} 种摆法，而整个搜索只试了 {tries} 格：每一次冲突，都排除了以这种方式开头的所有摆法，这就是剪枝。");
    tour_gallery(total: u64) =>
        ("Those tries find all {total} solutions. Now it is your turn: step through the search yourself, forwards \
         and back."),
        ("这些尝试找出了全部 {total} 个解。现在轮到你了：自己一步一步地前进、后退吧。");

    predict_on(key: &str) =>
        ("Predict mode: {key} asks before it shows, unless the step is obvious."),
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
