//! The READMEs and the manual.

mod common;

use std::fs;

use regex_lite::Regex;

#[test]
fn every_relative_link_leads_to_a_file() {
    let link = Regex::new(r#"(?:\]\(|src=")([^)"\#:]+)[)"\#]"#).unwrap();
    let code = Regex::new(r"`[^`\n]+`").unwrap();
    let folders = [common::root().to_owned(), common::root().join("docs")];
    let files = folders
        .iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path());
    let mut links = 0;
    for page in files.filter(|path| path.extension().is_some_and(|ending| ending == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        for found in link.captures_iter(&code.replace_all(&text, "")) {
            assert!(page.with_file_name(&found[1]).exists(), "{}: {}", page.display(), &found[1]);
            links += 1;
        }
    }
    assert!(links > 0);
}
