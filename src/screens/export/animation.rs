//! Steps of the search as an SVG that plays in a browser.

use std::fmt::Write;

use super::still::{Caption, Still, caption};
use super::{Picture, StepRange};
use crate::screens::picture::Svg;
use crate::story::scene::Scene;
use crate::story::step::{Step, out_of};

impl StepRange {
    /// The steps to draw. Bare ones have only their queens.
    pub(super) fn drawn_steps(&self) -> impl Iterator<Item = Step> {
        self.steps().map(|step| match self.bare {
            true => Step { scene: Scene::of_position(&step.facts.position, &self.first.rules().puzzle), ..step },
            false => step,
        })
    }

    /// A step's board and what is written under it.
    fn frame<'a>(&self, step: &'a Step) -> Still<'a> {
        if self.bare {
            return Still::of(&step.scene, Caption::new());
        }
        let told = self.settings.narrator(step.facts.size()).tell(&step.facts);
        let label = self.settings.lang.step_number(&out_of(Some(step.number()), None));
        let array = format!("{label}\u{2003}queen = {}", step.facts.position);
        let palette = self.settings.palette();
        let detail = if self.options.ruled_out { told.detail.as_str() } else { "" };
        Still::of_step(
            step,
            caption(&[(&array, palette.value), (&told.sentence, palette.text), (detail, palette.dim)]),
            self.settings,
        )
    }

    /// The first step alone.
    pub fn still(&self) -> Option<Picture> {
        Some(self.frame(&self.drawn_steps().next()?).picture(self.settings))
    }

    /// Each step in turn, round and round.
    pub fn animation(&self) -> String {
        let steps: Vec<Step> = self.drawn_steps().collect();
        let frames: Vec<Still> = steps.iter().map(|step| self.frame(step)).collect();
        let seconds = 1.0 / self.steps_per_second as f64;
        let duration = seconds * frames.len() as f64 + Self::HOLD_SECONDS;
        let mut svg = Svg::default();
        let mut body = String::new();
        for (at, frame) in frames.iter().enumerate() {
            let [from, to] = [at, at + 1].map(|at| format!("{:.7}", seconds * at as f64 / duration));
            let (group, values, times) = match at {
                0 => ("<g>", "inline;none", format!("0;{to}")),
                _ if at + 1 == frames.len() => (r#"<g display="none">"#, "none;inline", format!("0;{from}")),
                _ => (r#"<g display="none">"#, "none;inline;none", format!("0;{from};{to}")),
            };
            _ = write!(body, r#"{group}<animate attributeName="display" values="{values}" keyTimes="{times}" "#);
            _ = write!(body, r#"calcMode="discrete" dur="{duration:.3}s" repeatCount="indefinite"/>"#);
            _ = writeln!(body, "{}</g>", svg.elements(&frame.shapes(self.settings)));
        }
        let lines = frames.iter().map(|frame| frame.caption.len()).max().unwrap_or(0);
        frames.last().map(|frame| frame.page(lines, self.settings).document(svg, &body)).unwrap_or_default()
    }
}
