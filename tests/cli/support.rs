use std::process::{Child, Output, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_hanpan");

/// The binary with space-separated `arguments`, untouched by the settings of whoever runs the tests.
pub fn hanpan(arguments: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(BINARY);
    command.args(arguments.split_whitespace()).env_remove("HANPAN_LANG").env("HANPAN_NO_SAVE", "1");
    command
}

/// Standard output of a run that must succeed without a warning.
pub fn stdout_of(command: &mut assert_cmd::Command) -> String {
    String::from_utf8(command.assert().success().stderr("").get_output().stdout.clone()).unwrap()
}

pub fn output(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    stdout_of(hanpan(arguments).write_stdin(input))
}

pub fn json_output(arguments: &str) -> serde_json::Value {
    serde_json::from_str(&output(&format!("{arguments} --json"), "")).unwrap()
}

/// Standard error of a run that must be refused with status 2 and no other output.
pub fn refusal(arguments: &str) -> String {
    let Output { stderr, .. } = hanpan(arguments).assert().code(2).stdout("").get_output().clone();
    String::from_utf8(stderr).unwrap()
}

/// Space-separated answers, one a line.
pub fn answers(words: &str) -> String {
    words.split(' ').map(|word| format!("{word}\n")).collect()
}

/// A folder for saved games.
pub struct Home(pub tempfile::TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn hanpan(&self, arguments: &str) -> assert_cmd::Command {
        let mut command = hanpan(arguments);
        command.env_remove("HANPAN_NO_SAVE").env("HANPAN_HOME", self.0.path());
        command
    }

    /// A run that stays in the background, with pipes to it.
    pub fn spawn(&self, arguments: &str) -> Child {
        let mut command = std::process::Command::new(BINARY);
        command.args(arguments.split_whitespace()).env_remove("HANPAN_LANG").env_remove("HANPAN_NO_SAVE");
        command
            .env("HANPAN_HOME", self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
    }

    pub fn output(&self, arguments: &str, input: impl Into<Vec<u8>>) -> String {
        stdout_of(self.hanpan(arguments).write_stdin(input))
    }
}
