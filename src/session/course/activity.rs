//! Working through one lesson.

use super::bookmark::Bookmark;
use super::judging::{self, Slip};
use super::{CourseProgress, DRILLS, LessonCommand, LessonScreen, ReplyTable};
use crate::play::memo::Memo;
use crate::rules::baseball::{Code, Rules};
use crate::session::codes::memo::{self, MemoPad};
use crate::session::game::Board;
use crate::session::work::MakeDrill;
use crate::session::{Activity, Command, Context, Jobs, Next, Purpose, Refusal, Route, Screen, Shortcut};
use crate::solver::{Drill, Question, Technique, Topic};
use crate::text::Lang;
use crate::text::reasons::Source;

/// The number of the drill that is worked as the example.
const EXAMPLE: u32 = 0;
/// A drill whose answer was shown gives way to the one whose number is so much higher, which would otherwise never come.
const SPARE_DRILLS_APART: u32 = 1 << 20;

pub struct Lesson {
    topic: Topic,
    /// The drills that have ever been solved. They number the next, so a reload keeps it, and a second time round has others.
    solved: u32,
    /// The number of the drill on show.
    drill: u32,
    /// How many pages have been turned in this visit.
    page: u32,
    stage: Stage,
    /// `None` until the player has marked it.
    memo: Option<Memo>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// With what was wrong with the last try, if anything.
    Asking(Option<Slip>),
    Solved,
    /// A wrong choice was picked. There is no second try, or picking each in turn would pass.
    Missed(Slip),
    Shown,
}

impl Lesson {
    /// A lesson that has been begun goes on without its example.
    pub fn open(topic: Topic, context: &mut Context) -> Result<Self, Refusal> {
        let solved = CourseProgress::load(context.archive())?.solved(topic);
        let bookmark = Bookmark::load(context.archive(), topic)?.filter(|bookmark| bookmark.solved == solved);
        let (drill, stage) = match bookmark {
            Some(bookmark) => (bookmark.drill, Stage::Asking(None)),
            None if solved.is_multiple_of(DRILLS) => (EXAMPLE, Stage::Shown),
            None => (solved.saturating_add(1), Stage::Asking(None)),
        };
        let memo = bookmark.and_then(|bookmark| bookmark.memo);
        Ok(Self { topic, solved, drill, page: 0, stage, memo })
    }

    fn drill(&self, jobs: &mut Jobs) -> Option<Drill> {
        jobs.result(&MakeDrill { topic: self.topic, number: self.drill })
    }

    /// The memo begins with what is given, and ends with the answer.
    fn memo(&self, drill: &Drill) -> Memo {
        if let Some(marked) = self.memo.filter(|_| self.stage != Stage::Shown) {
            return marked;
        }
        let mut memo = Memo::default();
        let answer = match &drill.question {
            Question::Mark(step) if self.stage == Stage::Shown => &step.facts[..],
            _ => &[],
        };
        for &fact in drill.given.iter().chain(answer) {
            memo.note(Rules::default(), fact);
        }
        memo
    }

    fn mark(&mut self, drill: &Drill, command: &Command, context: &mut Context) -> Result<(), Refusal> {
        let mut marked = self.memo(drill);
        memo::mark(&mut marked, Some(Rules::default()), command)?;
        self.save_bookmark(self.drill, Some(marked), context)?;
        self.memo = Some(marked);
        let beliefs = marked.beliefs(Rules::default());
        let is_still_wrong =
            matches!(self.stage, Stage::Asking(Some(Slip::Refuted(mark, _))) if beliefs.contains(&mark));
        if !is_still_wrong {
            self.stage = Stage::Asking(None);
        }
        Ok(())
    }

    fn answer(&mut self, drill: &Drill, choice: Option<Code>, context: &mut Context) -> Result<(), Refusal> {
        let marks = self.memo(drill).beliefs(Rules::default());
        match judging::judge(drill, &marks, choice) {
            None => self.count_as_solved(context),
            Some(slip @ Slip::WrongChoice(_)) => self.reveal(Stage::Missed(slip), context),
            // In or out is a choice of two.
            Some(slip @ Slip::Refuted(..)) if self.topic == Topic::Suppose => {
                self.reveal(Stage::Missed(slip), context)
            }
            slip => {
                self.stage = Stage::Asking(slip);
                Ok(())
            }
        }
    }

    fn count_as_solved(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let solved = self.solved.saturating_add(1);
        context
            .atomically(|context| Ok(CourseProgress::of_one(self.topic, solved).save(context.archive())?))?;
        self.solved = solved;
        self.turn_page(Stage::Solved);
        Ok(())
    }

    /// Gives the answer away. From now on, even a reload leads to another drill.
    fn reveal(&mut self, stage: Stage, context: &mut Context) -> Result<(), Refusal> {
        self.save_bookmark(self.spare_drill(), None, context)?;
        self.turn_page(stage);
        Ok(())
    }

    /// The number of the drill that stands in for this one.
    fn spare_drill(&self) -> u32 {
        self.drill.wrapping_add(SPARE_DRILLS_APART)
    }

    fn save_bookmark(&self, drill: u32, memo: Option<Memo>, context: &mut Context) -> Result<(), Refusal> {
        let bookmark = Bookmark { solved: self.solved, drill, memo };
        context.atomically(|context| Ok(bookmark.save(context.archive(), self.topic)?))
    }

    fn proceed(&mut self) {
        let was_given_away = self.stage != Stage::Solved && self.drill != EXAMPLE;
        self.drill = if was_given_away { self.spare_drill() } else { self.solved.saturating_add(1) };
        self.memo = None;
        self.turn_page(Stage::Asking(None));
    }

    fn turn_page(&mut self, stage: Stage) {
        self.stage = stage;
        self.page += 1;
    }

    /// What comes after the lesson, once its last drill is solved.
    fn onward(&self, lang: Lang) -> Option<Shortcut> {
        let next = match Topic::ALL.get(self.topic as usize + 1) {
            Some(&topic) => {
                Shortcut { route: Route::Lesson { topic }, text: lang.next_lesson(lang.topic(topic)) }
            }
            None => Shortcut {
                route: Route::Play { purpose: Purpose::Puzzle },
                text: lang.next_lesson(lang.puzzle()),
            },
        };
        self.is_just_finished().then_some(next)
    }

    fn feedback(&self, drill: &Drill, lang: Lang) -> Option<String> {
        match self.stage {
            Stage::Asking(Some(slip)) | Stage::Missed(slip) => Some(slip.words(drill, lang)),
            Stage::Asking(None) => matches!(drill.question, Question::Mark(_)).then(|| lang.how_to_mark()),
            Stage::Solved if self.is_just_finished() => Some(lang.lesson_finished()),
            Stage::Solved => Some(lang.well_reasoned()),
            Stage::Shown => None,
        }
    }

    fn was_right(&self) -> Option<bool> {
        match self.stage {
            Stage::Solved => Some(true),
            Stage::Missed(_) | Stage::Asking(Some(Slip::Refuted(..))) => Some(false),
            _ => None,
        }
    }

    /// What the main button is called. A drill that was given away does not count, so another takes its place.
    fn action(&self, lang: Lang) -> String {
        match self.stage {
            _ if self.drill == EXAMPLE => lang.try_it(),
            Stage::Asking(_) => lang.check_marks(),
            Stage::Solved => lang.next_drill(),
            Stage::Missed(_) | Stage::Shown => lang.try_another(),
        }
    }

    fn is_just_finished(&self) -> bool {
        self.stage == Stage::Solved && self.solved.is_multiple_of(DRILLS)
    }

    fn tables(&self, drill: &Drill, lang: Lang) -> Vec<ReplyTable> {
        match self.stage {
            Stage::Asking(_) => Vec::new(),
            Stage::Missed(Slip::WrongChoice(wrong)) => judging::reply_tables(drill, Some(wrong), lang),
            _ => judging::reply_tables(drill, None, lang),
        }
    }
}

/// What is known besides the clues, and then what is asked. A question of marks goes once it is answered.
fn question(drill: &Drill, is_answered: bool, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    if !drill.given.is_empty() {
        lines.push(lang.we_know(&drill.given));
    }
    match &drill.question {
        Question::Mark(_) if is_answered => {}
        // Which symbol to suppose is the hard part, so the drill gives it.
        Question::Mark(step) if step.technique() == Technique::Suppose => {
            lines.push(lang.in_or_out(step.facts[0].symbol()));
        }
        Question::Mark(step) => lines.push(lang.ask_for(&step.facts)),
        Question::Secret { .. } => lines.push(lang.which_could_be_the_secret()),
        Question::Split { .. } => lines.push(lang.which_splits(&drill.secrets)),
    }
    lines
}

impl Activity for Lesson {
    fn route(&self) -> Option<Route> {
        Some(Route::Lesson { topic: self.topic })
    }

    fn screen(&self, jobs: &mut Jobs, lang: Lang) -> Screen {
        let title = lang.topic(self.topic);
        let Some(drill) = self.drill(jobs) else { return Screen::Waiting { title } };
        let is_example = self.drill == EXAMPLE;
        let is_answered = !matches!(self.stage, Stage::Asking(_));
        let number = (self.solved - u32::from(self.stage == Stage::Solved)) % DRILLS + 1;

        let (step, choices) = match &drill.question {
            Question::Mark(step) => (Some(step), Vec::new()),
            Question::Secret { choices, .. } | Question::Split { choices, .. } => (None, choices.clone()),
        };
        Screen::Lesson(Box::new(LessonScreen {
            page: self.page,
            title,
            stage: if is_example { lang.worked_example() } else { lang.drill_number(number, DRILLS) },
            idea: lang.idea(self.topic),
            is_example,
            clues: Board::new(&drill.clues, lang),
            question: question(&drill, is_answered, lang),
            memo: step.map(|_| MemoPad::new(Rules::default(), &self.memo(&drill), &[], lang)),
            choices,
            feedback: self.feedback(&drill, lang),
            was_right: self.was_right(),
            is_answered,
            steps: Vec::from_iter(step.filter(|_| is_answered).map(|step| lang.step(Source::Turns, step))),
            tables: self.tables(&drill, lang),
            action: self.action(lang),
            show_label: lang.show_me(),
            onward: self.onward(lang),
        }))
    }

    fn handle(&mut self, command: &Command, context: &mut Context) -> Result<Next, Refusal> {
        let drill = self.drill(context.jobs).ok_or(Refusal::StillThinking)?;
        let is_asking = matches!(self.stage, Stage::Asking(_));
        match *command {
            Command::Mark { .. } | Command::SetMark { .. } if is_asking => {
                self.mark(&drill, command, context)?;
            }
            Command::Lesson(LessonCommand::Answer { page, choice }) if page == self.page && is_asking => {
                self.answer(&drill, choice, context)?;
            }
            Command::Lesson(LessonCommand::ShowAnswer { page }) if page == self.page && is_asking => {
                self.reveal(Stage::Shown, context)?;
            }
            Command::Lesson(LessonCommand::Proceed { page }) if page == self.page && !is_asking => {
                self.proceed()
            }
            Command::Lesson(_) | Command::Mark { .. } | Command::SetMark { .. } => {}
            _ => return Next::after_stray(command),
        }
        Ok(Next::Stay)
    }

    /// Opening it afresh would take away an example or an answer that is being read.
    fn refresh(&mut self, _: &mut Context) -> Result<Next, Refusal> {
        Ok(Next::Stay)
    }
}
