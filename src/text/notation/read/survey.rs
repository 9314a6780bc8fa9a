//! Decides how a file is to be read, by trying every layout on a sample of it.

use super::abreast::Unstacked;
use super::alphabet::Alphabet;
use super::axis::Axis;
use super::cells::Margins;
use super::list::{self, Spacing};
use super::notes::Notes;
use super::pieces::{LONGEST, Piece, Pieces, PositionInLine};
use super::reader::Reader;
use super::{Bases, Board, Form, Found, Layout, margins, tokens, total};
use crate::engine::board::Size;

/// The sample is this many pieces from each end: several boards of the largest size, whatever chatter comes first.
const SAMPLE_PIECES: usize = 160;
/// A lead of this many boards settles the base without reading further.
const DECISIVE_LEAD: u32 = 1000;

/// What the user has said about the file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub size: Option<Size>,
    pub base: Option<i32>,
}

/// A way in which the file could have been read differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Some of it reads as boards of this other size.
    Size(Size),
    /// Its only list has a number more than was read, which may be a count, or a column of a board of this size.
    SpareNumber(Size),
    /// Its numbers do not show whether they start from 0 or from 1.
    Base,
}

/// A text, and how to read it.
pub struct Survey<'a> {
    text: &'a str,
    layout: Layout<'a>,
    pub doubts: Vec<Doubt>,
}

/// How well one layout does on the sample.
struct LayoutTrial<'a> {
    layout: Layout<'a>,
    score: usize,
    /// Each of its boards has a queen on each row, within the edges.
    fits: bool,
    solution_lines: Vec<usize>,
    unread_lines: Vec<usize>,
}

impl<'a> Survey<'a> {
    /// Surveys clean text.
    pub fn of(text: &'a str, hints: Hints) -> Self {
        let sample = sample(text);
        let sizes = (1..=Size::MAX).filter_map(Size::new).filter(|&size| hints.size.is_none_or(|hint| hint == size));
        let notes = Notes::of(&sample);
        let labelled = margins::seen(&sample);
        let margins = margins::worth_trying(Margins { left: labelled.left || notes.before, ..labelled });
        let layouts = sizes.flat_map(|size| margins.iter().map(move |&margins| (size, margins)));
        let has_labels = |layout: Layout| labelled.left && (hints.size.is_none() || layout.alphabet.is_some());
        let drops_labels_only = |layout: Layout| layout.notes == 0 && (!layout.margins.left || has_labels(layout));
        let trials: Vec<LayoutTrial> = layouts
            .flat_map(|(size, margins)| variations(&sample, size, margins, notes))
            .filter(|&layout| !margins::hide_squares(&sample, layout))
            .map(|layout| LayoutTrial::of(&sample, layout))
            // If what is left does not fit the smaller board, the number that was dropped is a column gone wrong.
            .filter(|trial| trial.fits || drops_labels_only(trial.layout))
            .collect();

        // Of equals the first wins, which is the smallest and plainest.
        let Some(best) = trials.iter().rev().max_by_key(|trial| trial.score).filter(|trial| trial.score > 0) else {
            let layout = Layout { size: hints.size.unwrap_or_default(), ..Layout::default() };
            return Self { text, layout, doubts: Vec::new() };
        };
        let rival = trials.iter().filter(|trial| trial.rivals(best)).max_by_key(|trial| trial.score);
        let dropped = best.layout.notes + usize::from(notes.before && best.layout.margins.left);
        let may_be_larger = dropped > 0 && notes.are_doubtful && hints.size.is_none();
        let with_notes = if may_be_larger { Size::new(best.layout.size.get() + dropped) } else { None };
        let doubt = with_notes.map(Doubt::SpareNumber).or(rival.map(|rival| Doubt::Size(rival.layout.size)));
        let mut survey = Self { text, layout: best.layout, doubts: Vec::from_iter(doubt) };
        let n = best.layout.size.get();
        let mut numbers = Vec::new();
        survey.layout.numbered_axis = sample.iter().any(|piece| {
            tokens::tokenize(piece.text, &mut numbers);
            list::is_axis(&numbers, n)
        });
        survey.layout.axis = Axis::of(&sample, n);
        survey.layout.bases = match hints.base {
            Some(base) => Bases { list: base, pair: (base, base) },
            None => survey.vote_on_bases(),
        };
        survey
    }

    pub const fn size(&self) -> Size {
        self.layout.size
    }

    pub const fn bases(&self) -> Bases {
        self.layout.bases
    }

    /// Everything in the text, in order.
    pub fn read(&self) -> impl Iterator<Item = Found<'a>> + use<'a> {
        Reader::new(Unstacked::new(Pieces::new(self.text)), self.layout)
    }

    /// A board with a 0 in it votes for counting from 0, and one with N for counting from 1.
    fn vote_on_bases(&mut self) -> Bases {
        let n = self.size().get() as i32;
        let vote = |board: &Board, of: fn(&(i32, i32)) -> i32| {
            let has = |value: i32| board.queens.iter().map(of).any(|other| other == value);
            i32::from(has(n)) - i32::from(has(0))
        };
        let mut lists = None;
        let mut rows = 0;
        let mut cols = 0;
        let mut unnumbered = 0;
        for found in self.read() {
            let Found::Board(board) = found else { continue };
            match board.form {
                Form::List => *lists.get_or_insert(0) += vote(&board, |&(_, col)| col),
                Form::Pairs => {
                    rows += vote(&board, |&(row, _)| row);
                    cols += vote(&board, |&(_, col)| col);
                }
                _ => unnumbered += 1,
            }
            if [lists.unwrap_or(0), cols, unnumbered].iter().any(|lead: &i32| lead.unsigned_abs() >= DECISIVE_LEAD) {
                break;
            }
        }
        if lists == Some(0) {
            self.doubts.push(Doubt::Base);
        }
        let from_one = |lead: i32, otherwise: i32| i32::from(if lead == 0 { otherwise } else { lead } > 0);
        Bases { list: from_one(lists.unwrap_or(0), 0), pair: (from_one(rows, cols), from_one(cols, rows)) }
    }
}

impl<'a> LayoutTrial<'a> {
    /// A layout scores for each number or cell that it makes part of a board, and more for a better board.
    fn of(sample: &[Piece<'a>], layout: Layout<'a>) -> Self {
        let n = layout.size.get();
        let mut boards = 0;
        let mut trial = Self { layout, score: 0, fits: true, solution_lines: Vec::new(), unread_lines: Vec::new() };
        for found in Reader::new(sample.iter().copied(), layout) {
            match found {
                Found::Board(board) => {
                    let quality = quality(&board, layout.size);
                    let written = match board.form {
                        Form::List => n,
                        Form::Pairs | Form::Squares => 2 * board.queens.len(),
                        Form::Grid if layout.alphabet.is_some_and(|alphabet| alphabet.is_sparse()) => 8 * n,
                        Form::Grid | Form::Fen => 2 * n * n,
                    };
                    trial.score += quality * written;
                    boards += 1;
                    trial.fits &= quality >= ON_BOARD;
                    trial.layout.paired |= matches!(board.form, Form::Pairs | Form::Squares);
                    trial.solution_lines.extend((quality == SOLUTION).then_some(board.line));
                }
                Found::Unread(unread) => trial.unread_lines.push(unread.line),
                _ => {}
            }
        }
        // Any long number can pass for joined digits, any column of numbers for a stack, and much for a tiny board.
        let is_believed = match layout.spacing {
            _ if n < 4 => {
                trial.unread_lines.is_empty()
                    && (n > 2 || layout.margins == Margins::default())
                    && is_all_about(sample, boards, n)
            }
            _ if !trial.solution_lines.is_empty() => true,
            Spacing::Separated => true,
            Spacing::Joined => boards > 1 || matches!(sample, [only] if total::bare(only.text).is_some()),
            Spacing::Stacked => boards > 2,
        };
        trial.score *= usize::from(is_believed);
        trial
    }

    /// Whether this does as well as the best at another size, or finds solutions where the best found nothing.
    fn rivals(&self, best: &Self) -> bool {
        let explains_more = self.solution_lines.iter().any(|line| best.unread_lines.contains(line));
        self.layout.size != best.layout.size
            && self.layout.size.get() > 3
            && (self.score == best.score || explains_more && self.layout.margins == best.layout.margins)
    }
}

/// Whether a few tiny boards are what the sample is about, and not scraps of something else.
fn is_all_about(sample: &[Piece], boards: usize, n: usize) -> bool {
    let written = || sample.iter().filter(|piece| !piece.is_gap());
    let is_too_large = |piece: &Piece| total::bare(piece.text).is_some_and(|value| value > boards as u64 && n == 1);
    // The one solution of size 1 may be shown in a few forms, but many are the word `Queen` in something larger.
    (n > 1 || boards <= 3) && written().count() <= (boards + 2) * (n + 2) && !written().any(is_too_large)
}

const SOLUTION: usize = 8;
const ON_BOARD: usize = 6;

fn quality(board: &Board, size: Size) -> usize {
    let n = size.get() as i32;
    let fits = |of: fn(&(i32, i32)) -> i32| {
        (0..2).any(|base| board.queens.iter().all(|spot| (base..base + n).contains(&of(spot))))
    };
    match (fits(|&(row, _)| row) && fits(|&(_, col)| col), board.has_a_queen_a_row(size)) {
        (true, true) if board.attacking_pair().is_none() => SOLUTION,
        (true, true) => ON_BOARD,
        _ if (1..=size.get() / 2).contains(&board.queens.len()) => 1,
        (true, false) | (false, true) => 4,
        (false, false) => 1,
    }
}

fn sample(text: &str) -> Vec<Piece<'_>> {
    let is_readable = |piece: &Piece| piece.text.len() <= LONGEST;
    let mut pieces = Unstacked::new(Pieces::new(text)).filter(is_readable);
    let mut sample: Vec<Piece> = Vec::new();
    let mut bytes = 0;
    for piece in pieces.by_ref() {
        sample.push(piece);
        bytes += piece.text.len();
        if sample.len() == SAMPLE_PIECES || bytes > LONGEST {
            break;
        }
    }
    let mut rest: Vec<Piece> = pieces.take(SAMPLE_PIECES + 1).collect();
    if rest.len() > SAMPLE_PIECES || rest.iter().map(|piece| piece.text.len()).sum::<usize>() > LONGEST {
        let from = (text.len().saturating_sub(LONGEST)..text.len()).find(|&at| text.is_char_boundary(at));
        let tail: Vec<Piece> = Unstacked::new(Pieces::new(&text[from.unwrap_or(text.len())..]).skip(1)).collect();
        // Its lines are numbered apart from those of the head, and a word keeps a board from spanning the two.
        let seam = Piece { line: 0, text: "seam", place: PositionInLine::Alone };
        let last = &tail[tail.len().saturating_sub(SAMPLE_PIECES)..];
        rest = [seam].iter().chain(last).map(|&piece| Piece { line: usize::MAX - piece.line, ..piece }).collect();
    }
    sample.append(&mut rest);
    sample
}

fn variations<'a>(sample: &[Piece<'a>], size: Size, margins: Margins, notes: Notes) -> Vec<Layout<'a>> {
    let alphabet = Alphabet::of(sample, size.get(), margins);
    let plain = Layout { size, margins, alphabet, ..Layout::default() };
    let is_stack = 3 * sample.iter().filter(|piece| total::bare(piece.text).is_some()).count() > sample.len();
    let may_be_bare = margins == Margins::default() && size.get() >= list::FEWEST_JOINED;
    let may_have_notes = alphabet.is_none() && !margins.right && size.get() >= list::FEWEST_JOINED;
    let most_notes = if may_have_notes { notes.after } else { 0 };
    [
        (alphabet.is_some() || !margins.right).then_some(plain),
        alphabet.map(|_| Layout { ruled: true, ..plain }),
        (may_be_bare && size.get() <= 10).then_some(Layout { spacing: Spacing::Joined, ..plain }),
        (may_be_bare && is_stack).then_some(Layout { spacing: Spacing::Stacked, ..plain }),
    ]
    .into_iter()
    .flatten()
    .chain((1..=most_notes).map(|notes| Layout { notes, ..plain }))
    .collect()
}
