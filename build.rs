//! Rebuilds the `river` command when a file joins a folder that it embeds: `include_dir!` cannot
//! tell cargo of a file that it has not seen.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if cfg!(feature = "cli") {
        for folder in ["notebooks", "puzzles", "slides", "src"] {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
}
