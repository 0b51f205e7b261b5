//! `reins` in Korean: sentences follow the language, and nothing else does.

use super::*;

fn speaking(language: &str, sandbox: Sandbox) -> Sandbox {
    sandbox.with("REINS_LANGUAGE", language)
}

fn is_korean(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// With each Korean string of `korean` put back as `english` has it, and how many there were.
fn with_sentences_of(english: &Value, korean: &mut Value) -> usize {
    match korean {
        Value::String(said) if is_korean(said) && english.is_string() => {
            *korean = english.clone();
            1
        }
        Value::Array(items) => {
            items.iter_mut().enumerate().map(|(at, it)| with_sentences_of(&english[at], it)).sum()
        }
        Value::Object(fields) => {
            fields.iter_mut().map(|(key, it)| with_sentences_of(&english[key], it)).sum()
        }
        _ => 0,
    }
}

#[test]
fn help_refusals_and_mistakes_are_in_the_language_of_the_system_or_the_variable() {
    let sandbox = Sandbox::without_agent().with("LANG", "ko_KR.UTF-8");
    assert_says(&succeeded(sandbox.reins(&["undo", "--help"]).output().unwrap()), "사용법");
    let mistake = sandbox.reins(&["udno"]).output().unwrap();
    let said = String::from_utf8_lossy(&mistake.stderr);
    assert!(
        mistake.status.code() == Some(2) && is_korean(&said) && said.contains("undo"),
        "{said}"
    );
    assert!(!sandbox.path("data").exists());
    assert!(is_korean(&sandbox.refusal(&["save", "nowhere"])));

    let sandbox = speaking("en", sandbox);
    assert!(!is_korean(&sandbox.refusal(&["save", "nowhere"])));
    assert_says(&speaking("kr", sandbox).refusal(&["doctor"]), "“kr” 언어를 지원하지 않습니다");
}

#[test]
fn what_was_recorded_in_korean_reads_in_english_with_the_same_codes_and_hashes() {
    let sandbox = speaking("ko", Sandbox::with_agent(NEWEST_CLAUDE));
    sandbox.write("work/.claude/settings.json", "{ \"permissions\": 1 }");
    sandbox.save("work");
    rehearse_clean_up(&sandbox);
    let commands: [&[&str]; 3] =
        [&["experiment", "results", "clean-up"], &["inspect", "work"], &["history", "work"]];
    let in_korean = commands.map(|it| sandbox.json(it));

    let sandbox = speaking("en", sandbox);
    for (command, mut korean) in commands.into_iter().zip(in_korean) {
        let english = sandbox.json(command);
        let printed = english.to_string();
        assert!(!is_korean(&printed) && !printed.contains("\"$message\""), "{printed}");
        assert!(with_sentences_of(&english, &mut korean) > 0, "{korean}");
        assert_eq!(korean, english);
    }
}
