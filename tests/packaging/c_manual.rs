//! Builds and runs the programs of docs/c.md, with the commands that the page gives.

use raak_tests::commands::{command, program_path, root, stdout_of};
use std::path::PathBuf;
use tempfile::TempDir;

/// The code blocks of the page that are marked with `language`.
fn blocks(language: &str) -> Vec<String> {
    let page = std::fs::read_to_string(root().join("docs/c.md")).unwrap();
    let opening = format!("```{language}\n");
    page.split(&opening).skip(1).map(|rest| rest.split_once("```").unwrap().0.into()).collect()
}

/// A reader's folder, which holds this `main.c` and the repository.
fn project(main: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("main.c"), main).unwrap();
    std::os::unix::fs::symlink(root(), folder.path().join("raak")).unwrap();
    folder
}

/// Runs shell commands in `folder`, with CMake and Make on the `PATH`.
fn run(folder: &TempDir, commands: &str) -> String {
    let tools = ["cmake", "make"].map(|name| PathBuf::from(program_path(name)).with_file_name(""));
    let inherited = std::env::var_os("PATH").unwrap();
    let path = std::env::join_paths(std::env::split_paths(&inherited).chain(tools)).unwrap();
    stdout_of(command("sh").args(["-ec", commands]).current_dir(folder).env("PATH", path))
}

#[test]
fn the_first_program_builds_with_cmake_and_without() {
    let folder = project(&blocks("c")[0]);
    std::fs::write(folder.path().join("CMakeLists.txt"), &blocks("cmake")[0]).unwrap();
    let recipes: Vec<String> = blocks("sh").into_iter().filter(|block| block.contains("/app <")).collect();
    assert_eq!(recipes.len(), 2);
    for recipe in recipes {
        assert_eq!(run(&folder, &recipe).lines().last(), Some("4512"), "{recipe}");
    }
}

#[test]
fn every_program_compiles_without_warnings_and_prints_what_the_page_shows() {
    let (programs, outputs) = (blocks("c"), [vec!["4512\n".to_owned()], blocks("text")].concat());
    assert_eq!(programs.len(), outputs.len());
    for (program, expected) in programs.iter().zip(outputs) {
        let commands = r#"cc -std=c99 -Wall -Wextra -pedantic -Werror -I raak/core/c/include main.c "$(raak/core/c/build)"
            ./a.out <raak/tests/samples/boards01.txt"#;
        assert_eq!(run(&project(program), commands), expected);
    }
}
