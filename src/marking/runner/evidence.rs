//! Gathers the evidence that a mark needs beyond one run: a second size for a `pass`, and for a `fail` some sign that
//! none of our own choices caused it. Without that evidence the outcome is `unsure`.

use std::io::ErrorKind;
use std::sync::OnceLock;

use super::examine::{Prepared, not_run, prepare, with_checks};
use super::file_source::NoFiles;
use super::project::Project;
use super::{Bundle, Failure, RunOptions};
use crate::engine::board::Size;
use crate::engine::count::Monitor;
use crate::marking::check::{Answer, Standing, counts, judge};
use crate::marking::code::{notebook, size};
use crate::marking::program::{Doubt, Examination, Language, Limit, Obstacle, Outcome, RunEnd, Unfollowed};
use crate::text::notation::plain_text;
use crate::text::notation::read::Hints;

/// Even a search through every board is over in a moment at this size.
const QUICK_SIZE: usize = 6;
const SLEEPS: [&str; 8] =
    ["sleep", "Sleep", "usleep", "nanosleep", "sleep_for", "setTimeout", "setInterval", "Atomics.wait"];
const LINKER_ERRORS: [&str; 4] =
    ["undefined reference", "multiple definition", "Undefined symbols", "duplicate symbol"];

/// Runs a program and judges it. Once `monitor` is cancelled, its processes and its folders go at once.
pub fn examine(bundle: &Bundle, options: &RunOptions, monitor: &Monitor) -> Result<Examination, Failure> {
    let project = Project::new(bundle, options);
    let examination = with_checks(&project, monitor)
        .and_then(|(first, prepared)| Runs { project: &project, prepared, monitor }.confirm(first));
    monitor.spend(0).map_err(|_| Failure::Stopped)?;
    let obstacle = match examination {
        Err(Failure::NoCompiler) => Obstacle::NoCompiler(bundle.language),
        Err(Failure::System(error)) if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
            Obstacle::NoSpace
        }
        examination => return examination,
    };
    Ok(not_run(&project, RunEnd::NotStarted, Some(obstacle), Vec::new()))
}

/// 8, or 7 if the first was 8.
fn second_size(first: Size) -> Size {
    let usual = Size::default();
    Size::new(usual.get() - 1).filter(|_| first == usual).unwrap_or(usual)
}

/// What it takes to run a program again.
struct Runs<'a> {
    project: &'a Project<'a>,
    prepared: Prepared<'a>,
    monitor: &'a Monitor,
}

impl Runs<'_> {
    fn confirm(&self, first: Examination) -> Result<Examination, Failure> {
        if first.outcome == Outcome::Fail {
            return Ok(match self.doubt_of_failure(&first)? {
                Some(doubt) => first.with_doubt(doubt),
                None => first,
            });
        }
        let Some(size) = first.judgement.size.filter(|_| first.may_be_right()) else { return Ok(first) };
        let reads_a_value = first.has_read && (self.project.input.values > 0 || !first.given.arguments.is_empty());
        match first.given.size {
            Some(given) if given == size && first.has_read => {
                let second = self.given(&first, second_size(size))?;
                if !second.solves_as(&first) {
                    return self.confirm_by_input(first, second, size);
                }
                if reads_a_value && first.given.is_ours {
                    return Ok(first.with_doubt(Doubt::IgnoresGiven(second_size(size))));
                }
            }
            Some(given) if reads_a_value && first.given.is_ours => {
                return Ok(first.with_doubt(Doubt::IgnoresGiven(given)));
            }
            _ => {}
        }
        self.confirm_by_constant(first, size)
    }

    /// A program that reads N must be right at the second size too.
    fn confirm_by_input(&self, first: Examination, second: Examination, size: Size) -> Result<Examination, Failure> {
        let other = second_size(size);
        if second.outcome != Outcome::Fail || matches!(second.run, RunEnd::Exceeded(_)) && !second.is_fault_harmful {
            return Ok(self.beside(first, &second, other));
        }
        // The mark rests on this run now, so it gets all the checks.
        let options = self.project.options.with_size(size, other);
        let (second, _) = with_checks(&Project::new(self.project.bundle, &options), self.monitor)?;
        if second.outcome == Outcome::Fail {
            return Ok(Examination { also_right_at: Some(size), ..second });
        }
        Ok(self.beside(first, &second, other))
    }

    /// A search that was seen to find every solution needs no second size, and the task may have had only the one.
    fn confirm_by_constant(&self, first: Examination, size: Size) -> Result<Examination, Failure> {
        let is_seen = first.passed() && first.judgement.is_found_by_search;
        let has_stopped_at_one = first.found == 1 && counts::solutions(size) != Some(1);
        if first.doubt.is_some()
            || is_seen && !(has_stopped_at_one && size::is_one_constant(&self.project.syntaxes, size))
        {
            return Ok(first);
        }
        if let Some(other) = first.judgement.other_size {
            // A table of totals has its second size in it.
            let is_pasted = self.has_in_source(size, true) && self.has_in_source(other, true);
            return Ok(if is_pasted { first.with_doubt(Doubt::AnswerInSource) } else { first });
        }
        Ok(match self.resized(&first, size, second_size(size))? {
            Some(second) => self.beside(first, &second, second_size(size)),
            None if first.passed() => first.with_doubt(Doubt::NotSeenWorking),
            None => first,
        })
    }

    /// What a first run comes to beside a second that is not held against it.
    fn beside(&self, mut first: Examination, second: &Examination, other: Size) -> Examination {
        if first.doubt.is_some() {
            return first;
        }
        if !second.may_be_right() || second.doubt.is_some() {
            return if first.passed() { first.with_doubt(Doubt::NotRightAt(other)) } else { first };
        }
        let is_in_source = |it: &Examination| {
            !it.judgement.is_found_by_search
                && it.judgement.size.is_some_and(|size| self.has_in_source(size, it.judgement.solutions == 0))
        };
        if is_in_source(&first) && is_in_source(second) {
            return first.with_doubt(Doubt::AnswerInSource);
        }
        // A number that changes with N as the number of solutions does is that number, whatever it is called.
        if let Answer::PerhapsTotal(total) = first.judgement.answer {
            first.judgement.answer = Answer::RightTotal(total);
        }
        Examination { outcome: Outcome::Pass, also_right_at: Some(other), ..first }
    }

    /// Whether the source has the number of solutions of a size, or else one of them.
    fn has_in_source(&self, size: Size, is_total: bool) -> bool {
        if is_total {
            return counts::solutions(size).is_some_and(|total| self.project.numbers().contains(&total));
        }
        judge(&plain_text(&self.project.code()), Hints { size: Some(size), base: None }).valid > 0
    }

    fn doubt_of_failure(&self, first: &Examination) -> Result<Option<Doubt>, Failure> {
        if first.fault.is_some() && first.is_fault_harmful {
            return Ok(None);
        }
        let bundle = self.project.bundle;
        let has_stopped_short = matches!(first.run, RunEnd::CompileError | RunEnd::Crashed);
        let has_timed_out = matches!(first.run, RunEnd::Exceeded(Limit::Time(_)));
        let lacks_something = first.run == RunEnd::Ok && first.judgement.answer.is_lack();
        let has_linker_error = first.message.iter().any(|line| LINKER_ERRORS.iter().any(|error| line.contains(error)));
        let may_be_left_out = lacks_something && notebook::leaves_something_out(&bundle.files[0].text);
        Ok(if first.output.is_empty() && !self.toolchain_works()? {
            Some(Doubt::Toolchain)
        } else if bundle.is_notebook() && (has_stopped_short && !first.ended_in_search || may_be_left_out) {
            Some(Doubt::Notebook)
        } else if has_linker_error || bundle.is_kept_apart && (has_stopped_short || lacks_something) {
            Some(Doubt::OtherFiles)
        } else if has_timed_out && self.project.mentions(&SLEEPS) {
            Some(Doubt::Sleeps)
        } else if has_timed_out && let Some(size) = self.smaller_size_that_passes(first)? {
            Some(Doubt::Slow(size))
        } else if self.may_be_our_input(first)? {
            Some(Doubt::OurInput)
        } else {
            None
        })
    }

    fn smaller_size_that_passes(&self, first: &Examination) -> Result<Option<Size>, Failure> {
        let size = first.judgement.size.or(first.given.size).unwrap_or_default();
        let Some(smaller) = Size::new(QUICK_SIZE).filter(|_| size.get() > QUICK_SIZE) else { return Ok(None) };
        let second = match first.has_read {
            true if self.project.input.values > 1 => None,
            true => Some(self.given(first, smaller)?),
            false => self.resized(first, size, smaller)?,
        };
        Ok(second.filter(Examination::passed).map(|_| smaller))
    }

    /// Whether a program that failed read a number of ours, and may have wanted something else, or more.
    fn may_be_our_input(&self, first: &Examination) -> Result<bool, Failure> {
        let values = self.project.input.values.max(first.given.arguments.len());
        let Some(given) = first.given.size.filter(|_| first.given.is_ours && first.has_read && values > 0) else {
            return Ok(false);
        };
        if first.ended_in_search && first.searched() == Some(given) {
            return Ok(false);
        }
        if values > 1 && (first.run != RunEnd::Ok || first.judgement.answer.is_lack()) {
            return Ok(true);
        }
        // It takes the number as N if its answer follows that number.
        let other = second_size(given);
        let second = self.given(first, other)?;
        let total = |it: &Examination| it.judgement.total.map(|total| total.value);
        let follows = match second.searched() {
            Some(searched) => searched == other,
            None => !second.solves_as(first) && (second.judgement.boards > 0 || total(&second) != total(first)),
        };
        Ok(!follows)
    }

    /// The same build, with another number to read.
    fn given(&self, first: &Examination, size: Size) -> Result<Examination, Failure> {
        self.prepared.run(self.project, &first.given.with_size(size), first.task.with_size(size), self.monitor)
    }

    /// A copy with another N in its source, if it has one there.
    fn resized(&self, first: &Examination, from: Size, to: Size) -> Result<Option<Examination>, Failure> {
        let Some(texts) = size::changed(&self.project.syntaxes, from, to) else { return Ok(None) };
        let bundle = self.project.bundle.with_texts(texts);
        let options = RunOptions { task: self.project.options.task.with_size(to), ..self.project.options.clone() };
        let project = Project::new(&bundle, &options);
        if matches!(first.search, Err(Unfollowed::Disturbed)) {
            return Ok(Some(with_checks(&project, self.monitor)?.0));
        }
        prepare(&project, self.monitor)?.examine(&project, self.monitor).map(Some)
    }

    /// Whether a program of ours that only prints a number can be built and run in the same way.
    fn toolchain_works(&self) -> Result<bool, Failure> {
        static WORKS: [OnceLock<bool>; 5] = [const { OnceLock::new() }; _];
        let language = self.project.bundle.language;
        if let Some(&works) = WORKS[language as usize].get() {
            return Ok(works);
        }
        let (name, text) = match language {
            Language::Python => ("a.py", "print(1)"),
            Language::C => ("a.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); return 0; }"),
            Language::Cpp => ("a.cpp", "#include <iostream>\nint main() { std::cout << 1; }"),
            Language::Java => ("A.java", "class A { public static void main(String[] a) { System.out.println(1); } }"),
            Language::JavaScript => ("a.js", "console.log(1);"),
        };
        let bundle = Bundle::gather(name, text.as_bytes(), &NoFiles)?;
        let options = RunOptions { input: None, arguments: Vec::new(), ..self.project.options.clone() };
        let project = Project::new(&bundle, &options);
        let output = prepare(&project, self.monitor)?.examine(&project, self.monitor)?.output;
        Ok(*WORKS[language as usize].get_or_init(|| output.trim() == "1"))
    }
}

impl Examination {
    fn searched(&self) -> Option<Size> {
        self.search.as_ref().ok().map(|recording| recording.size)
    }

    /// Whether its answer is right, or would be if a number in it were called a total.
    fn may_be_right(&self) -> bool {
        let answer = self.judgement.answer;
        let is_right = answer.standing() == Standing::Meets || matches!(answer, Answer::PerhapsTotal(_));
        is_right && self.run == RunEnd::Ok && self.outcome != Outcome::Fail
    }

    /// Whether a run with another number to read solved the same size as the first, and so did not take it as N.
    fn solves_as(&self, first: &Self) -> bool {
        let same_size = first.judgement.size.map(Answer::OtherSize);
        self.output == first.output || Some(self.judgement.answer) == same_size && self.fault.is_none()
    }
}
