//! The public board widget.

use queens::widget::{Board, Theme};
use queens::{Event, Machine, Size, Square};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::widgets::{Block, Widget};

fn machine(n: usize, steps: usize) -> Machine {
    let mut machine = Machine::new(Size::new(n).unwrap());
    (0..steps).for_each(|_| _ = machine.forward());
    machine
}

#[test]
fn it_draws_in_any_area_and_never_outside_it() {
    let untouched = Cell::new("é");
    for (n, steps) in [(1, 2), (4, 7), (8, 23), (32, 900)] {
        let machine = machine(n, steps);
        let boards = [
            Board::new(&machine),
            Board::new(&machine).block(Block::bordered()).ascii(true).theme(Theme::Mono),
            Board::from(machine.position()).labels(false),
        ];
        for (width, height) in (0..40).flat_map(|width| (0..20).map(move |height| (width, height))).chain([(130, 66)]) {
            let area = Rect::new(3, 2, width, height);
            for board in &boards {
                let mut buffer = Buffer::filled(Rect::new(0, 0, width + 6, height + 4), untouched.clone());
                board.render(area, &mut buffer);
                let changed: Vec<_> = buffer.area.positions().filter(|&at| buffer[at] != untouched).collect();
                assert!(changed.iter().all(|&at| area.contains(at)), "N = {n} in {area}");
                assert!(width < 6 || height < 4 || !changed.is_empty(), "N = {n} in {area}");
                // An area that reaches beyond the buffer is no reason to panic either.
                board.render(Rect::new(5, 3, 2 * width, 2 * height), &mut buffer);
            }
        }
    }
}

#[test]
fn in_ascii_there_is_no_other_character() {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 70, 34));
    Board::new(&machine(8, 23)).ascii(true).render(buffer.area, &mut buffer);
    assert!(buffer.content.iter().all(|cell| cell.symbol().is_ascii()));
    assert!(buffer.content.iter().any(|cell| cell.symbol() == "X" || cell.symbol() == "\\"));
}

#[test]
fn a_click_on_a_queen_finds_her_square_even_on_a_board_that_has_scrolled() {
    for (n, steps) in [(8, 982), (32, 70)] {
        let mut machine = machine(n, steps);
        while !matches!(machine.forward(), Some(Event::Place { .. })) {}
        let board = Board::new(&machine).block(Block::bordered());
        let area = Rect::new(7, 3, 30, 11);
        let mut buffer = Buffer::empty(Rect::new(0, 0, 40, 15));
        (&board).render(area, &mut buffer);
        let drawn = buffer.area.positions().filter(|&at| buffer[at].symbol() == "♛");
        let clicked: Vec<Square> = drawn.map(|at| board.square_at(area, at).unwrap()).collect();
        assert!(
            clicked.len() > 1 && clicked.iter().all(|&square| machine.position().queens().any(|queen| queen == square))
        );
        assert_eq!(board.square_at(area, (7, 3)), None);
    }
}
