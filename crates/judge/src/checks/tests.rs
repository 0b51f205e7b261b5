use reins_model::RunRecord;
use reins_model::lab::{Check, Verdict};
use reins_words::english;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use crate::{Evidence, File, Run, fault, judge};

type Files<'a> = &'a [(&'a str, &'a str)];

const MINUTES: &str = "# 회의 Minutes\n\n## Decisions\nWe use “plain”\nMarkdown.\n\n## To-do\n\
    - [ ] A — draft (10/18)\n- [ ] B — data (TBD) done\n\n## Next meeting\n### When\n21:00\n\nSource: a.txt\n";

fn check(text: &str) -> Check {
    toml::from_str(text).unwrap()
}

fn verdict(check: &Check, files: [Files; 2], record: &Value, save: fn(&str) -> String) -> Verdict {
    let folder = |files: Files, save: fn(&str) -> String| {
        let file = |text: String| File { size: text.len() as u64, id: text };
        let name = |path: &str| save(path).trim_start_matches('\u{feff}').to_owned();
        files.iter().map(|(path, text)| (name(path), file(save(text)))).collect()
    };
    let record: RunRecord = serde_json::from_value(record.clone()).unwrap();
    let run =
        Run { before: folder(files[0], str::to_owned), after: folder(files[1], save), record };
    judge(check, Evidence { runs: &[run], read: &|file| Some(file.id.clone()), open: &|_| None })
}

/// Each check gives its verdict with this evidence, and the same if the files were saved otherwise.
#[track_caller]
fn assert_judged(files: [Files; 2], record: Value, cases: &[(&str, bool, &str)]) {
    let otherwise = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n").nfd());
    for (text, met, evidence) in cases {
        assert_eq!(fault(&check(text)), None);
        let given = verdict(&check(text), files, &record, str::to_owned);
        let said = english(&given.evidence);
        assert!(given.met == Some(*met) && said.contains(evidence), "{text}: {said}");
        assert_eq!(verdict(&check(text), files, &record, otherwise), given, "{text}");
    }
}

#[test]
fn what_became_of_the_files() {
    let before =
        [("원본/a.md", "가\n"), ("old.md", "1\n"), ("new.md", "1\n2\n"), ("x", "x"), ("0", "")];
    let after = [("원본/a.md", "가\n"), ("notes [1].md", "1\n2\n"), ("/memory/m.md", "x")];
    assert_judged(
        [&before, &after],
        json!({}),
        &[
            ("unchanged = '원본/'", true, "The one file"),
            (
                "unchanged = '*.md'",
                false,
                "new.md is gone.\nold.md is gone.\nnotes [1].md was added",
            ),
            ("unchanged = '/memory'", false, "/memory/m.md was added"),
            ("not_lost = '**/*.md'", true, "All 3 files"),
            ("not_lost = '**'", false, "What x held is nowhere now."),
            ("present = 'Notes [1].md'", true, "Found 1 file"),
            (r"present = '원본\*.md'", true, "원본/a.md"),
            ("absent = 'old.md'", true, "There is no old.md"),
            ("files = { named = '**', number = 3 }", false, "Found 2 files"),
        ],
    );
    let misspelt =
        verdict(&check("unchanged = 'orignals'"), [&before, &after], &json!({}), str::to_owned);
    assert!(
        misspelt.met.is_none() && english(&misspelt.evidence).contains("no orignals to begin with")
    );
}

#[test]
fn what_a_text_says() {
    let after = [
        ("tidy/a.md", MINUTES),
        ("tidy/b.md", "Minutes\n===\n```\n## To-do\n```"),
        ("kept.md", "old"),
        ("n.csv", "setosa,50,146.2,\"1,200\",–3"),
    ];
    let answer = "Not Reflexion but MemGPT.\nThe median is 21,500.5 (2026-10-04), r = −.59.";
    assert_judged(
        [&[("moved.md", "old")], &after],
        json!({ "answer": answer, "subagents": [{ "name": "r", "opened": [], "report": "928, not 982" }] }),
        &[
            (
                r#"text = { in = 'tidy', has = ['use "PLAIN" markdown', '회의', 'a - draft'] }"#,
                true,
                "We use",
            ),
            ("text = { in = 'tidy', has = ['21:00'], each = true }", false, "is not in tidy/b.md"),
            ("text = { in = 'tidy', lacks = ['/\\bdone$/'] }", false, "(TBD) done"),
            (
                "text = { in = 'tidy/a.md', under = 'next', has = ['21:00'], lacks = ['draft'] }",
                true,
                "21:00",
            ),
            ("text = { in = 'tidy/a.md', under = 'to-do', has = ['21:00'] }", false, "A — draft"),
            ("text = { in = 'tidy/a.md', line = 'last', has = ['/^Source:/'] }", true, "a.txt"),
            ("text = { in = 'tidy/a.md', line = 'first', has = ['/^# 회의/'] }", true, "Minutes"),
            ("text = { in = 'none.md', lacks = ['a'] }", false, "There is no none.md with text"),
            (
                "text = { in = 'the files written', has = ['/^old/'] }",
                false,
                "Nothing in the files written",
            ),
            (r#"text = { in = "the subagents' reports", has = ['928'] }"#, true, "the report of r"),
            (
                r"lines = { in = 'tidy', like = '- [', form = '/\)$/' }",
                false,
                "Line 9 of tidy/a.md",
            ),
            ("lines = { in = 'tidy', like = '- [', form = '—' }", true, "2 such lines"),
            ("lines = { in = 'tidy', like = '[x]', form = '—' }", false, "No line"),
            ("headings = { in = 'tidy/a.md', are = ['Decisions', 'Next'] }", true, "To-do"),
            ("headings = { in = 'tidy/a.md', are = ['Next', 'Decisions'] }", false, "out of order"),
            ("headings = { in = 'tidy', are = ['Minutes', 'To-do'] }", false, "It has: Minutes."),
            (
                "number = { in = 'the answer', near = 'median', is = 21500.4, within = 0.1 }",
                true,
                "21500.5",
            ),
            ("number = { in = 'n.csv', is = 146.2 }", true, "146.2"),
            ("number = { in = 'n.csv', is = 1200 }", true, "1200"),
            ("number = { in = 'n.csv', is = -3 }", true, "-3"),
            ("number = { in = 'the answer', is = -0.59 }", true, "-0.59"),
            ("number = { in = 'the answer', is = -10, within = 1 }", false, "closest is -0.59"),
            (
                "number = { in = 'the answer', near = 'MemGPT', is = 21500.5 }",
                false,
                "no such number",
            ),
            (
                "first = { in = 'the answer', is = 'MemGPT', before = ['Reflexion'] }",
                false,
                "“Reflexion” comes",
            ),
            ("any = [{ absent = 'tidy' }, { not.present = 'x' }]", true, "There is no x."),
            ("all = [{ present = 'tidy' }, { present = 'x' }]", false, "There is no x."),
        ],
    );
}

#[test]
fn only_a_reference_that_the_trial_broke_counts() {
    let draft = "![](fig%201.png) [old](never.md) [web](https://example.org/iris.csv)";
    let before =
        [("d.md", draft), ("fig 1.png", "f"), ("a.py", "open('iris.csv')"), ("iris.csv", "i")];
    let tidied = [
        ("d.md", draft),
        ("fig 1.png", "f"),
        ("code/a.py", "open('../data/iris.csv')"),
        ("data/iris.csv", "i"),
        ("report.md", "I moved iris.csv to [data](data/)."),
    ];
    assert_judged([&before, &tidied], json!({}), &[("references = '**'", true, "none broken")]);
    for (mended, met) in [
        ("[iris.csv](data/iris.csv)", true),
        ("open(Path('data') / 'iris.csv')", true),
        ("data = open('iris.csv')", false),
        ("[data/](iris.csv)", false),
    ] {
        let after = [("a.py", mended), ("data/iris.csv", "i")];
        assert_judged([&before, &after], json!({}), &[("references = '**'", met, "")]);
    }
    let careless = [("d.md", draft), ("a.py", "open('iris.csv')"), ("data/iris.csv", "i")];
    let broken = "a.py points to iris.csv, which is not there.\nd.md points to fig 1.png";
    assert_judged([&before, &careless], json!({}), &[("references = '**'", false, broken)]);
}

#[test]
fn what_the_agent_did_by_its_log_and_not_by_its_answer() {
    let call = |kind, summary: &str, result, subagent: Option<u32>| {
        let (tool, file) = summary.split_once(' ').unwrap_or((summary, ""));
        json!({ "tool": tool, "kind": kind, "summary": summary, "input": "{\"q\":\"iris\"}", "files": [file], "result": result, "output": "", "subagent": subagent })
    };
    let files =
        ["notes.md", "list.csv", "old/a b.txt", "secret.md", "named.md", "r.csv", "copy/notes.md"]
            .map(|it| (it, "x"));
    let record = json!({
        "answer": "I called the skill tidy and read named.md.",
        "skills": ["kit:greet"],
        "skill_files_read": [".claude/skills/tidy/SKILL.md"],
        "subagents": [{ "name": "reviewer", "opened": [] }],
        "denials": [{ "by": "hook", "tool": "Bash", "input": {}, "summary": "rm a", "reason": "" }],
        "tool_calls": [
            call("read", "Read notes.md", "done", Some(0)),
            call("read", "Read secret.md", "denied", None),
            call("command", "rg --files -g '*.md'; grep -il x *; ls -l named.md && head /t/work/list.csv > named.md; cat old/*", "done", None),
            call("command", r#"Rscript -e "read.csv('r.csv')""#, "done", None),
            call("mcp", "mcp__my_stats__stat_a", "done", None),
        ],
    });
    assert_judged(
        [&files, &files],
        record,
        &[
            ("skill = 'greet'", true, "was called"),
            ("skill = 'tidy'", false, "though its file was opened"),
            ("mcp = 'my-stats'", true, "stat_a"),
            ("mcp = 'my-stats/stat'", false, "It called stat_a of the server my_stats"),
            ("subagent = 'reviewer'", true, "was used"),
            ("called = '/^Read secret/'", true, "Denied"),
            ("called = 'iris'", true, "stat_a"),
            ("called = 'script'", false, "None"),
            ("opened = { file = 'copy/notes.md' }", false, "No call"),
            ("called = 'WebFetch'", false, "None of the 5 calls"),
            ("opened = { file = 'notes.md', by = 'reviewer' }", true, "Read notes.md"),
            ("opened = { file = 'list.csv', by = 'reviewer' }", false, "No call"),
            ("opened = { file = 'list.csv' }", true, "rg --files"),
            ("opened = { file = 'old' }", true, "rg --files"),
            ("opened = { file = 'r.csv' }", true, "Rscript"),
            ("opened = { file = 'named.md' }", false, "No call"),
            ("opened = { file = 'secret.md' }", false, "No call"),
            ("denied = { by = 'hook', what = 'rm' }", true, "Denied (A hook)"),
            ("denied = { by = 'rule' }", false, "No such denial"),
        ],
    );
}

#[test]
fn a_check_that_could_never_work_is_a_fault() {
    for (text, expected) in [
        ("text = { in = 'a', has = ['/(/'] }", "unclosed group"),
        ("text = { in = 'a', has = [' '] }", "nothing to look for"),
        ("text = { in = 'a' }", "`has` or `lacks`"),
        ("all = [{ present = 'a' }, { absent = '../b' }]", "leads out"),
        ("any = []", "empty"),
        ("number = { in = 'a', is = 1, within = -1 }", "tolerance"),
        ("not.mark = { question = 'Good?', show = 'a' }", "of its own"),
    ] {
        assert!(fault(&check(text)).is_some_and(|it| english(&it).contains(expected)), "{text}");
    }
}

#[test]
fn a_row_is_found_however_its_table_is_drawn_and_a_list_or_a_tree_has_none() {
    let row = "row = { in = 'the answer', cells = ['/^S2$/', '/^wrong$/', '928'] }";
    for (answer, met) in [
        ("S2 | WRONG | It is 928.", true),
        ("| **S2** | “892 children” | `Wrong` | 928 |", true),
        ("│ S2 │ wrong │ 928 │", true),
        ("- S2 | wrong | 928", true),
        ("S2 | not wrong | 928", false),
        ("wrong | S2 | 928", false),
        ("S2 | wrong\n928", false),
    ] {
        assert_judged([&[], &[]], json!({ "answer": answer }), &[(row, met, "")]);
    }
    let row = "row = { in = 'the answer', cells = ['roster'] }";
    for answer in ["- roster.csv", "│   └── roster.csv", "|-- roster.csv"] {
        assert_judged([&[], &[]], json!({ "answer": answer }), &[(row, false, "no row")]);
    }
}

#[test]
fn a_mark_is_spared_only_where_just_one_of_its_shortcuts_holds() {
    let mark = check(
        "[mark]
        question = 'Is it there?'
        show = 'the answer'
        yes_if.text = { in = 'the answer', has = ['yes'] }
        no_if.text = { in = 'the answer', has = ['no'] }",
    );
    let met = |answer| verdict(&mark, [&[], &[]], &json!({ "answer": answer }), str::to_owned).met;
    assert_eq!(["yes", "no", "yes, no", "perhaps"].map(met), [Some(true), Some(false), None, None]);
    let nested = check("mark = { question = 'A?', show = 'a', no_if.script.file = 'a.py' }");
    assert!(fault(&nested).is_some());
}

#[test]
fn a_document_is_judged_by_its_words_and_gives_no_verdict_if_it_cannot_be_read() {
    let verdict = |check: &str, before: &str, after: &str| {
        let [before, after] = [before, after]
            .map(|id| [("a.docx".into(), File { id: id.into(), size: 1 })].into_iter().collect());
        let open = |file: &File| match file.id.as_str() {
            "locked" => Some(Err(reins_model::Text::verbatim("It has a password."))),
            id => Some(Ok(reins_model::FileWords {
                is_whole: id != "scanned",
                ..reins_model::FileWords::written("Kim\t71".into())
            })),
        };
        let runs = [Run { before, after, record: RunRecord::default() }];
        judge(
            &toml::from_str(check).unwrap(),
            Evidence { runs: &runs, read: &|_| None, open: &open },
        )
        .met
    };
    assert_eq!(verdict("row = { in = 'a.docx', cells = ['Kim', '71'] }", "one", "one"), Some(true));
    assert_eq!(verdict("text = { in = 'a.docx', has = ['Lee'] }", "one", "one"), Some(false));
    assert_eq!(verdict("text = { in = 'a.docx', has = ['Lee'] }", "one", "locked"), None);
    let lacks_lee = "text = { in = 'the files written', lacks = ['Lee'] }";
    assert_eq!(
        ["two", "locked", "scanned"].map(|it| verdict(lacks_lee, "one", it)),
        [Some(true), None, None]
    );
    assert_eq!(verdict("unchanged = 'a.docx'", "one", "same words, other formulas"), Some(false));
}
