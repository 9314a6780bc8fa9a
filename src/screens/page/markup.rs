//! Writing HTML, and remembering what its buttons and figures stand for.

use super::FigureRoom;
use super::illustration::{Hotspot, Illustration};
use crate::screens::app::{Click, Command};
use crate::screens::content::{BoardContent, LineChart};
use crate::screens::export::html;
use crate::screens::picture::{Point, Svg, escape};
use crate::story::options::Settings;
use crate::story::scene::{AnimationFrame, Tint};
use crate::story::step::Narration;

/// What a button does.
#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    Click(Click),
    /// A line of the menu, which closes it; or one that can be pressed again and again.
    Closing(Command),
    Repeatable(Command),
    /// Another row or square in this line of the breakpoints.
    Adjust(usize, Command),
    BuiltInLesson(&'static str),
    OwnLesson(String),
    SaveLesson(String),
    LeaveLesson,
    AskSize,
    /// The work that is under way.
    Stop,
}

impl Press {
    /// The same in every frame, so a press that arrives late cannot be taken for another button.
    fn name(&self) -> String {
        format!("{self:?}").replace(char::is_whitespace, "_")
    }
}

/// All that can be pressed in a frame.
#[derive(Default)]
pub struct Pressables {
    buttons: Vec<Press>,
    figures: Vec<Vec<Hotspot>>,
}

impl Pressables {
    pub fn named(&self, name: &str) -> Option<Press> {
        self.buttons.iter().find(|press| press.name() == name).cloned()
    }

    /// What is nearest to a point of a figure, if it is within reach.
    pub fn at(&self, figure: usize, point: Point) -> Option<Click> {
        let distance = |spot: &Hotspot| (spot.centre.x - point.x).abs().max((spot.centre.y - point.y).abs());
        let within_reach = self.figures.get(figure)?.iter().filter(|spot| distance(spot) <= spot.reach);
        within_reach.min_by(|one, other| distance(one).total_cmp(&distance(other))).map(|spot| spot.click)
    }
}

pub struct Markup<'a> {
    pub settings: Settings,
    pub room: FigureRoom,
    pub svg: &'a mut Svg,
    pub pressables: Pressables,
}

impl<'a> Markup<'a> {
    pub fn new(settings: Settings, room: FigureRoom, svg: &'a mut Svg) -> Self {
        Self { settings, room, svg, pressables: Pressables::default() }
    }

    /// `attributes` and `content` are HTML.
    pub fn button_with(&mut self, press: Press, attributes: &str, content: &str) -> String {
        let name = escape(&press.name());
        self.pressables.buttons.push(press);
        format!("<button type=\"button\" data-press=\"{name}\" {attributes}>{content}</button>")
    }

    pub fn button(&mut self, press: Press, class: &str, content: &str) -> String {
        self.button_with(press, &format!("class=\"{class}\""), content)
    }

    pub fn command(&mut self, command: Command, class: &str, content: &str) -> String {
        self.button(Press::Click(Click::Command(command)), class, content)
    }

    /// A button that shows only an icon, and has its name for a screen reader and for the pointer.
    pub fn icon_button(&mut self, press: Press, icon_name: &str, name: &str) -> String {
        let name = escape(name);
        self.button_with(press, &format!("class=\"icon\" aria-label=\"{name}\" title=\"{name}\""), &icon(icon_name))
    }

    /// The words say what it shows, so a screen reader passes over it.
    pub fn figure(&mut self, Illustration { drawing, hotspots }: Illustration) -> String {
        let number = self.pressables.figures.len();
        self.pressables.figures.push(hotspots);
        let elements = self.svg.elements(&drawing.shapes);
        format!(
            "<svg data-figure=\"{number}\" viewBox=\"0 0 {} {}\" aria-hidden=\"true\">{elements}</svg>",
            drawing.width, drawing.height
        )
    }

    pub fn board(&mut self, content: &BoardContent, motion: Option<AnimationFrame>) -> String {
        self.figure(Illustration::board(content, motion, self.room, self.settings))
    }

    /// It is drawn about as wide as it is shown: half of a wide figure, or the whole of a phone.
    pub fn chart(&mut self, chart: &LineChart) -> String {
        let width = (self.room.width / 2.0).max(400.0);
        pane("chart", chart.title, &self.figure(Illustration::chart(chart, width, self.settings)))
    }

    pub fn badge(&self, text: &str, tint: Tint) -> String {
        html::badge(text, tint, self.settings.palette())
    }

    /// With an `aside` in its corner.
    pub fn story(&self, told: &Narration, aside: &str) -> String {
        format!(
            "<div class=\"story\"><span class=\"aside\">{}</span><p class=\"sentence\">{} {}</p><p class=\"detail\">{}</p></div>",
            escape(aside),
            self.badge(&told.badge, told.tint),
            prose(&told.sentence),
            prose(&told.detail)
        )
    }
}

/// Escaped, with each number still joined to its "row" or "column".
fn prose(text: &str) -> String {
    text.split('\u{a0}').map(escape).collect::<Vec<String>>().join("&nbsp;")
}

/// One of those that `web/page.html` defines.
pub fn icon(name: &str) -> String {
    format!("<svg class=\"sign\" aria-hidden=\"true\"><use href=\"#icon-{name}\"/></svg>")
}

/// A screen reader leaves a pane alone until it is asked to read it.
pub fn pane(class: &str, title: &str, content: &str) -> String {
    format!("<section class=\"pane {class}\" aria-live=\"off\"><h3>{}</h3>{content}</section>", escape(title))
}
