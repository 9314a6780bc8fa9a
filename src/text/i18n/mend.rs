//! What is said of the edit that mends a program.

phrases! {
    mend_in_function(function: &str, topic: &str) =>
        ("One small edit in `{function}` fixes it. Look at {topic}."), ("在 `{function}` 里做一处小改动就能修好。请检查{topic}。");
    mend_outside_functions(topic: &str) =>
        ("One small edit outside the functions fixes it. Look at {topic}."), ("在函数之外做一处小改动就能修好。请检查{topic}。");
    hint_in_function(function: &str, topic: &str) => ("Start in `{function}`. Look at {topic}."), ("先从 `{function}` 查起。请检查{topic}。");
    hint_outside_functions(topic: &str) => ("Look at {topic}."), ("请检查{topic}。");
    topic_test => "which squares the safety test looks at, and how a queen is stored for it", "冲突检测查看了哪些格子，以及皇后是怎样记录下来的";
    topic_loop_range => "where a loop starts, how it steps and where it stops", "循环从哪里开始、怎样前进、到哪里结束";
    topic_condition => "what a condition compares", "条件比较的是什么";
    topic_index => "which element an index picks", "下标取的是哪个元素";
    topic_arguments => "the arguments of a call", "调用时传了什么参数";
    topic_placing => "whether the queen is placed before the recursive call", "递归调用之前是否放下了皇后";
    topic_call => "whether each function is called where it is needed", "每个函数是否都在需要的地方被调用了";
    topic_undo => "whether everything done before the recursive call is undone after it", "递归调用之前做的事，调用之后是否都撤销了";
    topic_return => "when it returns, and what it returns", "函数何时返回、返回什么";
    topic_copy => "what is stored or counted when a solution is found", "找到一个解时保存了什么、是否计了数";
    topic_value => "the value that a variable is set to", "变量被赋成了什么值";
    topic_statements => "which statements run, and when", "哪些语句会执行、何时执行";

    mend_line(line: &str) => ("The line to change is {line}."), ("要修改的是{line}。");
    mend_missing_after(line: &str) => ("Something is missing after {line}."), ("{line}之后少了些东西。");
    mend_change(line: &str, from: &str, to: &str) =>
        ("On {line}, change `{from}` to `{to}`."), ("把{line}的 `{from}` 改成 `{to}`。");
    mend_add(line: &str, to: &str) => ("After {line}, add `{to}`."), ("在{line}之后加上 `{to}`。");
    mend_remove(line: &str, from: &str) => ("On {line}, remove `{from}`."), ("删去{line}的 `{from}`。");
    mend_unindent(line: &str) => ("Indent {line} less: it belongs after that block."), ("减少{line}的缩进：它应该在这个代码块之后。");
    mend_indent(line: &str) => ("Indent {line} further: it belongs in the block above."), ("增加{line}的缩进：它应该在上面的代码块里。");
    mend_as_shown(line: &str) => ("The statements from {line} on need a small change."), ("从{line}起的语句需要稍作调整。");
    mend_lead(sentence: &str) => ("Fix: {sentence}"), ("修改方法：{sentence}");
    mend_unfinished =>
        "No fix was found, but the search for one was stopped early, so there may be one.", "没有找到修改方法，不过查找中途停止了，也许还有办法。";
    mend_none => "None of the small edits that were tried fixes it.", "试过的小改动都不能修好它。";
}
