//! The Play screen: the board, and beside it or under it what there is to say.

use ratatui::layout::{Margin, Rect};

use super::board::{self, Fit};
use super::canvas::{Canvas, Text, bottom_rows, join};
use super::help;
use super::look::{Look, Role};
use super::side::{Arrangement, Side};
use super::solutions::describe;
use crate::screens::app::{Busy, Command, Host, Play, Scope, SolutionsLeft};
use crate::story::options::{Modes, Screen};
use crate::story::playback::{Capabilities, Hint};
use crate::story::step::{Narration, Tint};
use crate::text::i18n::Num;

/// The rows that the tally and the story take: under the board, and beside it.
const ROWS_UNDER: u16 = 4;
const ROWS_BESIDE: u16 = 12;
const SIDE: Side = Side { narrowest: 34, widest: 56, shortest: 18, gap: 3, rows_upright: ROWS_BESIDE };

pub fn narration(play: &Play, counting: Option<Busy>, look: Look) -> Narration {
    let lang = look.lang;
    let namer = look.namer(play.size);
    let keys = Scope::Screen(Screen::Play);
    let draft = play.draft();
    if let Some(board) = draft.solution(play.size) {
        let named = play.named.as_ref();
        let number =
            named.and_then(|named| Some(lang.solved_as(named.class.find(&board)?.index?.into(), Num(named.total?))));
        let class = named.map(|named| {
            let title = named.class.number.map(|number| lang.in_class(number.into())).unwrap_or_default();
            lang.paragraph(&[&title, &describe(&named.class, lang)])
        });
        return Narration::new(
            "★",
            lang.badge_solved(),
            Tint::Won,
            number.unwrap_or_else(|| lang.solved().to_owned()),
            class.unwrap_or_default(),
        );
    }
    let odds = match play.odds {
        // That a position is hopeless is for the player to find out.
        Some(SolutionsLeft::Exactly(0)) if play.hint.is_none() => {
            lang.offer_hint(&keys.mention(Command::Hint, look.host, lang))
        }
        Some(SolutionsLeft::Exactly(0)) => lang.odds_none().to_owned(),
        Some(SolutionsLeft::Exactly(count)) => lang.odds(Num(count)),
        Some(SolutionsLeft::OutOfReach) => lang.odds_out_of_reach().to_owned(),
        None => counting.map(|job| look.busy(lang.odds_counting(), job)).unwrap_or_default(),
    };
    let advice = play.hint.and_then(|hint| match hint {
        Hint::Put(square) => Some(lang.advice_put(&namer.square(square))),
        Hint::Lift(queen) => Some(lang.advice_lift(&namer.queen(queen))),
        Hint::LiftFirst(queen) => Some(lang.advice_lift_first(&namer.queen(queen))),
        Hint::Hopeless => Some(lang.advice_hopeless().to_owned()),
        Hint::Solved => None,
    });
    let pairs = draft.clashes().count();
    let last = draft.clashes().last();
    match (advice, last) {
        (Some(advice), _) => Narration::new("?", lang.badge_hint(), Tint::Cursor, advice, odds),
        (None, Some((queen, attack))) => {
            let sentence = lang.play_clash(&namer.queen(attack.by), &namer.queen(queen), lang.line_word(attack.line));
            let more = if pairs > 1 { lang.play_more_clashes(pairs) } else { String::new() };
            Narration::new("✗", lang.badge_conflict(), Tint::Conflict, sentence, lang.paragraph(&[&more, &odds]))
        }
        (None, None) if draft.queens.is_empty() => {
            let how = match look.host {
                Host::Terminal => lang.play_how(&keys.key(Command::Confirm)),
                Host::Browser => lang.play_how_by_touch().to_owned(),
            };
            let detail = lang.paragraph(&[&how, &odds]);
            Narration::new("", lang.badge_playing(), Tint::Cursor, lang.play_welcome(play.size), detail)
        }
        (None, None) => Narration::new("♛", lang.badge_playing(), Tint::Placed, lang.play_fine().to_owned(), odds),
    }
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    play: &Play,
    counting: Option<Busy>,
    modes: Modes,
    capabilities: Capabilities,
) {
    let look = canvas.look;
    let told = narration(play, counting, canvas.look);
    let queens = look.line(look.lang.queens_down(play.draft().queens.len(), play.size), Role::Accent);
    let tally = join(queens, look.line(look.namer(play.size).square(play.cursor), Role::Dim));
    let rows = if modes.full_screen { 1 } else { ROWS_UNDER };
    let fit_in = |room: Rect| Fit::labelled(look, play.size, room.width, room.height);
    let (Arrangement { board, words, words_have_room }, fit) =
        SIDE.arrange(area.inner(Margin::new(1, 0)), rows, modes.full_screen, fit_in);

    board::draw_moving(canvas, board, fit, &play.scene(true));
    if words_have_room {
        canvas.write_lines(words, [tally, Text::default()].into_iter().chain(told.column(look, words.width)));
        draw_guide(canvas, words, capabilities);
    } else {
        let tally = (!modes.full_screen).then_some(tally);
        canvas.write_lines(words, tally.into_iter().chain(told.lines(look, words.width)));
    }
}

/// The keys and the legend at the bottom of `area`, or the legend alone, if there is room.
fn draw_guide(canvas: &mut Canvas, area: Rect, capabilities: Capabilities) {
    let look = canvas.look;
    let legend = help::legend(Screen::Play, look, area.width);
    let keys = help::section(look, look.lang.help_title(), Scope::Screen(Screen::Play), capabilities, area.width);
    let guides = [[keys, vec![Text::default()], legend.clone()].concat(), legend];
    if let Some(guide) = guides.into_iter().find(|guide| ROWS_BESIDE + guide.len() as u16 <= area.height) {
        canvas.write_lines(bottom_rows(area, guide.len() as u16), guide);
    }
}
