//! The one table of keys. It drives the dispatch, the footer, the help and `docs/keys.md`.

use super::Key::{
    self, BackTab, Backspace, Char, Ctrl, Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Tab,
    Up,
};
use super::{Command as Do, Host};
use crate::story::options::Screen;
use crate::story::playback::Capabilities;
use crate::text::i18n::Lang;

/// Where a binding holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Screen(Screen),
    Question,
    /// A square is being chosen on the Solutions screen.
    Choosing,
    Tour,
    Lesson,
    Stops,
    Menu,
    FirstKeys,
    Page,
    Prompt,
    Overwrite,
    Everywhere,
}

pub type Phrase = fn(Lang) -> &'static str;

/// One line of the help: a command, or a few that belong together, with their keys, best first.
pub struct Binding {
    pub commands: &'static [(Do, &'static [Key])],
    pub help: Phrase,
    /// The word for the footer, which takes bindings in the table's order while they fit.
    pub hint: Option<Phrase>,
}

macro_rules! bind {
    ($($command:expr => [$($key:expr),+]),+; $help:ident $(, $hint:ident)?) => {
        Binding { commands: &[$(($command, &[$($key),+])),+], help: Lang::$help, hint: bind!(@hint $($hint)?) }
    };
    (@hint) => { None };
    (@hint $hint:ident) => { Some(Lang::$hint) };
}

const BACK: &[Key] = &[Left, Char('h'), PageUp];
const ON: &[Key] = &[Right, Char('l'), PageDown];
const STEP: &[(Do, &[Key])] = &[(Do::Previous, BACK), (Do::Next, ON)];

const SPEED: Binding = bind!(Do::Slower => [Char('-')], Do::Faster => [Char('+'), Char('=')]; key_speed, hint_speed);
const PLAY: Binding = bind!(Do::Play => [Char(' ')]; key_play, hint_play);
const PLAY_BACK: Binding = bind!(Do::PlayBack => [Char('r'), F(8)]; key_play_back);
const SOLUTION: Binding = bind!(Do::FarPrevious => [Char('['), Char('N')], Do::FarNext => [Char(']'), Char('n')]; key_solution, hint_solution);
const UNDO_JUMP: Binding = bind!(Do::Undo => [Backspace]; key_undo_jump);
const MISTAKE: Binding = bind!(Do::Mistake => [Char('x'), Char('%')]; key_mistake, hint_mistake);
const UNPIN: Binding = bind!(Do::Unpin => [Delete]; key_unpin);
const MEND: Binding = bind!(Do::Mend => [Char('m'), Char('!')]; key_mend, hint_mend);
const SAVE_PAGE: Binding = bind!(Do::SavePage => [Char('w'), Ctrl('s')]; key_save_page);
const SCROLL_CODE: Binding = bind!(Do::ScrollCode => [Char('C'), F(4)]; key_scroll_code, hint_code);

const SEARCH: &[Binding] = &[
    Binding { commands: STEP, help: Lang::key_step, hint: Some(Lang::hint_step) },
    bind!(Do::FirstFault => [Enter]; key_first_fault, hint_first_fault),
    bind!(Do::Lines => [Char('s'), Char('$')]; key_lines, line_by_line),
    MEND,
    PLAY,
    SOLUTION,
    bind!(Do::SafetyTest => [Char('I'), Char('(')]; key_safety_test),
    bind!(Do::Tree => [Char('o'), Char('*')]; key_tree, hint_tree),
    bind!(Do::Zoom => [Char('z'), Char('/')]; key_zoom),
    bind!(Do::Down => [Down, Char('j')]; key_over, hint_over),
    bind!(Do::Up => [Up, Char('k')]; key_out, hint_out),
    bind!(Do::Predict => [Char('p'), F(7)]; key_predict, hint_predict),
    SPEED,
    PLAY_BACK,
    bind!(Do::PreviousGroup => [Char('{')], Do::NextGroup => [Char('}')]; key_backtrack),
    bind!(Do::First => [Home], Do::Last => [End]; key_search_ends),
    bind!(Do::GoTo => [Char('g'), Char(':')]; key_go_to_step, hint_go_to),
    UNDO_JUMP,
    bind!(Do::Confirm => [Enter]; key_open_solution),
    bind!(Do::Breakpoints => [Char('S'), F(9)]; key_breakpoints, hint_breakpoints),
    bind!(Do::Panes => [Char('P'), F(3)]; key_panes, hint_panes),
    bind!(Do::Code => [Char('C'), F(4)]; key_code, hint_code),
    SCROLL_CODE,
    SAVE_PAGE,
    bind!(Do::Heat => [Char('H'), F(6)]; key_heat_tries, hint_heat),
    bind!(Do::RuledOut => [Char('R'), Char(',')]; key_ruled_out),
    bind!(Do::Flags => [Char('F'), Char('_')]; key_flags),
    bind!(Do::Strategy => [Char('y'), Char(')')]; key_strategy, hint_strategy),
    MISTAKE,
    UNPIN,
];

const VERDICT: &[Binding] = &[
    bind!(Do::Up => [Up, Char('k'), Left, Char('h'), PageUp], Do::Down => [Down, Char('j'), Right, Char('l'), PageDown]; key_scroll_output, hint_scroll),
    MEND,
    SCROLL_CODE,
    SAVE_PAGE,
];

const SOLUTIONS: &[Binding] = &[
    Binding { commands: STEP, help: Lang::key_solution, hint: Some(Lang::hint_page) },
    bind!(Do::Gallery => [Char('o'), F(3)]; key_gallery, hint_gallery),
    bind!(Do::ByClass => [Char('C'), F(4)]; key_by_class, hint_by_class),
    bind!(Do::Attacks => [Char('x'), Char('*')]; key_attacks, hint_attacks),
    bind!(Do::ChooseSquare => [Char('s'), Char('/')]; key_choose_square, hint_square),
    bind!(Do::Rotate => [Char('r'), F(8)]; key_rotate, hint_rotate),
    bind!(Do::Mirror => [Char('m'), Char('|')]; key_mirror, hint_mirror),
    bind!(Do::Distinct => [Char('d'), F(7)]; key_distinct, hint_distinct),
    bind!(Do::Play => [Char(' ')]; key_slide_show, hint_slide_show),
    bind!(Do::Confirm => [Enter]; key_open_step, hint_open_step),
    bind!(Do::Heat => [Char('H'), F(6)]; key_heat_solutions, hint_heat),
    SPEED,
    bind!(Do::Up => [Up, Char('k')], Do::Down => [Down, Char('j')]; key_gallery_row),
    bind!(Do::FarPrevious => [Char('['), Char('N')], Do::FarNext => [Char(']'), Char('n')]; key_ten),
    bind!(Do::PreviousGroup => [Char('{')], Do::NextGroup => [Char('}')]; key_class, hint_class),
    bind!(Do::First => [Home], Do::Last => [End]; key_solution_ends),
    bind!(Do::GoTo => [Char('g'), Char(':')]; key_go_to_solution, hint_go_to),
    UNDO_JUMP,
    UNPIN,
];

const PLAY_SCREEN: &[Binding] = &[
    bind!(Do::Confirm => [Enter, Char(' ')]; key_put, hint_put),
    bind!(Do::Hint => [Char('H'), Char('!')]; key_hint, hint_hint),
    bind!(Do::Undo => [Char('u'), Backspace]; key_undo, hint_undo),
    bind!(Do::Block => [Char('x'), Char('*')]; key_block, hint_block),
    bind!(Do::SearchFromHere => [Char('s'), Char('/')]; key_search_from_here, hint_search),
    bind!(Do::Save => [Char('w'), Ctrl('s')]; key_save, hint_save),
    bind!(Do::Redo => [Char('r'), Ctrl('y')]; key_redo, hint_redo),
    bind!(Do::Clear => [Delete]; key_clear, hint_clear),
    Binding { commands: STEP, help: Lang::key_move_across, hint: None },
    bind!(Do::Up => [Up, Char('k')], Do::Down => [Down, Char('j')]; key_move_down),
];

const RACE: &[Binding] = &[
    PLAY,
    Binding { commands: STEP, help: Lang::key_placement, hint: Some(Lang::hint_step) },
    bind!(Do::Last => [End]; key_result, hint_result),
    bind!(Do::Goal => [Char('m'), Enter]; key_goal, hint_goal),
    SPEED,
    SOLUTION,
    MISTAKE,
    PLAY_BACK,
    bind!(Do::First => [Home]; key_race_start),
    bind!(Do::GoTo => [Char('g'), Char(':')]; key_go_to_placement),
    UNDO_JUMP,
    UNPIN,
];

const REPAIR: &[Binding] = &[
    Binding { commands: STEP, help: Lang::key_step, hint: Some(Lang::hint_step) },
    PLAY,
    bind!(Do::Seed => [Char('n'), Enter]; key_seed, hint_seed),
    bind!(Do::FarPrevious => [Char('[')], Do::FarNext => [Char(']')]; key_tenfold, hint_tenfold),
    bind!(Do::Method => [Char('m'), Char('$')]; key_method, hint_method),
    bind!(Do::Sideways => [Char('s'), Char('/')]; key_sideways, hint_sideways),
    SPEED,
    PLAY_BACK,
    bind!(Do::First => [Home], Do::Last => [End]; key_search_ends),
    bind!(Do::GoTo => [Char('g'), Char(':')]; key_go_to_step, hint_go_to),
    UNDO_JUMP,
];

const QUESTION: &[Binding] = &[
    bind!(Do::Previous => [Left, Up], Do::Next => [Right, Down]; key_choose, hint_choose),
    bind!(Do::Confirm => [Enter]; key_answer, hint_answer),
    bind!(Do::Reveal => [Char(' '), PageDown]; key_reveal, hint_reveal),
    bind!(Do::Yes => [Char('y')], Do::No => [Char('n')]; key_yes_no),
    bind!(Do::Predict => [Char('p')]; key_stop_predicting, hint_stop_predicting),
];

const CHOOSING: &[Binding] = &[
    bind!(Do::Previous => [Left, Char('h')], Do::Next => [Right, Char('l')], Do::Up => [Up, Char('k')],
        Do::Down => [Down, Char('j')]; key_choose, hint_choose),
    bind!(Do::Confirm => [Enter, Char(' ')]; key_keep_square, hint_keep),
    bind!(Do::Cancel => [Esc, Char('s'), Char('/')]; key_close, hint_close),
];

const NEXT_STOP: Binding = bind!(Do::Next => [Right, PageDown, Char(' '), Enter]; key_tour_on, hint_next);
const PREVIOUS_STOP: Binding = bind!(Do::Previous => [Left, PageUp, Backspace]; key_tour_back, hint_back);
const LIST_STOPS: Binding = bind!(Do::GoTo => [Char('g'), Char(':')]; key_stops, hint_stops);

const TOUR: &[Binding] =
    &[NEXT_STOP, PREVIOUS_STOP, LIST_STOPS, bind!(Do::Cancel => [Esc]; key_tour_leave, hint_leave_tour)];

const LESSON: &[Binding] = &[
    NEXT_STOP,
    PREVIOUS_STOP,
    LIST_STOPS,
    bind!(Do::Script => [Char('i'), Char('0')]; key_improvise, hint_improvise),
    bind!(Do::First => [Home], Do::Last => [End]; key_lesson_ends),
];

const STOPS: &[Binding] = &[
    bind!(Do::Up => [Up, Left, Char('k'), PageUp], Do::Down => [Down, Right, Char('j'), PageDown]; key_choose, hint_choose),
    bind!(Do::Confirm => [Enter, Char(' ')]; key_accept, hint_go),
    bind!(Do::Cancel => [Esc, Char('g')]; key_close, hint_close),
];

const MENU: &[Binding] = &[
    bind!(Do::Up => [Up, Char('k')], Do::Down => [Down, Char('j')]; key_choose, hint_choose),
    bind!(Do::Confirm => [Enter, Char(' ')]; key_switch, hint_switch),
    bind!(Do::Previous => [Left, Char('h')], Do::Next => [Right, Char('l')]; key_adjust),
    bind!(Do::Cancel => [Esc, Char('S'), Char('P'), PageUp, PageDown]; key_close, hint_close),
];

const FIRST_KEYS: &[Binding] = &[
    bind!(Do::Help => [Char('?'), F(1), Down, Char('j'), PageDown]; key_all_keys, hint_all_keys),
    bind!(Do::Cancel => [Esc, Enter, Char(' ')]; key_close, hint_close),
];

const PAGE: &[Binding] = &[
    bind!(Do::Up => [Up, Char('k'), Left, PageUp], Do::Down => [Down, Char('j'), Right, PageDown]; key_scroll, hint_scroll),
    bind!(Do::Cancel => [Esc, Enter, Char(' ')]; key_close, hint_close),
];

const PROMPT: &[Binding] = &[
    bind!(Do::Confirm => [Enter]; key_accept, hint_accept),
    bind!(Do::Undo => [Backspace]; key_erase),
    bind!(Do::Cancel => [Esc]; key_close, hint_cancel),
];

const OVERWRITE: &[Binding] = &[
    bind!(Do::Yes => [Char('y'), Char('!')]; key_replace, hint_replace),
    bind!(Do::No => [Char('n'), Enter]; key_rename, hint_rename),
    bind!(Do::Cancel => [Esc]; key_close, hint_cancel),
];

const EVERYWHERE: &[Binding] = &[
    bind!(Do::PreviousScreen => [BackTab], Do::NextScreen => [Tab]; key_screen),
    bind!(Do::Show(Screen::Search) => [Char('1')], Do::Show(Screen::Solutions) => [Char('2')],
        Do::Show(Screen::Play) => [Char('3')], Do::Show(Screen::Race) => [Char('4')],
        Do::Show(Screen::Repair) => [Char('5')]; key_screens),
    bind!(Do::FullScreen => [Char('f'), F(5)]; key_full_screen, hint_full_screen),
    bind!(Do::Smaller => [Char('<')], Do::Larger => [Char('>')]; key_size, hint_size),
    bind!(Do::Flip => [Char('v'), Char('^')]; key_flip),
    bind!(Do::Coords => [Char('c'), Char('#')]; key_coords),
    bind!(Do::Theme => [Char('t'), Char('&')]; key_theme),
    bind!(Do::Graphics => [Char('G'), Char('~')]; key_graphics),
    bind!(Do::Language => [Char('L'), Char('@')]; key_language),
    bind!(Do::Picture => [Char('e'), F(12)]; key_picture),
    bind!(Do::Link => [Char('K'), Char('\\')]; key_link, hint_link),
    bind!(Do::Tour => [Char('T'), F(2)]; key_tour),
    bind!(Do::AddStop => [Char('a'), Char(';')]; key_add_stop),
    bind!(Do::Script => [Char('i'), Char('0')]; key_script),
    bind!(Do::About => [Char('A')]; key_about),
    bind!(Do::Blank => [Char('b'), Char('.'), Char('B')]; key_blank),
    bind!(Do::Cancel => [Esc]; key_cancel),
    bind!(Do::Repaint => [Ctrl('l')]; key_repaint),
    bind!(Do::Suspend => [Ctrl('z')]; key_suspend),
    bind!(Do::Help => [Char('?'), F(1)]; key_help, hint_help),
    bind!(Do::Quit => [Char('q'), Ctrl('c')]; key_quit, hint_quit),
];

impl Scope {
    pub const fn bindings(self) -> &'static [Binding] {
        match self {
            Self::Screen(Screen::Search) => SEARCH,
            Self::Screen(Screen::Solutions) => SOLUTIONS,
            Self::Screen(Screen::Play) => PLAY_SCREEN,
            Self::Screen(Screen::Race) => RACE,
            Self::Screen(Screen::Repair) => REPAIR,
            Self::Screen(Screen::Verdict) => VERDICT,
            Self::Question => QUESTION,
            Self::Choosing => CHOOSING,
            Self::Tour => TOUR,
            Self::Lesson => LESSON,
            Self::Stops => STOPS,
            Self::Menu => MENU,
            Self::FirstKeys => FIRST_KEYS,
            Self::Page => PAGE,
            Self::Prompt => PROMPT,
            Self::Overwrite => OVERWRITE,
            Self::Everywhere => EVERYWHERE,
        }
    }

    fn commands(self) -> impl Iterator<Item = &'static (Do, &'static [Key])> {
        self.bindings().iter().flat_map(|binding| binding.commands)
    }

    pub fn binds(self, command: Do) -> bool {
        self.commands().any(|(bound, _)| *bound == command)
    }

    /// What a key can mean here. It has several meanings only where they need different capabilities.
    pub fn meanings(self, key: Key) -> impl Iterator<Item = Do> {
        self.commands().filter(move |(_, keys)| keys.contains(&key)).map(|&(command, _)| command)
    }

    /// The bindings that the footer and the help offer: those that work, and whose key no earlier one has taken.
    pub fn offered(self, host: Host, capabilities: Capabilities) -> impl Iterator<Item = &'static Binding> {
        let works = move |&(command, keys): &(Do, &[Key])| {
            let meaning = self.meanings(keys[0]).find(|meaning| meaning.is_within(capabilities));
            meaning == Some(command) && host.has_command(command) && host.has_key(keys[0])
        };
        self.bindings().iter().filter(move |binding| binding.commands.iter().all(works))
    }

    /// The name of the best key for `command` here or everywhere, for a sentence that mentions it.
    pub fn key(self, command: Do) -> String {
        let mut bound = self.commands().chain(Self::Everywhere.commands());
        bound.find(|(bound, _)| *bound == command).map(|(_, keys)| keys[0].spelled_out()).unwrap_or_default()
    }

    /// What a sentence tells the user to press: a key, or on the page, which may have no keyboard, a button.
    pub fn mention(self, command: Do, host: Host, lang: Lang) -> String {
        let binding =
            self.bindings().iter().find(|binding| binding.commands.iter().any(|&(bound, _)| bound == command));
        match binding.and_then(|binding| binding.hint) {
            Some(word) if host == Host::Browser => lang.quoted(word(lang)),
            _ => self.key(command),
        }
    }
}

impl Binding {
    /// The keys in groups, one key of each command in a group: `← →`, then `h l`.
    pub fn key_groups(&self) -> impl Iterator<Item = Vec<Key>> {
        let group = |rank: usize| self.commands.iter().filter_map(|(_, keys)| keys.get(rank).copied()).collect();
        (0..).map(group).take_while(|group: &Vec<Key>| !group.is_empty())
    }
}

/// The ASCII twin of a full-width mark, as a Chinese input method sends them.
pub fn narrow(c: char) -> char {
    match c {
        '【' => '[',
        '】' => ']',
        '「' | '『' => '{',
        '」' | '』' => '}',
        '《' => '<',
        '》' => '>',
        '、' => '/',
        '。' => '.',
        '￥' => '$',
        '…' => '^',
        '\u{3000}' => ' ',
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        _ => c,
    }
}

#[cfg(test)]
mod tests;
