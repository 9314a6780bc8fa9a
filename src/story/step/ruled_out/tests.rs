//! The totals and the map, against lists of all the boards.

use super::*;
use crate::engine::board::{Mistake, Position, Puzzle, Rules, Size, Square};
use crate::engine::count::Direction;
use crate::engine::search::Event;

fn at_step(at: &Playhead) -> RuledOut {
    let solutions = SolutionCells::up_to(at, &Monitor::default()).unwrap();
    RuledOut { solutions, ..RuledOut::of(at, &Stack::of(at.machine().unwrap())) }
}

fn totals(map: &RuledOut) -> [usize; 3] {
    map.totals().map(|total| total.replace(',', "").parse().unwrap())
}

fn all_boards(puzzle: &Puzzle) -> Vec<Position> {
    let n = puzzle.size().get();
    let fill = |boards: Vec<Position>, row: usize| {
        boards.iter().flat_map(|board| (0..n).map(move |col| board.with(Square::new(row, col)))).collect()
    };
    puzzle.pins().empty_rows().fold(vec![*puzzle.pins()], fill)
}

fn puzzles() -> [Puzzle; 4] {
    let [four, five] = [4, 5].map(|n| Size::new(n).unwrap());
    let pinned = Puzzle::new(five, [Square::new(2, 2)], []).unwrap();
    [
        Puzzle::open(four),
        Puzzle::open(five),
        pinned,
        Puzzle::new(five, [Square::new(1, 0)], [Square::new(0, 2), Square::new(3, 4)]).unwrap(),
    ]
}

#[test]
fn each_conflict_rules_out_the_boards_that_hold_its_queens() {
    for puzzle in puzzles().into_iter().filter(|puzzle| puzzle.blocks().is_empty()) {
        let mut left = all_boards(&puzzle);
        let all = left.len();
        let mut at = Playhead::start(puzzle.into());
        while at.advance(Direction::Forward) {
            if let Some(Event::Conflict { square, .. }) = at.event() {
                let before = left.len();
                left.retain(|board| !at.position().with(square).queens().all(|queen| board.holds(queen)));
                let sentence = at_step(&at).sentence(Lang::En).unwrap();
                assert!(sentence.contains(&format!("rules out {} board", before - left.len())), "{sentence}");
            }
            let found = at.counters().solutions as usize;
            assert_eq!(totals(&at_step(&at)), [all - left.len(), found, left.len() - found]);
        }
    }
}

#[test]
fn the_cells_of_a_map_add_up_to_the_totals_and_in_the_end_only_the_solutions_are_left() {
    let variations = Strategy::ALL
        .map(|strategy| (strategy, None))
        .into_iter()
        .chain([(Strategy::Plain, Some(Mistake::PreviousRow))]);
    for (puzzle, (strategy, mistake)) in variations.flat_map(|variation| puzzles().map(|puzzle| (puzzle, variation))) {
        let rules = Rules { puzzle, strategy, mistake };
        let mut at = Playhead::start(rules);
        while at.advance(Direction::Forward) {
            let ruled_out = at_step(&at);
            let cells = ruled_out.map(200, 200).cells;
            let count = |blocks: &[Block]| cells.iter().filter(|cell| blocks.contains(&cell.block)).count();
            let counts =
                [&[Block::RuledOut, Block::JustRuledOut][..], &[Block::HasSolution], &[Block::Open, Block::Current]]
                    .map(count);
            assert_eq!(counts, totals(&ruled_out), "step {} of {rules:?}", at.step());
        }
        let boards = all_boards(&puzzle);
        let solutions = boards.iter().filter(|board| rules.accepts(board)).count();
        assert_eq!(totals(&at_step(&at)), [boards.len() - solutions, solutions, 0]);
    }
}

#[test]
fn the_totals_are_exact_on_the_largest_board() {
    let mut at = Playhead::start(Size::new(32).unwrap().into());
    at.advance(Direction::Forward);
    at.advance(Direction::Forward);
    // 32 to the power of 30, which is 2 to the power of 150.
    assert_eq!(at_step(&at).totals()[0].replace(',', ""), "1427247692705959881058285969449495136382746624");
}
