//! The search outside the terminal: pictures, recordings and slides, from the scenes and the narrator of the screens.

mod cast;
mod drawing;
mod slides;
mod svg;

pub use cast::cast;
pub use slides::slides;
pub use svg::{animation, board_in_view, poster};

use crate::app::Settings;
use crate::search::Machine;
use crate::ui::{Narration, Narrator, Scene, out_of};

/// A stretch of the search, and how to show it.
#[derive(Clone, Debug)]
pub struct Reel {
    pub first: Machine,
    /// How many steps are shown, the first included.
    pub frames: u64,
    pub steps_per_second: u64,
    pub settings: Settings,
}

/// One step, ready to be drawn.
struct Frame {
    step: u64,
    scene: Scene,
    told: Narration,
    /// `Step 982`.
    label: String,
    array: String,
}

impl Reel {
    fn frames(&self) -> impl Iterator<Item = Frame> {
        let machines = std::iter::successors(Some(self.first.clone()), |machine| {
            let mut next = machine.clone();
            next.forward().map(|_| next)
        });
        machines.take(self.frames as usize).map(|machine| Frame {
            step: machine.step(),
            scene: Scene::of_step(&machine, true),
            told: Narrator { machine: &machine, settings: &self.settings, total: None, foretell: true }.tell(),
            label: self.settings.lang.step_number(&out_of(Some(machine.step()), None)),
            array: format!("queen = {}", machine.position()),
        })
    }
}

/// Text as it must be written in XML or HTML.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    #[test]
    fn markup_stays_text() {
        assert_eq!(super::escape(r#"<a b="&lt;">"#), "&lt;a b=&quot;&amp;lt;&quot;&gt;");
    }
}
