//! The command `raak`.

fn main() -> std::process::ExitCode {
    raak::cli::raak()
}
