//! What the core and the image cost on the Cortex-M0, and that the core cannot panic there.

use raak_tests::commands::{command, run_with_input};
use raak_tests::emulator::Board;
use raak_tests::footprint::{probe, probe_arguments, sizes, symbols};
use std::path::Path;

const STRICT: [&str; 3] = ["bingo-strict", "trebuchet-strict", "zeeslag-strict"];
const LENIENT: [&str; 3] = ["bingo-score", "trebuchet-sum", "zeeslag-lookup"];

#[test]
fn sizes_are_within_their_ceilings() {
    let over: Vec<String> = sizes()
        .iter()
        .inspect(|size| println!("{}: {}", size.what, size.bytes))
        .filter(|size| size.bytes == 0 || size.bytes > size.ceiling)
        .map(|size| format!("{}: {} of {}", size.what, size.bytes, size.ceiling))
        .collect();
    assert!(over.is_empty(), "{over:#?}");
}

/// A probe links only if no panic is left in it.
#[test]
fn no_panic_path_is_left_in_the_core() {
    for name in STRICT.into_iter().chain(LENIENT).chain(["opponent", "everything"]) {
        assert_eq!(symbols(&probe(name), "panic"), [], "{name}");
    }
}

#[test]
fn that_check_fails_on_an_unchecked_index() {
    let run = run_with_input(command("cargo").arg("build").args(probe_arguments("canary").split(' ')), "");
    assert!(run.stderr.contains("undefined symbol: a_panic_path_is_left"), "{}", run.stderr);
}

#[test]
fn a_user_of_one_parser_links_only_that_one() {
    let modules = ["bingo", "trebuchet", "zeeslag", "game", "link"];
    for name in STRICT.into_iter().chain(LENIENT) {
        let elf = probe(name);
        for module in modules {
            assert_eq!(symbols(&elf, module).is_empty(), !name.starts_with(module), "{module} in {name}");
        }
    }
}

#[test]
fn a_user_of_strict_parsers_links_no_lenient_code() {
    let has_lenient_code = |elf: &Path| ["lenient", "utf8"].map(|part| !symbols(elf, part).is_empty());
    for elf in STRICT.map(probe).iter().chain([Board::Tiny.elf()]) {
        assert_eq!(has_lenient_code(elf), [false; 2], "{elf:?}");
    }
    assert_eq!(has_lenient_code(Board::Microbit.elf()), [true; 2]);
}

/// The full image links everything that the tests above search for, which shows that the search works.
#[test]
fn the_symbol_search_finds_what_is_linked() {
    for part in ["panic", "bingo", "trebuchet", "zeeslag", "game", "link"] {
        assert_ne!(symbols(Board::Microbit.elf(), part), [], "{part}");
    }
}
