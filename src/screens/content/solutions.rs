//! What the Solutions screen shows.

use super::Timeline;
use crate::engine::board::Position;
use crate::screens::app::{Busy, Command, Host, JobKind, Scope, Shared, Solutions};
use crate::story::options::{Modes, Screen};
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
    /// The heat map's scale, the filter, or else the totals.
    pub remark: String,
    /// Says that the total is being counted.
    pub counting: String,
    /// Each is empty until it is known.
    pub class_title: String,
    pub class_description: String,
    pub class: Vec<Thumbnail>,
    /// The numbers of the class's members in a sentence, for where they have no room.
    pub class_numbers: Option<String>,
    /// It takes the place of the board.
    pub gallery: Option<GalleryContent>,
    pub is_full_screen: bool,
    pub timeline: Timeline,
}

pub struct GalleryContent {
    pub thumbnails: Vec<Thumbnail>,
    /// How many there are on all its pages, once known.
    pub count: Option<u64>,
    /// What the mark under some thumbnails means.
    pub legend: Option<String>,
    /// Says that the page is being filled.
    pub waiting: Option<String>,
}

pub struct Thumbnail {
    pub entry: Entry,
    pub scene: Scene,
    pub label: String,
    pub is_selected: bool,
    /// It is marked as being of the selected one's class.
    pub is_kin: bool,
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
        let caption = lang.solution_number(&out_of(current.index, solutions.total));
        let counts = [JobKind::Total, JobKind::Class, JobKind::Number];
        let timeline = Timeline {
            label: caption.clone(),
            longest_label: lang.solution_number(&out_of(solutions.total.or(current.index), solutions.total)),
            at: current.index.unwrap_or(1) - 1,
            last: current.index.and(solutions.total).map(|total| total.saturating_sub(1)),
            notches: members.iter().filter_map(|member| Some(member.index? - 1)).collect(),
            fault: None,
            counting: counts.into_iter().find_map(|kind| shared.busy(kind, lang.counting())),
            pace: solutions.player.pace,
        };
        Self::Some(Box::new(SolutionContent {
            scene,
            position: current.board,
            caption,
            remark: remark(solutions, modes, shared),
            counting: shared.busy(JobKind::Total, lang.counting()).unwrap_or_default(),
            class_title: class.and_then(|class| class.number).map(class_title).unwrap_or_default(),
            class_description: class.map(|class| describe_class(class, lang)).unwrap_or_default(),
            class: thumbnails(solutions, members, &[]),
            class_numbers: numbers.map(|numbers| lang.class_members(&numbers.join(", "))),
            gallery: solutions.gallery.then(|| GalleryContent::of(solutions, current, shared)),
            is_full_screen: modes.full_screen,
            timeline,
        }))
    }
}

impl GalleryContent {
    fn of(solutions: &Solutions, current: Entry, shared: &Shared) -> Self {
        let lang = shared.lang();
        let entries = solutions.thumbnails();
        let job = shared.jobs.busy(JobKind::Page).unwrap_or(Busy { progress: None });
        Self {
            thumbnails: thumbnails(solutions, &entries, &solutions.catalogue.rules.class(&current.board)),
            count: solutions.gallery_count(),
            legend: (!solutions.distinct).then(|| format!("◆ {}", lang.same_class())),
            waiting: (entries.is_empty() && !shared.jobs.is_idle()).then(|| job.text(lang.working(), shared.now)),
        }
    }
}

fn thumbnails(solutions: &Solutions, entries: &[Entry], kin: &[Position]) -> Vec<Thumbnail> {
    let thumbnail = |&entry: &Entry| {
        let is_selected = solutions.current().is_some_and(|current| current.board == entry.board);
        let is_kin = kin.contains(&entry.board);
        let mut scene = Scene::of_position(&entry.board, &solutions.catalogue.rules.puzzle);
        if is_selected || is_kin {
            scene.tint_all(Tint::Won);
        }
        let label = entry.index.map_or_else(|| "?".to_owned(), |index| index.to_string());
        Thumbnail { entry, scene, label, is_selected, is_kin }
    };
    entries.iter().map(thumbnail).collect()
}

pub fn describe_class(class: &Class, lang: Lang) -> String {
    let symmetry = match class.members.first().map(|first| first.board) {
        Some(board) if board.rotated() == board => lang.quarter_turn_symmetric(),
        Some(board) if board.rotated().rotated() == board => lang.half_turn_symmetric(),
        _ => "",
    };
    lang.paragraph(&[&lang.class_size(class.members.len()), symmetry])
}

fn remark(solutions: &Solutions, modes: Modes, shared: &Shared) -> String {
    let lang = shared.lang();
    if modes.heat {
        match (&solutions.heat, shared.busy(JobKind::Heat, lang.heat_counting())) {
            (Some(heat), _) => return lang.heat_solutions(heat.hottest().into()),
            (None, Some(counting)) => return counting,
            _ if solutions.total.is_none_or(|total| total > Solutions::MOST_FOR_HEAT) => {
                return lang.heat_too_many().to_owned();
            }
            _ => {}
        }
    }
    match (solutions.total, solutions.classes) {
        (Some(total), Some(classes)) if solutions.distinct => lang.distinct_of(classes.into(), total.into()),
        (Some(total), Some(classes)) => lang.solutions_in_classes(total.into(), classes.into()),
        _ if solutions.distinct => lang.distinct_only().to_owned(),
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
