//! What the Play screen shows.

use super::solutions::describe_class;
use crate::screens::app::{App, Command, Host, JobKind, Play, Scope, Shared, SolutionsLeft};
use crate::story::options::Screen;
use crate::story::playback::{Capabilities, Hint};
use crate::story::scene::{Scene, Tint};
use crate::story::step::Narration;
use crate::text::numbers::Num;

pub struct PlayContent {
    pub scene: Scene,
    pub told: Narration,
    /// How many queens are down, and the square that the cursor is on.
    pub tally: String,
    pub cursor: String,
    pub is_full_screen: bool,
    /// The keys turn the lesson's pages.
    pub is_in_lesson: bool,
    /// What decides which keys work.
    pub capabilities: Capabilities,
}

impl PlayContent {
    pub fn of(app: &App) -> Self {
        let App { screens, shared, .. } = app;
        let is_in_lesson = app.on_script().is_some();
        let play = &screens.play;
        Self {
            scene: play.scene(true),
            told: narration(play, is_in_lesson, shared),
            is_in_lesson,
            tally: shared.lang().queens_down(play.draft().queens.len(), play.size),
            cursor: shared.settings.namer(play.size).square(play.cursor),
            is_full_screen: app.shows_board_alone(),
            capabilities: screens.capabilities(),
        }
    }
}

fn narration(play: &Play, is_in_lesson: bool, shared: &Shared) -> Narration {
    let lang = shared.lang();
    let namer = shared.settings.namer(play.size);
    let keys = Scope::Screen(Screen::Play);
    let draft = play.draft();
    if let Some(board) = draft.solution(play.size) {
        let named = play.named.as_ref();
        let number =
            named.and_then(|named| Some(lang.solved_as(named.class.find(&board)?.index?.into(), Num(named.total?))));
        let class = named.map(|named| {
            let title = named.class.number.map(|number| lang.in_class(number.into())).unwrap_or_default();
            lang.paragraph(&[&title, &describe_class(&named.class, lang)])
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
        Some(SolutionsLeft::Exactly(0)) if is_in_lesson => String::new(),
        Some(SolutionsLeft::Exactly(0)) if play.hint.is_none() => {
            lang.offer_hint(&keys.mention(Command::Hint, shared.host, lang))
        }
        Some(SolutionsLeft::Exactly(0)) => lang.odds_none().to_owned(),
        Some(SolutionsLeft::Exactly(count)) => lang.odds(Num(count)),
        Some(SolutionsLeft::OutOfReach) => lang.odds_out_of_reach().to_owned(),
        None => shared.busy(JobKind::SolutionsLeft, lang.odds_counting()).unwrap_or_default(),
    };
    let advice = play.hint.and_then(|hint| match hint {
        Hint::Put(square) => Some(lang.advice_put(&namer.square(square))),
        Hint::Lift(queen) => Some(lang.advice_lift(&namer.queen(queen))),
        Hint::LiftFirst(queen) => Some(lang.advice_lift_first(&namer.queen(queen))),
        Hint::Hopeless => Some(lang.advice_hopeless().to_owned()),
        Hint::Solved => None,
    });
    let how = || match shared.host {
        Host::Terminal if is_in_lesson => lang.play_how_in_lesson(&Scope::Lesson.key(Command::Script)),
        Host::Terminal => lang.play_how(&keys.key(Command::Confirm)),
        Host::Browser => lang.play_how_by_touch().to_owned(),
    };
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
            let detail = lang.paragraph(&[&how(), &odds]);
            Narration::new("", lang.badge_playing(), Tint::Cursor, lang.play_welcome(play.size), detail)
        }
        (None, None) => {
            let how = if is_in_lesson { how() } else { String::new() };
            Narration::new(
                "♛",
                lang.badge_playing(),
                Tint::Placed,
                lang.play_fine().to_owned(),
                lang.paragraph(&[&how, &odds]),
            )
        }
    }
}
