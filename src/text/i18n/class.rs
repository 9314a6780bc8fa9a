//! What is said of a class: its submissions, the kinds of their mistakes, and the report.

use crate::text::numbers::{Num, plural};

phrases! {
    help_check_report => "With --run, write marks.csv, index.html and a page for each student into this folder",
        "与 --run 同用时，把 marks.csv、index.html 和每个学生的页面写入这个文件夹";
    help_check_examples => "Examples:\n  python3 queens.py | queens check\n  queens check --run submissions.zip --size 6 --complete --report marks",
        "示例：\n  python3 queens.py | queens check\n  queens check --run submissions.zip --size 6 --complete --report marks";
    class_is_empty(name: &str) => ("there is no submission in {name}"), ("{name} 中没有任何提交");
    class_no_zip(name: &str) => ("{name} is not a zip file, or is damaged"), ("{name} 不是 zip 文件，或者已损坏");
    class_too_many_listed(name: &str, most: Num) => ("{name} has more than {most} files"), ("{name} 中的文件超过 {most} 个");
    class_nothing => "No program was handed in, and no file that can be read.", "没有提交程序，也没有任何可读的文件。";
    class_no_program(files: &str) =>
        ("No program in Python, C, C++, Java or JavaScript was handed in, only {files}."),
        ("没有提交 Python、C、C++、Java 或 JavaScript 程序，只有 {files}。");
    class_closed(files: &str) =>
        ("{files} cannot be opened: only zip files without a password can. Unpack it yourself, and mark the folder."),
        ("无法打开 {files}：只能打开没有密码的 zip。请解压后再批改。");
    class_also_closed(files: &str) => ("The submission also has {files}, which cannot be opened."), ("提交中还有无法打开的 {files}。");
    class_several(count: usize) =>
        ("The submission has several programs, {count} in all, and each is marked."), ("这份提交里有 {count} 个程序，每个都分别批改。");
    class_too_large(mib: u64) => ("It unpacks to more than {mib} MiB, and was not marked."), ("解压后超过 {mib} MiB，没有批改。");
    class_too_many_files(most: Num) => ("It has more than {most} files, and was not marked."), ("文件超过 {most} 个，没有批改。");
    class_too_deep(most: usize) => ("It has zip files nested more than {most} deep, and was not marked."), ("zip 嵌套超过 {most} 层，没有批改。");
    class_too_many_programs(most: usize) => ("It has more than {most} programs, and was not marked."), ("程序超过 {most} 个，没有批改。");
    class_tally(pass: usize, fail: usize, unsure: usize) =>
        ("{pass} pass, {fail} fail, {unsure} unsure"), ("{pass} 个通过，{fail} 个未通过，{unsure} 个待定");
    class_to_do => "For you to look at", "需要你查看";

    kind_diagonal_not_undone => "did not undo a diagonal", "没有撤销对角线标记";
    kind_not_undone => "did not undo a queen after the call", "递归返回后没有撤销皇后";
    kind_misses_column => "did not test the column", "没有检查同一列";
    kind_misses_diagonal => "did not test a whole diagonal", "没有完整地检查对角线";
    kind_accepted => "let an attacked square through the test", "冲突检测放过了被攻击的格子";
    kind_rejected => "rejected a safe square", "拒绝了安全的格子";
    kind_base_case => "got the base case wrong", "递归出口有误";
    kind_leaves_loop => "left the loop too soon", "过早跳出了循环";
    kind_depth => "lost track of the row", "弄错了当前的行";
    kind_loop => "got the loop over the columns wrong", "遍历各列的循环有误";
    kind_out_of_bounds => "went outside an array", "数组越界";
    kind_no_return => "left out a return", "漏写了 return";
    kind_compile_error => "handed in code that does not compile", "代码无法通过编译";
    kind_endless => "wrote a program that does not end", "程序不会结束";
    kind_crashed => "wrote a program that crashes", "程序崩溃";
    kind_not_copied => "did not copy a solution before storing it", "保存解时没有复制";
    kind_false_total => "printed a wrong total", "输出的总数有误";
    kind_empty => "gave an empty answer", "答案是空的";
    kind_other_size => "solved the wrong board size", "求解的大小不对";
    kind_less_than_asked => "gave less than was asked for", "给出的内容少于题目要求";
    kind_wrong_boards => "printed wrong or repeated boards", "输出了错误或重复的棋盘";
    kind_some => "printed only some of the solutions", "只输出了一部分解";
    kind_unreadable => "printed output that cannot be checked", "输出无法判定";
    kind_not_seen_working => "gave an answer that may not have been computed", "看不出答案是求解得到的";
    kind_one_size_only => "gave a right answer at one size only", "只在一种大小下正确";
    kind_doubtful_move => "made a move that may be wrong", "有一步可能走错";
    kind_needs_time => "wrote a program that needs more time", "程序需要更多时间";
    kind_not_run => "wrote a program that could not be run here", "程序无法在本机运行";
    kind_nothing_to_mark => "handed in nothing that can be marked", "没有可批改的程序";
    kind_several => "handed in several programs", "提交了多个程序";

    report_written(index: &str) => ("The report is in {index}"), ("报告见 {index}");
    report_cannot_write(name: &str) => ("cannot write the report to {name}"), ("无法把报告写入 {name}");
    report_not_ours(folder: &str, file: &str) =>
        ("{folder} contains {file}, which is not part of a report; move it away, or give --report a new folder"),
        ("{folder} 中的 {file} 不属于报告；请把它移走，或给 --report 换一个新文件夹");
    report_has_others(folder: &str, page: &str) =>
        ("the report in {folder} has {page}, but that submission is missing this time; mark the whole class again, or give --report a new folder"),
        ("{folder} 中的报告里有 {page}，而这次没有对应的提交；请重新批改全班，或给 --report 换一个新文件夹");
    report_other_sheet(name: &str) =>
        ("marks.csv has been changed, and is left as it is. The new marks are in {name}"), ("marks.csv 已被修改，保持原样。新的成绩在 {name}");
    report_feedback(name: &str) => ("To send the students their pages, upload {name}"), ("上传 {name} 即可把页面发给各个学生");
    report_files(count: usize) => ("{}", plural(count.into(), "file")), ("{count} 个文件");
    report_not_marked => "(not marked)", "（未批改）";
    report_title => "N queens: the class", "N 皇后：全班情况";
    report_task(options: &str) => ("Marked with {options}"), ("批改选项：{options}");
    report_no_task => "Marked with no options", "批改时未加任何选项";
    report_mistakes => "Mistakes, most common first", "错误类型（从多到少）";
    report_everyone => "Everyone", "全部学生";
    report_kind(count: usize, kind: &str) => ("{count} {kind}"), ("{count} 人{kind}");
    column_name_heading => "Name", "姓名";
    column_id => "ID", "编号";
    column_file => "File", "文件";
    column_outcome => "Outcome", "结果";
    column_line => "Line", "行";
    column_summary => "Why", "说明";
    feedback_title(name: &str) => ("N queens: {name}"), ("N 皇后：{name}");
    feedback_search => "Your search, step by step", "你的搜索过程";
    feedback_back => "Back", "上一步";
    feedback_on => "Next", "下一步";
    feedback_home(step: Num) => ("To step {step}"), ("到第 {step} 步");
    feedback_printed => "What it printed", "程序的输出";
    feedback_hint => "A hint: where to look", "提示：从哪里入手";
    feedback_line => "The line", "是哪一行";
    feedback_files => "Your files", "你提交的文件";
    feedback_box(line: u32) => ("The red box marks line {line}, which the verdict is about."), ("红框标出的是结论所涉及的第 {line} 行。");
    feedback_box_of_mend => "Open the hint and then “The line”, and a red box marks the line to change.",
        "展开提示，再展开“是哪一行”，红框就会标出要修改的那一行。";
    feedback_left_out(lines: Num) => ("({lines} more lines)"), ("（另有 {lines} 行）");
}
