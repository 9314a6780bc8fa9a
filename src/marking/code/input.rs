//! What a program's source shows of its input. Whether it takes a number as N is learnt by running it.

use tree_sitter::Node;

use super::syntax::{Syntax, ancestors, arguments, descendants, field, is_loop, is_value_used, operation, subscript};
use crate::marking::program::Language;

#[derive(Clone, Debug, Default)]
pub struct InputUse {
    /// How many values it reads. A place in a loop counts twice, and a pause for Enter does not count.
    pub values: usize,
    pub reads_arguments: bool,
    /// The last string before the first value is read.
    pub prompt: Option<String>,
}

impl InputUse {
    pub fn of(files: &[Syntax]) -> Self {
        let mut input = Self::default();
        for syntax in files {
            input.reads_arguments |= reads_arguments(syntax);
            let mut last_string = None;
            for node in syntax.nodes() {
                last_string = syntax.string(node).or(last_string);
                let values = values_read(syntax, node);
                if values > 0 && input.values == 0 {
                    let own_prompt = first_string(syntax, node).filter(|_| syntax.language.is_script());
                    input.prompt = own_prompt.or(last_string.clone());
                }
                input.values += if values > 0 && ancestors(node).any(is_loop) { 2 } else { values };
            }
        }
        input
    }
}

fn first_string(syntax: &Syntax, call: Node) -> Option<String> {
    syntax.string(*arguments(call).first()?)
}

fn values_read(syntax: &Syntax, node: Node) -> usize {
    let text = syntax.text_of(node);
    if operation(node).is_some_and(|it| it.sign == ">>") {
        return text.trim_start_matches("std::").starts_with("cin").into();
    }
    let Some(name) = syntax.callee(node) else { return 0 };
    let is_of_stdin = text.contains("stdin") || text.contains("cin");
    let string = first_string(syntax, node).unwrap_or_default();
    let reads_a_value = match (syntax.language, name) {
        (Language::C | Language::Cpp, "scanf" | "scanf_s") => return string.matches('%').count(),
        (Language::C | Language::Cpp, "fscanf" | "fgets" | "getline") => is_of_stdin,
        (Language::Python, "input" | "raw_input") => is_value_used(node),
        (Language::Python, "read" | "readline" | "readlines") => is_of_stdin && is_value_used(node),
        (Language::Java, "nextInt" | "nextLong" | "nextLine" | "next" | "readLine") => {
            syntax.text.contains("System.in") && arguments(node).is_empty() && is_value_used(node)
        }
        (Language::Java, "readln") | (Language::JavaScript, "question") => true,
        (Language::JavaScript, "readFileSync") => is_of_stdin || text.contains("(0"),
        (Language::JavaScript, "on" | "once") => string == "line" || string == "data",
        _ => false,
    };
    reads_a_value.into()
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
