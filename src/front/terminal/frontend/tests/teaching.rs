//! What a student and a class must be able to read off the screen.

use super::*;
use crate::screens::app::Click;
use crate::story::lesson::{BuiltIn, Lesson};
use crate::story::playback::When;

fn opened(options: &str, size: (u16, u16)) -> Frontend {
    let words: Vec<String> = format!("queens {options}").split_whitespace().map(str::to_owned).collect();
    let view = View::from_words(&words, &LimitedEnvironment::new(&no_files, &Monitor::default())).unwrap();
    let mut frontend = Frontend::new(App::new(view, Settings::default()), Abilities::default(), size);
    frontend.update(Action::Tick, Duration::ZERO);
    frontend
}

fn giving(lesson: Lesson, lang: Lang, size: (u16, u16)) -> Frontend {
    let mut frontend = frontend(Size::default(), Settings { lang, ..Settings::default() }, Glyphs::Unicode, size);
    frontend.app.give(lesson, None);
    frontend.update(Action::Tick, Duration::ZERO);
    frontend
}

fn lesson_of(options: &str) -> Frontend {
    let text = format!("## One\n`queens {options}`\n\n## Two\n`queens --no-picture`\n");
    giving(Lesson::parse(&text, &no_files).unwrap(), Lang::En, (80, 24))
}

fn row_with(rows: &[String], text: &str) -> usize {
    rows.iter().position(|row| row.contains(text)).unwrap_or_else(|| panic!("no {text:?} in\n{}", rows.join("\n")))
}

#[test]
fn the_screen_says_who_waits_where_and_with_which_col() {
    let mut frontend = opened("--step 23", (80, 24));
    let at_the_conflict = rows(&mut frontend);
    assert_eq!(row_with(&at_the_conflict, "solve(4) waits"), row_with(&at_the_conflict, "solve(row + 1)"));
    for (row, col) in [0, 2, 4, 1, 3, 7].into_iter().enumerate() {
        let y = 2 + 2 * row;
        assert!(at_the_conflict[y].contains(&format!("solve({row}) {row}")), "{}", at_the_conflict[y]);
        assert!(at_the_conflict[y + 1].contains(&format!("col = {col} ")), "{}", at_the_conflict[y + 1]);
    }

    press(&mut frontend, "→");
    assert_eq!(rows(&mut frontend)[12].matches('✗').count(), 8, "the row that has failed keeps its crosses");
    press(&mut frontend, "s→");
    let after_the_return = rows(&mut frontend);
    assert_eq!(row_with(&after_the_return, "back here"), row_with(&after_the_return, "solve(row + 1)"));
    assert!(shows(&after_the_return, "solve(4) has been waiting on this line, and its col is still 3."));
}

#[test]
fn lines_go_back_the_way_that_they_came_and_each_is_marked_and_told() {
    let variations = [
        "4",
        "4 --panes code,stack,test",
        "4 --listing flags --block 1,3",
        "5 --mistake no-undo",
        "5 --strategy fewest --pin 2,2",
    ];
    for options in variations {
        let mut frontend = opened(&format!("{options} --lines"), (80, 24));
        let mut frames = vec![rows(&mut frontend)];
        while !frames[frames.len() - 1].concat().contains("DONE") {
            press(&mut frontend, "→");
            let frame = rows(&mut frontend);
            let step = &frontend.app.screens.search.step;
            let told = Settings::default().narrator(step.facts.size()).tell(&step.facts);
            assert!(!told.sentence.is_empty() && shows(&frame, &told.sentence), "{options}:\n{}", frame.join("\n"));
            let has_marked_line = frame.iter().any(|row| row.chars().skip(30).any(|c| c == '▸'));
            assert!(has_marked_line || step.stack.calls.is_empty(), "{options}:\n{}", frame.join("\n"));
            frames.push(frame);
        }
        for frame in frames.iter().rev() {
            assert_eq!(&rows(&mut frontend), frame, "{options}");
            press(&mut frontend, "←");
        }
    }
}

#[test]
fn the_sentence_has_one_place_whatever_the_step_and_the_size_of_the_board() {
    for size in [(80, 24), (100, 30), (200, 56)] {
        let views =
            ["4 --step 2", "--step 23", "--step 23 --tree", "12 --step 2", "32 --step 2", "6 --step 2 --ruled-out"];
        let places = views.map(|options| row_with(&rows(&mut opened(options, size)), "CONFLICT"));
        assert!(places.iter().all(|&place| place == places[0]), "{places:?} at {size:?}");
    }
}

#[test]
fn in_predict_mode_the_tree_has_nothing_that_is_still_to_come() {
    for options in ["5 --predict", "5 --predict --tree"] {
        let mut frontend = opened(options, (200, 56));
        for _ in 0..60 {
            let search = &frontend.app.screens.search;
            let tree = search.step.tree.as_ref().unwrap();
            assert!(tree.branches.iter().all(|branch| branch.node.when != When::Future));
            let is_asking = search.question().is_some();
            assert!(!is_asking || !rows(&mut frontend).concat().contains("Search tree"));
            press(&mut frontend, if is_asking { " " } else { "→" });
        }
    }
}

#[test]
fn every_built_in_stop_has_its_remarks_on_one_page_and_the_code_that_they_speak_of() {
    for (built_in, lang, size) in BuiltIn::ALL
        .iter()
        .flat_map(|it| [(it, Lang::En, (80, 24)), (it, Lang::Zh, (80, 24)), (it, Lang::En, (100, 30))])
    {
        let mut frontend = giving(built_in.lesson(lang).unwrap(), lang, size);
        loop {
            let App { screens, shared, .. } = &mut frontend.app;
            screens.skip_playing(shared);
            frontend.update(Action::Tick, Duration::ZERO);
            let frame = rows(&mut frontend).join("\n");
            assert_eq!(frontend.app.shared.room.more_pages, 0, "{frame}");
            let stop = frontend.app.open_lesson.as_ref().unwrap().stop();
            if stop.view.is_some() && format!("{:?}", stop.remarks).contains("solve(") {
                assert!(frame.contains("solve(row):") && frame.contains("solve(0)"), "{frame}");
            }
            if !frontend.app.go_on() {
                break;
            }
        }
    }
}

#[test]
fn a_clickers_full_screen_keeps_the_code_and_the_calls() {
    let mut frontend = lesson_of("4 --step 9");
    press(&mut frontend, "f→←");
    assert!(frontend.app.screens.modes.full_screen);
    let frame = rows(&mut frontend).concat();
    assert!(frame.contains("solve(row + 1)") && frame.contains("col = 0"), "{frame}");
}

#[test]
fn a_stop_that_is_blanked_plays_on_afterwards() {
    let mut frontend = lesson_of("4 --to 8 --speed 1");
    frontend.update(Action::Tick, Duration::from_secs(1));
    frontend.input(key('b'), Duration::from_secs(1));
    frontend.update(Action::Tick, Duration::from_secs(2));
    assert_eq!(frontend.app.screens.search.at().step(), 1);
    frontend.input(key('b'), Duration::from_secs(3));
    for second in 3..20 {
        frontend.update(Action::Tick, Duration::from_secs(second));
    }
    assert_eq!(frontend.app.screens.search.at().step(), 8);
}

#[test]
fn questions_end_at_the_stops_last_step_and_going_back_keeps_the_score() {
    let mut frontend = lesson_of("6 --predict --step 1 --to 12");
    let state = |frontend: &Frontend| {
        (frontend.app.screens.search.at().step(), frontend.app.screens.search.question().is_some())
    };
    let mut states = vec![state(&frontend)];
    frontend.update(Action::Click(Click::Answer(Some(Square::new(1, 2)))), Duration::ZERO);
    while frontend.app.open_lesson.as_ref().unwrap().at == 0 {
        states.push(state(&frontend));
        press(&mut frontend, "→");
    }
    assert_eq!(states.last(), Some(&(12, false)));

    let mut frontend = lesson_of("6 --predict --step 1 --to 12");
    frontend.update(Action::Click(Click::Answer(Some(Square::new(1, 2)))), Duration::ZERO);
    press(&mut frontend, &"→".repeat(states.len() - 2));
    for &expected in states.iter().rev() {
        assert_eq!(state(&frontend), expected);
        assert_eq!(frontend.app.screens.search.quiz.as_ref().unwrap().score.right, 1);
        press(&mut frontend, "←");
    }
}

#[test]
fn a_view_in_predict_mode_with_no_question_comes_back_at_its_step() {
    let frontend = opened("--step 2 --predict", (80, 24));
    let words = frontend.app.screens.view(Settings::default()).unwrap().words().join(" ");
    let search = &lesson_of(&words).app.screens.search;
    assert_eq!((search.at().step(), search.question()), (2, None));
}
