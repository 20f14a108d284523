//! Runs the commands and the example files that the README and the docs show, and compares their output.

use raak_tests::commands::{command, executable, raak, root, sample, stdout_of};
use std::path::Path;

fn path_with_raak() -> String {
    format!("{}:{}", executable("raak").parent().unwrap().display(), std::env::var("PATH").unwrap())
}

/// Returns how many commands it ran.
fn check(page: &Path) -> usize {
    let text = std::fs::read_to_string(page).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for example in &examples {
        let (line, expected) = example.split_once('\n').unwrap();
        let output =
            stdout_of(command("sh").args(["-c", &format!("{line}; true")]).env("PATH", path_with_raak()));
        assert_eq!(output.replace('\r', "").trim_end(), expected, "{line} in {}", page.display());
    }
    examples.len()
}

#[test]
fn the_readme_shows_what_happens() {
    assert!(check(&root().join("README.md")) >= 5);
}

#[test]
fn the_docs_show_what_happens() {
    let pages = std::fs::read_dir(root().join("docs")).unwrap();
    assert!(pages.map(|page| check(&page.unwrap().path())).sum::<usize>() >= 4);
}

#[test]
fn the_annotated_files_give_the_answers_that_the_page_states() {
    let page = std::fs::read_to_string(root().join("docs/input.md")).unwrap();
    let blocks: Vec<&str> =
        page.split("```text\n").skip(1).map(|rest| rest.split_once("```").unwrap().0).collect();
    let examples = [("trebuchet", "89\n"), ("bingo", "220\n"), ("zeeslag", "Raak\nWater\n")];
    assert_eq!(blocks.len(), examples.len());
    for (block, (puzzle, answer)) in blocks.iter().zip(examples) {
        let without_notes: Vec<&str> = block.lines().map(|line| line.split('←').next().unwrap()).collect();
        let run = raak(puzzle, without_notes.join("\n"));
        assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (answer, ""), "{puzzle}");
    }
}

#[test]
fn the_comparison_loop_names_only_a_file_with_another_answer() {
    let page = std::fs::read_to_string(root().join("docs/commands.md")).unwrap();
    let script = page.split("```sh\n").find(|block| block.starts_with("for file")).unwrap();
    let script = script.split_once("```").unwrap().0;
    let utf16: Vec<u8> = "\u{feff}4512\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = tempfile::tempdir().unwrap();
    for (name, answer) in [
        ("plain", &b"4512\n"[..]),
        ("marked", b"\xEF\xBB\xBF4512\r\n"),
        ("utf16", &utf16),
        ("wrong", b"1924\n"),
    ] {
        std::fs::write(folder.path().join(format!("{name}.txt")), sample("boards01.txt")).unwrap();
        std::fs::write(folder.path().join(format!("{name}.out")), answer).unwrap();
    }
    let output =
        stdout_of(command("sh").args(["-c", script]).env("PATH", path_with_raak()).current_dir(&folder));
    assert_eq!(output, "wrong.txt differs\n");
}
