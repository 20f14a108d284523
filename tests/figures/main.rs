//! Prints every figure in the docs. `tests/bench` says how to call it.

mod chip;
mod features;
mod host;
mod interfaces;
mod opponent;
mod pico;
mod trace;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let (peers, parts): (Vec<&str>, Vec<&str>) =
        arguments.iter().map(String::as_str).partition(|word| word.contains('='));
    let known = ["sizes", "instructions", "pico", "opponent", "features", "host"];
    assert!(parts.iter().all(|part| known.contains(part)), "found {parts:?}, expected some of {known:?}");
    let wanted = |part| parts.is_empty() || parts.contains(&part);

    if wanted("sizes") {
        println!("\n| Cortex-M0 | bytes | ceiling |\n|---|---|---|");
        for size in raak_tests::footprint::sizes() {
            println!("| {} | {} | {} |", size.what, size.bytes, size.ceiling);
        }
    }
    if wanted("instructions") {
        chip::report();
    }
    if wanted("pico") {
        pico::report();
    }
    if wanted("opponent") {
        opponent::report();
    }
    if wanted("features") {
        features::report();
    }
    if wanted("host") {
        host::report(&peers);
    }
}
