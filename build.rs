//! Lists the files that the `river` command carries inside it, so that it needs no checkout.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

/// What `river lab` unpacks: the lessons, and all that their `:dep` line needs.
const KIT: [&str; 4] = ["LICENSE", "notebooks", "puzzles", "src"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_CLI").is_none() {
        return Ok(());
    }
    embed(&KIT, "kit.rs")?;
    embed(&["slides", "docs/teaching.md"], "slides.rs")
}

/// Writes a slice of all the files under `tops`, for the binary to include by `name`.
fn embed(tops: &[&str], name: &str) -> io::Result<()> {
    let mut entries = String::new();
    for top in tops {
        println!("cargo::rerun-if-changed={top}");
        list(top, &mut entries)?;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join(name), format!("&[{entries}]"))
}

/// Appends a `(path, bytes)` expression for each file at or under `path`.
fn list(path: &str, entries: &mut String) -> io::Result<()> {
    if Path::new(path).is_file() {
        let source = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?})"#);
        entries.push_str(&format!("({path:?}, include_bytes!({source})),\n"));
    } else if path != "src/bin" {
        let mut names = Vec::new();
        for entry in fs::read_dir(path)? {
            names.push(entry?.file_name().to_string_lossy().into_owned());
        }
        names.sort();
        for name in names.iter().filter(|name| !name.starts_with('.')) {
            list(&format!("{path}/{name}"), entries)?;
        }
    }
    Ok(())
}
