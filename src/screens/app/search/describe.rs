//! Working out what the Search screen shows: the step, and the figures that take a while.

use super::Search;
use crate::engine::count::{Counters, Monitor};
use crate::engine::seek::Target;
use crate::screens::app::jobs::ScreenState;
use crate::screens::app::{JobKind, Shared};
use crate::story::options::{Modes, Pane};
use crate::story::playback::{Effort, Heat, Node, Playhead, notches};
use crate::story::step::{ProgramFocus, SolutionCells, Step, Tree, Zoom};

/// The nodes that are unfolded in the pane, and at least on the whole screen: all of N = 4.
const SMALL_TREE: usize = 60;
/// The same for the outline: all of N = 8.
const OUTLINE: usize = 2500;

impl Search {
    pub(in crate::screens::app) fn refresh(&mut self, modes: Modes, shared: &mut Shared) {
        if self.reach == Effort::Near {
            self.measure_timeline(shared);
        }
        if modes.heat && self.heat().is_none() {
            let at = self.at().clone();
            let known = self.heat.clone();
            let work = move |monitor: &Monitor| Ok((at.clone(), Heat::of_tries(&at, known.as_ref(), monitor)?));
            self.find_out(JobKind::Heat, shared, work, |search, heat| search.heat = Some(heat));
        }

        let mut step = Step::at(self.at(), shared.settings.code, &self.options);
        self.mark_solution_cells(&mut step, shared);
        self.describe_program(&mut step, shared);
        step.facts.total = self.total.map(|total| total.solutions);
        step.listing.scrolled = self.code_scrolled;
        step.listing.helper_is_wanted = self.options.enters_test() && self.at().capabilities().translates_code;
        if modes.heat
            && let Some(heat) = self.heat()
        {
            // At the end the counts matter more than the last queen to be lifted.
            if self.at().is_finished() {
                step.scene.calm();
            }
            heat.paint(&mut step.scene);
        }
        for square in self.rules().size().squares() {
            step.scene.tile_mut(square).breakpoint = self.breakpoints.cover(square);
        }
        if step.facts.axes.by_columns {
            step.scene.transpose();
        }
        step.tree = self.tree(shared);
        if let Some(quiz) = &self.quiz {
            step.for_predicting(quiz.question.as_ref(), quiz.verdict);
        }
        self.step = step;
    }

    fn mark_solution_cells(&mut self, step: &mut Step, shared: &mut Shared) {
        let Some(map) = &mut step.facts.ruled_out else { return };
        if !self.solution_cells.reach(self.at()) {
            let at = self.at().clone();
            let work = move |monitor: &Monitor| SolutionCells::up_to(&at, monitor);
            self.find_out(JobKind::SolutionCells, shared, work, |search, cells| search.solution_cells = cells);
        }
        map.solutions = self.solution_cells.clone();
    }

    fn describe_program(&mut self, step: &mut Step, shared: &mut Shared) {
        let (Some(program), Playhead::Recorded(replay)) = (&mut self.program, &self.player.at) else { return };
        program.run.describe(step, replay, self.options.line, shared.lang());
        if let (Some(hint), Some(shown)) = (program.hint(shared), &mut step.facts.program) {
            shown.told = Some(hint.told);
            shown.focus = if hint.diff.is_empty() { ProgramFocus::Values } else { ProgramFocus::Diff(hint.diff) };
            if let Some(listing) = hint.listing {
                step.listing = listing;
            }
        }
    }

    fn measure_timeline(&mut self, shared: &mut Shared) {
        if self.total.is_none() {
            let start = self.at().rewound();
            let work = move |monitor: &Monitor| start.seek(Target::End, monitor);
            self.find_out(JobKind::Steps, shared, work, |search, end| {
                search.total = Some(*end.counters());
                search.player.at.learn_from(&end);
            });
        }
        if let (Some(total), None) = (self.total, &self.notches) {
            let start = self.at().rewound();
            let work = move |monitor: &Monitor| notches(&start, total, monitor);
            self.find_out(JobKind::Notches, shared, work, |search, notches| search.notches = Some(notches));
        }
    }

    /// The tree for the whole screen or for its pane, with the counts that are known. The others are started on.
    fn tree(&mut self, shared: &mut Shared) -> Option<Tree> {
        // On a larger board more of the nodes are refused squares, which take little room.
        let columns = shared.room.columns;
        let n = self.rules().size().get().min(16);
        let mut tree = match self.zoom {
            _ if !self.shows_tree && !self.options.panes.shows(Pane::Tree) => return None,
            _ if !self.shows_tree => Tree::around(self.at(), Zoom::Columns, SMALL_TREE.max(columns * n / 8)),
            Zoom::Boards => Tree::around(self.at(), Zoom::Boards, SMALL_TREE.max(columns * n / 6)),
            Zoom::Columns => Tree::around(self.at(), Zoom::Columns, SMALL_TREE.max(columns * n / 3)),
            Zoom::Outline => Tree::around(self.at(), Zoom::Outline, OUTLINE),
        };
        let wanted: Vec<(Node, Option<Counters>)> = tree.uncounted().map(|node| (*node, self.under(node))).collect();
        if wanted.iter().any(|(_, known)| known.is_none()) {
            let at = self.at().clone();
            let work = move |monitor: &Monitor| {
                let count = |&(node, known): &(Node, Option<Counters>)| match known {
                    Some(events) => Ok((node, events)),
                    None => Ok((node, at.under(&node, monitor)?)),
                };
                wanted.iter().map(count).collect()
            };
            self.find_out(JobKind::Branches, shared, work, |search, folds| search.folds = folds);
        }
        tree.count(|node| self.under(node));
        Some(tree)
    }

    fn under(&self, node: &Node) -> Option<Counters> {
        self.folds.iter().find(|(folded, _)| folded.target == node.target).map(|&(_, events)| events)
    }
}
