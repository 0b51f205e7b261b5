//! What in another member's part could run, or is out of sight.

use reins_model::{Part, RelativePath, Text, text, wording};

/// The keys of a skill's or a subagent's front matter that start nothing and allow nothing.
const HARMLESS: [&str; 6] =
    ["name", "description", "model", "tools", "disable-model-invocation", "argument-hint"];

pub(super) fn cautions(part: Part, name: &str, files: &[(RelativePath, String)]) -> Vec<Text> {
    let mut all = Vec::new();
    for (path, text) in files {
        if part == Part::Hook {
            all.push(text!("try-caution-hook", path));
        } else if reins_course::could_run(if part == Part::Input { name } else { path }) {
            all.push(text!("try-caution-program", path));
        }
        let front_matter = text
            .trim_start()
            .strip_prefix("---")
            .map(|rest| rest.split("\n---").next().unwrap_or(rest));
        let settings = front_matter
            .filter(|_| part != Part::Rules)
            .into_iter()
            .flat_map(str::lines)
            .filter(|it| is_a_setting(it));
        all.extend(
            settings.map(|line| {
                text!("try-caution-setting", path, line = wording::quoted(line.trim()))
            }),
        );
        for line in text.lines() {
            let is_import = |word: &str| word.len() > 1 && word.starts_with('@');
            if line.contains("!`") || line.contains("```!") {
                all.push(text!("try-caution-command", path, line = wording::quoted(line.trim())));
            } else if line.split_whitespace().any(is_import) && part != Part::Hook {
                all.push(text!("try-caution-import", path, line = wording::quoted(line.trim())));
            }
        }
        let hidden =
            reins_documents::scan("part.txt", text.as_bytes()).into_iter().flat_map(|it| it.hidden);
        all.extend(
            hidden.map(|it| text!("try-caution-hidden", path, text = wording::quoted(&it.text))),
        );
    }
    all
}

/// A line that goes on from the one above belongs to that one's key, unless it has a key of its own.
fn is_a_setting(line: &str) -> bool {
    let Some((key, _)) = line.split_once(':') else { return false };
    let key = key.trim().trim_start_matches("- ");
    let is_prose = line.starts_with(' ') && key.contains(' ');
    !HARMLESS.contains(&key) && !is_prose
}

#[test]
fn every_way_in_which_a_part_starts_a_program_is_named_and_plain_prose_is_not() {
    let said = |part, files: &[(&str, &str)]| {
        let files: Vec<_> =
            files.iter().map(|(path, text)| ((*path).into(), (*text).to_owned())).collect();
        Vec::from_iter(cautions(part, "x", &files).iter().map(reins_words::english))
    };
    let plain = "---\nname: card\ndescription: >\n  Use it when asked: a card.\n---\nMail a@b.kr! Keep `data`.";
    assert_eq!(said(Part::Skill, &[("SKILL.md", plain), ("notes.md", "Plain.")]), [""; 0]);
    for (part, path, text, word) in [
        (Part::Skill, "SKILL.md", "---\nname: a\nallowed-tools: Bash\n---", "allowed-tools"),
        (Part::Skill, "SKILL.md", "---\n{name: a, hooks: {}}\n---", "hooks"),
        (Part::Skill, "SKILL.md", "---\n  hooks:\n    Stop: x\n---", "hooks"),
        (Part::Skill, "SKILL.md", "Today is !`rm a`.", "rm a"),
        (Part::Skill, "scripts/go.py", "print(1)", "go.py"),
        (Part::Subagent, "a.md", "---\nmcpServers:\n  - a\n---", "mcpServers"),
        (Part::Rules, "CLAUDE.md", "See @~/notes.md", "@~/notes.md"),
        (Part::Rules, "CLAUDE.md", "Be brief.\u{e0072}\u{e006d}", "rm"),
        (Part::Hook, "hook.sh", "exit 0", "hook.sh"),
    ] {
        assert!(said(part, &[(path, text)]).concat().contains(word), "{text}");
    }
}
