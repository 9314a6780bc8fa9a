//! The text of `--help` and of the man page.

phrases! {
    about_queens => "Watch backtracking happen: step through the N-queens search, forwards and back",
        "回溯法演示：单步观察 N 皇后问题的搜索过程，可前进也可后退";
    help_usage => "Usage:", "用法：";
    help_commands => "Commands", "命令";
    help_arguments => "Arguments", "参数";
    help_options => "Options", "选项";
    help_help => "Print help", "显示帮助";
    help_version => "Print version", "显示版本号";
    about_help => "Print this help, or that of a command", "显示本帮助或指定命令的帮助";
    help_variable(name: &str) => (" [env: {name}]"), (" ［环境变量：{name}］");
    help_default(value: &str) => (" [default: {value}]"), (" ［默认：{value}］");
    help_choices(values: &str) => (" [possible values: {values}]"), (" ［可选值：{values}］");
    help_lang => "Language [default: from the locale]", "语言［默认：跟随系统］";
    help_coords =>
        "How rows and columns are named: from 0, from 1, or as in chess",
        "行列的编号方式：从 0 开始、从 1 开始，或国际象棋坐标";
    help_size => "Board size, 1 to 32 [default: 8]", "棋盘大小，1 到 32［默认：8］";
    help_pin => "Fix a queen on a square, such as 0,3 or d8; can be repeated", "预先固定的皇后，如 0,3 或 d8；可多次指定";
    help_block => "Forbid a square to all queens; can be repeated", "禁止放置皇后的格子；可多次指定";
    help_board =>
        "Read the board from a file: Q is a pinned queen, * a blocked square; it sets N", "棋盘文件：Q 表示固定的皇后，* 表示禁用的格子；N 由文件决定";
    help_strategy => "How the search chooses squares", "搜索策略";
    after_help =>
        "Exit status: 0 success; 1 not found or not passed; 2 wrong arguments or unreadable input. On the \
         screens, press ? to see the keys.",
        "退出状态：0 表示成功；1 表示未找到或未通过；2 表示用法有误或输入无法读取。在界面中按 ? 查看按键。";
    help_step => "Open at this step", "启动后跳到指定的步骤";
    help_solution => "Open at this solution", "启动后跳到指定的解";
    help_screen => "The screen to open", "启动时显示的页面";
    help_play => "Start playing at once", "立即开始播放";
    help_speed => "How many steps to play each second: a whole number, or max", "播放速度：正整数或 max";
    help_full_screen => "Show only the board, with one line of text under it", "只显示棋盘和下方一行文字";
    help_predict => "Ask what happens next before showing it", "先提问，再揭晓下一步";
    help_ask => "With --predict: ask the first question at once", "与 --predict 同用：启动时就提出问题";
    help_put =>
        "Put a queen on the Play screen, or give the queens of a solution on the Solutions screen; can be repeated",
        "在“动手摆”页先摆上一个皇后，或在“全部解”页给出一个解的各个皇后；可多次指定";
    help_goal => "On the Race screen: race to all solutions, or to the first", "在“对比”页：求全部解，或求第一个解";
    help_placement => "On the Race screen: open after K placements, or at the result if the race is shorter", "在“对比”页：启动后跳到第 K 次放置；超过终点则显示结果";
    help_tree => "Show the search tree", "显示搜索树";
    help_to => "Play up to this step, or on the Solutions screen up to this solution", "播放到这一步（在“全部解”页是这个解）为止";
    help_zoom => "With --tree: how much detail to show for each node", "搜索树每个结点的详细程度";
    help_panes => "The panes to show, separated by commas", "要显示的面板，用逗号分隔";
    help_lines => "Step through the code line by line", "逐行执行代码";
    help_line => "With --lines: open at the Kth line that the step runs", "与 --lines 同用：停在这一步执行的第几行，从 1 数起";
    help_listing =>
        "The version of the program: one array of queens, or three arrays of flags [default: array]",
        "程序的版本：一个皇后数组，或三个标记数组［默认：array］";
    help_ruled_out => "Show all the boards, and those that the search has ruled out", "显示全部布局，以及搜索已经排除的那些";
    about_code => "Print the program that the screens show, ready to run", "输出界面上的程序，可以直接运行";
    help_code_language => "The language of the program", "程序使用的编程语言";
    help_trace_lines => "Print every call of solve, every line that it runs, and every return", "输出 solve 的每次调用、执行的每一行和每次返回";
    help_heat => "Show a heat map of how often each square is used", "显示热力图：每一格被用到的次数";
    help_gallery => "Open the gallery of solutions", "打开解的总览";
    help_distinct => "Show only one solution from each class of rotations and reflections", "只显示本质不同的解：每类一个";
    help_by_class => "Show the solutions in a table, with one class in each row", "把解排成表格：每行一类";
    help_attacks => "Draw the rows, columns and diagonals that a solution's queens attack", "画出解中皇后攻击的行、列和对角线";
    help_queen => "With --attacks: draw only the lines of the queen in this row", "与 --attacks 同用：只画这一行的皇后攻击的线";
    about_lesson => "Play a lesson from a Markdown file, or list the built-in ones", "播放 Markdown 课件，或列出内置课件";
    help_lesson => "A file, or the name of a built-in lesson", "课件文件，或内置课件的名字";
    help_lesson_check => "Do not play it; list its errors, with their line numbers", "只检查课件，按行号报告所有错误";
    help_lesson_print => "Print its Markdown, as a starting point for your own lesson", "输出课件原文，以便改写成自己的课件";
    help_puzzle => "The puzzle and the search", "问题与搜索方式";
    help_look => "Appearance", "外观";
    help_general => "General", "通用";
    examples =>
        "Examples:
  queens 4 --tree                 show the whole search tree for four queens
  queens debug homework.py        find the first wrong move of your own program
  queens lesson backtracking      play a 45-minute lesson
  queens 1000000 --screen repair  solve a million queens by local search
  queens export 4 key.png --tree  save the answer to an exam question",
        "示例：
  queens 4 --tree                 四皇后问题的完整搜索树
  queens debug homework.py        调试自己的程序，停在第一个错误
  queens lesson backtracking      播放一节 45 分钟的课
  queens 1000000 --screen repair  用局部搜索求解一百万个皇后
  queens export 4 key.png --tree  导出考题的参考答案";
    help_theme => "The colour theme [default: dark]", "配色［默认：dark］";
    help_code => "The language of the code pane [default: pseudo]", "代码面板使用的编程语言［默认：pseudo］";
    help_flip => "Draw the first row at the bottom", "把第一行画在底部";
    help_ascii => "Draw with ASCII characters only", "只用 ASCII 字符绘图";
    help_no_mouse => "Do not use the mouse, so that you can select text in the terminal", "不接管鼠标，以便在终端里选择文字";
    help_graphics => "The image protocol for drawing boards; off draws them with characters", "显示棋盘所用的图片协议；off 表示用字符绘制";
    help_no_motion => "Turn off the animation of the queens", "直接显示每一步，不播放皇后移动的动画";
    about_trace => "Print the steps of the search, as sentences or JSON Lines", "输出搜索的每一步：文字说明或 JSON Lines";
    help_trace_json => "Print one JSON object per line; rows and columns always count from 0", "每行一个 JSON 对象，行号、列号始终从 0 开始";
    help_trace_from => "Begin with this step", "从指定的步骤开始";
    help_trace_limit => "Stop after this many steps", "最多输出的步数";
    about_export =>
        "Write a picture (.svg, .png), a recording (.cast) or slides (.html)",
        "导出图片（.svg、.png）、录屏（.cast）或幻灯片（.html）";
    help_export_out =>
        "The file to write; without a step or a range, a picture is a poster of the solutions",
        "输出文件；导出图片而不指定步数或范围时，导出包含所有解的海报";
    help_export_step => "Export only this step", "只导出指定的步骤";
    help_export_solution => "Export only this solution", "只导出指定的解";
    help_export_from => "The first step of a range [default: 0]", "起始步骤［默认：0］";
    help_export_to => "The last step of a range [default: the end]", "结束步骤［默认：搜索结束］";
    help_export_tree => "Draw the search tree on one page: all of it, or up to --step", "把搜索树画在一页上：整棵树，或画到指定的一步";
    help_export_blank => "With --tree: make an exam question, with empty boards to draw the tree on", "与 --tree 同用：导出题目，附空棋盘供学生画树";
    help_export_bare => "Draw only the queens, with no caption and no marks", "只画皇后，不带说明和标记";
    help_export_lesson => "Export a lesson as slides, with its remarks", "把课件连同讲解词导出为幻灯片";
    help_export_speed => "How fast an animation or a recording plays", "动画或录屏的播放速度";
    about_completions => "Print a completion script for a shell", "输出 shell 的补全脚本";
    about_man => "Print the manual page", "输出 man 手册页";
    help_mistake => "Put a classic mistake into the program", "在程序中引入一种典型错误";
}
