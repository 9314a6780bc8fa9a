//! The pages of a report on a class: one for each student, and one for the teacher.

mod feedback;
mod roster;

pub use feedback::{Feedback, feedback_page};
pub use roster::{RosterRow, kept_in_roster, roster_page};

/// Stands near the top of each page of a report on a class, by which a later report knows it.
pub const REPORT_MARK: &str = r#"<meta name="generator" content="queens report">"#;
