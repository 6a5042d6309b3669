//! `Source` finds its functions by their text, so the compiler cannot tell when one is renamed.

use river_crossing::prelude::*;

#[test]
fn each_source_is_one_whole_function() {
    for (source, signature, line) in [
        (Source::Transfer, "pub fn transfer(", "self.check_safety(&east)?;"),
        (Source::Judge, "pub fn judge(", "Refusal::Repeat"),
        (Source::NodeTest, "fn test(", "self.check_rules(places)"),
        (Source::DepthFirst, "fn go_river(", "self.road.pop();"),
    ] {
        let code = source.to_string();
        let count = |pattern| code.matches(pattern).count();
        assert!(code.starts_with(signature) && code.contains(line), "{source:?}: {code}");
        assert!(code.ends_with("\n}") && count("{") == count("}"), "{source:?}: {code}");
        assert_eq!(count("fn "), 1, "{source:?}: {code}");
    }
}

#[test]
fn the_texts_programs_define_each_name_that_they_use() {
    for source in [Source::Loop, Source::Recursion] {
        let code = source.to_string();
        let words = code.lines().flat_map(|line| {
            line.split("//").next().unwrap().split(|letter: char| !letter.is_alphanumeric())
        });
        let names = words.filter(|word| word.starts_with(char::is_uppercase));
        for name in names.filter(|name| !["Vec", "Clone", "Copy", "PartialEq"].contains(name)) {
            let definitions = [format!("struct {name} "), format!("const {name}:")];
            assert!(definitions.iter().any(|it| code.contains(it)), "{name}: {code}");
        }
    }
}

#[test]
fn the_loop_and_lesson_4_resume_in_the_words_of_the_text() {
    let lesson = include_str!("../notebooks/en/04-write-it.ipynb");
    for code in [&Source::Loop.to_string(), lesson] {
        assert!(code.contains("let mut i = choice[k + 1] + 1;"), "{code}");
    }
}

#[test]
fn the_recursion_comes_with_the_functions_that_it_calls() {
    let code = Source::Recursion.to_string();
    let names = code.lines().filter_map(|line| line.strip_prefix("fn ")?.split('(').next());
    assert!(
        names.eq(["jump", "is_valid", "is_done", "get_new_state", "log_step", "out_all"]),
        "{code}"
    );
}

#[test]
fn the_texts_programs_are_shown_short_and_plain_with_comments_in_one_language() {
    for source in [Source::Loop, Source::Recursion] {
        let [zh, en] = [Language::Zh, Language::En].map(|l| source.in_language(l).to_string());
        let functions = en.lines().skip_while(|line| !line.starts_with("fn ")).count();
        assert!(en.is_ascii() && en.contains("// out of bounds") && functions <= 50);
        assert!(zh.contains("// 越界") && !zh.contains(" | ") && !zh.contains("the"), "{zh}");
        assert!(!["tape", "Option", "Result", "?"].iter().any(|word| en.contains(word)), "{en}");
    }
}
