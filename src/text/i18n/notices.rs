//! The one-line answers to keys.

use super::Lang;
use crate::engine::board::{Size, Strategy};
use crate::text::numbers::{Num, plural};

phrases! {
    search_starts_again => "The search starts again.", "搜索重新开始。";
    now_coords(name: &str) => ("Coordinates: {name}"), ("坐标：{name}");
    now_theme(name: &str) => ("Theme: {name}"), ("主题：{name}");
    now_pictures => "Boards are drawn as pictures, where the terminal has them.", "终端支持图片时，棋盘改用图片显示。";
    now_characters => "Boards are drawn in characters.", "棋盘改用字符显示。";
    no_pictures => "No pictures found in this terminal; --graphics insists.", "未检测到这个终端支持图片；可用 --graphics 强制指定。";
    no_pictures_in_mono => "The mono theme has no pictures.", "mono 主题不显示图片。";
    strategy_is(name: &str, does: &str) => ("{name} {does}."), ("{name}：{does}。");
    mistake_is(name: &str, fault: &str) => ("Mistake {name}: the test {fault}."), ("错误 {name}：冲突检测{fault}。");
    no_mistake => "The program is right again.", "程序恢复正确。";
    now_full_screen(key: &str) => ("{key} leaves full-screen."), ("按 {key} 退出全屏。");
    size_limits => "N runs from 1 to 32. The Repair screen goes further.", "N 的范围是 1 到 32。“修补”页可以更大。";
    unpinned => "The pins and blocks are gone.", "已去掉固定的皇后和禁用的格子。";
    cancelled => "Cancelled.", "已取消。";
    counting_stopped => "Counting stopped.", "已停止计数。";
    no_jump_to_undo => "There is no jump to return from.", "没有可以撤销的跳转。";
    no_earlier_solution => "There is no earlier solution.", "前面没有解了。";
    no_later_solution => "There is no later solution.", "后面没有解了。";
    no_such_backtrack => "There is no backtrack that way.", "那个方向上没有回溯了。";
    not_at_a_solution(key: &str) =>
        ("This step is no solution; {key} goes to the next one."), ("这一步不是解；按 {key} 跳到下一个解。");
    not_a_real_solution =>
        "This board is no solution: the faulty test let it through.", "这个棋盘不是解：是有错的冲突检测误判了它。";
    end_out_of_reach(size: Size) =>
        ("The end of the search for {size} queens is out of reach: it would take weeks or more."),
        ("{size} 皇后的搜索规模太大，无法跳到终点：至少需要计算数周。");
    step_past_end(step: Num, last: Num) =>
        ("There is no step {step}: the last is {last}."), ("没有第 {step} 步：最后一步是第 {last} 步。");
    placement_past_end(number: Num, last: Num) =>
        ("There is no placement {number}: the race ends at {last}."), ("没有第 {number} 次放置：对比到第 {last} 次结束。");
    solution_past_end(index: Num, total: Num) =>
        ("There is no solution {index}: this board has {total}."), ("没有第 {index} 个解：一共只有 {total} 个。");
    solutions_start_at_one => "Solutions are numbered from 1.", "解从 1 开始编号。";
    not_a_number(text: &str) =>
        ("“{text}” is not a whole number. Type one in figures, such as 10000."), ("“{text}”不是整数。请用数字输入，如 10000。");
    stands_for(index: &str) =>
        ("Solution {index} is this one, rotated or mirrored."), ("第 {index} 个解由这个解旋转或镜像得到。");
    number_too_large(most: Num) =>
        ("That number is too large: the limit is {most}."), ("这个数太大了：上限是 {most}。");
    skipped(steps: Num, solutions: Num) =>
        ("Skipped {} and {}.", plural(steps, "step"), plural(solutions, "solution")),
        ("跳过了 {steps} 步，其中有 {solutions} 个解。");
    went_back(steps: Num) => ("Went back {}.", plural(steps, "step")), ("后退了 {steps} 步。");
    undo_with(key: &str) => ("{key} undoes this."), ("按 {key} 可以撤销。");
    breakpoint_set(name: &str) => ("Breakpoint set: playing stops at {name}."), ("已设断点：播放会停在{name}。");
    breakpoint_cleared(name: &str) => ("Breakpoint cleared: {name}."), ("已清除断点：{name}。");
    breakpoint_hit(name: &str) => ("Stopped at a breakpoint: {name}."), ("停在断点：{name}。");
    rotated => "Rotated", "旋转";
    mirrored => "Mirrored", "镜像";
    image_is(how: &str, from: Num, to: Num) =>
        ("{how}, solution {from} is solution {to}."), ("第 {from} 个解{how}后是第 {to} 个解。");
    image_is_itself(how: &str) => ("{how}, this solution is itself."), ("这个解{how}后还是它自己。");
    image_unnumbered(how: &str) =>
        ("{how}, it is another solution of the same class."), ("{how}后是同一类中的另一个解。");
    image_breaks_pins => "That image does not keep the pins and blocks.", "变换后的棋盘不满足固定和禁用的条件。";
    square_is_blocked(key: &str) => ("This square is blocked; {key} frees it."), ("这一格已禁用；按 {key} 恢复。");
    nothing_to_undo => "Nothing to undo.", "没有可以撤销的操作。";
    nothing_to_redo => "Nothing to redo.", "没有可以重做的操作。";
    settle_clashes_first =>
        "Some queens attack each other; lift one of each pair first.", "有皇后在互相攻击；请先从每一对中移除一个。";
    saved(path: &str) => ("Saved {path}"), ("已保存到 {path}");
    not_saved(path: &str, cause: &str) => ("Not saved ({cause}): {path}"), ("未能保存（{cause}）：{path}");
    goal_is_the_difference =>
        "With a mistake, the race runs to the first difference.", "带错误时，对比进行到第一处分歧为止。";
    working => "Working", "正在计算";
    working_cancel(key: &str) => ("{key} cancels"), ("按 {key} 取消");
}

impl Lang {
    pub fn now_strategy(self, strategy: Strategy) -> String {
        self.strategy_is(self.strategy_name(strategy), self.strategy_does(strategy))
    }
}
