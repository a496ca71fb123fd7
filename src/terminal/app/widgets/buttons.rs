//! The row of buttons, which puts every action within reach of Tab and Enter.

use ratatui::text::{Line, Span};

use super::look;
use crate::play::Level;
use crate::terminal::app::key::Key;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    NoteHint,
    Draw,
    Name,
    Hint,
    GiveUp,
    Review,
    Reasoning,
    Share,
    Again,
    /// The next puzzle, at another level.
    AgainAt(Level),
    Remove,
    Undo,
    Clear,
    NewGame,
    KeepClues,
    AllowZero,
    NoZero,
    ListAll,
    ListMore,
    ListFewer,
    Rules,
    Help,
    Home,
}

impl Button {
    fn label(self, lang: Lang) -> String {
        let label = match self {
            Self::AgainAt(level) => return lang.next_at(lang.level(level)),
            Self::Draw => lang.draw_secret(),
            Self::Name => lang.give_a_name(),
            Self::NoteHint => lang.note_in_memo(),
            Self::Hint => lang.get_hint(),
            Self::GiveUp => lang.give_up(),
            Self::Review => lang.review(),
            Self::Reasoning => lang.reasoning(),
            Self::Share => lang.share_result(),
            Self::Again => lang.again(),
            Self::Remove => lang.remove(),
            Self::Undo => lang.undo(),
            Self::Clear => lang.clear(),
            Self::NewGame => lang.new_game(),
            Self::KeepClues => lang.keep_clues(),
            Self::AllowZero => lang.allow_zero(),
            Self::NoZero => lang.no_zero(),
            Self::ListAll => lang.list_all(),
            Self::ListMore => lang.list_more(),
            Self::ListFewer => lang.list_fewer(),
            Self::Rules => lang.change_rules(),
            Self::Help => lang.how_to_play(),
            Self::Home => lang.home(),
        };
        label.into()
    }
}

#[derive(Default)]
pub struct Buttons {
    pub focused: Option<usize>,
}

pub enum Pressed {
    Button(Button),
    /// The key only moved the focus.
    Moved,
    /// The key is for the view itself.
    Passed,
}

impl Buttons {
    /// Tab enters the row and leaves it past its end. Typing leaves it too.
    pub fn press(&mut self, key: Key, row: &[Button]) -> Pressed {
        self.focused = match (key, self.focused) {
            (Key::Enter, Some(index)) => return Pressed::Button(row[index]),
            (Key::Tab, None) => Some(0),
            (Key::Tab, Some(index)) if index + 1 < row.len() => Some(index + 1),
            (Key::Tab, Some(_)) => None,
            (Key::BackTab, None) => Some(row.len() - 1),
            (Key::BackTab, Some(index)) => index.checked_sub(1),
            (Key::Left | Key::Right, Some(index)) => Some(key.step(index, row.len())),
            (Key::Esc, Some(_)) => None,
            (Key::Char(_) | Key::Backspace, _) => {
                self.focused = None;
                return Pressed::Passed;
            }
            _ => return Pressed::Passed,
        };
        Pressed::Moved
    }

    /// Keeps the focus on its button when the row changes, so that Enter cannot press one that has taken its place.
    pub fn follow(&mut self, row_before: &[Button], row: &[Button]) {
        let focused = self.focused.and_then(|index| row_before.get(index));
        self.focused = row.iter().position(|button| Some(button) == focused);
    }

    pub fn line(&self, row: &[Button], lang: Lang) -> Line<'static> {
        let mut line = Line::default();
        for (index, button) in row.iter().enumerate() {
            let label = button.label(lang);
            line.push_span(" ");
            if self.focused == Some(index) {
                line.push_span(Span::styled(format!("> {label} <"), look::filled(look::ACCENT)));
            } else {
                line.push_span(format!("[ {label} ]"));
            }
        }
        line
    }
}
