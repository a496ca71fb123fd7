//! The course: eight lessons, each an idea, a worked example and some drills.

mod activity;
mod bookmark;
mod command;
mod judging;
mod progress;
mod screen;
#[cfg(test)]
mod tests;

pub use activity::Lesson;
pub use command::LessonCommand;
pub use progress::{CourseProgress, DRILLS};
pub use screen::{LessonScreen, ReplyTable};
