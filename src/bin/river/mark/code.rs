//! Reads a cell's code as the kernel does: its commands, then its items and statements.

use std::{
    collections::BTreeSet,
    hash::{Hash, Hasher},
    thread,
};

use itertools::Itertools;
use river_crossing::internal::{tokens, without_comments};
use syn::{
    Attribute, Block, Expr, Item, Local, Pat, Stmt, UseTree,
    parse::{ParseStream, Parser},
    spanned::Spanned,
};

use super::calls::{Call, calls};

/// The parser calls itself for each level of nesting. This stack is enough for so many tokens.
pub const MOST_TOKENS: usize = 10_000;
const STACK: usize = 512 << 20;

/// One cell's code.
#[derive(Debug)]
pub struct Code {
    /// The kernel's own, such as `:dep`.
    pub commands: Vec<String>,
    /// The Rust, with every line in its place but no comment, since that may hold a student's name.
    pub text: String,
    /// The same without spaces and strings, in which a lesson's two languages agree.
    pub bare: String,
    pub pieces: Vec<Piece>,
    /// The names of all its functions, wherever they stand.
    pub functions: Vec<String>,
    /// The calls of methods in its statements.
    pub calls: Vec<Call>,
    /// If so it is not read, and is taken not to compile.
    pub is_too_long: bool,
}

/// An item or a statement.
#[derive(Debug)]
pub struct Piece {
    pub role: Role,
    pub text: String,
    /// All that it may refer to.
    pub words: BTreeSet<String>,
}

/// What the kernel keeps of a [`Piece`] for later cells.
#[derive(Debug, PartialEq)]
pub enum Role {
    /// A function or a constant, which matters only to code that names it.
    Value(String),
    /// A type, a trait, a module or a macro.
    Named(String),
    /// What one name of a `use` stands for.
    Import(String),
    /// An item without a name, such as an `impl`. It is replaced together with the named item above
    /// it in its cell, and stays for good if there is none.
    Attached,
    /// An import of `*`, or as `_`.
    Glob,
    /// The kernel refuses a variable that is a closure or a borrow, or whose type it cannot work
    /// out. One `is_plain` if its type or the form of its value speaks against that.
    Let {
        names: BTreeSet<String>,
        is_mutable: bool,
        is_plain: bool,
    },
    Statement,
    /// The last expression, which the cell shows.
    Shown,
}

impl Code {
    /// Reads a cell.
    pub fn read(source: &str) -> Self {
        let is_command = |line: &&str| pattern!(r"^(!| *:)").is_match(line);
        let is_above = |line: &&str| is_command(line) || pattern!(r"^(//|\s*$)").is_match(line);
        let above = source.lines().take_while(is_above).collect_vec();
        let rust = source.lines().skip(above.len()).join("\n");
        // In the kernel, documentation at the end of a cell finds something to document.
        let rust = pattern!(r"(\s*///)+\s*$").replace(&without_comments(&rust), "").into_owned();
        let text = "\n".repeat(above.len()) + &rust;
        let commands =
            above.into_iter().filter(is_command).map(|it| it.trim().to_owned()).collect();
        let all = tokens(&text).map(|token| token.text).collect_vec();
        let bare = all.iter().filter(|token| !token.ends_with('"')).join("");
        let named =
            all.iter().tuple_windows().filter(|&(&word, &name)| word == "fn" && name != "(");
        let functions = named.map(|(_, &name)| name.to_owned()).collect_vec();
        let is_too_long = all.len() > MOST_TOKENS;
        let rust = if is_too_long { "?" } else { &text };
        let parser = thread::Builder::new().stack_size(STACK);
        let parsed =
            thread::scope(|scope| parser.spawn_scoped(scope, || parse(rust)).ok()?.join().ok()?);
        let pieces = parsed.unwrap_or_else(|| unparsed(rust, &functions));
        let calls =
            pieces.iter().filter(|it| !it.is_item()).flat_map(|it| calls(&it.text)).collect();
        Self { commands, text, bare, pieces, functions, calls, is_too_long }
    }

    /// The function or constant of this name.
    pub fn value(&self, name: &str) -> Option<&Piece> {
        self.pieces.iter().rfind(|piece| matches!(&piece.role, Role::Value(own) if own == name))
    }

    /// All but the items.
    pub fn statements(&self) -> impl DoubleEndedIterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| !piece.is_item())
    }

    /// Whether it asserts something of a function, or gives it to the builder.
    pub fn tests(&self, function: &str) -> bool {
        let has = |word: &str| self.statements().any(|piece| piece.words.contains(word));
        has(function)
            && ["assert", "assert_eq", "assert_ne", "exercise", "report"].into_iter().any(has)
    }

    /// The crates that it asks for, as Rust spells them.
    pub fn dependencies(&self) -> impl Iterator<Item = String> {
        let found = self.commands.iter().filter_map(|it| pattern!(r"^:dep +([\w-]+)").captures(it));
        let found = found.chain(pattern!(r"\bextern\s+crate\s+(\w+)").captures_iter(&self.text));
        found.map(|name| name[1].replace('-', "_"))
    }
}

/// Cells that differ only in their comments are the same.
impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        (&self.commands, &self.text) == (&other.commands, &other.text)
    }
}

impl Eq for Code {}

impl Hash for Code {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl Piece {
    fn new(role: Role, text: &str) -> Self {
        Self { role, text: text.to_owned(), words: words(text) }
    }

    /// The name under which a later item replaces it.
    pub fn name(&self) -> Option<&str> {
        match &self.role {
            Role::Value(name) | Role::Named(name) | Role::Import(name) => Some(name),
            _ => None,
        }
    }

    pub fn is_item(&self) -> bool {
        !matches!(self.role, Role::Let { .. } | Role::Statement | Role::Shown)
    }
}

/// Those in strings count too, since `"{n}"` names a variable.
pub fn words(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The `functions` that a cell was meant to define, and a statement for the compiler to refuse in
/// its own words.
fn unparsed(text: &str, functions: &[String]) -> Vec<Piece> {
    let names = functions.iter().map(|name| Piece::new(Role::Value(name.clone()), ""));
    let whole = format!("{{{text}\n}}; compile_error!(\"this cell cannot be read as Rust\");");
    names.chain([Piece::new(Role::Statement, &whole)]).collect()
}

fn parse(text: &str) -> Option<Vec<Piece>> {
    let parser = |input: ParseStream| {
        Attribute::parse_inner(input)?;
        Block::parse_within(input)
    };
    let statements = parser.parse_str(text).ok()?;
    let written = |part: &dyn Spanned| &text[part.span().byte_range()];
    let mut pieces = Vec::new();
    for (index, statement) in statements.iter().enumerate() {
        let is_shown = index + 1 == statements.len() && !written(statement).ends_with(';');
        let role = match statement {
            Stmt::Item(Item::Use(import)) => {
                pieces.extend(imports(&import.tree, &[]));
                continue;
            }
            Stmt::Item(item) => role_of(item),
            Stmt::Local(Local { pat: Pat::Type(typed), .. }) => {
                variables(written(&typed.pat), !written(&typed.ty).contains(['&', '_']))
            }
            Stmt::Local(local) => {
                use Expr::{Array, Binary, Call, Lit, Macro, Struct, Tuple, Unary};
                let value = local.init.as_ref().map(|it| &*it.expr);
                let is_plain = matches!(
                    value,
                    Some(
                        Array(_)
                            | Binary(_)
                            | Call(_)
                            | Lit(_)
                            | Macro(_)
                            | Struct(_)
                            | Tuple(_)
                            | Unary(_)
                    )
                );
                variables(written(&local.pat), is_plain)
            }
            // The kernel keeps the semicolon of `struct S {};` with the item, where it is an error.
            _ if written(statement) == ";" => {
                pieces.last_mut().into_iter().for_each(|piece: &mut Piece| piece.text.push(';'));
                continue;
            }
            _ if is_shown => Role::Shown,
            _ => Role::Statement,
        };
        pieces.push(Piece::new(role, written(statement)));
    }
    Some(pieces)
}

fn role_of(item: &Item) -> Role {
    let named = |name: &syn::Ident| Role::Named(name.to_string());
    match item {
        Item::Fn(it) => Role::Value(it.sig.ident.to_string()),
        Item::Const(it) if it.ident != "_" => Role::Value(it.ident.to_string()),
        Item::Static(it) => Role::Value(it.ident.to_string()),
        Item::Enum(it) => named(&it.ident),
        Item::ExternCrate(it) => Role::Import(it.ident.to_string()),
        Item::Macro(it) => it.ident.as_ref().map_or(Role::Statement, named),
        Item::Mod(it) => named(&it.ident),
        Item::Struct(it) => named(&it.ident),
        Item::Trait(it) => named(&it.ident),
        Item::Type(it) => named(&it.ident),
        Item::Union(it) => named(&it.ident),
        _ => Role::Attached,
    }
}

fn variables(pattern: &str, is_plain: bool) -> Role {
    let mut names = words(pattern);
    let is_mutable = names.remove("mut");
    names.retain(|name| {
        !name.starts_with(|c: char| c.is_uppercase() || c.is_numeric()) && name != "_"
    });
    Role::Let { is_plain: is_plain || names.is_empty(), names, is_mutable }
}

/// Each name of `use a::{b, c};` as an import of its own.
fn imports(tree: &UseTree, above: &[String]) -> Vec<Piece> {
    let import = |last: String, name: Option<String>| {
        let path = above.iter().chain([&last]).filter(|part| *part != "self").collect_vec();
        let name = name.or(path.last().map(ToString::to_string)).unwrap_or_default();
        let (path, rename) = (path.iter().join("::"), format!(" as {name}"));
        let text = format!("use {path}{};", if name == "*" { "" } else { &rename });
        vec![Piece::new(
            if name == "*" || name == "_" { Role::Glob } else { Role::Import(name) },
            &text,
        )]
    };
    match tree {
        UseTree::Path(it) => imports(&it.tree, &[above, &[it.ident.to_string()]].concat()),
        UseTree::Group(it) => it.items.iter().flat_map(|tree| imports(tree, above)).collect(),
        UseTree::Name(it) => import(it.ident.to_string(), None),
        UseTree::Rename(it) => import(it.ident.to_string(), Some(it.rename.to_string())),
        UseTree::Glob(_) => import("*".to_owned(), None),
    }
}
