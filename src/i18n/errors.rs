//! What the command line says about a wrong call.

use super::{Num, plural};
use crate::board::Size;

phrases! {
    error_prefix => "error: ", "错误：";
    bad_value(value: &str, argument: &str, why: &str) =>
        ("'{value}' is not valid for {argument}: {why}"), ("{argument} 不能是“{value}”：{why}");
    missing_value(argument: &str) => ("{argument} needs a value"), ("{argument} 需要一个值");
    choose_from(choices: &str) => ("choose from {choices}"), ("可选 {choices}");
    unknown_argument(argument: &str) => ("there is no '{argument}' here"), ("这里没有“{argument}”这个参数");
    did_you_mean(guess: &str) => ("Did you mean '{guess}'?"), ("是想输入“{guess}”吗？");
    allowed_flags(flags: &str) => ("Allowed: {flags}"), ("可用的选项：{flags}");
    conflicting_arguments(one: &str, other: &str) =>
        ("{one} cannot be used together with {other}"), ("{one} 不能与 {other} 同时使用");
    repeated_argument(argument: &str) => ("{argument} can be given only once"), ("{argument} 只能给一次");
    missing_argument(argument: &str) => ("{argument} is needed too"), ("还需要 {argument}");
    misplaced_argument(argument: &str, command: &str) =>
        ("{argument} stands before the command; put the command first: queens {command} ..."),
        ("{argument} 写在了命令前面；请先写命令：queens {command} ...");
    not_size_or_command(value: &str, commands: &str) =>
        ("'{value}' is neither a board size (1 to 32) nor a command ({commands})"),
        ("“{value}”既不是棋盘大小（1 到 32），也不是命令（{commands}）");
    size_range => "the size is a whole number from 1 to 32", "棋盘大小是 1 到 32 的整数";
    number_range(least: u64, most: Num) =>
        ("give a whole number from {least} to {most}"), ("请给出 {least} 到 {most} 的整数");
    bad_square(text: &str, flag: &str) =>
        ("'{text}' is not valid for {flag}: give ROW,COLUMN such as 3,4, or a square such as d5"),
        ("{flag} 不能是“{text}”：请写成“行,列”（如 3,4）或棋格名（如 d5）");
    off_board(text: &str, flag: &str, size: Size, first: &str, last: &str) =>
        ("{flag} {text} is off the {size}x{size} board, which runs from {first} to {last}"),
        ("{flag} {text} 不在 {size}x{size} 的棋盘上：范围是 {first} 到 {last}");
    pins_attack(one: &str, other: &str) =>
        ("the queens pinned at {one} and {other} attack each other; move or drop one"),
        ("固定在 {one} 和 {other} 的两个皇后互相攻击；请移动或去掉其中一个");
    pin_blocked(square: &str) => ("{square} is both pinned and blocked"), ("{square} 既被固定了皇后，又被禁用");
    no_such_step(step: Num, last: Num) =>
        ("there is no step {step}: this search ends at step {last}"), ("没有第 {step} 步：这次搜索到第 {last} 步结束");
    no_such_solution(index: Num, total: Num) =>
        ("there is no solution {index}: this board has {}", plural(total, "solution")),
        ("没有第 {index} 种解法：这个棋盘共有 {total} 种解法");
    speed_range =>
        "give a whole number of steps a second, from 1, or max", "请给出每秒的步数（1 或更大的整数），或 max";
    needs_terminal =>
        "the screens need a terminal, and this is a pipe, a file or a dumb terminal\nFor text, use 'queens solve' \
         (the solutions) or 'queens trace' (the steps).",
        "界面需要终端，而当前输出是管道、文件或哑终端\n需要文字输出，请用“queens solve”（解法）或“queens trace”（步骤）。";
    terminal_failed => "the terminal failed", "终端出错";
    unknown_ending(path: &str) => ("cannot tell what to write to '{path}': the name must end in .svg, .cast or .html"),
        ("无法确定“{path}”的格式：文件名必须以 .svg、.cast 或 .html 结尾");
    distinct_needs_poster => "--distinct is for a poster, which is an .svg file", "--distinct 只用于海报，即 .svg 文件";
    backwards_range(from: u64, to: u64) => ("--from {from} comes after --to {to}"), ("--from {from} 在 --to {to} 之后");
    too_many_frames(most: Num, from: u64, to: u64) =>
        ("that is more than {most} frames; choose a shorter range, such as --from {from} --to {to}"),
        ("超过了 {most} 帧；请缩小范围，例如 --from {from} --to {to}");
    too_many_boards(most: Num) =>
        ("that is more than {most} boards; choose a smaller N, or one board with --solution K"),
        ("超过了 {most} 个棋盘；请减小 N，或用 --solution K 只导出一个");
    cannot_write_output => "cannot write to standard output", "无法写入标准输出";
    cannot_write(path: &str) => ("cannot write {path}"), ("无法写入 {path}");
}
