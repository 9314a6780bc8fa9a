//! Puts one slip into a program, as text, with no knowledge of how `queens` reads or mends it.

/// What is right, and what a student may write for it.
#[rustfmt::skip]
const SLIPS: [(&str, &str); 56] = [
    (" < ", " <= "), (" <= ", " < "), (" >= ", " > "), (" > ", " >= "), (" < ", " > "), (" == ", " != "),
    (" != ", " == "), (" === ", " !== "), (" == ", " > "), (" + 1", ""), (" - 1", ""), (" + 1", " + 2"),
    (" + ", " - "), (" - ", " + "), (" && ", " || "), (" || ", " && "), (" and ", " or "), (" or ", " and "),
    ("true", "false"), ("false", "true"), ("True", "False"), ("False", "True"), ("= 0", "= 1"), ("= 1", "= 0"),
    ("= 1", "= 2"), ("= -1", "= 0"), ("(0)", "(1)"), ("return 0", "return 1"), ("return 1", "return 0"),
    ("range(n)", "range(n - 1)"), ("range(N)", "range(N - 1)"), ("range(n)", "range(1, n)"),
    ("range(N)", "range(1, N)"), ("range(row)", "range(row - 1)"), ("range(row)", "range(1, row)"),
    ("== n", "== n - 1"), ("== N", "== N - 1"), ("Math.abs(", "("), ("std::abs(", "("), (" abs(", " ("),
    ("continue", "break"), ("!", ""), ("not ", ""), ("path[:]", "path"), ("[...queens]", "queens"),
    ("new ArrayList<>(path)", "path"), (" += ", " = "), ("[row][col]", "[col][row]"), ("[i][j]", "[j][i]"),
    ("row - col", "col - row"), ("(row, col)", "(col, row)"), ("[col]", "[row]"), ("[r]", "[row]"),
    ("= col", "= row"), (" | ", " & "), ("--", "++"),
];

pub struct Slip {
    /// From 1.
    pub line: usize,
    pub text: String,
    /// The line as it has become.
    pub shown: String,
}

impl Slip {
    /// Where a line was left out, one that is put back belongs anywhere between the same two statements.
    pub fn is_at(&self, line: usize) -> bool {
        let mut between = self.text.lines().take(line.max(self.line) - 1).skip(line.min(self.line) - 1);
        line == self.line || self.shown.starts_with("(no ") && between.all(|text| text.trim().is_empty())
    }
}

pub fn all(program: &str) -> Vec<Slip> {
    let lines: Vec<&str> = program.lines().collect();
    let mut slips = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let mut changed = Vec::new();
        if line.contains("SIZE") || line.starts_with(['#']) || line.contains("import ") {
            continue;
        }
        for (right, wrong) in SLIPS {
            let is_in_text = |start: usize| line[..start].matches('"').count() % 2 == 1;
            for (start, _) in line.match_indices(right).filter(|&(start, _)| !is_in_text(start)) {
                changed.push(format!("{}{wrong}{}", &line[..start], &line[start + right.len()..]));
            }
        }
        let is_statement = line.starts_with(' ') && !line.ends_with([':', '{', '}', ')'])
            || line.ends_with(')') && !program.contains(';');
        if is_statement && !line.contains("print") && !line.contains("log(") {
            changed.push(String::new());
        }
        for shown in changed {
            let text = [&lines[..at], &[shown.as_str()], &lines[at + 1..]].concat().join("\n") + "\n";
            slips.push(Slip {
                line: at + 1,
                text,
                shown: if shown.is_empty() { format!("(no {})", line.trim()) } else { shown },
            });
        }
    }
    slips
}
