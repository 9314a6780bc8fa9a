//! The Play screen.

use ratatui::layout::{Margin, Rect};

use super::board::{self, Fit};
use super::canvas::{Canvas, Text, centred, skip_columns, skip_rows, split_bottom, split_left};
use super::chrome::{busy, join};
use super::help;
use super::look::{Look, Role, Tint};
use super::narrator::Narration;
use super::scene::{Figure, Scene};
use super::solutions::describe;
use crate::app::{App, Command, Odds, Scope, Screen, Slot};
use crate::board::Attack;
use crate::i18n::Num;
use crate::playback::Hint;

const SIDE: u16 = 34;

pub fn scene(app: &App, with_cursor: bool) -> Scene {
    let (draft, mut scene) = (app.play.draft(), Scene::empty(app.size()));
    let solved = draft.solution(app.size()).is_some();
    for square in app.size().squares().filter(|_| !solved) {
        if Attack::all(square, draft.queens.iter().copied()).next().is_some() {
            scene.tile_mut(square).figure = Figure::Dot;
        }
    }
    draft.blocks.iter().for_each(|square| scene.set(square, Tint::Blocked, Figure::Blocked));
    draft.queens.iter().for_each(|&queen| scene.tile_mut(queen).figure = Figure::Queen);
    for (queen, attack) in draft.clashes() {
        scene.draw_attack(attack, queen);
        [queen, attack.by].into_iter().for_each(|queen| scene.set(queen, Tint::Conflict, Figure::Queen));
    }
    if solved {
        scene.win();
    }
    if with_cursor {
        scene.point_at(app.play.cursor);
    }
    match app.play.hint {
        Some(Hint::Put(square)) => scene.set(square, Tint::Placed, Figure::Query),
        Some(Hint::Lift(square) | Hint::LiftFirst(square)) => scene.set(square, Tint::Lifted, Figure::Queen),
        _ => {}
    }
    scene
}

fn narration(app: &App) -> Narration {
    let (play, lang, namer, keys) = (&app.play, app.lang(), app.namer(), Scope::Screen(Screen::Play));
    let draft = play.draft();
    if let Some(board) = draft.solution(app.size()) {
        let named = play.named.as_ref();
        let number =
            named.and_then(|named| Some(lang.solved_as(named.class.find(&board)?.index?.into(), Num(named.total?))));
        let class = named.map(|named| {
            let title = named.class.number.map(|number| lang.in_class(number.into())).unwrap_or_default();
            lang.paragraph(&[&title, &describe(&named.class, app)])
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
        Some(Odds::Exactly(0)) if play.hint.is_none() => {
            lang.paragraph(&[lang.odds_none(), &lang.offer_hint(&keys.key(Command::Hint))])
        }
        Some(Odds::Exactly(0)) => lang.odds_none().to_owned(),
        Some(Odds::Exactly(count)) => lang.odds(Num(count)),
        Some(Odds::OutOfReach) => lang.odds_out_of_reach().to_owned(),
        None if app.jobs.is_running(Slot::Odds) => busy(app, lang.odds_counting(), Slot::Odds),
        None => String::new(),
    };
    let advice = play.hint.and_then(|hint| match hint {
        Hint::Put(square) => Some(lang.advice_put(&namer.square(square))),
        Hint::Lift(queen) => Some(lang.advice_lift(&namer.queen(queen))),
        Hint::LiftFirst(queen) => Some(lang.advice_lift_first(&namer.queen(queen))),
        Hint::Hopeless => Some(lang.advice_hopeless().to_owned()),
        Hint::Solved => None,
    });
    let (pairs, last) = (draft.clashes().count(), draft.clashes().last());
    match (advice, last) {
        (Some(advice), _) => Narration::new("?", lang.badge_hint(), Tint::Cursor, advice, odds),
        (None, Some((queen, attack))) => {
            let sentence = lang.play_clash(&namer.queen(attack.by), &namer.queen(queen), lang.line_word(attack.line));
            let more = if pairs > 1 { lang.play_more_clashes(pairs) } else { String::new() };
            Narration::new("✗", lang.badge_conflict(), Tint::Conflict, sentence, lang.paragraph(&[&more, &odds]))
        }
        (None, None) if draft.queens.is_empty() => {
            let detail = lang.paragraph(&[&lang.play_how(&keys.key(Command::Confirm)), &odds]);
            Narration::new("", lang.badge_playing(), Tint::Cursor, lang.play_welcome(app.size()), detail)
        }
        (None, None) if play.odds == Some(Odds::Exactly(0)) => {
            Narration::new("✗", lang.badge_dead_end(), Tint::Lifted, odds, lang.play_fine().to_owned())
        }
        (None, None) => Narration::new("♛", lang.badge_playing(), Tint::Placed, odds, lang.play_fine().to_owned()),
    }
}

fn tally(app: &App, look: Look) -> Text {
    let queens = look.line(app.lang().queens_down(app.play.draft().queens.len(), app.size()), Role::Accent);
    join(queens, look.line(app.namer().square(app.play.cursor), Role::Dim))
}

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) {
    let (look, told, area) = (canvas.look, narration(app), area.inner(Margin::new(1, 0)));
    let full = super::is_full_screen(app);
    let (upper, lower) = split_bottom(area, if full { 1 } else { 4 });
    let under = Fit::labelled(app.size(), upper.width, upper.height);
    let beside = Fit::labelled(app.size(), area.width.saturating_sub(SIDE + 3), area.height);
    if !full && beside.whole && beside.square >= under.square {
        let (left, side) = split_left(centred(area, beside.width + 3 + 56, beside.height.max(18)), beside.width);
        board::draw(canvas, left, beside, &scene(app, true), &app.settings);
        let side = skip_rows(skip_columns(side, 3), 1);
        let head = [tally(app, look), Text::default(), look.badge_span(&told.badge, told.tint).into()];
        canvas.write_lines(side, head.into_iter().chain(told.text(look, side.width)));
        let legend = help::legend(app, look, side.width);
        let keys = help::section(app, look, app.lang().help_title(), Scope::Screen(Screen::Play), side.width);
        let guides = [[keys, vec![Text::default()], legend.clone()].concat(), legend];
        if let Some(guide) = guides.into_iter().find(|guide| 12 + guide.len() <= side.height.into()) {
            canvas.write_lines(split_bottom(side, guide.len() as u16).1, guide);
        }
    } else {
        board::draw(canvas, upper, under, &scene(app, true), &app.settings);
        let rest = if full { lower } else { canvas.write_lines(lower, [tally(app, look)]) };
        canvas.write_lines(rest, told.lines(look, rest.width));
    }
}
