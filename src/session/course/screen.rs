//! A lesson as it is shown.

use serde::Serialize;

use crate::rules::baseball::Code;
use crate::session::Shortcut;
use crate::session::codes::memo::MemoPad;
use crate::session::game::Board;
use crate::text::reasons::StepWords;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LessonScreen {
    pub page: u32,
    pub title: &'static str,
    /// That this is the example, or which drill it is.
    pub stage: String,
    /// The lesson's two sentences.
    pub idea: &'static str,
    pub is_example: bool,
    pub clues: Board,
    /// What is known besides the clues, and then the question.
    pub question: Vec<String>,
    /// One of these two takes the answer.
    pub memo: Option<MemoPad>,
    pub choices: Vec<Code>,
    /// What is said of the latest answer, or how to give one.
    pub feedback: Option<String>,
    /// Whether the latest answer was right. One that is only incomplete is neither right nor wrong.
    pub was_right: Option<bool>,
    /// The answer is on show, in `steps` or in `tables`.
    pub is_answered: bool,
    pub steps: Vec<StepWords>,
    pub tables: Vec<ReplyTable>,
    /// What the main button and the one that shows the answer are called.
    pub action: String,
    pub show_label: String,
    /// After the last drill, the next lesson or a puzzle.
    pub onward: Option<Shortcut>,
}

/// The reply that one guess would get from each of some secrets.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReplyTable {
    pub caption: String,
    pub columns: Vec<ReplyColumn>,
    /// What the table shows.
    pub verdict: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReplyColumn {
    pub secret: Code,
    pub reply: String,
    /// The verdict is about it.
    pub is_lit: bool,
}
