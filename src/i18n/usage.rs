//! The text of `--help` and of the man page.

phrases! {
    about_queens => "Watch backtracking happen: step through the N-queens search, forwards and back",
        "看见回溯：一步一步、可进可退地观看 N 皇后问题的搜索过程";
    help_lang => "Language [default: from the locale]", "语言［默认：跟随系统］";
    help_coords => "How rows and columns are named: from 0, from 1, or as in chess", "行列的记法：从 0 起、从 1 起，或国际象棋记法";
    help_size => "Board size, 1 to 32 [default: 8]", "棋盘大小，1 到 32［默认：8］";
    help_pin => "A queen that must stay, such as 0,3 or d8; repeatable", "必须保留的皇后，如 0,3 或 d8；可重复";
    help_block => "A square that no queen may use; repeatable", "不能放皇后的格子；可重复";
    help_board => "A grid in which Q is a pin and * a block; it sets N", "棋盘文件：Q 为固定的皇后，* 为禁用的格子；N 由它决定";
    help_strategy => "How the search chooses squares", "搜索选择格子的策略";
    help_mistake => "Give the safety test a classic fault", "让安全检查带上一个经典错误";
}
