//! Runs the shell loop of docs/commands.md that compares raak's answers with those of another program.

use raak_tests::commands::{command, executable, root, sample, stdout_of};
use raak_tests::documents::grid;

/// Runs the loop for `puzzle` in a folder that holds `files`, and returns what it prints.
fn compare(puzzle: &str, files: &[(&str, &str)]) -> String {
    let page = std::fs::read_to_string(root().join("docs/commands.md")).unwrap();
    let (_, section) = page.split_once("### Comparing with your own answers").unwrap();
    let (recipe, _) = section.split_once("```sh\n").unwrap().1.split_once("```").unwrap();

    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let path =
        format!("{}:{}", executable("raak").parent().unwrap().display(), std::env::var("PATH").unwrap());
    stdout_of(
        command("sh").args(["-c", &recipe.replace("bingo", puzzle)]).env("PATH", path).current_dir(&folder),
    )
}

#[test]
fn it_names_only_the_wrong_answers_of_one_file_or_several() {
    for (puzzle, input, right, wrong) in [
        ("bingo", sample("boards01.txt"), "4512\n", "1924\n"),
        ("trebuchet", sample("data.txt"), "142", "14"),
        ("zeeslag", grid() + "B9\nC9\n", "Raak\r\nWater\r\n", "Water\nRaak\n"),
    ] {
        let is_right = [("a b.txt", &*input), ("a b.out", right)];
        let is_wrong = [("c.txt", &*input), ("c.out", wrong)];
        assert_eq!(compare(puzzle, &is_right), "");
        assert_eq!(compare(puzzle, &is_wrong), "c.txt differs\n");
        assert_eq!(compare(puzzle, &[is_right, is_wrong].concat()), "c.txt differs\n");
    }
}

#[test]
fn an_error_or_a_missing_answer_is_a_difference() {
    let error_after_one_answer = grid() + "B9\nK1\n";
    assert_eq!(
        compare("zeeslag", &[("a.txt", &error_after_one_answer), ("a.out", "Raak\n")]),
        "a.txt differs\n"
    );
    assert_eq!(compare("bingo", &[("a.txt", ""), ("a.out", "")]), "a.txt differs\n");
    assert_eq!(compare("trebuchet", &[("a.txt", "12")]), "a.txt differs\n");
}
