//! A lesson of the course: its clues and question, the memo or the choices, and what is said of the answer.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::roles::{Controls, Drawing, Intent};
use crate::session::Command;
use crate::session::course::{LessonCommand, LessonScreen, ReplyTable};
use crate::terminal::app::key::Key;
use crate::terminal::app::widgets::memo::{Cursor, Pad};
use crate::terminal::app::widgets::text::{self, Scroll};
use crate::terminal::app::widgets::{board, look};
use crate::text::Lang;
use crate::text::reasons::StepWords;

pub struct LessonPane {
    screen: Box<LessonScreen>,
    /// The cell of the memo, or with its `key` alone one of the choices.
    cursor: Cursor,
    scroll: Scroll,
}

impl LessonPane {
    pub fn new(screen: Box<LessonScreen>) -> Self {
        Self { screen, cursor: Cursor::default(), scroll: Scroll::default() }
    }

    pub fn show(&mut self, screen: Box<LessonScreen>) {
        let is_same_page = (screen.title, screen.page) == (self.screen.title, self.screen.page);
        if !is_same_page {
            self.cursor = Cursor::default();
        }
        self.scroll = Scroll::default();
        self.screen = screen;
    }

    fn choice_line(&self) -> Line<'static> {
        let choice = |(index, code)| match index == self.cursor.key && !self.screen.is_answered {
            true => Span::styled(format!(" > {code} < "), look::filled(look::ACCENT)),
            false => format!(" [ {code} ] ").bold(),
        };
        self.screen.choices.iter().enumerate().map(choice).collect()
    }
}

fn table_lines(table: &ReplyTable, width: u16) -> Vec<Line<'static>> {
    let cells = table.columns.iter().map(|column| {
        let pair = format!("{} → {}", column.secret, column.reply);
        if column.is_lit { format!(" [{pair}]").bold() } else { format!("  {pair} ").into() }
    });
    [text::lines([&table.caption], width), vec![cells.collect()], text::lines([&table.verdict], width)]
        .concat()
}

impl Controls for LessonPane {
    fn press(&mut self, key: Key, _: Lang) -> Intent {
        let LessonScreen { page, is_answered, onward, memo, choices, .. } = &*self.screen;
        let page = *page;
        let send = |command| Intent::Send(Command::Lesson(command));
        match (key, onward, memo) {
            (Key::Esc, ..) => return Intent::Back,
            (Key::Enter, Some(onward), _) => return Intent::switch_to(&onward.route),
            (Key::Enter, ..) if *is_answered => return send(LessonCommand::Proceed { page }),
            _ if *is_answered => self.scroll.down_by(key.scroll().unwrap_or(0)),
            (Key::Enter, ..) => {
                return send(LessonCommand::Answer { page, choice: choices.get(self.cursor.key).copied() });
            }
            (Key::Char('?'), ..) => return send(LessonCommand::ShowAnswer { page }),
            (_, _, Some(memo)) => {
                let marking = self.cursor.press(key, memo, String::from);
                return marking.map_or(Intent::Nothing, Intent::Send);
            }
            _ => self.cursor.key = key.step(self.cursor.key, choices.len()),
        }
        Intent::Nothing
    }
}

impl Drawing for LessonPane {
    fn title(&self, _: Lang) -> String {
        format!("{} ({})", self.screen.title, self.screen.stage)
    }

    fn keys(&self, lang: Lang) -> String {
        match (self.screen.is_answered, &self.screen.memo) {
            (true, _) => lang.lesson_keys(),
            (false, Some(_)) => lang.drill_keys(),
            (false, None) => lang.choice_keys(),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, lang: Lang) {
        let screen = &self.screen;
        let width = text::page_width(area);
        let mut lines = Vec::new();
        if screen.is_example {
            lines.extend(text::bold_lines(screen.idea, width));
            lines.push(Line::default());
        }
        for (number, row) in (1..).zip(screen.clues.rows()) {
            let mut line =
                Line::from(vec![format!("{number:>3}  ").dim(), format!("{}  ", row.guess).bold()]);
            line.extend(board::counts(row.score));
            lines.push(line);
        }
        lines.extend(text::lines(&screen.question, width));
        lines.push(Line::default());
        match &screen.memo {
            Some(memo) => {
                let is_focused = !screen.is_answered;
                lines.extend(
                    Pad { keys: &memo.keys, place_names: &memo.place_names, cursor: self.cursor, is_focused }
                        .lines(lang),
                );
            }
            None => lines.push(self.choice_line()),
        }
        lines.push(Line::default());
        lines.extend(screen.feedback.iter().flat_map(|feedback| text::bold_lines(feedback, width)));
        lines.extend(screen.tables.iter().flat_map(|table| table_lines(table, width)));
        lines.extend(text::lines(screen.steps.iter().flat_map(StepWords::lines), width));
        if screen.is_answered {
            let action = screen.onward.as_ref().map_or(&screen.action, |onward| &onward.text);
            lines.push(look::chip(&format!("Enter: {action}"), look::ACCENT).into());
        }
        self.scroll.draw_page(frame, area, lines, |below| lang.more_below(below));
    }
}
