//! What only the page in a browser says.

phrases! {
    too_long_for_a_page =>
        "That would take too long in a browser; the terminal's version can do it.",
        "这在浏览器中耗时过长；请使用终端版本。";
    link_copied => "The link to this view is copied.", "已复制当前画面的链接。";
    no_link_for_this => "No link leads to this view.", "当前画面无法用链接表示。";
    button_screen => "screen", "换页";
    button_language => "中文", "English";
    button_tour => "tour", "导览";
    button_lessons => "lessons", "课件";
    open_a_file => "Open a lesson file…", "打开课件文件…";
    leave_the_lesson => "Leave the lesson", "退出课件";
}
