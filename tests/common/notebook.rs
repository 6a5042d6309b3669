//! Reading, writing and running notebooks.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Value, json};
use tempfile::TempDir;

/// The cell with which every lesson starts.
pub const FIRST_CELL: &str = "\
:dep river-crossing = { path = \"../..\", default-features = false }
use river_crossing::prelude::*;";

/// The notebooks of one language in the kit at `root`, in the course's order.
pub fn lessons(root: &Path, language: &str) -> Vec<PathBuf> {
    let folder = fs::read_dir(root.join("notebooks").join(language)).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ipynb"));
    paths.sort();
    assert!(!paths.is_empty(), "there is no lesson in {language}");
    paths
}

/// A kit whose library has nothing in it to compile.
pub fn empty_kit() -> TempDir {
    super::prepared_kit();
    let kit = TempDir::new().unwrap();
    let manifest = "package = { name = 'river-crossing', edition = '2024' }";
    fs::create_dir_all(kit.path().join("src")).unwrap();
    fs::write(kit.path().join("Cargo.toml"), manifest).unwrap();
    fs::write(kit.path().join("src/lib.rs"), "pub mod prelude {}").unwrap();
    kit
}

pub fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

pub fn code_cells(path: &Path) -> Vec<Value> {
    let mut cells = read(path)["cells"].as_array().unwrap().clone();
    cells.retain(|cell| cell["cell_type"] == "code");
    cells
}

/// A notebook stores a text either whole or as a list of lines.
pub fn text(value: &Value) -> String {
    match value {
        Value::Array(lines) => lines.iter().map(text).collect(),
        whole => whole.as_str().unwrap().to_owned(),
    }
}

pub fn has_tag(cell: &Value, tag: &str) -> bool {
    let tags = cell["metadata"]["tags"].as_array();
    tags.is_some_and(|tags| tags.contains(&json!(tag)))
}

pub fn cell(source: &str, metadata: Value) -> Value {
    json!({ "cell_type": "code", "source": source, "metadata": metadata,
            "outputs": [], "execution_count": null })
}

pub fn write(path: &Path, mut cells: Vec<Value>) {
    for (number, cell) in cells.iter_mut().enumerate() {
        cell["id"] = json!(format!("cell-{number}"));
    }
    let notebook = json!({ "nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": cells });
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, notebook.to_string()).unwrap();
}

/// Runs `cells` after the first cell, in the real kernel and on the library as a student gets it.
/// Each must compile, and none may panic.
#[track_caller]
pub fn run_cells(name: &str, cells: impl IntoIterator<Item = String>) {
    let path = super::prepared_kit().join(format!("notebooks/tests/{name}.ipynb"));
    let cells = [FIRST_CELL.to_owned()].into_iter().chain(cells);
    write(&path, cells.map(|source| cell(&source, json!({}))).collect());
    super::succeed(&mut runner(&path));
}

/// The lab's Python, ready to run a script of `tests/relay/` against the registered kernel.
pub fn student() -> Command {
    let (kit, data) = (super::prepared_kit(), super::scratch("jupyter"));
    let mut register = super::river();
    super::succeed(register.args(["lab", "--register"]).arg(&kit).env("JUPYTER_DATA_DIR", &data));
    let mut python = super::lab_python();
    python.args(["-B", "-X", "utf8"]).current_dir(super::root().join("tests/relay"));
    python.env("JUPYTER_DATA_DIR", data).env("RIVER_KIT", kit).env_remove("LD_LIBRARY_PATH");
    python
}

/// The command that runs a notebook in the real kernel and checks its outputs.
pub fn runner(path: &Path) -> Command {
    let mut command = super::river();
    command.arg("run-notebook").arg(path);
    command
}
