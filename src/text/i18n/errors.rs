//! What the command line says about a wrong call.

use crate::engine::board::Size;
use crate::text::numbers::{Num, plural};

phrases! {
    error_prefix => "error: ", "错误：";
    bad_value(value: &str, argument: &str, why: &str) =>
        ("'{value}' is not valid for {argument}: {why}"), ("{argument} 的值“{value}”无效：{why}");
    missing_value(argument: &str) => ("{argument} needs a value"), ("{argument} 缺少取值");
    choose_from(choices: &str) => ("choose from {choices}"), ("可选值为 {choices}");
    unknown_argument(argument: &str) => ("unknown argument '{argument}'"), ("无法识别参数“{argument}”");
    did_you_mean(guess: &str) => ("Did you mean '{guess}'?"), ("是否要输入“{guess}”？");
    allowed_flags(flags: &str) => ("Allowed: {flags}"), ("可用的选项：{flags}");
    conflicting_arguments(one: &str, other: &str) =>
        ("{one} cannot be used together with {other}"), ("{one} 不能与 {other} 同时使用");
    repeated_argument(argument: &str) => ("{argument} can be given only once"), ("{argument} 只能指定一次");
    missing_argument(argument: &str) => ("{argument} is missing"), ("缺少参数 {argument}");
    misplaced_argument(argument: &str, command: &str) =>
        ("{argument} comes before the command; put the command first: queens {command} ..."),
        ("{argument} 写在了命令前面；请先写命令：queens {command} ...");
    not_size_or_command(value: &str, commands: &str) =>
        ("'{value}' is neither a board size (1 to 32) nor a command ({commands})"),
        ("“{value}”既不是棋盘大小（1 到 32），也不是命令（{commands}）");
    size_range => "the size is a whole number from 1 to 32", "棋盘大小应为 1 到 32 之间的整数";
    number_from(least: u64) => ("give a whole number from {least} up"), ("请输入不小于 {least} 的整数");
    number_range(least: u64, most: Num) =>
        ("give a whole number from {least} to {most}"), ("请输入 {least} 到 {most} 之间的整数");
    number_grouping => "give one number; commas may only separate thousands, as in 17,868",
        "请输入一个整数；逗号只能用作千位分隔符，如 17,868";
    bad_square(text: &str, flag: &str) =>
        ("'{text}' is not valid for {flag}: give ROW,COLUMN such as 3,4, or a square such as d5"),
        ("{flag} 的值“{text}”无效：请写成“行,列”（如 3,4）或国际象棋坐标（如 d5）");
    off_board(text: &str, flag: &str, size: Size, first: &str, last: &str) =>
        ("{flag} {text} is off the {size}x{size} board, which runs from {first} to {last}"),
        ("{flag} {text} 超出了 {size}x{size} 的棋盘：有效范围是 {first} 到 {last}");
    pins_attack(one: &str, other: &str) =>
        ("the queens pinned at {one} and {other} attack each other; move or remove one"),
        ("固定在 {one} 和 {other} 的两个皇后互相攻击；请移动或去掉其中一个");
    only_for_screen(flag: &str, screen: &str) =>
        ("{flag} needs --screen {screen}"), ("{flag} 需要与 --screen {screen} 同用");
    put_blocked(square: &str) => ("--put {square} is on a blocked square"), ("--put {square} 位于禁用的格子上");
    put_is_no_solution =>
        "on the Solutions screen, the queens of --put must make a whole solution", "在“全部解”页，--put 给出的皇后必须构成一个完整的解";
    pin_blocked(square: &str) => ("{square} is both pinned and blocked"), ("{square} 不能既固定皇后又设为禁用");
    no_such_step(step: Num, last: Num) =>
        ("there is no step {step}: this search ends at step {last}"), ("没有第 {step} 步：搜索到第 {last} 步结束");
    no_such_solution(index: Num, total: Num) =>
        ("there is no solution {index}: this board has {}", plural(total, "solution")),
        ("没有第 {index} 个解：该棋盘共有 {total} 个解");
    speed_range =>
        "give the steps per second as a whole number from 1 up, or max", "请输入每秒的步数（正整数）或 max";
    needs_terminal =>
        "the screens need a terminal, and this is a pipe, a file or a dumb terminal\nFor text, use 'queens solve' \
         (the solutions) or 'queens trace' (the steps).",
        "交互界面只能在终端中显示，而当前输出是管道、文件或哑终端\n如需文本输出，请用“queens solve”（输出解）或“queens trace”（输出搜索步骤）。";
    terminal_failed => "the terminal failed", "终端出错";
    unknown_ending(path: &str) => ("cannot tell what to write to '{path}': the name must end in .svg, .png, .cast or .html"),
        ("无法确定“{path}”的格式：文件名必须以 .svg、.png、.cast 或 .html 结尾");
    to_comes_first(to: Num, from: Num) =>
        ("--to leads to step {to}, which comes before step {from}"), ("--to 指向第 {to} 步，它在第 {from} 步之前");
    option_needs_ending(option: &str, endings: &str) =>
        ("{option} works only with these kinds of file: {endings}"), ("{option} 只适用于这些类型的文件：{endings}");
    png_is_still =>
        "a .png is a still picture; give --step, or write the range to an .svg",
        ".png 是静态图片；请用 --step 指定一步，或把这段过程导出为 .svg";
    too_many_slides(most: Num) => ("the lesson makes more than {most} slides"), ("这个课件超过了 {most} 张幻灯片");
    tree_too_large(step: u64) =>
        ("that tree is too large to read on a page; it fits up to --step {step}, and the whole tree fits for N = 4"),
        ("这棵搜索树太大，印在一页上无法看清；最多可以画到 --step {step}，N = 4 时可以画出整棵树");
    no_font_has(missing: char) =>
        ("no installed font has '{missing}', so a line of text is left out; an .svg keeps it"),
        ("系统中没有包含“{missing}”的字体，图片中略去了一行文字；导出为 .svg 则不受影响");
    backwards_range(from: u64, to: u64) => ("--from {from} comes after --to {to}"), ("--from {from} 在 --to {to} 之后");
    too_many_frames(most: Num, from: u64, to: u64) =>
        ("that is more than {most} frames; choose a shorter range, such as --from {from} --to {to}"),
        ("超过了 {most} 帧；请缩小范围，例如 --from {from} --to {to}");
    too_many_boards(most: Num) =>
        ("that is more than {most} boards; choose a smaller N, or one board with --solution K"),
        ("超过了 {most} 个棋盘；请减小 N，或用 --solution K 只导出一个");
    cannot_write_output => "cannot write to standard output", "无法写入标准输出";
    cannot_write(path: &str) => ("cannot write {path}"), ("无法写入 {path}");
    no_such_line(line: Num, step: Num, lines: Num) =>
        ("there is no line {line}: step {step} runs {}", plural(lines, "line")), ("没有第 {line} 行：第 {step} 步只执行 {lines} 行");
    flags_go_with_plain =>
        "--listing flags works only with the plain strategy, and with no mistake other than no-undo",
        "--listing flags 只能与 plain 策略同用，--mistake 也只能是 no-undo";
    no_undo_is_for_watching =>
        "--mistake no-undo works only on the Search screen, or with trace, code or export",
        "--mistake no-undo 只能在“搜索”页使用，或与 trace、code、export 同用";
}
