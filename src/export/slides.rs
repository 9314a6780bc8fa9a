//! Slides in one HTML file, a step each.

use std::fmt::Write;

use super::svg::{MARGIN, Sheet};
use super::{Reel, Words};
use crate::app::flag_value;
use crate::picture::{Ink, escape};

pub fn slides(reel: &Reel) -> String {
    let (mut sheet, lang) = (Sheet::new(reel.first.rules().size(), reel.settings), reel.settings.lang);
    let (palette, side) = (sheet.pen.palette, sheet.side() + MARGIN);
    let mut slides = String::new();
    for shown in reel.steps() {
        let (Words { told, label, array }, step) = (Words::of(&shown, reel.settings), shown.number());
        let hidden = if slides.is_empty() { "" } else { " hidden" };
        let (ink, paper) = (palette.ink(told.tint, Ink::Piece), palette.surface(told.tint, true));
        let [badge, sentence, detail, label, array] =
            [told.badge, told.sentence, told.detail, label, array].map(|text| escape(&text));
        _ = writeln!(
            slides,
            "<section data-step=\"{step}\"{hidden}>\
             <svg viewBox=\"-{MARGIN} -{MARGIN} {side} {side}\" aria-hidden=\"true\"><use xlink:href=\"#labels\"/>{}</svg>\
             <div><span class=\"badge\" style=\"color:{ink};background:{paper}\">{badge}</span>\
             <span class=\"step\">{label}</span><h1>{sentence}</h1><p>{detail}</p><code>{array}</code></div></section>",
            sheet.board(&shown.scene)
        );
    }
    let colours = format!(
        "--ground: {}; --text: {}; --dim: {}; --value: {};",
        palette.ground, palette.text, palette.dim, palette.value
    );
    include_str!("../../assets/slides.html")
        .replace("$LANG", &flag_value(&lang))
        .replace("$TITLE", &escape(&lang.title(sheet.size)))
        .replace("$COLOURS", &colours)
        .replace("$DEFS", &format!("{}<defs>{}</defs>", sheet.svg.definitions(), sheet.labels()))
        .replace("$ADVICE", &escape(lang.slides_advice()))
        .replace("$SLIDES", &slides)
}
