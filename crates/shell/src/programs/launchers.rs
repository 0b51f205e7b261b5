//! Programs that run another: shells, interpreters, and the likes of `sudo` and `xargs`.

use reins_model::Shell;

use super::find::filled;
use crate::deed::Deed;
use crate::options::Options;
use crate::walk::Walk;
use crate::word::{Piped, Word, is_one_of};

/// False if the program is none of these.
pub(super) fn run(
    walk: &mut Walk,
    name: &str,
    arguments: &[Word],
    input: Piped,
    run: fn(&mut Walk, &[Word], Piped) -> Piped,
) -> bool {
    let of = |valued| Options::leading(arguments, valued);
    let inner = |walk: &mut Walk, words: &[Word]| drop(walk.deeper(|walk| run(walk, words, None)));
    match name {
        "command" if of("").has("-v -V") => {}
        "sudo" | "command" | "builtin" | "exec" | "time" | "nohup" | "nice" => {
            inner(walk, &of("-u -g -n").operands)
        }
        "timeout" => inner(walk, of("-s -k").after(1)),
        "env" => {
            let options = of("-u");
            let settings = options.operands.iter().take_while(|it| it.text.contains('=')).count();
            if options.after(settings).is_empty() || options.has("-C -S --chdir") {
                return false;
            }
            inner(walk, options.after(settings));
        }
        "xargs" => {
            let options = of("-I -n -P -d -L");
            for path in input.unwrap_or_else(|| vec![Word::unknown()]) {
                match options.values("-I").first() {
                    Some(blank) => inner(walk, &filled(&options.operands, &blank.text, &path)),
                    None if options.operands.is_empty() => {}
                    None => inner(walk, &[options.operands.clone(), vec![path]].concat()),
                }
            }
        }
        "bash" | "sh" | "zsh" | "dash" if of("-o").has("-c") => {
            nested(walk, of("-o").operands.get(..1).unwrap_or_default(), Shell::Bash)
        }
        "eval" => nested(walk, arguments, Shell::Bash),
        "powershell" | "pwsh" => {
            let is_flag =
                |it: &Word| it.text.len() > 1 && "-command".starts_with(&it.text.to_lowercase());
            match arguments.iter().position(is_flag) {
                Some(at) => nested(walk, &arguments[at + 1..], Shell::PowerShell),
                None => {
                    note_script(walk, name, arguments.iter().find(|it| it.text.ends_with(".ps1")))
                }
            }
        }
        "cmd" => command_prompt(walk, arguments),
        "source" | "." => note_script(walk, name, arguments.first()),
        _ if name.starts_with("python")
            || is_one_of(name, "py bash sh zsh node rscript perl ruby") =>
        {
            let options = of("-c -m -e -X -W");
            match options.values("-m").first() {
                Some(module) if module.text == "pip" => {
                    let at = arguments.iter().position(|it| it == module).unwrap_or_default();
                    inner(walk, &arguments[at..]);
                }
                Some(module) => note_script(walk, name, Some(module)),
                None if options.has("--version -V") => {}
                None if options.has("-c -e") => note_script(walk, name, None),
                None => {
                    note_script(walk, name, options.operands.first().filter(|it| it.text != "-"))
                }
            }
        }
        _ => return false,
    }
    true
}

fn note_script(walk: &mut Walk, program: &str, script: Option<&Word>) {
    walk.note(Deed::Runs(script.map_or(program.to_owned(), |it| format!("{program} {}", it.text))));
}

fn nested(walk: &mut Walk, words: &[Word], shell: Shell) {
    match words.iter().map(Word::known).collect::<Option<Vec<_>>>() {
        Some(words) => walk.deeper(|walk| walk.through(&words.join(" "), shell)),
        None => walk.note(Deed::Unclear),
    }
}

/// PowerShell knows `del`, `copy` and the rest by the same names, though not their switches.
fn command_prompt(walk: &mut Walk, arguments: &[Word]) {
    let spelled = |it: &Word| match arguments.len() > 2 && it.text.contains(' ') {
        true => format!("\"{}\"", it.text),
        false => it.text.clone(),
    };
    let line = arguments.iter().map(spelled).collect::<Vec<_>>().join(" ");
    let is_switch = |it: &&str| it.starts_with('/') && it.trim_start_matches('/').len() <= 2;
    let (switches, words): (Vec<_>, Vec<_>) = line.split(' ').partition(is_switch);
    // `/s` goes into every folder below, and `%NAME%` is a variable.
    if switches.iter().any(|it| it.eq_ignore_ascii_case("/s")) || line.contains(['%', '…', '^']) {
        walk.note(Deed::Unclear);
    }
    let line = words.join(" ").replace("&&", ";").replace('&', ";").replace('%', "$unknown");
    walk.deeper(|walk| walk.through(&line, Shell::PowerShell));
}
