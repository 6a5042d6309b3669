//! Cuts Rust source down to what gives a `let` its type, and Tab and Shift+Tab their answers.
//!
//! It works on tokens, since `std` is written in syntax that only the compiler parses, and much of
//! it inside macros. What it does not recognise, it keeps.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

/// Attributes that the analyser has no use for. Some are longer than their items.
const IDLE: &str = "allow cold diagnostic expect inline must_use rustc_const_stable \
    rustc_const_unstable rustc_diagnostic_item rustc_on_unimplemented stable track_caller";

/// The first of these in an item says what it is.
const KEYWORDS: [&str; 10] =
    ["fn", "impl", "trait", "mod", "macro_rules", "macro", "struct", "enum", ":", "="];

/// Where an item stands, which decides whether a notebook can call it.
#[derive(Clone, Copy)]
enum Place {
    Module,
    /// In a trait, or at the top of a macro, which may end up in one.
    Trait,
    Impl,
    /// The trait has the signatures.
    ImplOfTrait,
}

/// The outline of one file.
pub fn abridge(code: &str) -> String {
    let Ok(tokens) = code.parse() else { return code.to_owned() };
    let mut outline = String::new();
    print(items(tokens, Place::Module), &mut outline);
    outline
}

fn items(code: TokenStream, place: Place) -> TokenStream {
    let tokens = Vec::from_iter(code);
    let (mut kept, _, mut rest) = attributes(&tokens, &["#", "!"]);
    while !rest.is_empty() {
        let length = (1..rest.len()).find(|&length| is_whole(&rest[..length]));
        let (first, others) = rest.split_at(length.unwrap_or(rest.len()));
        kept.extend(item(first, place));
        rest = others;
    }
    kept.into_iter().collect()
}

/// Whether these tokens end as an item does, or as a macro's repetition of items.
fn is_whole(tokens: &[TokenTree]) -> bool {
    match tokens {
        [.., dollar, _] if is(dollar, "$") => false,
        [.., dollar, TokenTree::Group(repeated), sign] if is(dollar, "$") && !is(sign, ";") => {
            is_whole(&Vec::from_iter(repeated.stream()))
        }
        [.., last] => is(last, ";") || inside(last, Delimiter::Brace).is_some(),
        [] => false,
    }
}

fn item(tokens: &[TokenTree], place: Place) -> Vec<TokenTree> {
    let (mut kept, is_unstable, tokens) = attributes(tokens, &["#"]);
    let Some((last, head)) = tokens.split_last() else { return kept };
    let keyword = head.iter().map(text).find(|word| KEYWORDS.contains(&word.as_str()));
    let is_public = matches!(head, [first, second, ..] if (is(first, "pub") || is(first, "$"))
        && inside(second, Delimiter::Parenthesis).is_none());
    let is_callable = match place {
        // Such macros as `vec!` call unstable functions.
        Place::Module => is_public,
        Place::Trait => !(is_public && is_unstable),
        Place::Impl => is_public && !is_unstable,
        Place::ImplOfTrait => false,
    };
    let is_const = head.iter().any(|token| is(token, "const"));
    let is_of_trait = head.windows(2).any(|pair| is(&pair[0], "for") && !is(&pair[1], "<"));
    let body = match (keyword.as_deref(), inside(last, Delimiter::Brace)) {
        // The analyser may have to run it, to know the length of an array.
        (Some("fn"), Some(body)) if is_const => body,
        (Some("fn"), Some(_)) if is_callable => TokenStream::new(),
        (Some("fn"), Some(_)) => return Vec::new(),
        (Some("impl"), Some(body)) if is_of_trait => items(body, Place::ImplOfTrait),
        (Some("impl"), Some(body)) => items(body, Place::Impl),
        (Some("trait"), Some(body)) => items(body, Place::Trait),
        (Some("mod"), Some(body)) => items(body, Place::Module),
        (Some("macro_rules"), Some(rules)) => after(">", rules, Place::Trait).collect(),
        _ => return kept.into_iter().chain(after("$", tokens.to_vec(), place)).collect(),
    };
    kept.extend(head.iter().cloned());
    kept.push(Group::new(Delimiter::Brace, body).into());
    kept
}

/// Abridges the group after each `mark`: what a macro's rule gives, or a repetition in that.
fn after(
    mark: &str,
    tokens: impl IntoIterator<Item = TokenTree>,
    place: Place,
) -> impl Iterator<Item = TokenTree> {
    let mut is_marked = false;
    tokens.into_iter().map(move |token| {
        match (std::mem::replace(&mut is_marked, is(&token, mark)), token) {
            (true, TokenTree::Group(group)) => {
                Group::new(group.delimiter(), items(group.stream(), place)).into()
            }
            (_, other) => other,
        }
    })
}

/// The attributes worth keeping, of docs only the first paragraph; whether they mark the item as
/// unstable; and the tokens after them.
fn attributes<'a>(
    mut tokens: &'a [TokenTree],
    mark: &[&str],
) -> (Vec<TokenTree>, bool, &'a [TokenTree]) {
    let (mut kept, mut is_unstable, mut is_past_summary) = (Vec::new(), false, false);
    while let Some((attribute, rest)) = tokens.split_at_checked(mark.len() + 1)
        && attribute.iter().zip(mark).all(|(token, word)| is(token, word))
        && let Some(words) = inside(&attribute[mark.len()], Delimiter::Bracket)
    {
        let is_wanted = match &Vec::from_iter(words)[..] {
            [doc, equals, line @ ..] if is(doc, "doc") && is(equals, "=") => {
                is_past_summary |= !matches!(line, [line] if !is(line, r#""""#));
                !is_past_summary
            }
            [name, ..] => {
                is_unstable |= is(name, "unstable");
                !is_idle(name)
            }
            [] => true,
        };
        kept.extend(attribute.iter().filter(|_| is_wanted).cloned());
        tokens = rest;
    }
    (kept, is_unstable, tokens)
}

/// The analyser keeps a node for each space, so this writes only those that part two tokens.
fn print(tokens: TokenStream, code: &mut String) {
    let mut before: Option<TokenTree> = None;
    for token in tokens {
        let would_join = match (&before, &token) {
            (None | Some(TokenTree::Group(_)), _) | (_, TokenTree::Group(_)) => false,
            (Some(TokenTree::Punct(one)), TokenTree::Punct(_)) => one.spacing() == Spacing::Alone,
            (Some(TokenTree::Punct(_)), _) => false,
            (Some(word), TokenTree::Punct(sign)) => match sign.as_char() {
                '.' => matches!(word, TokenTree::Literal(_)),
                other => "#'".contains(other),
            },
            _ => true,
        };
        code.extend(would_join.then_some(' '));
        *code += &text(&token);
        if let TokenTree::Group(group) = &token {
            let ends = Group::new(group.delimiter(), TokenStream::new()).to_string();
            let name = group.stream().into_iter().next();
            code.extend(ends.chars().next());
            // A macro may insist on being given an attribute, but any will do.
            if before.is_some_and(|it| is(&it, "#")) && name.is_some_and(|it| is_idle(&it)) {
                *code += "cold";
            } else {
                print(group.stream(), code);
            }
            code.extend(ends.chars().last());
        }
        before = Some(token);
    }
}

/// That of a single token. A group has none.
fn text(token: &TokenTree) -> String {
    if matches!(token, TokenTree::Group(_)) { String::new() } else { token.to_string() }
}

fn is(token: &TokenTree, word: &str) -> bool {
    text(token) == word
}

fn is_idle(attribute: &TokenTree) -> bool {
    let name = text(attribute);
    IDLE.split(' ').any(|idle| idle == name)
}

fn inside(token: &TokenTree, delimiter: Delimiter) -> Option<TokenStream> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group.stream()),
        _ => None,
    }
}

#[test]
fn an_outline_keeps_signatures_and_summaries() {
    let code = "
        /// Summary.
        ///
        /// Example.
        #[inline] pub fn shown<'a>(a: &'a u8) -> u8 { *a }
        fn hidden() {}
        pub const fn one() -> usize { 1 }
        macro_rules! add { ($($t:ty)*) => ($(impl Add for $t { type Output = $t; fn add() {} })*) }";
    let expected = "#[doc=\" Summary.\"]pub fn shown<'a>(a: &'a u8)->u8{}pub const fn one()->usize{1}\
        macro_rules!add{($($t:ty)*)=>($(impl Add for$t{type Output= $t;})*)}";
    assert_eq!(abridge(code), expected);
}
