//! The command `trebuchet`, short for `raak trebuchet`.

fn main() -> std::process::ExitCode {
    raak::cli::trebuchet()
}
