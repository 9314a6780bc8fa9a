//! The whole front end with no terminal: every screen at every kind of size.

mod random;
mod teaching;

use clap::ValueEnum;
use unicode_width::UnicodeWidthStr;

use super::Frontend;
use super::*;
use crate::engine::board::{Coords, Mistake, Rules, Size, Square, Strategy as Search};
use crate::engine::count::Monitor;
use crate::screens::app::App;
use crate::screens::ui::Abilities;
use crate::story::lesson::{LimitedEnvironment, no_files};
use crate::story::options::{Settings, View};
use crate::story::palette::Theme;
use crate::story::playback::{Playhead, Score};
use crate::story::scene::Figure;
use crate::story::step::out_of;
use crate::text::i18n::Lang;
use crate::text::notation::{Code, Version};
use crate::widget::{CellPixels, Glyphs};

fn frontend(rules: impl Into<Rules>, settings: Settings, glyphs: Glyphs, size: (u16, u16)) -> Frontend {
    Frontend::new(
        App::new(View::at(Playhead::start(rules.into())), settings),
        Abilities { glyphs, ..Abilities::default() },
        size,
    )
}

fn key(c: char) -> Event {
    Event::Key(
        match c {
            '\r' => KeyCode::Enter,
            '\x1b' => KeyCode::Esc,
            '\x08' => KeyCode::Backspace,
            '→' => KeyCode::Right,
            '←' => KeyCode::Left,
            c => KeyCode::Char(c),
        }
        .into(),
    )
}

fn press(frontend: &mut Frontend, keys: &str) {
    for c in keys.chars() {
        frontend.input(key(c), Duration::ZERO);
        frontend.app.settle();
    }
}

/// The rows of a frame as a terminal shows them. Fails on a wide character that is cut in half.
fn rows(frontend: &mut Frontend) -> Vec<String> {
    let (buffer, _) = frontend.draw();
    let row = |cells: &[ratatui::buffer::Cell]| {
        let mut text = String::new();
        let mut x = 0;
        while let Some(cell) = cells.get(x) {
            let wide = cell.symbol().width() == 2;
            assert!(
                !wide || cells.get(x + 1).is_some_and(|half| half.symbol() == " "),
                "half of {} after {text}",
                cell.symbol()
            );
            text += cell.symbol();
            x += 1 + usize::from(wide);
        }
        text
    };
    buffer.content.chunks(buffer.area.width.max(1).into()).map(row).collect()
}

/// Whether the pieces of `text` can be read off consecutive rows, however it was wrapped.
fn shows(rows: &[String], text: &str) -> bool {
    let squeeze = |text: &str| text.replace([' ', '\u{a0}'], "");
    let rows: Vec<String> = rows.iter().map(|row| squeeze(row)).collect();
    let text = squeeze(text);
    (0..rows.len()).any(|first| {
        let rest = rows[first..].iter().try_fold(text.as_str(), |rest, row| {
            let ends = rest.char_indices().map(|(at, c)| at + c.len_utf8());
            if rest.is_empty() {
                Some(rest)
            } else {
                ends.take_while(|&end| row.contains(&rest[..end])).last().map(|end| &rest[end..])
            }
        });
        rest == Some("")
    })
}

/// Keys that lead to each screen and popup.
const PLACES: [&str; 37] = [
    "",
    "g84\r",
    "]H",
    "g84\rf",
    "g84\r?",
    "g84\r??",
    "g84\rI",
    "A",
    "g84\rS",
    "g84\ro",
    "g84\roz",
    "g84\rozzf",
    "P",
    "g12",
    "pll",
    "T→→→→→→→→",
    "T→→→",
    "T→",
    "yxg30\r",
    "yyg30\r",
    "g24\rsl",
    "g84\rF",
    "g84\rFvs",
    "xxxxxg30\r",
    "g84\rR",
    "]Rf?",
    "2",
    "2o",
    "2odf",
    "3\rj\rH",
    "3w长名字",
    "4g50\r",
    "x4]",
    "5l",
    "5ms??",
    "5mll",
    "5>>>>>>>>>>>>>>>>>>>>>>>>>>>g22\r",
];

/// Draws each place on each board and in each language at one in `every` of the sizes. They take turns, so that every
/// place is drawn at every size.
fn draw_at(sizes: &[(u16, u16)], boards: &[usize], every: usize) {
    let variants = [Lang::En, Lang::Zh].into_iter().flat_map(|lang| boards.iter().map(move |&n| (lang, n)));
    for (variant, (lang, n)) in variants.enumerate() {
        for (place, keys) in PLACES.into_iter().enumerate() {
            // Nothing is settled on the largest boards, so these are drawn with their work under way.
            let mut frontend =
                frontend(Size::new(n).unwrap(), Settings { lang, ..Settings::default() }, Glyphs::Unicode, (80, 24));
            for c in keys.chars() {
                frontend.input(key(c), Duration::ZERO);
                if n <= 12 {
                    frontend.app.settle();
                }
            }
            // One language is drawn in characters, and the other with pictures.
            frontend.abilities.pictures = (lang == Lang::Zh).then_some(CellPixels { width: 9, height: 19 });
            for &(width, height) in sizes.iter().skip((variant + place) % every).step_by(every) {
                frontend.input(Event::Resize(width, height), Duration::ZERO);
                let drawn = rows(&mut frontend).concat();
                assert!(width < 12 || height < 2 || !drawn.trim().is_empty(), "{keys:?} is blank at {width}x{height}");
            }
        }
    }
}

#[test]
fn every_place_is_another_and_the_tour_gets_to_its_last_stop() {
    let frames = PLACES.map(|keys| {
        let mut frontend = frontend(Size::default(), Settings::default(), Glyphs::Unicode, (80, 24));
        press(&mut frontend, keys);
        rows(&mut frontend).concat()
    });
    for (at, frame) in frames.iter().enumerate() {
        assert!(!frames[..at].contains(frame), "{:?} leads nowhere new", PLACES[at]);
    }
    assert!(frames.iter().any(|frame| frame.contains(" 9/9")));
}

#[test]
fn drawing_again_shows_the_same_and_counts_come_with_an_update() {
    let mut frontend = frontend(Size::new(18).unwrap(), Settings::default(), Glyphs::Unicode, (200, 56));
    press(&mut frontend, "g3000000\r");
    let first = rows(&mut frontend);
    assert!((0..5).all(|_| rows(&mut frontend) == first));
    assert!(frontend.app.screens.search.step.tree.as_ref().is_some_and(|tree| tree.uncounted().count() == 0));
}

#[test]
fn everything_draws_at_the_sizes_where_layouts_change() {
    let widths = [0, 1, 2, 39, 40, 41, 55, 79, 80, 101, 120, 161];
    let sizes: Vec<(u16, u16)> =
        widths.into_iter().flat_map(|width| [0, 1, 11, 12, 13, 24, 37].map(|height| (width, height))).collect();
    draw_at(&[&sizes[..], &[(400, 120), (400, 12), (40, 120)]].concat(), &[1, 8, 32], 1);
}

#[test]
#[ignore = "slow"]
fn everything_draws_at_every_width_and_every_height() {
    let across = (0..=400).map(|width| (width, 12 + width * 7 % 30));
    let down = (0..=120).flat_map(|height| [(40 + height * 13 % 100, height), (400 - height, height)]);
    draw_at(&across.chain(down).collect::<Vec<_>>(), &[3, 8, 32], 6);
}

#[test]
fn the_step_the_array_and_the_whole_narration_are_never_clipped() {
    let variations = [(Search::Plain, None), (Search::Fewest, None), (Search::Plain, Some(Mistake::PreviousRow))];
    let sizes = [(40, 20), (60, 20), (80, 24), (100, 30), (120, 36), (200, 56)];
    for (strategy, mistake) in variations {
        for (lang, coords) in
            [(Lang::En, Coords::Zero), (Lang::En, Coords::One), (Lang::Zh, Coords::Zero), (Lang::Zh, Coords::Chess)]
        {
            for size in sizes {
                let settings = Settings { lang, coords, ..Settings::default() };
                let mut frontend =
                    frontend(Rules { strategy, mistake, ..Size::default().into() }, settings, Glyphs::Unicode, size);
                for keys in ["l"; 45].into_iter().chain(["]", "l", "}", "]", "l"]) {
                    press(&mut frontend, keys);
                    frontend.app.shared.notice = None;
                    let rows = rows(&mut frontend);
                    let search = &frontend.app.screens.search;
                    let told = settings.narrator(Size::default()).tell(&search.step.facts);
                    let last = search.total.map(|total| total.steps());
                    let step = lang.step_number(&out_of(Some(search.step.number()), last));
                    for text in [told.sentence, told.detail, search.step.facts.position.to_string(), step] {
                        assert!(shows(&rows, &text), "{text:?} at {size:?}:\n{}", rows.join("\n"));
                    }
                }
            }
        }
    }
}

#[test]
fn the_listings_fit_beside_the_board_at_80_by_24() {
    for &code in Code::value_variants() {
        let mut frontend =
            frontend(Size::default(), Settings { code, ..Settings::default() }, Glyphs::Unicode, (80, 24));
        for keys in ["l", "y", "y"] {
            press(&mut frontend, keys);
            let rows = rows(&mut frontend);
            for line in
                code.program(frontend.app.screens.rules(), Version::Array).iter().filter(|line| line.is("solve"))
            {
                assert!(shows(&rows, &line.text), "{}", line.text);
            }
        }
    }
}

#[test]
fn in_ascii_every_character_has_a_stand_in() {
    for keys in PLACES {
        let [unicode, ascii] = [Glyphs::Unicode, Glyphs::Ascii].map(|glyphs| {
            let mut frontend = frontend(Size::default(), Settings::default(), glyphs, (200, 56));
            press(&mut frontend, keys);
            // A square that is asked about has a question mark of its own, which Unicode draws in blocks.
            let scene = &frontend.app.screens.search.step.scene;
            let asked = scene.size.squares().filter(|&square| scene.tile(square).figure == Figure::Query).count();
            (rows(&mut frontend).concat().matches('?').count(), asked)
        });
        let (unicode, asked) = unicode;
        let (ascii, _) = ascii;
        assert!(ascii <= unicode + asked.max(1), "{keys:?} has {ascii} question marks, and {unicode} in Unicode");
    }
}

#[test]
fn a_step_changes_under_a_quarter_of_the_bytes_of_a_whole_frame() {
    let mut frontend = frontend(Size::default(), Settings::default(), Glyphs::Unicode, (120, 36));
    let sent = |frontend: &mut Frontend| {
        frontend.draw();
        frontend.take_output().len()
    };
    let mut changed = 0;
    let mut whole = 0;
    sent(&mut frontend);
    for _ in 0..982 {
        press(&mut frontend, "→");
        changed += sent(&mut frontend);
        frontend.resize(120, 36);
        whole += sent(&mut frontend);
    }
    assert!(4 * changed < whole, "{changed} bytes against {whole}");
}

#[test]
fn keys_in_a_burst_are_not_moved_through() {
    let mut frontend = frontend(Size::default(), Settings::default(), Glyphs::Unicode, (80, 24));
    frontend.app.motion.is_on = true;
    frontend.update(Action::Tick, Duration::ZERO);
    let now = Duration::from_secs(1);
    frontend.input(key('→'), now);
    assert!(frontend.app.motion.frame(now).is_some());
    frontend.input(key('→'), now);
    assert!(frontend.app.motion.frame(now).is_none());
}

#[test]
fn every_moment_of_a_move_can_be_drawn_and_the_last_is_still() {
    let looks = [None, Some(CellPixels { width: 9, height: 19 })]
        .into_iter()
        .flat_map(|pictures| [(pictures, false), (pictures, true)]);
    for (pictures, flipped) in looks {
        for (n, keys) in [(4, "→→→→→→→→→→→→2→rm3\r"), (8, "→→→→2→r"), (20, "g900\r→→→→")]
        {
            for size in [(40, 12), (80, 24), (100, 30)] {
                let mut frontend =
                    frontend(Size::new(n).unwrap(), Settings { flipped, ..Settings::default() }, Glyphs::Unicode, size);
                frontend.app.motion.is_on = true;
                frontend.abilities.pictures = pictures;
                let mut now = Duration::ZERO;
                let mut moments = 0;
                for c in keys.chars() {
                    frontend.input(key(c), now);
                    for _ in 0..8 {
                        moments += usize::from(frontend.app.motion.frame(now).is_some());
                        rows(&mut frontend);
                        now += Duration::from_millis(35);
                        frontend.update(Action::Tick, now);
                    }
                    assert_eq!(frontend.app.motion.frame(now), None);
                }
                assert!(moments > 0, "{n} {keys:?}");
            }
        }
    }
}
