//! The hints that a student asks for one by one: where to look, which line, and the edit.

use super::key;
use super::listing::listing;
use crate::marking::program::Examination;
use crate::screens::app::{Command, ProgramHint};
use crate::story::scene::Tint;
use crate::story::step::Narration;
use crate::text::i18n::Lang;

/// The hint with this number, from 0, or why there is none.
pub fn hint(examination: &Examination, number: usize, lang: Lang) -> Result<ProgramHint, &'static str> {
    let mend = match examination.mend.get() {
        Some(Ok(mend)) => Ok(mend),
        Some(Err(why)) => Err(why.sentence(lang)),
        None => Err(lang.mend_coming()),
    };
    let told = |sentence: String, next: String| Narration::new("?", lang.badge_hint(), Tint::Cursor, sentence, next);
    if number == 0 {
        let next = match mend {
            Ok(_) => lang.mend_next_line(&key(Command::Mend)),
            Err(why) if examination.mend.get().is_none() => lang.program_full_stop(why),
            Err(why) => why.to_owned(),
        };
        let sentence = examination.hint(lang).ok_or(mend.err().unwrap_or_default())?;
        return Ok(ProgramHint { told: told(sentence, next), listing: None, diff: Vec::new() });
    }

    let mend = mend?;
    let mut listing = listing(examination, Some(mend.at));
    for (at, line) in listing.lines.iter_mut().enumerate() {
        line.faulty = at + 1 == mend.at.line as usize && !mend.removed.is_empty();
    }
    if number == 1 {
        let told = told(examination.mend_line_sentence(mend, lang), lang.mend_next_edit(&key(Command::Mend)));
        return Ok(ProgramHint { told, listing: Some(listing), diff: Vec::new() });
    }
    let sentence = mend.edit_sentence(&examination.line_name(mend.at, lang), lang);
    let told = Narration::new("✓", lang.badge_mend(), Tint::Placed, sentence, mend.proof_sentence(lang).to_owned());
    Ok(ProgramHint { told, listing: Some(listing), diff: mend.diff() })
}
