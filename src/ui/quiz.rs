//! Predict mode on screen: the question, its answers, and why one was wrong.

use ratatui::layout::Rect;

use super::canvas::{Canvas, scroll, split_top};
use super::look::{Role, Tint};
use super::narrator::Narration;
use super::scene::{Figure, Scene};
use crate::app::{App, Pick};
use crate::i18n::{Namer, capital};
use crate::playback::{Answer, Ask, Verdict};
use crate::search::Event;

fn verdict(app: &App) -> Option<Verdict> {
    app.quiz.as_ref()?.verdict
}

pub fn mark_board(app: &App, scene: &mut Scene) {
    if let Some(question) = app.question() {
        // The last event's colours would pull the eye away from what is asked.
        let before = std::mem::replace(scene, Scene::of_position(app.search.machine.position(), &app.rules().puzzle));
        for square in app.size().squares() {
            scene.tile_mut(square).figure = match before.tile(square).figure {
                Figure::Cross | Figure::Rejected => Figure::Rejected,
                Figure::Lift | Figure::Explored => Figure::Explored,
                _ => scene.tile(square).figure,
            };
        }
        match (question.ask, question.chosen()) {
            (Ask::Safe(square), _) | (Ask::Land(_), Some(square)) => scene.set(square, Tint::Cursor, Figure::Query),
            _ => {}
        }
        scene.focus = before.focus;
        if let Some(square) = question.chosen() {
            scene.point_at(square);
        }
    } else if let Some(Verdict { answer: Some(square), right: false, refutation, .. }) = verdict(app) {
        let focus = scene.focus;
        if let Some(attack) = refutation {
            scene.draw_attack(attack, square);
            scene.set(square, Tint::Conflict, Figure::Cross);
        }
        scene.point_at(square);
        scene.focus = focus;
    }
}

/// The question in place of the narration, or the mark in front of it.
pub fn retell(app: &App, told: Narration) -> Narration {
    let (lang, namer) = (app.lang(), app.namer());
    if let Some(question) = app.question() {
        let sentence = match question.ask {
            Ask::Safe(square) => lang.ask_safe(&namer.square(square)),
            Ask::Land(row) => lang.ask_land(&namer.row(row)),
            Ask::Lift => lang.ask_lift().to_owned(),
        };
        let detail = lang.your_answer(&choice(namer, question.ask, question.chosen()));
        return Narration::new("?", lang.badge_question(), Tint::Cursor, sentence, detail);
    }
    let Some(verdict) = verdict(app) else { return told };
    // The question about a row is revealed at its last conflict or its placement, whose own sentence would not answer it.
    let landed = app
        .search
        .machine
        .event()
        .and_then(Event::square)
        .filter(|&square| app.search.machine.position().holds(square));
    let (sentence, detail) = match (verdict.ask, landed) {
        (Ask::Land(_), Some(square)) => (lang.lands_in(&namer.col(square.col)), told.detail),
        (Ask::Land(row), None) => (lang.no_safe_square(&namer.row(row)), String::new()),
        _ => (told.sentence, told.detail),
    };
    let why = match (verdict.ask, verdict.answer, verdict.refutation) {
        _ if verdict.right => return Narration::new("✓", lang.badge_right(), Tint::Placed, sentence, detail),
        (_, Some(square), _) if verdict.behind => lang.wrong_behind(&namer.col(square.col)),
        (Ask::Lift, ..) => lang.wrong_lift().to_owned(),
        (Ask::Safe(square), Some(queen), _) if queen != square => lang.wrong_attacker(&namer.queen(queen)),
        (Ask::Safe(_), ..) => lang.paragraph(&[lang.wrong_not_safe(), &detail]),
        (Ask::Land(_), Some(square), Some(attack)) => {
            lang.wrong_attacked(&namer.col(square.col), &namer.queen(attack.by))
        }
        (Ask::Land(_), Some(square), None) => lang.wrong_later(&namer.col(square.col)),
        (Ask::Land(_), None, _) => lang.wrong_somewhere().to_owned(),
    };
    Narration::new("✗", lang.badge_wrong(), Tint::Conflict, sentence, why)
}

fn choice(namer: Namer, ask: Ask, answer: Answer) -> String {
    match (ask, answer) {
        (_, None) => namer.lang.choice_nowhere().to_owned(),
        (Ask::Safe(square), Some(chosen)) if chosen == square => namer.lang.choice_safe().to_owned(),
        (Ask::Safe(_), Some(queen)) => namer.lang.choice_attacker(&namer.queen(queen)),
        (Ask::Land(_), Some(square)) => namer.col(square.col),
        (Ask::Lift, Some(queen)) => namer.queen(queen),
    }
}

/// Lists the answers from the top of `area`, and returns the part that is left.
pub fn draw_choices(canvas: &mut Canvas, area: Rect, app: &App) -> Rect {
    let (Some(question), look) = (app.question(), canvas.look) else { return area };
    let (area, rest) = split_top(area, question.choices.len() as u16 + 2);
    let inner = canvas.pane(area, app.lang().predict_title(), Role::Accent);
    let chosen = question.choices.iter().position(|&answer| answer == question.chosen()).unwrap_or(0);
    let first = scroll(question.choices.len(), inner.height.into(), chosen);
    for (row, &answer) in inner.rows().zip(&question.choices[first..]) {
        let (text, chosen) = (capital(&choice(app.namer(), question.ask, answer)), answer == question.chosen());
        if chosen {
            canvas.buffer.set_style(row, look.panel());
        }
        canvas.write(
            row,
            if chosen {
                look.span(format!("▸ {text}"), Role::Accent)
            } else {
                look.span(format!("  {text}"), Role::Text)
            },
        );
        canvas.pickable(row, Pick::Answer(answer));
    }
    rest
}
