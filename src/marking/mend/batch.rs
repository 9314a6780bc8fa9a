//! Builds many edits as one program. Each function that is edited gets a body for each edit, behind a switch.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use super::order::Candidate;
use crate::marking::code::probes::{self, prefix};
use crate::marking::code::{Patch, Syntax};
use crate::marking::program::{SearchShape, Unfollowed};
use crate::marking::runner::{Instrumentation, Project};

/// Mark a function's body in a copy, so that it can be found there.
const OPENS: &str = "/*queens body*/";
const CLOSES: &str = "/*queens end*/";

/// One edit, with the probes in.
pub struct Variant {
    /// The candidate's number.
    pub number: usize,
    /// The copy of each file.
    pub texts: Vec<String>,
    pub shapes: Result<Vec<SearchShape>, Unfollowed>,
}

impl Variant {
    /// `None` if the edit breaks the syntax.
    pub fn of(project: &Project, number: usize, candidate: &Candidate, has_probes: bool) -> Option<Self> {
        let original = &project.syntaxes[candidate.file];
        let text = candidate.edit.applied_to(original.text);
        let edited = Syntax::parse(&text, original.language);
        if edited.root().has_error() && !original.root().has_error() {
            return None;
        }
        let mut files = project.each_syntax();
        files[candidate.file] = &edited;
        let probes = if has_probes { probes::insert(&files) } else { Err(Unfollowed::Unclear) };
        let copy = |file: usize| {
            let mut patches = probes.as_ref().map(|probes| probes.patches[file].clone()).unwrap_or_default();
            if let Some(body) = &candidate.body
                && file == candidate.file
                && !original.language.is_script()
            {
                patches.extend(marks(body.start..body.end + text.len() - original.text.len()));
            }
            project.text(file, files[file], patches, Instrumentation::Probed)
        };
        Some(Self { number, texts: (0..files.len()).map(copy).collect(), shapes: probes.map(|probes| probes.shapes) })
    }
}

fn marks(body: Range<usize>) -> [Patch; 2] {
    [Patch::insert(body.start, OPENS), Patch::insert(body.end, CLOSES)]
}

/// The copies that hold several variants, and the lines that each takes.
pub struct Switched {
    pub texts: Vec<String>,
    pub lines: Vec<(usize, RangeInclusive<u32>)>,
}

/// All the variants are in the bodies of functions of one file. The switch takes a candidate's number, from 1.
pub fn join(project: &Project, variants: &[Variant], candidates: &[Candidate], has_probes: bool) -> Switched {
    let file = candidates[variants[0].number].file;
    let body_of = |variant: &Variant| candidates[variant.number].body.clone().unwrap_or_default();
    let bodies: BTreeSet<(usize, usize)> = variants.iter().map(body_of).map(|body| (body.start, body.end)).collect();
    let mut patches = match project.probes() {
        Ok(probes) if has_probes => probes.patches,
        _ => vec![Vec::new(); project.syntaxes.len()],
    };
    patches[file].extend(bodies.iter().flat_map(|&(start, end)| marks(start..end)));
    let mut texts = project.texts(&patches, Instrumentation::Probed);

    let switch = format!("{}edit()", prefix(project.bundle.language));
    let mut pieces = texts[file].split(OPENS);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    let mut lines = Vec::new();
    for (piece, &(start, _)) in pieces.zip(&bodies) {
        text += "{\n";
        for variant in variants.iter().filter(|variant| body_of(variant).start == start) {
            let body = variant.texts[file].split(OPENS).nth(1).and_then(|rest| rest.split(CLOSES).next());
            let first = text.matches('\n').count() as u32 + 1;
            text += &format!("if ({switch} == {}) {} else\n", variant.number + 1, body.unwrap_or("{}"));
            lines.push((variant.number, first..=text.matches('\n').count() as u32));
        }
        text += &piece.replacen(CLOSES, "}", 1);
    }
    texts[file] = text;
    Switched { texts, lines }
}
