//! The kernel that a notebook gets.

use std::{fs, process::Command};

use tempfile::TempDir;

use crate::common::{lab_python, prepared_kit, river, succeed};

#[test]
fn a_registered_kernel_is_warm_in_any_jupyter_and_spares_the_users_own() {
    let (kit, data) = (prepared_kit(), TempDir::new().unwrap());
    let own = data.path().join("kernels/rust/kernel.json");
    let register = || {
        succeed(river().args(["lab", "--register"]).arg(&kit).env("JUPYTER_DATA_DIR", data.path()))
    };
    register();
    register();
    assert_eq!(fs::read_dir(data.path().join("kernels")).unwrap().count(), 1);
    assert!(fs::read_to_string(&own).unwrap().contains("kernel.py"));

    fs::write(&own, "mine").unwrap();
    register();
    assert_eq!(fs::read_to_string(&own).unwrap(), "mine");
    let mut jupyter = lab_python();
    jupyter.arg("tests/lab/own_jupyter.py").arg(kit.join("notebooks/en"));
    // An editor that was started from the desktop has no Rust on its PATH.
    if cfg!(unix) {
        jupyter.env("PATH", "/usr/bin:/bin").env_remove("LD_LIBRARY_PATH");
    }
    succeed(jupyter.env("JUPYTER_DATA_DIR", data.path()));
}

#[test]
fn a_newer_version_in_cargos_cache_does_not_reach_a_kernel() {
    let kit = prepared_kit();
    let scratch = TempDir::new().unwrap();
    let write = |name: &str, text: &str| {
        let path = scratch.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    // As a kernel's crate: no lock file. Cargo prefers a patch just as it does a newer version.
    let manifest = format!(
        "package = {{ name = 'ctx', edition = '2024' }}\nworkspace = {{}}
        dependencies.river-crossing = {{ path = '{}', default-features = false }}
        patch.crates-io.itoa.path = 'itoa'",
        kit.display()
    );
    write("Cargo.toml", &manifest);
    write("itoa/Cargo.toml", "package = { name = 'itoa', version = '1.999.0', edition = '2024' }");
    write("src/lib.rs", "");
    write("itoa/src/lib.rs", "");
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.args(["tree", "--offline"]).current_dir(&scratch).output().unwrap();
    let tree = String::from_utf8(output.stdout).unwrap();
    assert!(tree.contains("itoa v1.0.") && !tree.contains("1.999"), "{tree}");
}
