//! Puts a mistake in the command line into words. clap's own are in English only, and know
//! nothing of vectors.

use clap::error::{ContextKind, ErrorKind};
use river_crossing::Language;

use crate::failure::{Failure, printable};

/// The cause and the likely fix, then where to find help.
pub fn mistake(error: &clap::Error, language: Language) -> Failure {
    let part = |kind| error.get(kind).map(|part| printable(&part.to_string())).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let command = part(ContextKind::InvalidSubcommand);
            say!(language, "没有 `{command}` 这个命令。", "there is no command `{command}`.")
        }
        ErrorKind::UnknownArgument if argument.starts_with('-') => say!(
            language,
            "这里没有 `{argument}` 这个选项。选项要写在它所属的命令后面，例如 `river solve --all`。",
            "there is no option `{argument}` here. An option comes after its command, as in `river solve --all`."
        ),
        ErrorKind::UnknownArgument => say!(
            language,
            "多出了 `{argument}`。含空格的值要放在英文直引号里，例如 --order \"1,1 0,1 2,0 1,0 0,2\"。",
            "`{argument}` was not expected here. A value with spaces needs straight quotes, as in --order \"1,1 0,1 2,0 1,0 0,2\"."
        ),
        ErrorKind::InvalidValue if value.is_empty() => {
            say!(language, "`{argument}` 缺少一个值。", "`{argument}` needs a value.")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!(
                language,
                "`{argument}` 不能取 `{value}`。",
                "`{argument}` does not take `{value}`."
            )
        }
        ErrorKind::ArgumentConflict => match part(ContextKind::PriorArg) {
            prior if prior == argument => {
                say!(language, "`{argument}` 只能写一次。", "`{argument}` may be given only once.")
            }
            prior => say!(
                language,
                "`{argument}` 和 `{prior}` 只能选一个。",
                "choose `{argument}` or `{prior}`, not both."
            ),
        },
        ErrorKind::MissingRequiredArgument => {
            say!(language, "缺少 `{argument}`。", "`{argument}` is missing.")
        }
        ErrorKind::InvalidUtf8 => {
            say!(language, "有一个参数不是 UTF-8 文本。", "an argument is not UTF-8 text.")
        }
        kind => say!(language, "命令写得不对（{kind}）。", "{kind}."),
    };
    let guess = part(ContextKind::SuggestedArg) + &part(ContextKind::SuggestedSubcommand);
    let fix = match part(ContextKind::ValidValue) {
        _ if !guess.is_empty() => {
            say!(language, "是不是想写 `{guess}`？", " Did you mean `{guess}`?")
        }
        valid if !valid.is_empty() => {
            say!(language, "可选的有：{valid}。", " Choose from: {valid}.")
        }
        _ => String::new(),
    };
    Failure::Input(say!(
        language,
        "{cause}{fix}\n加上 --help 可以查看用法和例子。",
        "{cause}{fix}\nAdd --help for the options, with examples."
    ))
}
