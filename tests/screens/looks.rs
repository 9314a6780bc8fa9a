//! Colours, glyphs and sizes on terminals that lack something.

use crate::pty::*;
use crate::{LARGE, MEDIUM, SMALL, open, open_with};

/// Goes through every screen and popup.
fn visit_everything(pty: &mut Pty) {
    let stops = [
        ("g84\r", "CONFLICT"),
        ("}", "BACKTRACK"),
        ("v]", "SOLUTION"),
        ("H", "Heat"),
        ("HS", "Stop playing"),
        ("\r\r\rSP", "Panes"),
        ("P??", "step over"),
        ("A", "Bezzel"),
        ("Ag1\rpl", "YOUR TURN"),
        ("\x1b[C\r", "NOT QUITE"),
        ("pT", "Tour 1"),
        ("\x1b[27u2", "Class 1/12"),
        ("o", "92 solutions in"),
        ("f", "Solution 1/92"),
        ("f3xl\rk\r", "CONFLICT"),
        ("H", "HINT"),
        ("4g900\r", "Placement 900"),
        ("1sx]", "Solution 1"),
    ];
    for (keys, sign) in stops {
        pty.send(keys).wait(sign);
    }
}

/// The parameters of every code that sets a colour or an attribute.
fn styles(pty: &Pty) -> Vec<Vec<u16>> {
    let text = String::from_utf8_lossy(&pty.bytes).into_owned();
    let parameters = |code: &str| code.split_once('m')?.0.split(';').map(|number| number.parse().ok()).collect();
    text.split("\x1b[").filter_map(parameters).collect()
}

#[test]
fn with_ascii_every_byte_is_ascii() {
    for (variables, args, size) in
        [(&[][..], "--ascii", SMALL), (&[], "--ascii", LARGE), (&[("LANG", "en_GB.ISO-8859-1")], "", MEDIUM)]
    {
        let mut pty = open_with(variables, args, size);
        pty.wait("Press Right").wait("Left/Right step");
        visit_everything(&mut pty);
        assert!(pty.bytes.is_ascii());
    }
}

#[test]
fn the_linux_console_gets_its_own_glyphs_and_sixteen_colours() {
    for size in [SMALL, LARGE] {
        let mut pty = open_with(&[("TERM", "linux"), ("COLORTERM", "")], "", size);
        visit_everything(&mut pty);
        let foreign: String = String::from_utf8_lossy(&pty.bytes)
            .chars()
            .filter(|&c| !c.is_ascii() && !"─═│┌┐└┘├┤┬┴┼╧■♦·°←→↑↓█▀▄▌▐░▒".contains(c))
            .collect();
        assert_eq!(foreign, "");
        assert!(styles(&pty).iter().all(|style| !matches!(style[0], 38 | 48)));
    }
}

#[test]
fn each_theme_uses_the_depth_that_the_terminal_has() {
    for (term, colorterm, form) in
        [("xterm-256color", "truecolor", Some(2)), ("xterm-256color", "", Some(5)), ("xterm", "", None)]
    {
        let mut screens = Vec::new();
        for theme in ["dark", "light", "high-contrast", "colour-blind"] {
            let pty =
                open_with(&[("TERM", term), ("COLORTERM", colorterm), ("QUEENS_THEME", theme)], "--step 84", SMALL);
            let mut forms: Vec<u16> =
                styles(&pty).iter().filter(|style| matches!(style[0], 38 | 48)).map(|style| style[1]).collect();
            forms.dedup();
            assert_eq!(forms, Vec::from_iter(form), "{theme} on {term}");
            assert!(!screens.contains(&pty.bytes), "{theme} looks like another theme on {term}");
            screens.push(pty.bytes.clone());
        }
    }
}

#[test]
fn gnu_screen_gets_no_24_bit_colours_from_the_terminal_around_it() {
    let outer = [("TERM_PROGRAM", "iTerm.app"), ("TERM_PROGRAM_VERSION", "3.5.0"), ("COLORTERM", "truecolor")];
    for term in ["screen", "screen-256color", "screen.xterm-256color"] {
        let used = styles(&open_with(&[&outer[..], &[("TERM", term)]].concat(), "", SMALL));
        assert!(!used.iter().any(|style| style.starts_with(&[48, 2])), "{term}");
        assert!(used.iter().any(|style| style.starts_with(&[48, 5])), "{term}");
    }
}

#[test]
fn no_color_leaves_bold_and_reverse_and_can_be_overruled() {
    let mut pty = open_with(&[("NO_COLOR", "1")], "", MEDIUM);
    visit_everything(&mut pty);
    let mut used = styles(&pty).concat();
    used.sort();
    used.dedup();
    assert_eq!(used, [0, 1, 7]);
    pty.send("t").wait("Theme: dark");
    assert!(styles(&pty).iter().any(|style| style.starts_with(&[48, 2])));
}

#[test]
fn a_queen_has_a_blank_cell_after_her_and_nothing_turns_into_an_emoji() {
    let mut pty = open("12 --pin 5,5 --solution 1", SMALL);
    let text = pty.send("S").send(&DOWN.repeat(4)).send("\rS").wait_gone("Stop playing").text();
    assert_eq!((text.matches('♛').count(), text.matches("♛ ").count()), (12, 12));
    let mut pty = open("", MEDIUM);
    visit_everything(&mut pty);
    assert!(!String::from_utf8_lossy(&pty.bytes).contains(['▶', '⏸', '✔', '✖', '⚠', '♟']));
}

#[test]
fn a_popup_over_chinese_leaves_the_screen_as_a_repaint_would() {
    for width in 100..104 {
        let mut pty = open("--lang zh --step 24", (width, 14));
        for (keys, sign) in [("S", "播放时停在"), ("SA", "1848"), ("AP", "面板（"), ("P", "帮助")] {
            let shown = pty.send(keys).wait(sign).text();
            let painted = pty.bytes.len();
            pty.send("\x0c").wait_until("a repaint", |pty| pty.bytes.len() > painted && pty.bytes.ends_with(FRAME_END));
            assert_eq!(pty.text(), shown);
        }
    }
}

#[test]
fn resizing_keeps_the_place_even_through_nothing() {
    let mut pty = open("--step 84", MEDIUM);
    let before = pty.text();
    pty.resize((20, 5)).wait("Needs 40x12").resize((0, 0)).send(RIGHT).resize((1, 1)).send(LEFT);
    pty.resize((400, 120)).wait("Step 84/").resize(MEDIUM).wait_until("the same screen", |pty| pty.text() == before);
    let mut pty = Pty::spawn(crate::queens(""), (0, 0));
    pty.wait_until("the screens", |pty| pty.screen().alternate_screen()).resize(SMALL).wait("Step 0/");
}
