//! What a program reads: its input, its arguments, or only a press of Enter.

use tree_sitter::Node;

use super::syntax::{Syntax, arguments, descendants, field, is_value_used, operation, subscript};
use crate::marking::program::Language;

#[rustfmt::skip]
const PAUSE_WORDS: [&str; 13] =
    ["press", "continue", "exit", "quit", "more", "again", "y/n", "hit ", "回车", "任意键", "继续", "退出", "按"];

#[derive(Clone, Debug, Default)]
pub struct Appetite {
    /// How many values it reads from its input, counting each place in the source once.
    pub values: usize,
    pub pauses: bool,
    /// A pause stands before the first value, and might take that.
    pub pauses_first: bool,
    pub reads_arguments: bool,
    /// The last words before the first value is read.
    pub prompt: Option<String>,
}

enum Intake {
    Values(usize),
    Pause,
}

impl Appetite {
    pub fn of(files: &[&Syntax]) -> Self {
        let mut appetite = Self::default();
        for syntax in files {
            appetite.reads_arguments |= reads_arguments(syntax);
            let mut last_words = None;
            for node in syntax.nodes() {
                last_words = syntax.string(node).or(last_words);
                let own_words = || arguments(node).first().and_then(|&first| syntax.string(first));
                match reading(syntax, node) {
                    Some(Intake::Values(values)) => {
                        if appetite.values == 0 {
                            appetite.pauses_first = appetite.pauses && syntax.language.is_script();
                            let own_words = if syntax.language.is_script() { own_words() } else { None };
                            appetite.prompt = own_words.or(last_words.clone());
                        }
                        appetite.values += values;
                    }
                    Some(Intake::Pause) => appetite.pauses = true,
                    None => {}
                }
            }
        }
        appetite
    }
}

fn reading(syntax: &Syntax, node: Node) -> Option<Intake> {
    if let Some(shift) = operation(node).filter(|it| it.sign == ">>") {
        let stream = syntax.text_of(shift.left).trim_start_matches("std::");
        return stream.starts_with("cin").then_some(Intake::Values(1));
    }
    let name = syntax.callee(node)?;
    let text = syntax.text_of(node);
    let words = arguments(node).first().and_then(|&first| syntax.string(first)).unwrap_or_default().to_lowercase();
    let line_or_pause = || {
        let is_pause = !is_value_used(node) || PAUSE_WORDS.iter().any(|word| words.contains(word));
        if is_pause { Intake::Pause } else { Intake::Values(1) }
    };
    let is_of_stdin = text.contains("stdin") || text.contains("cin");
    match (syntax.language, name) {
        (Language::Python, "input" | "raw_input") => Some(line_or_pause()),
        (Language::Python, "read" | "readline" | "readlines") if is_of_stdin => Some(line_or_pause()),
        (Language::C | Language::Cpp, "scanf" | "scanf_s") => {
            match words.matches('%').count() - words.matches("%c").count() {
                0 => Some(Intake::Pause),
                values => Some(Intake::Values(values)),
            }
        }
        (Language::C | Language::Cpp, "fscanf" | "fgets" | "getline") if is_of_stdin => Some(Intake::Values(1)),
        (Language::C | Language::Cpp, "get" | "ignore" | "getc") if is_of_stdin => Some(Intake::Pause),
        (Language::C | Language::Cpp, "getchar") => Some(Intake::Pause),
        (Language::Java, "nextInt" | "nextLong" | "nextLine" | "next" | "readLine" | "readln" | "read")
            if name == "readln" || syntax.text.contains("System.in") && arguments(node).is_empty() =>
        {
            Some(line_or_pause())
        }
        (Language::JavaScript, "question") if PAUSE_WORDS.iter().any(|word| words.contains(word)) => {
            Some(Intake::Pause)
        }
        (Language::JavaScript, "question") => Some(Intake::Values(1)),
        (Language::JavaScript, "readFileSync") if is_of_stdin || text.contains("(0") => Some(Intake::Values(1)),
        (Language::JavaScript, "on" | "once") if words == "line" || words == "data" => Some(Intake::Values(1)),
        _ => None,
    }
}

fn reads_arguments(syntax: &Syntax) -> bool {
    if syntax.language.is_script() {
        return ["argv", "parse_args"].iter().any(|name| syntax.mentions(syntax.root(), name));
    }
    syntax.functions().filter(|function| function.name == "main").any(|main| {
        let Some(parameters) = field(main.node, &["parameters", "declarator"]) else { return false };
        descendants(main.body).filter_map(subscript).any(|it| syntax.mentions(parameters, syntax.text_of(it.array)))
    })
}
