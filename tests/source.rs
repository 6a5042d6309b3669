//! `Source` finds its functions by their text, so the compiler cannot tell when one is renamed.

use river_crossing::prelude::*;

#[test]
fn each_source_is_one_whole_function() {
    for (source, signature, line) in [
        (Source::Transfer, "pub fn transfer(", "self.check_safety(&east)?;"),
        (Source::Judge, "pub fn judge(", "Refusal::Repeat"),
        (Source::Loop, "fn transfer_state(", "choice[k] = i;"),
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
        assert!(en.is_ascii() && en.contains("// out of bounds") && en.lines().count() <= 50);
        assert!(zh.contains("// 越界") && !zh.contains(" | ") && !zh.contains("the"), "{zh}");
        assert!(!["tape", "Option", "Result", "?"].iter().any(|word| en.contains(word)), "{en}");
    }
}
