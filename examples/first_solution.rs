//! Steps to the first solution of six queens, saying what happens, and then back again.

use queens::{Event, Machine, Size};

fn main() {
    let mut machine = Machine::new(Size::new(6).expect("6 is a size"));
    while let Some(event) = machine.forward() {
        match event {
            Event::Place { square, .. } => println!("place in row {}: {}", square.row, machine.position()),
            Event::Backtrack { square, .. } => println!("lift from row {}: {}", square.row, machine.position()),
            Event::Solution { .. } => break,
            _ => {}
        }
    }
    println!("solved at step {}: {}", machine.step(), machine.position());

    while machine.back() {}
    println!("back at step {}: {}", machine.step(), machine.position());
}
