//! What goes into the app, and what it asks of the world outside.

use std::fmt;
use std::sync::Arc;

use super::jobs::Done;
use super::{RunEvent, ScreenSpace};
use crate::engine::board::Square;
use crate::engine::count::{Direction, Monitor};
use crate::engine::seek::Target;
use crate::story::lesson::Lesson;
use crate::story::options::Screen;
use crate::story::playback::{Breakpoint, Capabilities, Entry, Guess};

/// A key, without the terminal's ways of spelling it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    F(u8),
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Esc,
}

impl Key {
    /// Its name for someone who is told to press it, and would take `T` to mean the key with a T on it.
    pub fn spelled_out(self) -> String {
        match self {
            Self::Char(c) if c.is_ascii_uppercase() => format!("Shift-{c}"),
            key => key.to_string(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::F(n) => write!(f, "F{n}"),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::BackTab => f.write_str("Shift-Tab"),
            named => write!(f, "{named:?}"),
        }
    }
}

/// What a key means. Each screen gives the movements its own sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Next,
    Previous,
    Down,
    Up,
    FarNext,
    FarPrevious,
    NextGroup,
    PreviousGroup,
    First,
    Last,
    GoTo,
    Undo,
    Redo,
    Confirm,
    Play,
    PlayBack,
    Faster,
    Slower,
    Breakpoints,
    Predict,
    Tree,
    Zoom,
    Panes,
    Code,
    SafetyTest,
    ScrollCode,
    FirstFault,
    Lines,
    Flags,
    RuledOut,
    Mend,
    SavePage,
    Heat,
    Strategy,
    Mistake,
    Unpin,
    Clear,
    Rotate,
    Mirror,
    Gallery,
    Distinct,
    ByClass,
    Attacks,
    ChooseSquare,
    Block,
    Hint,
    SearchFromHere,
    Save,
    Goal,
    Seed,
    Method,
    Sideways,
    Yes,
    No,
    Reveal,
    Show(Screen),
    NextScreen,
    PreviousScreen,
    Smaller,
    Larger,
    FullScreen,
    Flip,
    Coords,
    Theme,
    Language,
    Picture,
    Tour,
    Link,
    Script,
    AddStop,
    About,
    Help,
    Blank,
    Cancel,
    /// Pictures or characters.
    Graphics,
    Repaint,
    Suspend,
    Quit,
}

impl Command {
    /// Whether a source of steps with these capabilities can carry it out.
    pub const fn is_within(self, capabilities: Capabilities) -> bool {
        match self {
            Self::Smaller | Self::Larger | Self::Strategy | Self::Mistake | Self::Unpin | Self::SearchFromHere => {
                capabilities.changes_rules
            }
            Self::Predict => capabilities.asks_questions,
            Self::Code | Self::SafetyTest | Self::Flags | Self::RuledOut => capabilities.translates_code,
            Self::ScrollCode | Self::SavePage => capabilities.scrolls_code,
            Self::Mend => capabilities.may_be_mended,
            Self::FirstFault => capabilities.has_fault,
            _ => true,
        }
    }
}

/// Where the screens are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Host {
    #[default]
    Terminal,
    Browser,
}

impl Host {
    pub const fn has_command(self, command: Command) -> bool {
        match command {
            Command::Quit | Command::Suspend | Command::Repaint | Command::Graphics => matches!(self, Self::Terminal),
            Command::Link => matches!(self, Self::Browser),
            _ => true,
        }
    }

    /// A browser has its own uses for the others. F5 is the start button of a clicker.
    pub const fn has_key(self, key: Key) -> bool {
        match key {
            Key::F(5) => true,
            Key::Ctrl(_) | Key::F(_) | Key::Tab | Key::BackTab => matches!(self, Self::Terminal),
            _ => true,
        }
    }
}

/// Something on the screen that the mouse has picked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Click {
    Command(Command),
    Square(Square),
    /// A square, with the other button.
    SquareOther(Square),
    Breakpoint(Breakpoint),
    /// A share of the way along the timeline; `dragged` once the button is already down.
    Timeline {
        fraction: f64,
        dragged: bool,
    },
    /// A node of the tree, by the step that tries it.
    Node(Target),
    Solution(Entry),
    Answer(Guess),
    MenuLine(usize),
}

/// How writing a file went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saved {
    Written(String),
    StopAdded {
        path: String,
        /// There was no such lesson before.
        is_new: bool,
    },
    Exists(String),
    NoBoard,
    Failed {
        path: String,
        cause: String,
    },
}

pub enum Action {
    Key(Key),
    Click(Click),
    /// The wheel: down is forward.
    Wheel(Direction),
    Paste(String),
    /// Time has passed.
    Tick,
    /// How much the screen has room for has changed.
    Fit(ScreenSpace),
    Done(Done),
    Program(Arc<Monitor>, RunEvent),
    /// A lesson has been read, or read again; or else what is wrong with it.
    Lesson(Result<Lesson, String>),
    Saved(Saved),
}

impl Action {
    /// Whether this is Ctrl-C or Ctrl-Z, which nothing may swallow.
    pub const fn is_interrupt(&self) -> bool {
        matches!(self, Self::Key(Key::Ctrl('c' | 'z')))
    }
}

/// What reaches a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Command(Command),
    Click(Click),
    /// The number of a place on its timeline.
    GoTo(u64),
    /// The number of queens.
    Resize(usize),
    /// Time has passed.
    Tick,
}

/// What only the front end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    /// Pictures or characters.
    Graphics,
    Repaint,
    SaveBoard {
        path: String,
        text: String,
        overwrite: bool,
    },
    SavePicture,
    /// Under a free name that begins with `stem`.
    SavePage {
        stem: String,
        html: String,
    },
    CopyLink,
    AddStop {
        path: String,
        heading: String,
        options: Vec<String>,
        remark: String,
    },
}
