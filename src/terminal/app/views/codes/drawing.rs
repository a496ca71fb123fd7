//! Draws a game with guesses: the scoreboards above, and below them the field or the outcome.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::controls::{CodesPane, Question};
use super::ending;
use crate::rules::baseball::Code;
use crate::terminal::app::views::roles::{Drawing, game_title};
use crate::terminal::app::widgets::board::{self, Scoreboard};
use crate::terminal::app::widgets::look::{self, Field};
use crate::terminal::app::widgets::memo::Pad;
use crate::terminal::app::widgets::text;
use crate::text::Lang;

/// A step of a puzzle can be long.
const MOST_MESSAGE_ROWS: u16 = 5;

impl Drawing for CodesPane {
    fn title(&self, lang: Lang) -> String {
        game_title(&self.screen.game, lang)
    }

    fn keys(&self, lang: Lang) -> String {
        if self.buttons.focused.is_some() {
            lang.button_keys()
        } else if self.screen.particulars.cover().is_some() {
            lang.next_game_keys()
        } else if self.is_in_memo {
            lang.memo_keys()
        } else if self.enter_opens_reasoning() {
            lang.guess_keys(lang.why())
        } else {
            lang.guess_keys(self.screen.entry.submit_label)
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, lang: Lang) {
        if let Some(cover) = self.screen.particulars.cover() {
            return self.draw_cover(frame, area, cover, lang);
        }
        let pad = self.pad().lines(lang);
        let message = self.message_lines(area.width, lang);
        let entry_rows = [
            pad.len() as u16 + look::BORDERS,
            look::FIELD_ROWS,
            (message.len() as u16).clamp(look::MESSAGE_ROWS, MOST_MESSAGE_ROWS),
        ];
        let lower_rows = if self.screen.ending.is_some() { ending::ROWS } else { entry_rows.iter().sum() };
        let rows = [Constraint::Fill(1), Constraint::Length(lower_rows), Constraint::Length(1)];
        let [boards, lower, buttons] = Layout::vertical(rows).areas(area);
        let most_scroll = self.screen.board.rows.clues.len().saturating_sub(board::rows_in(boards));
        if let Some(row) = self.row_to_show.take() {
            self.scroll = most_scroll.saturating_sub(row);
        }
        self.scroll = self.scroll.min(most_scroll);

        self.draw_boards(frame, boards, lang);
        if let Some(left) = &self.screen.board.guesses_left {
            let chip = look::chip(&left.text, if left.is_last { Color::Red } else { look::STRIKE });
            frame.render_widget(Line::from(chip).centered(), Rect { y: boards.y, ..lower_edge(boards) });
        }
        match &self.screen.ending {
            Some(outcome) => ending::draw(frame, lower, outcome, self.screen.particulars.calendar(), lang),
            None => {
                let [pad_area, field, message_area] = Layout::vertical(entry_rows).areas(lower);
                let panel = look::panel(lang.memo_pad(), self.is_in_memo);
                frame.render_widget(Paragraph::new(pad).block(panel), pad_area);
                self.field().draw(frame, field);
                frame.render_widget(Paragraph::new(message), message_area);
            }
        }
        frame.render_widget(self.buttons.line(&self.button_row(), lang), buttons);
    }
}

impl CodesPane {
    fn draw_boards(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let screen = &self.screen;
        if !screen.particulars.sides().is_empty() {
            return self.draw_sides(frame, area, lang);
        }
        let is_alone = screen.particulars.other_side().is_none();
        let key_row = screen.ending.as_ref().map_or(&[][..], |ending| ending.key_row.as_slice());
        let mine = Scoreboard {
            title: screen.board.title,
            board: &screen.board.rows,
            memo: &screen.memo.keys,
            pointed_at: screen.coach.hint.as_ref().map_or(key_row, |hint| &hint.rows),
            lit: screen.coach.hint.as_ref().map_or(&[], |hint| &hint.symbols),
            invitation: if is_alone && !screen.game.over { &screen.board.invitation } else { "" },
            has_legend: true,
            scroll: self.scroll,
        };
        let Some((their_board, my_secret)) = screen.particulars.other_side() else {
            return mine.draw(frame, area, lang);
        };

        let [my_name, their_name] = &screen.game.names;
        let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
        let theirs = Scoreboard {
            title: their_name,
            board: their_board,
            memo: &[],
            pointed_at: &[],
            lit: &[],
            invitation: "",
            has_legend: false,
            scroll: self.scroll,
        };
        Scoreboard { title: my_name, ..mine }.draw(frame, left, lang);
        theirs.draw(frame, right, lang);
        if let Some(secret) = my_secret {
            draw_my_secret(frame, right, secret, lang);
        }
    }

    fn pad(&self) -> Pad<'_> {
        Pad {
            keys: &self.screen.memo.keys,
            place_names: &self.screen.memo.place_names,
            cursor: self.memo_cursor,
            is_focused: self.is_in_memo,
        }
    }

    fn field(&self) -> Field<'_> {
        Field {
            title: self.screen.entry.label,
            typed: &self.typed,
            blanks: self.screen.entry.length.saturating_sub(self.typed.chars().count()),
            is_focused: !self.is_in_memo && self.buttons.focused.is_none(),
        }
    }

    fn message_lines(&self, width: u16, lang: Lang) -> Vec<Line<'static>> {
        if let Some(error) = &self.error {
            return look::error(&lang.bad_guess(), &lang.input_cause(error));
        }
        let (words, style) = self.message(width, lang);
        text::lines([format!("  {words}")], width).into_iter().map(|line| line.style(style)).collect()
    }

    /// The most pressing thing there is to say.
    fn message(&self, width: u16, lang: Lang) -> (String, Style) {
        let screen = &self.screen;
        if let Some(question) = self.question {
            let words = match question {
                Question::GivingUp => lang.confirm_giving_up(),
                Question::CostlyHint => {
                    lang.confirm_with_enter(screen.coach.hint_cost.as_deref().unwrap_or_default())
                }
                Question::RepeatedGuess => lang.guessed_before().into(),
            };
            return (words, Style::new().red().bold());
        }
        if let Some(fault) = screen.rules.fault_so_far(&self.typed) {
            return (format!("! {}", lang.code_fault(fault)), Style::new().red());
        }
        if !self.queued.is_empty() {
            let guesses = Vec::from(self.queued.clone()).join(", ");
            return (format!("{} {}", screen.game.message, lang.queued_guesses(&guesses)), Style::new());
        }
        if let Some(hint) = &screen.coach.hint {
            let fits = text::lines([format!("  {}", hint.text)], width).len() <= MOST_MESSAGE_ROWS.into();
            return (
                if fits { hint.text.clone() } else { lang.enter_for_why(&hint.headline) },
                Style::new().bold(),
            );
        }
        if !screen.game.message.is_empty() {
            return (screen.game.message.clone(), Style::new());
        }
        if let Some(lesson) = &screen.board.lesson {
            return (lesson.clone(), Style::new().bold());
        }
        if let Some(count) = &screen.coach.secrets_left {
            return (count.clone(), Style::new());
        }
        let shortcuts = if screen.coach.offers_hint { lang.shortcuts() } else { String::new() };
        (shortcuts, Style::new().dim())
    }
}

/// Draws one's own secret on the lower edge of the board whose guesses seek it.
fn draw_my_secret(frame: &mut Frame, board: Rect, secret: Code, lang: Lang) {
    let edge = lower_edge(board);
    let mut note = format!(" {}: {secret} ", lang.your_secret());
    if note.width() > edge.width.into() {
        note = format!(" {}: {secret} ", lang.you());
    }
    frame.render_widget(Line::from(note.bold()), edge);
}

fn lower_edge(panel: Rect) -> Rect {
    Rect { x: panel.x + 1, y: panel.bottom() - 1, width: panel.width - look::BORDERS, height: 1 }
}
