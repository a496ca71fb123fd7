use std::process::Output;

pub const BINARY: &str = env!("CARGO_BIN_EXE_hanpan");

/// The binary with space-separated `arguments`, untouched by the settings of whoever runs the tests.
pub fn hanpan(arguments: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(BINARY);
    command.args(arguments.split_whitespace()).env_remove("HANPAN_LANG");
    command
}

/// Standard output of a run that must succeed without a warning.
pub fn output(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    let run = hanpan(arguments).write_stdin(input).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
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
