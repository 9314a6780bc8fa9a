//! The narrator: what has just happened and why, from the machine's state alone.

use super::look::Tint;
use crate::app::Settings;
use crate::board::{Attack, Coords, Line, Position, Square, Strategy};
use crate::i18n::{Lang, Namer, Num, spaced};
use crate::search::{Event, Level, Machine};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub badge: String,
    pub tint: Tint,
    pub sentence: String,
    pub detail: String,
}

impl Narration {
    pub fn new(mark: &str, badge: &str, tint: Tint, sentence: String, detail: String) -> Self {
        Self {
            badge: format!("{mark} {badge}").trim_start().to_owned(),
            tint,
            sentence: spaced(&sentence),
            detail: spaced(&detail),
        }
    }
}

pub struct Narrator<'a> {
    pub machine: &'a Machine,
    pub settings: &'a Settings,
    /// The number of solutions, if known.
    pub total: Option<u64>,
    /// Whether to say what comes next. A quiz would rather it did not.
    pub foretell: bool,
}

/// `17/92`, or `17` while the total is not known.
pub fn out_of(index: Option<u64>, total: Option<u64>) -> String {
    let index = index.map_or_else(|| "?".to_owned(), |index| Num::from(index).to_string());
    total.map_or_else(|| index.clone(), |total| format!("{index}/{}", Num::from(total)))
}

/// The attacks between queens on the board, which only a faulty test allows.
pub fn missed_attacks(position: &Position) -> impl Iterator<Item = (Square, Attack)> {
    position.queens().flat_map(|queen| {
        Attack::all(queen, position.queens().take_while(move |&above| above < queen)).map(move |attack| (queen, attack))
    })
}

impl Narrator<'_> {
    const fn lang(&self) -> Lang {
        self.settings.lang
    }

    const fn namer(&self) -> Namer {
        self.settings.namer(self.machine.rules().size())
    }

    /// The step, and at the last step the outcome first.
    pub fn tell(&self) -> Narration {
        let step = self.step();
        match self.outcome().filter(|_| step.tint != Tint::Won) {
            Some(outcome) => Narration::new("■", self.lang().badge_done(), Tint::Cursor, outcome, step.sentence),
            None => step,
        }
    }

    /// At the last step, what the search has come to.
    pub fn outcome(&self) -> Option<String> {
        let (lang, rules) = (self.lang(), self.machine.rules());
        self.machine.is_finished().then(|| match self.machine.counters().solutions {
            0 if rules.puzzle.is_open() => lang.over_with_none(rules.size()),
            0 => lang.over_with_none_pinned().to_owned(),
            found if rules.mistake.is_some() => lang.over_with_boards(found.into()),
            found => lang.over_with(found.into()),
        })
    }

    pub fn step(&self) -> Narration {
        let (lang, namer) = (self.lang(), self.namer());
        match self.machine.event() {
            Some(Event::Place { square, .. }) => self.place(square),
            Some(Event::Conflict { square, by, line, .. }) => self.conflict(square, Attack { by, line }),
            Some(Event::Backtrack { square, .. }) => self.backtrack(square),
            Some(Event::Solution { index, .. }) => self.solution(index),
            Some(Event::DeadEnd { row, .. }) => Narration::new(
                "✗",
                lang.badge_dead_end(),
                Tint::Conflict,
                lang.dead_end(&namer.row(row)),
                lang.dead_end_why().to_owned(),
            ),
            _ => Narration::new(
                "",
                lang.badge_start(),
                Tint::Cursor,
                lang.nothing_tried().to_owned(),
                lang.goal().to_owned(),
            ),
        }
    }

    fn place(&self, square: Square) -> Narration {
        let (lang, namer, rules, position) = (self.lang(), self.namer(), self.machine.rules(), self.machine.position());
        if let Some((mistake, attack)) = rules.mistake.zip(Attack::all(square, position.queens()).next()) {
            let sentence = lang.accepted_wrongly(&namer.square(square), &namer.queen(attack.by));
            let detail = lang.missed_because(lang.line_word(attack.line), lang.fault(mistake));
            return Narration::new("!", lang.badge_missed(), Tint::Conflict, sentence, detail);
        }
        let why = match rules.strategy {
            Strategy::Plain if position.queens().count() == 1 => lang.placed_first().to_owned(),
            Strategy::Plain => lang.placed_safe().to_owned(),
            _ => {
                let mut before = *position;
                before.lift(square.row);
                let crossed = |row: usize| rules.open(row, &before).without(rules.open(row, position)).len();
                lang.placed_crossing(position.empty_rows().map(crossed).sum())
            }
        };
        let next = match self.machine.level() {
            Level::Solution => lang.board_is_full().to_owned(),
            Level::DeadEnd { .. } => String::new(),
            Level::Loop { .. } if rules.strategy == Strategy::Fewest && !self.foretell => String::new(),
            Level::Loop { row, columns } if rules.strategy == Strategy::Fewest => {
                lang.calls_tightest(&namer.row(row), columns.len())
            }
            Level::Loop { row, .. } if row == square.row + 1 => {
                let side = if self.settings.flipped { lang.above() } else { lang.below() };
                match self.settings.coords {
                    Coords::Zero => lang.calls_next(&namer.call(square.row), &namer.call(row), side),
                    _ => lang.calls_itself(side),
                }
            }
            Level::Loop { row, .. } => lang.calls_for(&namer.row(row)),
        };
        Narration::new(
            "♛",
            lang.badge_place(),
            Tint::Placed,
            lang.placed(&namer.square(square)),
            lang.paragraph(&[&why, &next]),
        )
    }

    fn conflict(&self, square: Square, Attack { by, line }: Attack) -> Narration {
        let (lang, namer, coords) = (self.lang(), self.namer(), self.settings.coords);
        let (tried, queen) = (namer.square(square), namer.queen(by));
        let (sentence, arithmetic) = if line == Line::Column {
            (lang.in_column_of(&tried, &queen), lang.equal_columns(&coords.col(square.col)))
        } else {
            let [row, by_row] = [square, by].map(|square| coords.row_number(square.row, namer.size));
            let [col, by_col] = [square, by].map(|square| coords.col(square.col));
            let sum = format!("|{row} - {by_row}| = |{col} - {by_col}| = {}", row.abs_diff(by_row));
            (lang.on_line_of(&tried, lang.line_word(line), &queen), lang.equal_distances(&sum))
        };
        let next =
            self.next_column(square).map_or_else(|| lang.no_next_column().to_owned(), |col| lang.next_column(&col));
        let detail = lang.paragraph(&[&arithmetic, if self.foretell { &next } else { "" }]);
        Narration::new("✗", lang.badge_conflict(), Tint::Conflict, sentence, detail)
    }

    fn backtrack(&self, square: Square) -> Narration {
        let (lang, namer, rules) = (self.lang(), self.namer(), self.machine.rules());
        let (queen, with_her) = (namer.queen(square), self.machine.position().with(square));
        let (sentence, callee) = match Level::of(rules, &with_her) {
            Level::Solution => (lang.lifted_recorded(&queen), namer.call(namer.size.get())),
            Level::DeadEnd { row } => (lang.lifted_no_safe(&namer.row(row), &queen), lang.the_call().to_owned()),
            Level::Loop { row, .. } if rules.open(row, &with_her).is_empty() => {
                (lang.lifted_no_safe(&namer.row(row), &queen), namer.call(row))
            }
            Level::Loop { row, .. } => (lang.lifted_exhausted(&queen), namer.call(row)),
        };
        let detail = match self.next_column(square) {
            _ if !self.foretell => lang.returns(&callee, &namer.caller(square.row)),
            Some(col) => lang.returns_and_goes_on(&callee, &namer.caller(square.row), &col),
            None => lang.returns_and_ends(&callee, &namer.caller(square.row)),
        };
        Narration::new(
            if self.settings.flipped { "▾" } else { "▴" },
            lang.badge_backtrack(),
            Tint::Lifted,
            sentence,
            detail,
        )
    }

    fn solution(&self, index: u64) -> Narration {
        let (lang, namer) = (self.lang(), self.namer());
        let (name, detail) =
            (lang.solution_number(&out_of(Some(index), self.total)), lang.solution_why(&namer.call(namer.size.get())));
        match missed_attacks(self.machine.position()).next() {
            Some((queen, attack)) => {
                let sentence = lang.wrong_board(&name, &namer.queen(attack.by), &namer.queen(queen));
                Narration::new("!", lang.badge_wrong_board(), Tint::Conflict, sentence, detail)
            }
            None => Narration::new("★", lang.badge_solution(), Tint::Won, lang.solution_found(&name), detail),
        }
    }

    /// The column that the loop tries after `square`.
    fn next_column(&self, square: Square) -> Option<String> {
        let Level::Loop { columns, .. } = self.machine.level() else { return None };
        columns.right_of(square.col).next().map(|col| self.namer().col(col))
    }
}
