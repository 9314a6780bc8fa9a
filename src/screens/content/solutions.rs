//! What the Solutions screen shows.

use super::{Headings, Thumbnail, Thumbnails, Timeline};
use crate::engine::board::{Position, Square};
use crate::screens::app::{Busy, Command, Host, JobKind, Scope, Shared, Solutions};
use crate::story::options::{Modes, Screen, Settings, SolutionLayout};
use crate::story::playback::{Class, Entry};
use crate::story::scene::{Scene, Tint};
use crate::story::step::out_of;
use crate::text::i18n::Lang;

pub enum SolutionsContent {
    Some(Box<SolutionContent>),
    None(NoSolution),
}

pub struct SolutionContent {
    pub scene: Scene,
    pub position: Position,
    /// `Solution 17/92`.
    pub caption: String,
    /// A sentence about the queens' lines, the heat map or the chosen squares, if any of them is in view.
    pub explanation: String,
    /// `92 solutions in 12 classes`.
    pub totals: String,
    /// Says that the total is being counted.
    pub counting: String,
    /// Each is empty until it is known.
    pub class_title: String,
    pub class_description: String,
    pub class: Thumbnails,
    /// The numbers of the class's members in a sentence, for where they have no room.
    pub class_numbers: Option<String>,
    /// The gallery or the table by class, which takes the place of the board.
    pub gallery: Option<GalleryContent>,
    pub is_full_screen: bool,
    pub timeline: Timeline,
}

pub struct GalleryContent {
    pub thumbnails: Thumbnails,
    /// How many there are on all its pages, once known.
    pub count: Option<u64>,
    /// What the mark under some thumbnails means.
    pub legend: Option<String>,
    /// Says that the page is being filled.
    pub waiting: Option<String>,
}

/// There is none, or none has been found yet.
pub struct NoSolution {
    pub scene: Scene,
    pub sentence: String,
    /// On the page, the button that leads on.
    pub offer: (Command, &'static str),
}

impl SolutionsContent {
    pub fn of(solutions: &Solutions, modes: Modes, shared: &Shared) -> Self {
        let (Some(current), Some(scene)) = (solutions.current(), solutions.scene(modes)) else {
            return Self::None(NoSolution::of(solutions, shared));
        };
        let lang = shared.lang();
        let class = solutions.class();
        let members = class.map_or(&[][..], |class| &class.members);
        let numbers: Option<Vec<String>> = members.iter().map(|member| Some(member.index?.to_string())).collect();
        let class_title = |number: u64| lang.class_number(&out_of(Some(number), solutions.classes));
        let images = |first: Entry| Thumbnail::of_class(first, class, &solutions.catalogue.rules, Some(current.board));
        Self::Some(Box::new(SolutionContent {
            scene,
            position: current.board,
            caption: lang.solution_number(&out_of(current.index, solutions.total)),
            explanation: explanation(solutions, current, modes, shared),
            totals: totals(solutions, lang),
            counting: shared.busy(JobKind::Total, lang.counting()).unwrap_or_default(),
            class_title: class.and_then(|class| class.number).map(class_title).unwrap_or_default(),
            class_description: class.map(|class| describe_class(class, lang)).unwrap_or_default(),
            class: Thumbnails {
                all: solutions.representative().into_iter().flat_map(images).collect(),
                headings: Headings::Under,
                ..Thumbnails::default()
            },
            class_numbers: numbers.map(|numbers| lang.class_members(&numbers.join(", "))),
            gallery: GalleryContent::of(solutions, current, shared),
            is_full_screen: modes.full_screen,
            timeline: timeline(solutions, current, shared),
        }))
    }
}

/// It runs through the classes where those are what is paged through.
fn timeline(solutions: &Solutions, current: Entry, shared: &Shared) -> Timeline {
    let lang = shared.lang();
    let by_classes = solutions.options.goes_by_classes();
    let class = solutions.class();
    let number = if by_classes { class.and_then(|class| class.number) } else { current.index };
    let count = solutions.gallery_count();
    let label = |number: Option<u64>| match out_of(number, count) {
        place if by_classes => lang.class_number(&place),
        place => lang.solution_number(&place),
    };
    let members = class.iter().filter(|_| !by_classes).flat_map(|class| &class.members);
    let counts = [JobKind::Total, JobKind::Class, JobKind::Number];
    Timeline {
        label: label(number),
        longest_label: label(count.or(number)),
        at: number.unwrap_or(1) - 1,
        last: number.and(count).map(|count| count.saturating_sub(1)),
        notches: members.filter_map(|member| Some(member.index? - 1)).collect(),
        fault: None,
        counting: counts.into_iter().find_map(|kind| shared.busy(kind, lang.counting())),
        pace: solutions.player.pace,
    }
}

impl GalleryContent {
    fn of(solutions: &Solutions, current: Entry, shared: &Shared) -> Option<Self> {
        let lang = shared.lang();
        let thumbnails = match solutions.options.layout {
            SolutionLayout::OneBoard => return None,
            SolutionLayout::Gallery => gallery(solutions, current),
            SolutionLayout::ByClass => table(solutions, current),
        };
        let job = shared.jobs.busy(JobKind::Page).unwrap_or(Busy { progress: None });
        Some(Self {
            waiting: (thumbnails.all.is_empty() && !shared.jobs.is_idle())
                .then(|| job.text(lang.working(), shared.now)),
            thumbnails,
            count: solutions.gallery_count(),
            legend: (!solutions.options.goes_by_classes()).then(|| format!("◆ {}", lang.same_class())),
        })
    }
}

/// The number of the class at a place on the page.
fn class_number(solutions: &Solutions, at: usize) -> String {
    solutions.page.first.map_or_else(|| "?".to_owned(), |first| (first + at as u64).to_string())
}

fn gallery(solutions: &Solutions, current: Entry) -> Thumbnails {
    let rules = &solutions.catalogue.rules;
    let related = rules.class(&current.board);
    let thumbnail = |(at, entry): (usize, Entry)| {
        let number = match entry.index {
            _ if solutions.options.distinct => class_number(solutions, at),
            Some(index) => index.to_string(),
            None => "?".to_owned(),
        };
        let (label, tint) = match entry.board {
            board if board == current.board => (number, Tint::Selected),
            board if related.contains(&board) => (format!("◆ {number}"), Tint::Related),
            _ => (number, Tint::Quiet),
        };
        Thumbnail::of(entry, &rules.puzzle, label, tint)
    };
    Thumbnails { all: solutions.thumbnails().into_iter().enumerate().map(thumbnail).collect(), ..Thumbnails::default() }
}

fn table(solutions: &Solutions, current: Entry) -> Thumbnails {
    let page = &solutions.page;
    let mut table = Thumbnails { headings: Headings::Table, ..Thumbnails::default() };
    for (at, &first) in page.entries.iter().enumerate().filter(|_| page.suits(solutions.options)) {
        table.all.extend(Thumbnail::of_class(
            first,
            page.classes.get(at),
            &solutions.catalogue.rules,
            Some(current.board),
        ));
        table.class_numbers.push(class_number(solutions, at));
    }
    table
}

pub fn describe_class(class: &Class, lang: Lang) -> String {
    let size = class.members.len();
    match class.members.first().map(|first| first.board) {
        Some(board) if board.rotated() == board => lang.quarter_turn_symmetric(size),
        Some(board) if board.rotated().rotated() == board => lang.half_turn_symmetric(size),
        _ => lang.class_size(size),
    }
}

/// What the board in view is showing, if that is more than a solution.
fn explanation(solutions: &Solutions, current: Entry, modes: Modes, shared: &Shared) -> String {
    let lang = shared.lang();
    let namer = shared.settings.namer(solutions.size());
    let puzzle = solutions.puzzle();
    let options = solutions.options;
    let pins: Vec<Square> = puzzle.pins().queens().collect();
    let counted = |squares: &str, count: Option<u64>| match count {
        Some(count) => lang.solutions_with_queen(count.into(), squares),
        None => lang.uncounted_with_queen(squares),
    };
    match (solutions.cursor, &pins[..]) {
        (Some(cursor), ..) if !pins.contains(&cursor) => match &solutions.heat {
            Some(heat) if pins.is_empty() => counted(&namer.square(cursor), Some(heat.at(cursor))),
            Some(heat) => lang.of_those_with_queen(
                heat.at(cursor).into(),
                solutions.total.unwrap_or(0).into(),
                &namer.square(cursor),
            ),
            None => lang.keep_those_with_queen(&namer.square(cursor)),
        },
        _ if options.attacks => {
            let sentence = describe_attacks(&current.board, options.queen, shared.settings);
            let offer = lang.offer_one_queen(&Scope::Screen(Screen::Solutions).key(Command::Down));
            if options.queen.is_none() && shared.host == Host::Terminal {
                lang.paragraph(&[&sentence, &offer])
            } else {
                sentence
            }
        }
        (None, ..) if solutions.shows_heat(modes) => describe_heat(solutions, shared),
        (.., []) => String::new(),
        (.., &[pin]) => counted(&namer.square(pin), solutions.total),
        _ => counted(&lang.each_pinned_square(pins.len()), solutions.total),
    }
}

pub fn describe_attacks(board: &Position, row: Option<usize>, settings: Settings) -> String {
    match board.queens().find(|queen| Some(queen.row) == row) {
        Some(queen) => settings.lang.attacks_of(&settings.namer(board.size()).queen_of_row(queen)),
        None => settings.lang.attacks_of_all().to_owned(),
    }
}

fn describe_heat(solutions: &Solutions, shared: &Shared) -> String {
    let lang = shared.lang();
    let is_too_much = solutions.total.is_none_or(|total| total > Solutions::MOST_FOR_HEAT);
    match (&solutions.heat, shared.busy(JobKind::Heat, lang.heat_counting())) {
        (Some(heat), _) => lang.heat_solutions(heat.hottest().into()),
        (None, Some(counting)) => counting,
        (None, None) if is_too_much => lang.heat_too_many().to_owned(),
        (None, None) => String::new(),
    }
}

fn totals(solutions: &Solutions, lang: Lang) -> String {
    let distinct = solutions.options.distinct;
    match (solutions.total, solutions.classes, &solutions.class_sizes) {
        (.., Some(sizes)) if solutions.options.layout == SolutionLayout::ByClass => sizes.to_string(),
        (Some(total), Some(classes), _) if distinct => lang.distinct_of(classes.into(), total.into()),
        (Some(total), Some(classes), _) => lang.solutions_in_classes(total.into(), classes.into()),
        _ if distinct => lang.distinct_only().to_owned(),
        _ => String::new(),
    }
}

impl NoSolution {
    fn of(solutions: &Solutions, shared: &Shared) -> Self {
        let lang = shared.lang();
        let key = |command: Command| Scope::Screen(Screen::Solutions).key(command);
        let puzzle = &solutions.catalogue.rules.puzzle;
        let look_again = (Command::First, lang.button_first_solution());
        let (fact, advice, offer) = match solutions.total {
            Some(0) if puzzle.is_open() => {
                let offer = (Command::Larger, lang.button_larger());
                (lang.no_solution_for(puzzle.size()), lang.try_larger(&key(Command::Larger)), offer)
            }
            Some(0) => {
                let offer = (Command::Unpin, lang.key_unpin());
                (lang.no_solution_pinned().to_owned(), lang.try_unpinned(&key(Command::Unpin)), offer)
            }
            _ if shared.jobs.is_running(JobKind::Jump) => (String::new(), lang.looking().to_owned(), look_again),
            _ => (String::new(), lang.look_again(&key(Command::First)), look_again),
        };
        let sentence = if shared.host == Host::Browser { fact } else { lang.paragraph(&[&fact, &advice]) };
        Self { scene: Scene::of_position(puzzle.pins(), puzzle), sentence, offer }
    }
}
