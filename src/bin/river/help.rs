//! `--help` in Chinese. The English is in the doc comments of each command's arguments.

use clap::{Arg, Command};

const TEMPLATE: &str = "{about-with-newline}\n用法：{usage}\n\n{all-args}{after-help}";

/// What a command does, and examples.
fn about(command: &str) -> Option<(&'static str, &'static str)> {
    Some(match command {
        "river" => (
            "用渡河问题学回溯法",
            "  river play         在浏览器里自己渡一次河
  river lab          在 JupyterLab 里打开各课
  river solve --all  课文那道题的四个解
  river trace        找到第一个解之前的每一次尝试和回退
  river solve -h     某个命令的选项和更多例子",
        ),
        "solve" => (
            "用回溯法找第一个解，或者找全部的解、最短的解",
            r#"  river solve --all                  课文那道题的四个解
  river solve --humans 4 --ghosts 4  四人四鬼为什么过不了河
  river solve family --shortest
  river solve --from 2,2,west --format svg --output path.svg
  river solve --format course --order "1,1 0,1 2,0 1,0 0,2"
                                     课文第一个程序的输出"#,
        ),
        "trace" => (
            "列出每一次尝试和回退，以及被拒绝的原因",
            "  river trace --limit 5                       前五次尝试
  river trace --all --format html --output all.html
                                              带按钮的网页，适合投影
  river trace family --format json",
        ),
        "count" => (
            "数一数最短的解或全部的解有多少个",
            "  river count --humans 13 --ghosts 10\n  river count --boat 3 --all",
        ),
        "graph" => (
            "用《一家人过河》的方法求解：结点、边，再深度优先遍历",
            "  river graph family
  river graph family --from 爸爸,妈妈,儿子1,东岸
  river graph family --format svg --output graph.svg",
        ),
        "play" => (
            "在浏览器里自己渡一次河",
            "  river play                           课文那道题
  river play family
  river play --humans 5 --ghosts 5 --boat 3
  river play --output game.html        存成一个网页，可以发给全班",
        ),
        "check" => (
            "检查你自己的程序（C++ 或其他任何语言）打印的结果",
            "  ./a.out | river check              检查一个解，任何一个都可以
  python all.py | river check --all  检查全部的解，不能重复或遗漏
  river check out.txt --format html --output out.html
                                     生成播放器网页，停在第一处错误
  river check out.txt --humans 4 --ghosts 4 --boat 3

请依次打印东岸的状态，例如 (3,3) -> (2,2) -> ...，也可以照课文的两个程序那样打印。
还可以像 river watch 那样逐步打印：accept (2,2)、refuse (1,3)、undo、found。
答案正确时退出状态是 0，错误是 4，读不懂是 2。",
        ),
        "watch" => (
            "回放任何一次回溯搜索：你的程序把每一步打印出来就行",
            "  ./a.out | river watch              尝试和回退的次数，以及各个解
  ./a.out | river watch --code main.cpp --format html --output search.html
                                     生成播放器网页，你的代码会逐行亮起
  river watch steps.txt --format json

每走一步打印一行，其他的行会被跳过。
  accept 3            把选择 3 加到路径上
  refuse 3: 用过了    试了 3，没有采用
  undo                撤销最后一个选择
  found               当前路径是一个解
  show . Q / Q .      棋盘，一行一行地写
  12: accept 3        每一步都可以注明它在 --code 里的行号",
        ),
        "hub" => (
            "用 JupyterHub 给全班上课（在 Linux 上，以 root 身份）",
            "  sudo river hub                       在 http://127.0.0.1:8000 开课
  sudo river hub --prepare             先装好，以后没有网络也能用
  sudo river hub --enrol class.csv     给每位学生建账号
  sudo river hub --lessons-from week5  发放新的或更正过的笔记本
  sudo river hub --collect homework    收齐作业，交给 river mark

学生用这台机器的账号登录。全部内容装在 /opt/river-crossing，其中的 jupyterhub_config.py
可以自行扩充；环境变量 RIVER_HUB_HOME 可以改变位置。",
        ),
        "lab" => (
            "装好 JupyterLab 和 Rust 内核，并打开各课",
            "  river lab                           打开上次学的那一课，文件放在 ./river-lessons
  river lab 我的课程                  放在你指定的文件夹
  river lab --no-browser --port 9000  只显示网址
  river lab --prepare                 先装好，以后没有网络也能用
  river lab --register                在 VS Code 或你自己的 Jupyter 里上课

JupyterLab 和内核装在单独的文件夹里，可以用环境变量 RIVER_HOME 改变位置。
RIVER_KERNEL 可以是内核压缩包的路径或网址，也可以是 build（自己编译）。",
        ),
        "export" => (
            "把幻灯片、练习纸和各课导出成不需要网络的网页",
            r#"  river export class                全部导出，中英两种语言
  river export class --lang zh      只要中文
  river export class --only slides  修改 class/teacher/source 之后重新生成幻灯片
  river export class --only worksheet --order "1,1 0,1 2,0 1,0 0,2"
                                    再出一份练习纸，和已有的放在一起

打开 DIR/index.html 上课，把 DIR/students 发给学生。人数、座位和 --order 只影响练习纸。"#,
        ),
        "mark" => (
            "批改全班的笔记本，看看哪里需要再讲一遍",
            "  river mark 作业.zip                 每个学生的结果，以及最常见的错误
  river mark 作业.zip --roster 名单.csv --format csv --output 成绩.csv
                                      成绩表，可以用 Excel 打开
  river mark 作业 --format html --output 讲评.html
                                      讲评用的网页，不带姓名
  river mark 作业 --lessons-from river-lessons
                                      连你自己出的题一起批改

成绩就是学生点“全部运行”之后，在检查那一格下面看到的结果。

学生的代码会以你的权限运行。时间和输出有上限，Linux 上内存也有，但这不是沙箱：
怎样用一个没有权限的账号来运行，见 docs/marking.zh.md。",
        ),
        _ => return None,
    })
}

fn argument(command: &str, id: &str) -> Option<&'static str> {
    Some(match (command, id) {
        (_, "lang") => "输出的语言（默认跟随系统，否则用英文）",
        (_, "output") => "把结果写进这个文件，替换它原有的内容",
        (_, "help") => "显示帮助",
        (_, "version") => "显示版本",
        (_, "puzzle") => "course（默认）、family，或题目文件的路径",
        (_, "humans") => "课文那道题的人数（默认 3）",
        (_, "ghosts") => "课文那道题的鬼数（默认 3）",
        (_, "boat") => "船的座位数",
        (_, "order") => "尝试 D 的顺序，例如 \"1,1 0,1 2,0 1,0 0,2\"",
        (_, "from") => "起点：先写东岸有谁，再写船在哪一岸，例如 2,2,west",
        (_, "limit") => "最多尝试 N 次（每种搜索各有默认值）",
        ("solve", "format") => "输出格式：text（默认）、course、json、svg",
        ("check", "file") => "你的程序的输出，或保存下来的搜索记录（默认读标准输入）",
        ("watch", "file") => "你的程序的输出，或保存下来的搜索（默认读标准输入）",
        ("watch", "code") => "程序的源文件，会显示在播放器里",
        ("trace" | "check" | "watch", "format") => "输出格式：text（默认）、json、html",
        ("mark", "folder") => "全班交来的作业：文件夹或 zip 压缩包",
        ("mark", "lessons_from") => "你用 `river lab` 出题的文件夹，其中的练习也一起批改",
        ("mark", "roster") => "CSV 格式的学生名单，每人有学号和姓名",
        ("mark", "format") => "输出格式：text（默认）、csv、json、html",
        ("graph", "format") => "输出格式：text（默认）、json、svg",
        (_, "all") => "全部的解（每个解都不重复经过同一状态）",
        (_, "shortest") => "渡河次数最少的一个解",
        ("lab", "dir") => "存放各课的文件夹（默认 river-lessons），你改过的文件不会被覆盖",
        ("play", "no_browser") => "输出网页，不打开浏览器",
        ("hub", "port") => "在 127.0.0.1 上监听的端口（默认 8000）",
        ("hub", "lessons_from") => "发放这个文件夹里的笔记本和题目；hub 正在运行也不用重启",
        ("hub", "enrol") => "按名单补建账号，把密码记在名单旁边，然后退出",
        ("hub", "collect") => "把每位学生的作业复制到 FOLDER/账号，然后退出",
        (_, "register") => "做好准备，把内核登记给 VS Code 和你自己的 Jupyter，然后退出",
        (_, "no_browser") => "只显示网址，不打开浏览器",
        (_, "port") => "在 127.0.0.1 上监听的端口（默认 8888，被占用则另找一个）",
        (_, "prepare") => "只做准备，然后退出；以后运行不再需要网络",
        ("export", "dir") => "要写入的文件夹，以前导出的内容会保留",
        (_, "only") => "只导出这些部分：slides、worksheet、lessons（各课要几分钟，其余只要几秒）",
        (_, "lessons_from") => "你用 `river lab` 备课的文件夹，导出其中修改过的各课",
        _ => return None,
    })
}

/// The same command, with its help in Chinese.
pub fn in_chinese(mut command: Command) -> Command {
    // Building adds `--help` and hands `--lang` down, so that they are translated too.
    command.build();
    translate(command)
}

fn translate(command: Command) -> Command {
    let name = command.get_name().to_owned();
    if name == "help" {
        return command.about("显示某个命令的帮助");
    }
    let Some((about, examples)) = about(&name) else { return command };
    let reword = |arg: Arg| match argument(&name, arg.get_id().as_str()) {
        Some(help) => {
            let heading = if arg.is_positional() { "参数" } else { "选项" };
            let takes_value = arg.get_action().takes_values();
            let arg = arg.help(help).long_help(None).help_heading(heading);
            arg.hide_default_value(takes_value).hide_possible_values(takes_value)
        }
        None => arg,
    };
    command
        .help_template(TEMPLATE)
        .about(about)
        .after_help(format!("例子：\n{examples}"))
        .subcommand_help_heading("命令")
        .mut_args(reword)
        .mut_subcommands(translate)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_command_and_argument_has_chinese_help() {
        let river = super::in_chinese(crate::Cli::command());
        for command in river
            .get_subcommands()
            .chain([&river])
            .filter(|c| !c.is_hide_set() && c.get_name() != "help")
        {
            let helps = command.get_arguments().map(clap::Arg::get_help);
            for help in helps.chain([command.get_about(), command.get_after_help()]) {
                let help = help.unwrap().to_string();
                assert!(!help.is_ascii(), "{}: {help}", command.get_name());
            }
        }
    }
}
