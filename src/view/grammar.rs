//! Counts a teacher's own travellers as each language would: 2 只羊, 3 merchants.

use crate::Language;

/// Measure words, each with the last characters of the nouns that take it. Others take 个.
const MEASURES: [(char, &str); 6] = [
    ('只', "狼羊猫狗犬鸡鸭鹅兔虎狐狸鼠熊狮猴鸟豹蛙猿猩崽"),
    ('头', "牛猪象驴"),
    ('匹', "马"),
    ('条', "鱼蛇龙"),
    ('棵', "菜"),
    ('袋', "米谷"),
];

/// Nouns that take no plain -s, singular and then plural.
const IRREGULAR: [[&str; 2]; 14] = [
    ["child", "children"],
    ["person", "people"],
    ["human", "humans"],
    ["man", "men"],
    ["mouse", "mice"],
    ["goose", "geese"],
    ["ox", "oxen"],
    ["thief", "thieves"],
    ["hero", "heroes"],
    ["sheep", "sheep"],
    ["deer", "deer"],
    ["fish", "fish"],
    ["police", "police"],
    ["cattle", "cattle"],
];

/// Endings that change, and what they change to. The first that fits applies.
const ENDINGS: [[&str; 2]; 13] = [
    ["ife", "ives"],
    ["lf", "lves"],
    ["ay", "ays"],
    ["ey", "eys"],
    ["oy", "oys"],
    ["uy", "uys"],
    ["y", "ies"],
    ["ss", "sses"],
    ["x", "xes"],
    ["ch", "ches"],
    ["sh", "shes"],
    ["man", "men"],
    ["", "s"],
];

/// "2 只羊" or "2 wolves". An English label that is no plain noun gets "2 × A".
pub(super) fn tallied(label: &str, n: i32, language: Language) -> String {
    match (language, number(label)) {
        (Language::Zh, _) => closed_up(&format!("{n} {}{}", measure(label), padded(label))),
        (_, Some(Noun::Singular(_))) if n == 1 => format!("{n} {label}"),
        (_, Some(Noun::Singular(plural))) => format!("{n} {plural}"),
        (_, Some(Noun::Plural)) if n == 1 => format!("{n} of the {label}"),
        (_, Some(Noun::Plural)) => format!("{n} {label}"),
        (_, None) if label.is_ascii() => format!("{n} × {label}"),
        (_, None) => format!("{n} {label}"),
    }
}

/// The measure word of a Chinese noun.
pub(super) fn measure(label: &str) -> char {
    let takes = |&(_, nouns): &(char, &str)| label.ends_with(|last| nouns.contains(last));
    MEASURES.into_iter().find(takes).map_or('个', |(measure, _)| measure)
}

/// The plural of an English label, if it has one that can be told.
pub(super) fn plural(label: &str) -> Option<String> {
    Some(match number(label)? {
        Noun::Singular(plural) => plural,
        Noun::Plural => label.to_owned(),
    })
}

enum Noun {
    /// With its plural.
    Singular(String),
    Plural,
}

/// Reads one or two English words as a noun. In a longer phrase the last word may not be it.
fn number(label: &str) -> Option<Noun> {
    let noun = label.split_once(' ').map_or(label, |(_, last)| last);
    let (initial, rest) = noun.split_at_checked(1)?;
    if !initial.starts_with(char::is_alphabetic)
        || rest.is_empty()
        || !rest.bytes().all(|letter| letter.is_ascii_lowercase())
    {
        return None;
    }
    let is = |word: &str| noun.eq_ignore_ascii_case(word);
    if let Some([_, many]) = IRREGULAR.into_iter().find(|[one, _]| is(one)) {
        return Some(Noun::Singular(format!("{}{}", label.strip_suffix(rest)?, &many[1..])));
    }
    let ends_in_s = noun.ends_with('s') && !noun.ends_with("ss");
    if ends_in_s || noun.ends_with("men") || IRREGULAR.iter().any(|[_, many]| is(many)) {
        return Some(Noun::Plural);
    }
    let changed = |[old, new]: [&str; 2]| Some(format!("{}{new}", label.strip_suffix(old)?));
    ENDINGS.into_iter().find_map(changed).map(Noun::Singular)
}

/// Chinese sets digits and Latin letters off with a space. This is `text` with one at each end
/// that needs it, for a sentence that is then [`closed_up`].
pub(super) fn padded(text: &str) -> String {
    let is_latin = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let space = |is_needed| if is_needed { " " } else { "" };
    format!("{}{text}{}", space(text.starts_with(is_latin)), space(text.ends_with(is_latin)))
}

/// A Chinese sentence without spaces at its ends or beside its punctuation.
pub(super) fn closed_up(sentence: &str) -> String {
    let close = |text: String, mark| {
        text.replace(&format!(" {mark}"), mark).replace(&format!("{mark} "), mark)
    };
    ["，", "。", "、", "："].into_iter().fold(sentence.trim().to_owned(), close)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_counted_as_its_language_would() {
        let en = ["wolf", "missionary", "boy", "old man", "Child", "sheep", "cubs", "A", "son 1"];
        assert_eq!(
            en.map(|label| tallied(label, 2, Language::En)).join(", "),
            "2 wolves, 2 missionaries, 2 boys, 2 old men, 2 Children, 2 sheep, 2 cubs, 2 × A, 2 × son 1"
        );
        let zh = ["商人", "山羊", "白菜", "A"].map(|label| tallied(label, 2, Language::Zh));
        assert_eq!(zh, ["2 个商人", "2 只山羊", "2 棵白菜", "2 个 A"]);
    }
}
