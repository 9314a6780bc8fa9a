//! What only the page in a browser says.

phrases! {
    too_long_for_a_page =>
        "That would take too long in a browser; the terminal's version can do it.",
        "这在浏览器中耗时过长；请使用终端版本。";
    undo_with_button => "Press “undo” to return.", "按“撤销”可以返回。";
    link_copied => "The link to this view is copied.", "已复制当前画面的链接。";
    no_link_for_this => "No link leads to this view.", "当前画面无法用链接表示。";
    help_not_here =>
        "queens debug and queens check, which run and mark programs, are in the terminal's version only.",
        "调试和批改程序（queens debug、queens check）只在终端版本中提供。";

    menu_title => "Menu", "菜单";
    menu_keys => "Keys", "按键";
    menu_on => "on", "开";
    menu_off => "off", "关";
    menu_none => "none", "无";
    menu_heat => "heat map", "热力图";
    menu_ruled_out => "ruled out", "已排除的布局";
    menu_flags => "arrays of flags", "标记数组";
    menu_step_over => "step over", "跳过子树";
    menu_step_out => "step out", "跳出调用";
    menu_last_step => "go to the end", "跳到最后";
    menu_in_the_search => "show it in the search", "在搜索中查看";
    menu_block => "block this square", "禁用这一格";
    menu_save_board => "save the board", "保存棋盘";
    menu_goal => "race to", "对比目标";
    goal_all => "all solutions", "全部解";
    goal_first => "first solution", "第一个解";
    goal_difference => "first difference", "第一处分歧";
    menu_next_solution => "next solution", "下一个解";
    menu_method => "method", "方法";
    menu_language => "language 语言", "语言 language";
    language_name => "English", "中文";
    menu_theme => "theme", "主题";
    menu_coords => "coordinates", "坐标";
    menu_flipped => "upside down", "上下翻转";
    menu_link => "copy a link", "复制链接";
    menu_picture => "save a picture", "保存图片";
    menu_add_stop => "add this view to a lesson", "把画面添加到课件";
    menu_lessons => "Lessons", "课件";
    open_a_file => "Open a lesson file…", "打开课件文件…";
    leave_the_lesson => "Leave the lesson", "退出课件";
    save_lesson(name: &str) => ("Save {name}"), ("保存 {name}");
    back_to_stop(stop: usize, stops: usize) => ("Back to stop {stop}/{stops}"), ("回到第 {stop} 页（共 {stops} 页）");
    timeline_name => "Timeline", "时间轴";

    button_language => "中文", "English";
    button_tour => "New here? Take the two-minute tour", "第一次用？看两分钟导览";
    button_leave => "leave", "退出";
    button_leave_full_screen => "leave full screen", "退出全屏";
    button_back => "back", "后退";
    button_next_solution => "solution", "下一个解";
    button_earlier_solution => "earlier", "上一个解";
    button_first_solution => "look for the first solution", "寻找第一个解";
    button_next_queen => "one queen at a time", "逐个查看皇后";
    button_start_again => "start again", "重新开始";
    button_stop => "stop", "停止";
    button_size => "change the number of queens", "更改皇后的个数";
    button_start => "start", "起点";
    button_smaller => "a smaller board", "缩小棋盘";
    button_larger => "a larger board", "增大棋盘";
    button_slower => "slower", "减速";
    button_faster => "faster", "加速";
    button_stop_predicting => "stop predicting", "退出预测";
    button_safe => "safe", "安全";
    button_nowhere => "nowhere", "无处可放";
    button_reveal => "show me", "揭晓";
    button_zoom(zoom: &str) => ("zoom: {zoom}"), ("缩放：{zoom}");
    button_breakpoint(name: &str) => ("Stop playing at {name}"), ("播放时停在{name}");
}
