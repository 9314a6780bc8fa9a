//! The table has no clashes, and the page of keys is the table.

use super::*;

#[test]
fn no_key_is_bound_twice() {
    let modal = [
        Scope::Screen(Screen::Verdict),
        Scope::Question,
        Scope::Choosing,
        Scope::Tour,
        Scope::Lesson,
        Scope::Stops,
        Scope::Menu,
        Scope::FirstKeys,
        Scope::Page,
        Scope::Prompt,
        Scope::Overwrite,
    ];
    let screens = Screen::ALL.map(|screen| vec![Scope::Screen(screen), Scope::Everywhere]);
    for scopes in screens.into_iter().chain(modal.map(|scope| vec![scope])) {
        for capabilities in [Capabilities::OURS, Capabilities::THEIRS] {
            let commands = scopes.iter().flat_map(|scope| scope.commands());
            let in_force = commands.filter(|(command, _)| command.is_within(capabilities));
            let keys: Vec<Key> = in_force.flat_map(|(_, keys)| keys.to_vec()).collect();
            for (at, key) in keys.iter().enumerate() {
                assert!(!keys[..at].contains(key), "{key} is bound twice in {scopes:?}");
            }
        }
    }
}

#[test]
fn every_action_of_a_screen_has_a_key_that_is_not_a_letter() {
    for scope in Screen::ALL.map(Scope::Screen).into_iter().chain([Scope::Everywhere]) {
        for (command, keys) in scope.commands().filter(|(command, _)| *command != Do::About) {
            assert!(keys.iter().any(|key| !matches!(key, Char(c) if c.is_alphabetic())), "{command:?}");
        }
    }
}

#[test]
fn full_width_marks_are_their_twins() {
    assert_eq!("【】：？《》＋１".chars().map(narrow).collect::<String>(), "[]:?<>+1");
}

fn tables() -> String {
    let screens = Screen::ALL.map(|screen| (Scope::Screen(screen), screen.name(Lang::En)));
    let others = [
        (Scope::Screen(Screen::Verdict), "A program whose search cannot be shown"),
        (Scope::Question, "A question in predict mode"),
        (Scope::Choosing, "Choosing a square on the Solutions screen"),
        (Scope::Lesson, "A lesson"),
        (Scope::Tour, "The tour"),
        (Scope::Menu, "Menus"),
    ];
    let mut page = String::new();
    for (scope, title) in [(Scope::Everywhere, "Everywhere")].into_iter().chain(screens).chain(others) {
        page += &format!("\n## {title}\n\n| keys | what they do |\n| --- | --- |\n");
        for binding in scope.bindings() {
            let quoted = |keys: Vec<Key>| keys.iter().map(|key| format!("`{key}`")).collect::<Vec<_>>().join(" ");
            let keys = binding.key_groups().map(quoted).collect::<Vec<_>>().join(", ").replace('|', "\\|");
            page += &format!("| {keys} | {} |\n", (binding.help)(Lang::En));
        }
    }
    page
}

/// `UPDATE_DOCS=1 cargo test page_of_keys` rewrites the tables.
#[test]
fn the_page_of_keys_ends_with_the_table() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    let page = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let expected = format!("{}{}", page.split("\n## Everywhere").next().unwrap(), tables());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, expected).unwrap();
    } else {
        assert_eq!(page, expected, "run UPDATE_DOCS=1 cargo test page_of_keys");
    }
}
