//! Random input.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::count::Direction;

#[derive(Clone, Debug)]
enum Incident {
    Input(Event),
    Wait(u64),
    /// The threads finish their work.
    Settle,
}

fn incident() -> impl Strategy<Value = Incident> {
    use KeyCode::*;
    let named = vec![
        Left,
        Right,
        Right,
        Up,
        Down,
        PageUp,
        PageDown,
        Home,
        End,
        Enter,
        Enter,
        Tab,
        BackTab,
        Backspace,
        Delete,
        Esc,
        F(2),
        F(5),
    ];
    let characters: Vec<KeyCode> =
        "[]{}g:0123456789 +-rbpoozSdmfvct?<>sssxxHPCLTAIFRynuwe!*【皇\u{301}".chars().map(Char).collect();
    let button = prop::sample::select(vec![MouseButton::Left, MouseButton::Left, MouseButton::Right]);
    let kind = prop_oneof![
        4 => button.prop_map(MouseEventKind::Down),
        1 => prop::sample::select(vec![MouseEventKind::Drag(MouseButton::Left), MouseEventKind::ScrollDown, MouseEventKind::ScrollUp]),
    ];
    let mouse = (kind, 0..130u16, 0..40u16).prop_map(|(kind, column, row)| MouseEvent {
        kind,
        column,
        row,
        modifiers: KeyModifiers::NONE,
    });
    let event = prop_oneof![
        10 => prop::sample::select(named).prop_map(|code| Event::Key(code.into())),
        14 => prop::sample::select(characters).prop_map(|code| Event::Key(code.into())),
        5 => mouse.prop_map(Event::Mouse),
        1 => "[0-9q\\x1b皇]{0,25}".prop_map(Event::Paste),
        1 => (0..140u16, 0..45u16).prop_map(|(width, height)| Event::Resize(width, height)),
    ];
    prop_oneof![12 => event.prop_map(Incident::Input), 2 => (0..700u64).prop_map(Incident::Wait), 2 => Just(Incident::Settle)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1848), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_input_panics_or_leads_to_a_state_that_stepping_would_not(
        n in 1..=7usize,
        glyphs in prop::sample::select(vec![Glyphs::Unicode, Glyphs::Console, Glyphs::Ascii]),
        theme in prop::sample::select(Theme::value_variants()),
        // With no allowance every job goes to a thread, as on a large board.
        on_the_spot in any::<bool>(),
        incidents in prop::collection::vec(incident(), 150),
    ) {
        let mut frontend = frontend(Size::new(n).unwrap(), Settings { theme, ..Settings::default() }, glyphs, (120, 36));
        if !on_the_spot {
            frontend.app.shared.jobs.allowance = 0;
        }
        let mut now = Duration::ZERO;
        for incident in incidents {
            match incident {
                // Larger boards would make replaying from step 0 slow.
                Incident::Input(Event::Key(key)) if key.code == KeyCode::Char('>') && frontend.app.screens.rules().size().get() >= 7 => {}
                Incident::Input(event) => frontend.input(event, now),
                Incident::Wait(millis) => {
                    now += Duration::from_millis(millis);
                    frontend.update(Action::Tick, now);
                }
                Incident::Settle => frontend.app.settle(),
            }
            rows(&mut frontend);
            let app = &frontend.app.screens;
            let mut fresh = app.search.at().rewound();
            for _ in 0..app.search.at().step() { fresh.advance(Direction::Forward); }
            prop_assert_eq!((app.search.at().machine(), app.search.at().position()), (fresh.machine(), fresh.position()));
            if let Some(entry) = app.solutions.current().filter(|entry| entry.index.is_some()) {
                let numbered = app.solutions.catalogue.nth(entry.index.unwrap(), &Default::default());
                prop_assert_eq!(numbered, Ok(Ok(entry)));
            }
        }
    }
}

/// Takes the user's own work off the screen, which no view holds.
fn put_work_away(frontend: &mut Frontend) {
    let App { screens, shared, .. } = &mut frontend.app;
    shared.notice = None;
    screens.play.cursor = Square::default();
    if let Some(quiz) = &mut screens.search.quiz {
        quiz.verdict = None;
        quiz.score = Score::default();
        if let Some(question) = &mut quiz.question {
            question.chosen = None;
        }
    }
    frontend.app.screens.solutions.cursor = None;
    frontend.update(Action::Tick, Duration::ZERO);
    frontend.app.settle();
    // The gallery's shape follows from counts that have only now come in.
    frontend.update(Action::Tick, Duration::ZERO);
    frontend.app.settle();
}

/// What leads from one view to another, with the size kept small.
fn moves() -> impl Strategy<Value = Vec<&'static str>> {
    let keys = "1 1 2 3 4 5 → → →→→ l h j k ] [ } \r \r \x08 o z p p C I s s y F R x 1xxxxx m r d n f v c < <> + - \
        g3\r g27\r g150\r P\r\x1b Pj\r\x1b Pjj\r\x1b P\rj\rj\r\x1b 1H 2H 1p→→ 3j\rl\r 3s 4m] 2odr 2Cjl 2xj 2sl\rs";
    prop::collection::vec(prop::sample::select(keys.split(' ').collect::<Vec<_>>()), 1..25)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1850), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_view_comes_back_the_same_from_its_words(n in 1..=8usize, moves in moves()) {
        let mut first = frontend(Size::new(n).unwrap(), Settings::default(), Glyphs::Unicode, (120, 36));
        press(&mut first, &moves.concat());
        prop_assume!(first.app.shared.popup.is_none() && !first.app.screens.is_playing());
        put_work_away(&mut first);
        let words = first.app.screens.view(first.app.shared.settings).unwrap().words();

        let line = [vec!["queens".to_owned()], words.clone()].concat();
        let view = View::from_words(&line, &LimitedEnvironment::new(&no_files, &Monitor::default())).unwrap();
        let mut second = Frontend::new(App::new(view, Settings::default()), first.abilities, (120, 36));
        put_work_away(&mut second);
        let before = rows(&mut first).join("\n");
        let after = rows(&mut second).join("\n");
        prop_assert!(first.draw().0 == second.draw().0, "{}\n{before}\n{after}", words.join(" "));
        prop_assert_eq!(second.app.screens.view(second.app.shared.settings).unwrap().words(), words);
    }
}
