//! Local search on large boards. Each seed takes a time of its own, so this gives medians.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::{QUEENS, compile, peak_memory, peers};

const SEEDS: usize = 5;

pub fn repair() {
    let own = |name: &str, path: &str, args: &str| (name.to_owned(), path.to_owned(), args.to_owned());
    let mut field = vec![
        own("queens", QUEENS, "repair {n} --seed {seed}"),
        own("queens, ten million", QUEENS, "repair {n}0 --seed {seed}"),
        own("repair.c", &compile("repair"), "{n} {seed}"),
    ];
    field.extend(peers("QUEENS_REPAIR_PEERS"));
    let mut times = vec![[f64::INFINITY; SEEDS]; field.len()];
    for seed in (0..SEEDS).cycle().take(3 * SEEDS) {
        for ((_, path, args), times) in field.iter().zip(&mut times) {
            let args = args.replace("{n}", "1000000").replace("{seed}", &(seed + 1).to_string());
            let began = Instant::now();
            let mut child =
                Command::new(path).args(args.split_whitespace()).stdout(Stdio::piped()).spawn().expect("it runs");
            std::io::copy(&mut child.stdout.take().expect("it was asked for"), &mut std::io::sink())
                .expect("the pipe is open");
            assert!(child.wait().is_ok_and(|status| status.success()), "{path} {args} fails");
            times[seed] = times[seed].min(began.elapsed().as_secs_f64());
        }
    }
    for times in times.iter_mut() {
        times.sort_by(f64::total_cmp);
    }
    println!("repair 1000000, to a pipe: the median of {SEEDS} seeds, each the best of 3");
    for ((name, ..), own) in field.iter().zip(&times) {
        println!("  {name:<28}{:>9.4} s{:>9.2}x", own[SEEDS / 2], own[SEEDS / 2] / times[0][SEEDS / 2]);
    }

    let mut child =
        Command::new(QUEENS).args(["repair", "10000000"]).stdout(Stdio::piped()).spawn().expect("queens runs");
    let mut pipe = child.stdout.take().expect("it was asked for");
    pipe.read_exact(&mut [0]).expect("it prints");
    println!("  peak memory for ten million: {}", peak_memory(&child));
    drop(pipe);
    child.wait().expect("queens ends with its reader");
}
