//! The ways a command ends other than normally, and the exit status of each.

use std::io::{self, Write};

use crate::text::Lang;

pub const INTERRUPTED_STATUS: u8 = 130;

#[derive(Debug)]
pub enum Failure {
    /// Bad arguments or an unusable input file, already put into words.
    Usage(String),
    /// Any other failure, already put into words.
    Other(String),
    Input(io::Error),
    Output(io::Error),

    Interrupted,
}

impl Failure {
    /// Tells the user, where there is something to tell, and gives the exit status.
    pub fn report(self, lang: Lang) -> u8 {
        let (message, status) = match self {
            Self::Interrupted => return INTERRUPTED_STATUS,
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Usage(message) => (message, 2),
            Self::Other(message) => (message, 1),
            Self::Input(error) => (lang.cannot_read_input(error), 1),
            Self::Output(error) => (lang.cannot_write_output(error), 1),
        };
        // With standard error gone too, the status is all that is left to say it.
        let _ = writeln!(io::stderr(), "[ERROR] {message}");
        status
    }
}
