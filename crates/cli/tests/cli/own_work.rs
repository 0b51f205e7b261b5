//! `reins explain` and `reins private`. Every name and number is made up.

use xtask::documents::{docx, xlsx};

use super::*;

fn office() -> Sandbox {
    let sandbox = Sandbox::without_agent();
    for name in
        ["work/공문.hwp", "work/a.tmp", "work/보관/b.tmp", "work/보관/공문.hwp", "elsewhere/c.txt"]
    {
        sandbox.write(name, "x");
    }
    std::os::unix::fs::symlink(sandbox.path("elsewhere"), sandbox.path("work/link")).unwrap();
    sandbox
}

/// Each effect as its kind and path, and `!` where undo does not cover it.
fn explained(sandbox: &Sandbox, shell: &str, command: &str) -> String {
    let effects = sandbox.json(&["explain", "work", "--shell", shell, "--command", command]);
    let spell = |it: &Value| {
        let mark = if it["undo_covers"] == true { "" } else { "!" };
        let path = it["path"]
            .as_str()
            .unwrap_or_default()
            .replace(sandbox.path("").to_str().unwrap().trim_end_matches('/'), "");
        format!("{}{mark} {path}", it["kind"].as_str().unwrap()).trim().to_owned()
    };
    effects["effects"].as_array().unwrap().iter().map(spell).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_command_is_explained_file_by_file_and_undo_is_promised_only_inside_the_folder() {
    let sandbox = office();
    let before = fingerprint(&sandbox.path("work"));
    for (command, expected) in [
        (
            "python3 update_report.py 2>&1 | tail -5 && rm -f 공문.hwp",
            "cannot_tell!, deletes 공문.hwp",
        ),
        ("find . -name '*.tmp' -delete", "reads! ., deletes a.tmp, deletes 보관/b.tmp"),
        (
            "rm ../elsewhere/c.txt ~/d 보관/../a.tmp",
            "deletes! /elsewhere/c.txt, deletes! /home/d, deletes a.tmp",
        ),
        ("rm link; echo > link/c.txt", "deletes link, writes! /elsewhere/c.txt"),
        ("mv 공문.hwp 보관; mv a.tmp ..", "moves 공문.hwp, writes 보관/공문.hwp, moves! a.tmp"),
        ("rm \"$1\"", "deletes!, cannot_tell!"),
        (
            "pip install x; curl -T a.tmp https://example.org",
            "installs!, network!, network!, network! a.tmp",
        ),
        ("echo rm 공문.hwp", ""),
    ] {
        assert_eq!(explained(&sandbox, "bash", command), expected, "{command}");
    }
    let command = r"ri .\보관\*.tmp; Copy-Item 공문.hwp D:\b.hwp";
    assert_eq!(
        explained(&sandbox, "powershell", command),
        "deletes 보관/b.tmp, reads! 공문.hwp, writes! D:/b.hwp"
    );
    let command = r"cpi a.tmp \\example.org\share";
    assert_eq!(
        explained(&sandbox, "powershell", command),
        "reads! a.tmp, writes! //example.org/share, network!"
    );
    assert_eq!(fingerprint(&sandbox.path("work")), before);
}

#[test]
fn it_is_explained_in_her_language_and_a_program_is_never_called_safe() {
    let sandbox = office().with("REINS_LANGUAGE", "ko");
    let said = succeeded(
        sandbox.reins(&["explain", "work", "--command", "./a.sh; rm -r 보관"]).output().unwrap(),
    );
    assert_says(&said, "Reins는 알 수 없습니다");
    assert_says(&said, "파일 2개가 든 보관을 통째로 삭제합니다. 되돌릴 수 있습니다.");
    assert_says(&sandbox.refusal(&["explain", "nowhere", "--command", "ls"]), "nowhere");
}

#[test]
fn personal_data_is_named_by_file_and_column_and_no_value_is_shown() {
    let sandbox = Sandbox::without_agent();
    let people = "명단\n이름,연락처,주민등록번호,점수\n김민준,1012345678,'900101-1234567,4\n이서연,1087654321,'851231-2345678,5";
    sandbox.write("work/설문.xlsx", xlsx(&[("응답", people)]));
    sandbox.write("work/안내/공문.docx", docx("문의: hello@example.org", ""));
    sandbox.write("work/.env", "DB_PASSWORD=k3Vq9xLm27pZ\n");
    sandbox.write("work/점수.csv", "번호,점수\n1,4\n");
    sandbox.write("work/사진.png", b"\x89PNG\r\n\x1a\n\0\0");
    let report = sandbox.json(&["private", "work"]);
    let found = |file, kind, count, columns: &[&str]| json!({ "file": file, "kind": kind, "count": count, "columns": columns });
    let expected = [
        found(".env", "key", 1, &[]),
        found("설문.xlsx", "name", 2, &["이름"]),
        found("설문.xlsx", "phone", 2, &["연락처"]),
        found("설문.xlsx", "resident_number", 2, &["주민등록번호"]),
        found("안내/공문.docx", "email", 1, &[]),
    ];
    assert_eq!(
        (&report["found"], column(&report["not_read"], "path")),
        (&json!(expected), json!(["사진.png"]))
    );
    let said =
        report.to_string() + &succeeded(sandbox.reins(&["private", "work"]).output().unwrap());
    assert!(
        ["김민준", "1234567", "example.org", "k3Vq"].iter().all(|value| !said.contains(value)),
        "{said}"
    );
}
