//! Asking for a code and showing its verdict, for every dialogue that has guesses.

use super::{Console, Stop};
use crate::baseball::{Code, Rules, Score};
use crate::input::{self, GuessEntry};

/// Asks until it gets a code, or `None` for giving up. With a `hint`, `?` shows what that says.
pub(super) fn ask_code(
    console: &mut Console,
    prompt: &str,
    rules: Rules,
    mut hint: Option<&mut dyn FnMut() -> String>,
) -> Result<Option<Code>, Stop> {
    let lang = console.lang;
    loop {
        match console.ask(prompt, |text| input::guess(text, rules, hint.is_some()))? {
            Ok(GuessEntry::GiveUp) => return Ok(None),
            Ok(GuessEntry::Hint) => console.say(hint.as_mut().map(|hint| hint()).unwrap_or_default())?,
            Ok(GuessEntry::Code { code, from_hangul }) => {
                if from_hangul {
                    console.say(lang.read_as_keys(&code))?;
                }
                return Ok(Some(code));
            }
            Err(error) => console.refuse(&lang.bad_guess(), Some(lang.input_cause(&error)))?,
        }
    }
}

pub(super) fn verdict(console: &Console, score: Score) -> String {
    let (lang, paint) = (console.lang, console.paint);
    lang.styled_verdict(score, |balls| paint.balls(&balls), |strikes| paint.strikes(&strikes))
}
