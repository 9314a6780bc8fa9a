//! Steps of the search as an SVG that plays in a browser.

use std::fmt::Write;

use super::still::{Caption, board_shapes, caption};
use super::{Picture, StepRange};
use crate::screens::picture::Svg;
use crate::story::scene::Scene;
use crate::story::step::{Step, out_of};

impl StepRange {
    /// A step's board and what is written under it.
    fn frame(&self, step: Step) -> (Scene, Caption) {
        if self.bare {
            return (Scene::of_position(&step.position, &self.first.rules().puzzle), Caption::new());
        }
        let told = self.settings.narrator(step.facts.size).tell(&step.facts);
        let label = self.settings.lang.step_number(&out_of(Some(step.number()), None));
        let array = format!("queen = {}", step.position);
        let palette = self.settings.palette();
        (step.scene, caption(&[(&format!("{label}\u{2003}{array}"), palette.value), (&told.sentence, palette.text)]))
    }

    /// The first step alone.
    pub fn still(&self) -> Picture {
        let (scene, caption) = self.frame(Step::of(&self.first, self.settings.code));
        Picture::board(&scene, &caption, self.settings)
    }

    /// Each step in turn, round and round.
    pub fn animation(&self) -> String {
        let frames: Vec<(Scene, Caption)> = self.steps().map(|step| self.frame(step)).collect();
        let seconds = 1.0 / self.steps_per_second as f64;
        let duration = seconds * frames.len() as f64 + Self::HOLD_SECONDS;
        let mut svg = Svg::default();
        let mut body = String::new();
        for (at, (scene, caption)) in frames.iter().enumerate() {
            let [from, to] = [at, at + 1].map(|at| format!("{:.7}", seconds * at as f64 / duration));
            let (group, values, times) = match at {
                0 => ("<g>", "inline;none", format!("0;{to}")),
                _ if at + 1 == frames.len() => (r#"<g display="none">"#, "none;inline", format!("0;{from}")),
                _ => (r#"<g display="none">"#, "none;inline;none", format!("0;{from};{to}")),
            };
            _ = write!(body, r#"{group}<animate attributeName="display" values="{values}" keyTimes="{times}" "#);
            _ = write!(body, r#"calcMode="discrete" dur="{duration:.3}s" repeatCount="indefinite"/>"#);
            _ = writeln!(body, "{}</g>", svg.elements(&board_shapes(scene, caption, self.settings)));
        }
        let lines = frames.iter().map(|(_, caption)| caption.len()).max().unwrap_or(0);
        Picture::labels(&Scene::empty(self.first.rules().size()), lines, self.settings).document(svg, &body)
    }
}
