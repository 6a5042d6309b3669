//! Holds a kernel to the versions in `Cargo.lock`.
//!
//! A kernel keeps no lock file. Left to itself it takes the newest version that any project has
//! fetched, and compiles that again in every notebook, since the cache holds another.

use std::collections::VecDeque;

use serde::Deserialize;
use toml::{Table, Value};

#[derive(Deserialize)]
struct Lock {
    package: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    /// Each is a name, with a version after it where the name alone would be ambiguous.
    #[serde(default)]
    dependencies: Vec<String>,
}

/// A manifest's `target` table that fixes the version of all that `dependencies` bring. Its
/// condition holds nowhere, so cargo resolves these entries but builds nothing for them.
pub fn table(lock: &str, dependencies: &Table) -> Table {
    let lock: Lock = toml::from_str(lock).expect("cargo has written this lock file");
    let find = |entry: &String| {
        let (name, version) = entry.split_once(' ').unwrap_or((entry, ""));
        lock.package.iter().find(|found| found.name == name && found.version.starts_with(version))
    };
    let own =
        find(&env!("CARGO_PKG_NAME").to_owned()).into_iter().flat_map(|own| &own.dependencies);
    let mut queue: VecDeque<_> =
        own.filter_map(find).filter(|package| dependencies.contains_key(&package.name)).collect();

    let (mut pins, mut seen) = (Table::new(), Vec::new());
    while let Some(Package { name, version, dependencies }) = queue.pop_front() {
        if seen.contains(&(name, version)) {
            continue;
        }
        seen.push((name, version));
        queue.extend(dependencies.iter().filter_map(find));
        let (package, exact) = (name.as_str(), format!("={version}"));
        let pin = toml::toml! { package = package version = exact default-features = false };
        // A second version of a crate needs a key of its own.
        let key =
            if pins.contains_key(name) { format!("{name}-{}", seen.len()) } else { name.clone() };
        pins.insert(key, pin.into());
    }
    let never = Table::from_iter([("dependencies".to_owned(), Value::Table(pins))]);
    Table::from_iter([("cfg(any())".to_owned(), Value::Table(never))])
}
