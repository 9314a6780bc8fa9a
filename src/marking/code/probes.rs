//! Puts probes into a copy of a program. Each line keeps its number.

use tree_sitter::Node;

use super::Patch;
use super::iteration::{self, Iteration};
use super::recursion::{self, Recursion};
use super::syntax::{
    Syntax, ancestors, children, contains, field, is_block, is_function, is_loop, is_statement, line_of,
};
use crate::marking::program::{Language, Record, SearchShape, Site, SiteRole, Unfollowed};

const FRAME: &str = "queens_probe_frame";

/// The probes of a whole program, and what they mean.
#[derive(Default)]
pub struct Probes {
    /// For each file.
    pub patches: Vec<Vec<Patch>>,
    pub shapes: Vec<SearchShape>,
}

/// Where a search stands in a file: the function or the loop that is the search, and the loop that tries squares.
pub struct SearchSpot<'a> {
    pub whole: Node<'a>,
    pub the_loop: Node<'a>,
}

pub fn search_spots<'a>(syntax: &'a Syntax) -> Vec<SearchSpot<'a>> {
    match recursion::find(syntax) {
        Ok(found) => found.iter().map(|it| SearchSpot { whole: it.function.node, the_loop: it.the_loop }).collect(),
        Err(_) => {
            iteration::find(syntax).iter().map(|it| SearchSpot { whole: it.the_loop, the_loop: it.the_loop }).collect()
        }
    }
}

/// The probes for a program's files, or why there is no search to put them in.
pub fn insert(files: &[&Syntax]) -> Result<Probes, Unfollowed> {
    let mut probes = Probes::default();
    let mut why_not = Unfollowed::NoRecursion;
    for (file, syntax) in files.iter().enumerate() {
        probes.patches.push(Vec::new());
        match recursion::find(syntax) {
            Ok(recursions) => {
                for recursion in &recursions {
                    probes.add(syntax, SearchShape { file, ..recursion.shape.clone() }, |prober| {
                        prober.recursion(recursion)
                    });
                }
            }
            Err(why) => {
                for iteration in &iteration::find(syntax) {
                    probes.add(syntax, SearchShape { file, ..iteration.shape.clone() }, |prober| {
                        prober.iteration(iteration)
                    });
                }
                if why_not == Unfollowed::NoRecursion {
                    why_not = why;
                }
            }
        }
    }
    if probes.shapes.is_empty() { Err(why_not) } else { Ok(probes) }
}

impl Probes {
    fn add(&mut self, syntax: &Syntax, shape: SearchShape, probe: impl FnOnce(&mut Prober)) {
        let mut prober = Prober { syntax, function: self.shapes.len(), sites: Vec::new(), patches: Vec::new() };
        probe(&mut prober);
        if prober.sites.len() <= SearchShape::MOST_SITES {
            self.patches[shape.file].append(&mut prober.patches);
            self.shapes.push(SearchShape { sites: prober.sites, ..shape });
        }
    }
}

/// How the probes' functions are named in a language.
pub const fn prefix(language: Language) -> &'static str {
    match language {
        Language::Java => "queensprobe.Probe.",
        _ => "queens_probe_",
    }
}

/// An expression as the whole number that a probe takes.
pub fn as_number(language: Language, value: &str) -> String {
    if language.is_script() { format!("({value})") } else { format!("(int)({value})") }
}

struct Prober<'a> {
    syntax: &'a Syntax<'a>,
    function: usize,
    sites: Vec<Site>,
    patches: Vec<Patch>,
}

impl Prober<'_> {
    /// An iterative search needs only two probes: where it begins, and where it tests a square.
    fn iteration(&mut self, iteration: &Iteration) {
        let Iteration { the_loop, test, .. } = *iteration;
        let language = self.syntax.language;
        let mut start = vec![self.note("1", SiteRole::Entry, the_loop, "0")];
        if let Some(bound) = iteration.bound {
            start.push(self.note("1", SiteRole::Bound, the_loop, self.syntax.text_of(bound)));
        }
        let whole = with_label(the_loop);
        self.patches.push(Patch::open(self.syntax, whole, &start.join(";")));

        // `tested` writes the depth, the column, and one of the two sites after those, as the test's answer is.
        let site = self.site(SiteRole::Depth, test);
        for role in [SiteRole::Try, SiteRole::If, SiteRole::If] {
            self.site(role, test);
        }
        let depth = as_number(language, self.syntax.text_of(iteration.depth));
        let choice = as_number(language, self.syntax.text_of(iteration.choice));
        let tested = format!("{}tested({site}, {depth}, {choice}, ", prefix(language));
        if !test.kind().ends_with("_statement") {
            self.patches.extend([Patch::insert(test.start_byte(), tested), Patch::insert(test.end_byte(), ")")]);
        } else {
            self.patches.push(Patch::open(self.syntax, test, &format!("{tested}1)")));
            self.patches.push(Patch::close(self.syntax, test));
        }
        self.patches.push(Patch::close(self.syntax, whole));
    }

    fn recursion(&mut self, recursion: &Recursion) {
        let language = self.syntax.language;
        let declare = match language {
            Language::Python => "",
            Language::JavaScript => "const ",
            Language::C | Language::Cpp | Language::Java => "int ",
        };
        let site = self.site(SiteRole::Entry, recursion.function.node);
        let depth = as_number(language, recursion.depth.unwrap_or("0"));
        let code = format!("{declare}{FRAME} = {}enter({site}, {depth})", prefix(language));
        self.body(recursion, recursion.function.body, &code);
    }

    /// Puts code at the start of a function's or a loop's body, and then probes its statements.
    fn body(&mut self, recursion: &Recursion, body: Node, code: &str) {
        let first = if is_block(body) { children(body).first().copied().unwrap_or(body) } else { body };
        self.patches.push(Patch::open(self.syntax, first, code));
        self.visit(recursion, body, false);
        self.patches.push(Patch::close(self.syntax, first));
    }

    /// In a loop of its own, such as a safety test or a printer, only the ways out are worth a probe.
    fn visit(&mut self, recursion: &Recursion, node: Node, is_in_other_loop: bool) {
        if node == recursion.the_loop {
            return self.the_loop(recursion);
        }
        if let Some(outer) = recursion.outer.filter(|outer| outer.node == node)
            && let Some(body) = field(node, &["body"])
        {
            let code = self.note(FRAME, SiteRole::OuterTurn, node, self.syntax.text_of(outer.variable));
            return self.body(recursion, body, &code);
        }
        let role = match node.kind() {
            "if_statement" => SiteRole::If,
            "return_statement" => SiteRole::Leave,
            "break_statement" if !is_in_other_loop => SiteRole::Leave,
            "continue_statement" if !is_in_other_loop => SiteRole::Continue,
            _ => SiteRole::Other,
        };
        let has_probe = is_statement(node) && (!is_in_other_loop || role == SiteRole::Leave);
        if has_probe {
            let code = self.note(FRAME, role, node, "0");
            let makes =
                |call: &Node| contains(node, *call) && ancestors(*call).find(|&it| is_statement(it)) == Some(node);
            if let Some(site) = self.sites.last_mut() {
                site.calls = recursion.calls.iter().any(makes);
            }
            self.patches.push(Patch::open(self.syntax, node, &code));
        }
        let inner = if is_loop(node) { Vec::from_iter(field(node, &["body"])) } else { children(node) };
        for child in inner.into_iter().filter(|&child| !is_function(child) && !child.kind().starts_with("class")) {
            self.visit(recursion, child, is_in_other_loop || is_loop(node));
        }
        if has_probe {
            self.patches.push(Patch::close(self.syntax, node));
        }
    }

    fn the_loop(&mut self, recursion: &Recursion) {
        let the_loop = recursion.the_loop;
        let whole = with_label(the_loop);
        let start = match recursion.head.bound {
            Some(bound) => self.note(FRAME, SiteRole::Bound, the_loop, self.syntax.text_of(bound)),
            None => self.note(FRAME, SiteRole::Other, the_loop, "0"),
        };
        self.patches.push(Patch::open(self.syntax, whole, &start));
        if let Some(body) = field(the_loop, &["body"]) {
            let mut code =
                vec![self.note(FRAME, SiteRole::Try, the_loop, self.syntax.text_of(recursion.head.variable))];
            if let (Some(depth), Some(_)) = (recursion.depth, recursion.shape.changes_depth_at) {
                code.push(self.note(FRAME, SiteRole::Depth, the_loop, depth));
            }
            self.body(recursion, body, &code.join(";"));
        }
        let end = self.note(FRAME, SiteRole::LoopEnd, the_loop, "0");
        self.patches.push(Patch::after(self.syntax, the_loop, &end));
        self.patches.push(Patch::close(self.syntax, whole));
    }

    /// Makes a site at a node, and gives its number.
    fn site(&mut self, role: SiteRole, node: Node) -> usize {
        self.sites.push(Site { role, line: line_of(node), calls: false });
        Record::site_number(self.function, self.sites.len() - 1)
    }

    /// Makes a site, and gives the code that notes a value there.
    fn note(&mut self, frame: &str, role: SiteRole, node: Node, value: &str) -> String {
        let language = self.syntax.language;
        format!("{}note({frame}, {}, {})", prefix(language), self.site(role, node), as_number(language, value))
    }
}

/// A label must stay next to its loop.
fn with_label(the_loop: Node) -> Node {
    the_loop.parent().filter(|parent| parent.kind() == "labeled_statement").unwrap_or(the_loop)
}
