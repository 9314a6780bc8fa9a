//! Times contestants side by side, and checks that they agree.

use std::process::{Command, Stdio};
use std::time::Instant;

/// Everyone runs at least this often.
const FEWEST_ROUNDS: usize = 3;
/// The quick ones run again until they have used this many seconds, since one hiccup is a large part of their time.
const SECONDS_EACH: f64 = 2.0;

pub struct Contestant {
    name: String,
    /// Does the work and returns the answer.
    run: Box<dyn Fn() -> String>,
}

impl Contestant {
    pub fn new(name: &str, run: impl Fn() -> String + 'static) -> Self {
        Self { name: name.to_owned(), run: Box::new(run) }
    }

    /// A program that prints its answer into a pipe.
    pub fn program(name: &str, path: &str, args: &str) -> Self {
        let path = path.to_owned();
        let args = args.to_owned();
        Self::new(name, move || {
            let output = Command::new(&path).args(args.split_whitespace()).stderr(Stdio::inherit()).output();
            let output = output.unwrap_or_else(|error| panic!("cannot run {path}: {error}"));
            assert!(output.status.success(), "{path} {args}: {}", output.status);
            String::from_utf8(output.stdout).expect("the answer is text")
        })
    }
}

/// Prints the best time of each, and how many times as fast the first is. They take turns, so that a machine whose
/// speed drifts treats them alike.
pub fn race(title: &str, contestants: &[Contestant]) {
    let mut times = vec![Vec::new(); contestants.len()];
    let mut expected = None;
    for round in 1..=FEWEST_ROUNDS {
        for (contestant, times) in contestants.iter().zip(&mut times) {
            while times.len() < round || times.iter().sum::<f64>() < SECONDS_EACH * round as f64 / FEWEST_ROUNDS as f64
            {
                let began = Instant::now();
                let answer = (contestant.run)();
                times.push(began.elapsed().as_secs_f64());
                let expected: &String = expected.get_or_insert_with(|| answer.trim().to_owned());
                let agrees = answer.trim() == expected || answer.split_whitespace().any(|word| word == expected);
                assert!(agrees, "{title}: {} gives another answer", contestant.name);
            }
        }
    }

    println!("{title}");
    let best: Vec<f64> = times.into_iter().map(|times| times.into_iter().fold(f64::INFINITY, f64::min)).collect();
    for (contestant, time) in contestants.iter().zip(&best) {
        println!("  {:<28}{time:>9.4} s{:>9.2}x", contestant.name, time / best[0]);
    }
}
