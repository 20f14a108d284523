//! Runs the commands and the example files that the README and the docs show, and compares their output.

use raak_tests::commands::{command, executable, raak, root, stdout_of};
use std::path::Path;

/// Returns how many commands it ran.
fn check(page: &Path) -> usize {
    let path =
        format!("{}:{}", executable("raak").parent().unwrap().display(), std::env::var("PATH").unwrap());
    let text = std::fs::read_to_string(page).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for example in &examples {
        let (line, expected) = example.split_once('\n').unwrap();
        let output = stdout_of(command("sh").args(["-c", &format!("{line}; true")]).env("PATH", &path));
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
    let examples = [("bingo", "220\n"), ("trebuchet", "89\n"), ("zeeslag", "Raak\nWater\n")];
    assert_eq!(blocks.len(), examples.len());
    for (block, (puzzle, answer)) in blocks.iter().zip(examples) {
        let without_notes: Vec<&str> = block.lines().map(|line| line.split('←').next().unwrap()).collect();
        let run = raak(puzzle, without_notes.join("\n"));
        assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (answer, ""), "{puzzle}");
    }
}
