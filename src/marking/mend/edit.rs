//! One edit that may mend a program, and how it is shown.

use tree_sitter::Node;

use crate::marking::code::syntax::{ancestors, is_statement};
use crate::marking::code::{Patch, Syntax, patched};
use crate::marking::program::{CodePart, Location, Mend, Topic};
use crate::text::notation::{printable, printable_lines};

/// A changed name or number shorter than this is shown with what stands around it.
const SHORTEST_SHOWN: usize = 5;

/// How often students need an edit of some kind. Likelier ones are tried first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    /// The source shows that something is missing just there.
    Evident,
    Common,
    Usual,
    Unusual,
    Rare,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub patch: Patch,
    pub topic: Topic,
    pub rarity: Rarity,
}

impl Edit {
    pub fn replace(node: Node, text: impl Into<String>, topic: Topic, rarity: Rarity) -> Self {
        Self { patch: Patch::replace(node, text), topic, rarity }
    }

    pub fn applied_to(&self, text: &str) -> String {
        patched(text, vec![self.patch.clone()])
    }

    /// The smallest node that holds it.
    pub fn node<'a>(&self, syntax: &'a Syntax) -> Node<'a> {
        let range = &self.patch.range;
        syntax.root().descendant_for_byte_range(range.start, range.end).unwrap_or(syntax.root())
    }

    /// From 1. A statement that is moved takes the line break before it along, which does not count.
    pub fn line(&self, syntax: &Syntax) -> u32 {
        let range = &self.patch.range;
        let start = range.start + syntax.text[range.clone()].find(|c: char| !c.is_whitespace()).unwrap_or(0);
        syntax.text[..start].matches('\n').count() as u32 + 1
    }

    pub fn as_mend(&self, syntax: &Syntax, file: usize, part: CodePart, passes: bool) -> Mend {
        let edited = self.applied_to(syntax.text);
        let before: Vec<String> = printable_lines(syntax.text).collect();
        let after: Vec<String> = printable_lines(&edited).collect();
        let same_at_start = before.iter().zip(&after).take_while(|(one, other)| one == other).count();
        let ends = before[same_at_start..].iter().rev().zip(after[same_at_start..].iter().rev());
        let same_at_end = ends.take_while(|(one, other)| one == other).count();
        let changed = |lines: &[String]| -> Vec<String> {
            let changed = &lines[same_at_start..lines.len() - same_at_end];
            changed.iter().filter(|line| !line.trim().is_empty()).cloned().collect()
        };

        let range = &self.patch.range;
        let mut shown = range.clone();
        if !range.is_empty() && !self.patch.text.is_empty() {
            let is_expression =
                |node: &Node| !is_statement(*node) && node.start_position().row == node.end_position().row;
            let mut wider = ancestors(self.node(syntax)).take_while(is_expression);
            while shown.len() < SHORTEST_SHOWN
                && let Some(node) = wider.next()
            {
                shown = node.byte_range();
            }
        }
        let to =
            [&syntax.text[shown.start..range.start], &self.patch.text, &syntax.text[range.end..shown.end]].concat();
        let in_one_line = |text: &str| printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        let function =
            syntax.functions().filter(|it| it.body.byte_range().contains(&range.start.saturating_sub(1))).last();
        let removed = changed(&before);
        let added = changed(&after);
        let mut above = None;
        if removed.is_empty() {
            above = before[..same_at_start].iter().rfind(|line| !line.trim().is_empty()).cloned();
        }
        let mut from = in_one_line(&syntax.text[shown]);
        let mut to = in_one_line(to.trim_start_matches(';'));
        if from == to {
            // The indentation is all that changes.
            from = removed.join(" ");
            to = added.join(" ");
        }
        Mend {
            at: Location { file, line: self.line(syntax) },
            from,
            to,
            removed,
            above,
            added,
            function: function.map(|function| printable(function.name)),
            topic: self.topic,
            part,
            passes,
        }
    }
}
