//! Builds and runs the host commands.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn sample(name: &str) -> String {
    std::fs::read_to_string(root().join("tests/samples").join(name)).unwrap()
}

/// A command that runs in the project's root, as from a user's shell.
pub fn command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root()).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    // Cargo sets these variables for a test. A nested `cargo build` that inherits them sees a changed
    // environment, and compiles again.
    for (name, _) in std::env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command
}

/// Standard output of a command that must succeed.
pub fn stdout_of(command: &mut Command) -> String {
    let run =
        Outcome::from(command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")));
    assert_eq!(run.status, Some(0), "{command:?} failed:\n{}", run.stderr);
    run.stdout
}

/// Installs a program that the tests need if it is missing, and returns its path.
pub fn program_path(name: &str) -> String {
    stdout_of(command(root().join("demo-embedded/setup")).args(["program", name])).trim_end().into()
}

/// Runs `cargo build`, and returns the folder that it puts the executables in.
pub fn build(arguments: &str) -> PathBuf {
    let mut cargo = command("cargo");
    cargo.args(["build", "--locked", "--message-format=json-render-diagnostics"]).args(arguments.split(' '));
    let messages = stdout_of(&mut cargo);
    let (_, after) = messages.split_once(r#""executable":""#).expect("an executable");
    Path::new(after.split_once('"').unwrap().0).parent().unwrap().into()
}

/// The release build of `raak` or `trebuchet`.
pub fn executable(name: &str) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| build("--release -p raak"));
    FOLDER.join(name)
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("output in UTF-8");
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

pub fn run_with_input(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may stop reading at an error.
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap().into()
}

/// Runs `raak` with arguments that hold no spaces.
pub fn raak(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_with_input(command(executable("raak")).args(arguments.split_whitespace()), input)
}

/// The most memory that a running process has had so far.
pub fn peak_kib(child: &Child) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}
