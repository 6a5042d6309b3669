//! Causes of failure that any step may meet, and that its own advice would hide.

use river_crossing::Language;

/// Windows' error 4551 as Rust prints it, as Rust debugs it and as Python prints it.
const BLOCKED: [&str; 3] = ["os error 4551", "code: 4551", "WinError 4551"];
/// Windows translates its messages, so there the number must do.
const FULL: [&str; 4] = ["No space left", "quota exceeded", "os error 112)", "WinError 112]"];

/// What to tell the user, if a program's `output` shows one of these causes.
pub fn recognise(output: &str, language: Language) -> Option<String> {
    let shows = |signs: &[&str]| signs.iter().any(|sign| output.contains(sign));
    if shows(&BLOCKED) {
        let server = class_server(language);
        Some(say!(
            language,
            "Windows 的“智能应用控制”拦下了没有签名的程序，而每个代码格都要编译出一个这样的程序。可以在 WSL 里运行，或者在“Windows 安全中心”里关闭它（关闭后可能无法再开启）。{server}",
            "Windows' Smart App Control blocked an unsigned program, and every cell is compiled into one. Work in WSL, or turn it off in Windows Security (you may not be able to turn it on again). {server}"
        ))
    } else if shows(&FULL) {
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        Some(say!(
            language,
            "磁盘满了，也可能是临时文件夹所在的磁盘。请腾出空间，或者把环境变量 {variable} 设为别的磁盘上的文件夹，然后再运行一次。",
            "A disk is full, perhaps the temporary folder's. Free some space, or set {variable} to a folder on another disk, and run again."
        ))
    } else {
        None
    }
}

/// The way out for a machine on which Rust cannot be made to work.
pub fn class_server(language: Language) -> String {
    say!(
        language,
        "如果做不到，请向老师要课堂服务器（river hub）的网址，只用浏览器就能上课。",
        "If you cannot, ask your teacher for a class server (river hub), which needs only a browser."
    )
}
