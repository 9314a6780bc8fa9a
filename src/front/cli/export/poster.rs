//! Pictures of solutions: a poster of all of them, the table by class, or one solution with its queens' lines.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};

use super::MOST;
use crate::engine::board::{Position, Rules, Strategy};
use crate::engine::count::each_solution;
use crate::front::cli::progress::with_progress;
use crate::screens::content::{Headings, Thumbnail, Thumbnails, describe_attacks};
use crate::screens::export::{Picture, Still, caption, title_of};
use crate::story::options::{No, Settings, SolutionLayout, SolutionOptions, lang};
use crate::story::playback::{Class, ClassSizes, Entry};
use crate::story::scene::{Scene, Tint};
use crate::story::step::out_of;

fn with_lines(board: &Position, rules: &Rules, options: SolutionOptions) -> Scene {
    let mut scene = Scene::of_position(board, &rules.puzzle);
    scene.draw_lines(board, options.queen);
    scene
}

pub fn one_solution(
    board: &Position,
    index: u64,
    rules: &Rules,
    options: SolutionOptions,
    bare: bool,
    settings: Settings,
) -> Picture {
    let palette = settings.palette();
    let title = settings.lang.solution_number(&out_of(Some(index), None));
    let sentence = describe_attacks(board, options.queen, settings);
    let lines = if bare { Vec::new() } else { caption(&[(&title, palette.text), (&sentence, palette.dim)]) };
    Still::of(&with_lines(board, rules, options), lines).picture(settings)
}

pub fn all_solutions(rules: Rules, options: SolutionOptions, bare: bool, settings: Settings) -> Result<Picture> {
    let is_table = options.layout == SolutionLayout::ByClass;
    let all = solutions(rules, if options.distinct && !is_table { 8 * MOST } else { MOST })?;
    let shown = all.iter().filter(|entry| !options.goes_by_classes() || rules.represents(&entry.board));
    let mut thumbnails = Thumbnails::default();
    let mut sizes = ClassSizes::default();
    for (number, &entry) in (1u64..).zip(shown) {
        if is_table {
            let members = rules.class(&entry.board);
            let class = Class {
                members: all.iter().filter(|other| members.contains(&other.board)).copied().collect(),
                number: Some(number),
            };
            thumbnails.all.extend(Thumbnail::of_class(entry, Some(&class), &rules, None));
            thumbnails.class_numbers.push(number.to_string());
            thumbnails.headings = Headings::Table;
            sizes.add(&rules, &entry.board);
        } else {
            let mut thumbnail = Thumbnail::of(entry, &rules.puzzle, number.to_string(), Tint::Quiet);
            if options.attacks {
                thumbnail.scene = with_lines(&entry.board, &rules, options);
            }
            thumbnails.all.push(thumbnail);
        }
    }
    let count = thumbnails.all.len();
    ensure!(is_table || count as u64 <= MOST, lang().too_many_boards(MOST.into()));
    if bare {
        thumbnails.all.iter_mut().for_each(|thumbnail| thumbnail.label.clear());
        return Ok(Picture::poster(&thumbnails, String::new(), settings));
    }
    let title = match options.distinct {
        _ if is_table => lang().poster_by_class(rules.size(), &sizes.to_string()),
        true => lang().poster_distinct(rules.size(), count.into()),
        false => lang().poster_all(rules.size(), count.into()),
    };
    Ok(Picture::poster(&thumbnails, title_of(title, &rules, settings), settings))
}

/// All of them with their numbers, or an error if there are none or more than `most`.
fn solutions(rules: Rules, most: u64) -> Result<Vec<Entry>> {
    let list = |rules: Rules| {
        let mut entries: Vec<Entry> = Vec::new();
        let keep = |board: &Position| {
            entries.push(Entry { board: *board, index: Some(entries.len() as u64 + 1) });
            if entries.len() as u64 > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        with_progress(|monitor| each_solution(&rules, None, monitor, keep)).map(|()| entries)
    };
    // This strategy finds thousands of solutions at once on any board, so a hopeless poster is refused at once too.
    let count = list(Rules { strategy: Strategy::Fewest, ..rules })?.len() as u64;
    ensure!(count <= most, lang().too_many_boards(MOST.into()));
    ensure!(count > 0, No(lang().no_such_solution(1u64.into(), 0u64.into())));
    list(rules)
}
