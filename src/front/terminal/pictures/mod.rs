//! Pictures in the terminal: which protocol it has, and how far behind it is.
//!
//! Every terminal answers the request for its attributes, and in order. So that request closes our questions, and
//! follows each frame with pixels in it, whose answer then says that the frame has arrived.

mod encode;
mod patches;

use std::io::{self, Write};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::{Duration, Instant};

use clap::ValueEnum;
pub use encode::png;
use encode::{Encoder, KITTY_CLEAR};
use patches::Patches;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::detect;
use crate::screens::picture::Drawing;
use crate::widget::CellPixels;

const ASK_ATTRIBUTES: &str = "\x1b[c";
const ASK_CELL: &str = "\x1b[16t";
/// What its name is, and how many colours a sixel may have.
const ASK_NAME: &str = "\x1b[>q\x1b[?1;1;0S";
/// tmux and screen take this for a title, so it goes only to a terminal that has given another name.
const ASK_KITTY: &str = "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
/// The first two pass no pictures on. In xterm.js a cell is no whole number of pixels, so patches do not meet.
#[cfg(unix)]
const WITHOUT_PICTURES: [&str; 3] = ["tmux", "zellij", "xterm.js"];
/// These have a part of kitty's protocol as well, and all of iTerm2's.
#[cfg(unix)]
const WITH_ITERM2: [&str; 2] = ["iterm2", "wezterm"];
/// The attributes of xterm.js with pictures, which up to version 6.0 gives no name.
#[cfg(unix)]
const XTERM_JS: [u16; 4] = [62, 4, 9, 22];
/// The VT340's, which Windows Terminal assumes too. The other protocols scale a picture to its cells.
const USUAL_CELL: CellPixels = CellPixels { width: 10, height: 20 };
/// A screen of 8K. One that claims more gets characters.
const MOST_PIXELS: u64 = 7680 * 4320;
const MOST_FRAMES_UNDER_WAY: u32 = 2;
/// After this long an answer is taken to be lost.
const PATIENCE: Duration = Duration::from_secs(3);

// Every way out, on whatever thread, has to know these.
static UNANSWERED: AtomicU32 = AtomicU32::new(0);
static HAS_ANSWERED: AtomicBool = AtomicBool::new(false);
static HAS_KITTY_IMAGES: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Graphics {
    Auto,
    Kitty,
    Sixel,
    Iterm2,
    #[value(alias = "none")]
    Off,
}

impl Graphics {
    const fn protocol(self) -> Option<Self> {
        if matches!(self, Self::Auto | Self::Off) { None } else { Some(self) }
    }
}

#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "nothing is asked of a Windows console"))]
pub enum Reply {
    Kitty(bool),
    Name(String),
    Colours(u16),
    Cell { width: u16, height: u16 },
    Attributes(Vec<u16>),
}

/// How far the questions about protocols have got.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "nothing is asked of a Windows console"))]
enum Inquiry {
    Unasked,
    Asked,
    /// The terminal has given a name that settles nothing.
    Named,
    KittyIsNext,
    KittyAsked,
    Over,
}

pub struct Pictures {
    wanted: bool,
    /// Given on the command line.
    insisted: Option<Graphics>,
    /// Worked out from the replies; `Auto` while there are none.
    found: Graphics,
    inquiry: Inquiry,
    colours: u16,
    /// As the terminal told it, and as its driver did.
    told_cell: Option<CellPixels>,
    driver_cell: Option<CellPixels>,
    asked: Option<Instant>,
    patches: Patches,
}

impl Pictures {
    pub fn new(graphics: Graphics) -> Self {
        Self {
            wanted: graphics != Graphics::Off,
            insisted: graphics.protocol(),
            found: if detect::is_multiplexed() || detect::is_console() { Graphics::Off } else { Graphics::Auto },
            inquiry: Inquiry::Unasked,
            colours: 256,
            told_cell: None,
            driver_cell: None,
            asked: None,
            patches: Patches::default(),
        }
    }

    /// Asks what has yet to be known, and the size of a cell, which a resize may have changed. It waits for nothing.
    /// A whole frame must follow, since a few terminals print a question that they do not understand.
    pub fn ask(&mut self) -> io::Result<()> {
        let window = crossterm::terminal::window_size().ok();
        self.driver_cell = window.and_then(|window| {
            cell(window.width.checked_div(window.columns)?, window.height.checked_div(window.rows)?)
        });
        if !cfg!(unix) || !self.wanted {
            return Ok(());
        }
        let question = match self.inquiry {
            Inquiry::Unasked if self.found == Graphics::Auto || self.insisted.is_some() => {
                self.inquiry = Inquiry::Asked;
                ASK_NAME
            }
            Inquiry::KittyIsNext => {
                self.inquiry = Inquiry::KittyAsked;
                ASK_KITTY
            }
            _ if self.protocol().is_some() => "",
            _ => return Ok(()),
        };
        write!(io::stdout(), "{question}{ASK_CELL}{}", self.request_answer())
    }

    /// Whether a reply has left something more to `ask`.
    #[cfg(unix)]
    pub fn has_question(&self) -> bool {
        self.inquiry == Inquiry::KittyIsNext
    }

    fn request_answer(&mut self) -> &'static str {
        UNANSWERED.fetch_add(1, SeqCst);
        self.asked = Some(Instant::now());
        ASK_ATTRIBUTES
    }

    #[cfg(unix)]
    pub fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Cell { width, height } => self.told_cell = cell(width, height),
            Reply::Colours(count) => self.colours = count,
            Reply::Name(name) => self.hear_name(&name.to_lowercase()),
            Reply::Kitty(true) if self.found == Graphics::Auto => self.found = Graphics::Kitty,
            Reply::Kitty(_) => {}
            Reply::Attributes(attributes) => self.hear_attributes(&attributes),
        }
    }

    #[cfg(unix)]
    fn hear_name(&mut self, name: &str) {
        if WITHOUT_PICTURES.iter().any(|known| name.starts_with(known)) {
            self.found = Graphics::Off;
        } else if WITH_ITERM2.iter().any(|known| name.starts_with(known)) {
            self.found = Graphics::Iterm2;
        } else if self.inquiry == Inquiry::Asked && self.insisted.is_none() {
            self.inquiry = Inquiry::Named;
        }
    }

    /// They come last, after whatever other replies the terminal has.
    #[cfg(unix)]
    fn hear_attributes(&mut self, attributes: &[u16]) {
        const SIXEL: u16 = 4;
        if self.found != Graphics::Auto {
            self.inquiry = Inquiry::Over;
        } else if self.inquiry == Inquiry::Named {
            self.inquiry = Inquiry::KittyIsNext;
        } else {
            // The first attribute is the terminal's model.
            let has_sixel = attributes.iter().skip(1).any(|&attribute| attribute == SIXEL) && attributes != XTERM_JS;
            // A sixel is not scaled to its cells, so their size must be known.
            let knows_cell = self.told_cell.or(self.driver_cell).is_some();
            self.found = if has_sixel && knows_cell && self.colours >= 16 { Graphics::Sixel } else { Graphics::Off };
            self.inquiry = Inquiry::Over;
        }
    }

    fn protocol(&self) -> Option<Graphics> {
        if !self.wanted {
            None
        } else if self.inquiry == Inquiry::Over {
            self.insisted.or(self.found.protocol())
        } else {
            self.insisted
        }
    }

    /// Goes to characters, or back; `false` if the terminal is known to have no pictures.
    pub fn toggle(&mut self) -> bool {
        let is_unasked = cfg!(unix) && self.inquiry == Inquiry::Unasked && self.found == Graphics::Auto;
        self.wanted = self.protocol().is_none();
        !self.wanted || self.protocol().is_some() || is_unasked
    }

    pub const fn are_wanted(&self) -> bool {
        self.wanted
    }

    /// The size of a cell, if pictures are to be drawn on a screen of this size.
    pub fn cell(&self, screen: Rect) -> Option<CellPixels> {
        self.protocol()?;
        let cell = self.told_cell.or(self.driver_cell).unwrap_or(USUAL_CELL);
        (u64::from(screen.area()) * u64::from(cell.width) * u64::from(cell.height) <= MOST_PIXELS).then_some(cell)
    }

    /// How much longer to drop frames, if the terminal has yet to show the last ones.
    pub fn backlog(&self) -> Option<Duration> {
        if !HAS_ANSWERED.load(SeqCst) || UNANSWERED.load(SeqCst) < MOST_FRAMES_UNDER_WAY {
            return None;
        }
        let left = PATIENCE.checked_sub(self.asked?.elapsed());
        if left.is_none() {
            UNANSWERED.store(0, SeqCst);
            HAS_ANSWERED.store(false, SeqCst);
        }
        left
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.patches.forget();
    }

    /// The codes that turn the last frame's pictures into these. They go after the frame's characters.
    pub fn paint(&mut self, buffer: &Buffer, pictures: Vec<(Rect, Drawing)>) -> String {
        let Some(protocol) = self.protocol() else { return clear_kitty() };
        let mut out = if self.patches.is_empty() { clear_kitty() } else { String::new() };
        out += &self.patches.paint(buffer, pictures, Encoder { protocol, colours: self.colours });
        if protocol == Graphics::Kitty && !self.patches.is_empty() {
            HAS_KITTY_IMAGES.store(true, SeqCst);
        }
        if !out.is_empty() && HAS_ANSWERED.load(SeqCst) {
            out += self.request_answer();
        }
        out
    }
}

fn cell(width: u16, height: u16) -> Option<CellPixels> {
    (width >= 2 && height >= 4).then_some(CellPixels { width, height })
}

fn clear_kitty() -> String {
    if HAS_KITTY_IMAGES.swap(false, SeqCst) { KITTY_CLEAR.to_owned() } else { String::new() }
}

#[cfg(unix)]
pub fn note_answer() {
    HAS_ANSWERED.store(true, SeqCst);
    _ = UNANSWERED.fetch_update(SeqCst, SeqCst, |count| count.checked_sub(1));
}

/// Takes the pictures away, and waits a little for answers under way, which the shell would take for typing.
pub fn leave() {
    let mut out = io::stdout();
    if out.write_all(clear_kitty().as_bytes()).and_then(|()| out.flush()).is_ok() {
        let deadline = Instant::now() + if HAS_ANSWERED.load(SeqCst) { PATIENCE } else { PATIENCE / 10 };
        while UNANSWERED.load(SeqCst) > 0 && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(2));
        }
    }
    UNANSWERED.store(0, SeqCst);
}
