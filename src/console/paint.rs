//! Colour, which only ever repeats what the words say.

use std::io::{self, IsTerminal};

use anstyle::{AnsiColor, Style};

use super::lines::is_dumb_terminal;

#[derive(Clone, Copy)]
pub struct Paint {
    enabled: bool,
}

impl Paint {
    pub fn for_stdout() -> Self {
        let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Self { enabled: io::stdout().is_terminal() && !declined && !is_dumb_terminal() }
    }

    pub fn error(self, text: &str) -> String {
        self.styled(text, AnsiColor::Red.on_default().bold())
    }

    /// Green and yellow, like the lamps of a ballpark's scoreboard.
    pub fn balls(self, text: &str) -> String {
        self.styled(text, AnsiColor::Green.on_default().bold())
    }

    pub fn strikes(self, text: &str) -> String {
        self.styled(text, AnsiColor::Yellow.on_default().bold())
    }

    fn styled(self, text: &str, style: Style) -> String {
        if self.enabled { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}
