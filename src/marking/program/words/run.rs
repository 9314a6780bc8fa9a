//! How a run went wrong, in words.

use crate::marking::program::{
    Examination, FILES_LIMIT_MIB, Language, Limit, MEMORY_LIMIT_MIB, MOST_PROCESSES, OUTPUT_LIMIT_MIB, Obstacle, RunEnd,
};
use crate::text::i18n::Lang;

impl Examination {
    /// `None` if the run ended well.
    pub fn run_sentence(&self, lang: Lang) -> Option<String> {
        if let Some(obstacle) = &self.obstacle {
            return Some(obstacle.sentence(lang));
        }
        let sentence = match self.run {
            RunEnd::Ok | RunEnd::NotStarted => return None,
            RunEnd::CompileError => return Some(lang.program_compile_error().to_owned()),
            RunEnd::Crashed => match self.error_name() {
                Some(error) => lang.program_crashed_with(error),
                None => lang.program_crashed().to_owned(),
            },
            RunEnd::Exceeded(Limit::Time(limit)) => lang.program_timed_out(limit.as_secs_f64()),
            RunEnd::Exceeded(Limit::Output) => lang.program_too_much_output(OUTPUT_LIMIT_MIB),
            RunEnd::Exceeded(Limit::Memory) => lang.program_too_much_memory(MEMORY_LIMIT_MIB),
            RunEnd::Exceeded(Limit::Files) => lang.program_too_much_written(FILES_LIMIT_MIB),
            RunEnd::Exceeded(Limit::Processes) => lang.program_too_many_processes(MOST_PROCESSES),
        };
        let is_cut = self.search.as_ref().is_ok_and(|recording| recording.is_cut);
        match self.last_line {
            Some(at) if !is_cut && self.found_mend().is_none() => {
                Some([sentence, lang.program_last_line(&self.line_name(at, lang))].join(lang.program_sentence_gap()))
            }
            _ => Some(sentence),
        }
    }

    /// Such as `IndexError`. The indented lines of a message quote the program.
    fn error_name(&self) -> Option<&str> {
        let lines = self.message.iter().filter(|line| !line.starts_with(' '));
        let mut words = lines.flat_map(|line| line.split(|c: char| !c.is_ascii_alphabetic()));
        words.find(|word| ["Error", "Exception"].iter().any(|end| word.ends_with(end) && word != end))
    }
}

impl Obstacle {
    fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::NoCompiler(Language::Python) => lang.program_no_compiler("python3", "Python 3"),
            Self::NoCompiler(Language::C) => lang.program_no_compiler("cc", "GCC / Clang"),
            Self::NoCompiler(Language::Cpp) => lang.program_no_compiler("c++", "GCC (g++) / Clang"),
            Self::NoCompiler(Language::Java) => lang.program_no_compiler("javac", "OpenJDK"),
            Self::NoCompiler(Language::JavaScript) => lang.program_no_compiler("node", "Node.js"),
            Self::NoSpace => lang.obstacle_no_space().to_owned(),
            Self::Missing(name) => lang.obstacle_missing(name),
            Self::MissingFile => lang.obstacle_missing_file().to_owned(),
            Self::Python2 => lang.obstacle_python2().to_owned(),
            Self::OldCompiler => lang.obstacle_old_compiler().to_owned(),
            Self::NoScreen => lang.obstacle_no_screen().to_owned(),
            Self::HeldBack => lang.obstacle_held_back().to_owned(),
            Self::MoreInput => lang.obstacle_more_input().to_owned(),
        }
    }
}
