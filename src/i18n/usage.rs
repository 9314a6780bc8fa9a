//! The text of `--help` and of the man page.

phrases! {
    about_queens => "Watch backtracking happen: step through the N-queens search, forwards and back",
        "看见回溯：一步一步、可进可退地观看 N 皇后问题的搜索过程";
    help_lang => "Language [default: from the locale]", "语言［默认：跟随系统］";
    help_coords =>
        "How rows and columns are named: from 0, from 1, or as in chess",
        "行列的记法：从 0 起、从 1 起，或国际象棋记法";
    help_size => "Board size, 1 to 32 [default: 8]", "棋盘大小，1 到 32［默认：8］";
    help_pin => "A queen that must stay, such as 0,3 or d8; repeatable", "必须保留的皇后，如 0,3 或 d8；可重复";
    help_block => "A square that no queen may use; repeatable", "不能放皇后的格子；可重复";
    help_board =>
        "A grid in which Q is a pin and * a block; it sets N", "棋盘文件：Q 为固定的皇后，* 为禁用的格子；N 由它决定";
    help_strategy => "How the search chooses squares", "搜索选择格子的策略";
    after_help =>
        "Exit status: 0 done; 1 the answer is no; 2 a wrong call or unreadable input. On the screens, ? shows the \
         keys.",
        "退出状态：0 完成；1 答案是“否”；2 用法有误或输入无法读取。在界面中按 ? 查看按键。";
    help_step => "Open at this step", "从这一步开始";
    help_solution => "Open at this solution", "从这种解法开始";
    help_screen => "The screen to open", "先打开哪一页";
    help_play => "Start playing at once", "立即开始播放";
    help_speed => "How fast to play: a number from 1, or max", "播放速度：1 或更大的整数，或 max";
    help_full_screen => "The board alone, with one line under it", "只显示棋盘和下方一行文字";
    help_predict => "Ask what happens next before showing it", "先提问，再揭晓下一步";
    help_theme => "Colours [default: dark]", "配色［默认：dark］";
    help_code => "The language of the code pane", "代码面板使用的语言";
    help_flip => "Draw the first row at the bottom", "把第一行画在底部";
    help_ascii => "Draw with ASCII characters only", "只用 ASCII 字符绘图";
    help_no_mouse => "Leave the mouse to the terminal, for selecting text", "不接管鼠标，以便在终端里选择文字";
    about_trace => "Print the steps of the search, as sentences or JSON Lines", "输出搜索的每一步：句子或 JSON Lines";
    help_trace_json => "One JSON object a line, always counted from 0", "每行一个 JSON 对象，行列始终从 0 起";
    help_trace_from => "Begin with this step", "从这一步开始";
    help_trace_limit => "Stop after this many steps", "最多输出这么多步";
    about_export =>
        "Write a picture (.svg), a recording (.cast) or slides (.html)",
        "导出图片（.svg）、录屏（.cast）或幻灯片（.html）";
    help_export_out =>
        "The file; an .svg with no step or range is a poster of the solutions",
        "输出文件；.svg 不指定步数或范围时，是全部解法的海报";
    help_export_step => "This step alone", "只导出这一步";
    help_export_solution => "This solution alone", "只导出这种解法";
    help_export_from => "The first step of a range [default: 0]", "范围的第一步［默认：0］";
    help_export_to => "The last step of a range [default: the end]", "范围的最后一步［默认：搜索结束］";
    help_export_distinct => "A poster of one solution from each class", "海报中每一类只放一种解法";
    help_export_speed => "How fast an animation or a recording plays", "动画或录屏的播放速度";
    about_completions => "Print a completion script for a shell", "输出 shell 的补全脚本";
    about_man => "Print the manual page", "输出 man 手册页";
    help_mistake => "Give the safety test a classic fault", "让安全检查带上一个经典错误";
}
