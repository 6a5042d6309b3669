//! `Source` finds its functions by their text, so the compiler cannot tell when one is renamed.

use river_crossing::prelude::*;

#[test]
fn each_source_is_one_whole_function() {
    for (source, signature, line) in [
        (Source::Transfer, "pub fn transfer(", "self.check_safety(&east)?;"),
        (Source::Judge, "pub fn judge(", "Refusal::Repeat"),
        (Source::Loop, "fn advance(", "self.choice.push(0);"),
        (Source::Recursion, "fn jump(", "walk.backtrack();"),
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
