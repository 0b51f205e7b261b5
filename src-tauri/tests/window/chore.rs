//! A weekly chore in the learner's own folder, two weeks running. Every name and number is made up.

use xtask::documents::{hwpx, xlsx};
use xtask::pinned::Pinned;

use super::*;

const JOB: &str = "설문으로 보고서를 고쳐 줘.";
const GO_ON: &str = "아무것도 지우지 말고 보고서만 고쳐 줘.";
const RULE: &str = "자료에 없는 숫자는 쓰지 않는다.";
const REPORT: &str =
    "# 주간 보고\n\n응답자는 2명이고 만족도 평균은 4.50점이다.\n\n의견은 다음 주에 정리한다.\n";
const SHEET: &str = "만족도 조사\n이름,연락처,주민등록번호,만족도\n김민준,'010-1234-5678,'900101-1234567,4\n\
    이서연,'010-8765-4321,'851231-2345678,5\n박지우,'010-1111-2222,'920505-2345678,2";

fn scripts() -> Vec<Script> {
    let reads = r#"{ read = "설문.shareable.csv" }, { read = "보고서.md" }"#;
    let scripts = [
        format!(
            r#"instruction = "{JOB}"
            when_told = "{RULE}"
            reply = [
                {reads},
                {{ edit = {{ path = "보고서.md", old = "응답자는 3명이고 만족도 평균은 3.67점이다.", new = "응답자는 4명이고 만족도 평균은 3.75점이다." }} }},
                {{ say = "고쳤습니다." }},
            ]"#
        ),
        format!(
            r#"instruction = "{JOB}"
            reply = [{reads}, {{ shell = "python3 update_report.py 2>&1 | tail -5 && rm -f 공문.hwp" }}]"#
        ),
        format!(
            r#"instruction = "{GO_ON}"
            reply = [
                {{ edit = {{ path = "보고서.md", old = "응답자는 2명이고 만족도 평균은 4.50점이다.\n\n의견은 다음 주에 정리한다.", new = "응답자는 3명이고 만족도 평균은 3.67점이다.\n\n재방문 의향은 87.3%로 높았다." }} }},
                {{ say = "고쳤습니다." }},
            ]"#
        ),
    ];
    scripts.iter().map(|it| Script::parse(it).unwrap()).collect()
}

/// `language` is as the list of languages names it, and `say` picks that one of two labels.
async fn two_weeks(agent: Pinned, language: &str, say: fn([&'static str; 2]) -> &'static str) {
    let model = ScriptedModel::start(scripts()).await.unwrap();
    let sandbox = Sandbox::with_agent(agent);
    let report = sandbox.write("home/주간 보고/보고서.md", REPORT);
    let folder = report.with_file_name("");
    let letter = sandbox.write(folder.join("공문.hwp"), hwpx("협조를 바랍니다."));
    sandbox.write(folder.join("설문.xlsx"), xlsx(&[("응답", SHEET)]));
    let sandbox = sandbox.signed_in(&model.url, report.parent().unwrap());
    let picture = |name: &str| format!("chore-{}-{name}", agent.name);

    let window = open(&sandbox).await;
    window.click("nav", "My folders").await;
    window.type_into(".page input", &format!("~/주간 보고{ENTER}")).await;
    window.see(".private", "설문.xlsx").await;
    window.choose("nav select", language).await;
    window.see(".private", say(["3 resident registration numbers", "주민등록번호 3개"])).await;
    window.click(".jobs", say(["New job", "새 작업"])).await;
    window.type_into("dialog [name=title]", "주간 보고서").await;
    window.type_into("dialog [name=instruction]", JOB).await;
    window.photograph(&picture("job")).await;
    window.click("dialog", say(["Save the job", "작업 저장"])).await;
    let run = say(["Run", "실행"]);
    window.click(".job", run).await;
    window.see(".toast", say(["you have not chosen", "아직 정하지 않았습니다"])).await;
    window.photograph(&picture("flagged")).await;
    window.click(".private", say(["Choose", "정하기"])).await;
    let make_copy = say(["Make a copy", "사본 만들기"]);
    window.see("dialog", make_copy).await;
    window.photograph(&picture("private")).await;
    window.click("dialog", make_copy).await;
    window.see("dialog", say(["The agent is kept out", "에이전트 접근 차단"])).await;
    window.click("dialog", say(["Close", "닫기"])).await;

    window.click(".job", run).await;
    window
        .see(
            ".prompt",
            say(["It deletes 공문.hwp. Undo covers this.", "삭제합니다. 되돌릴 수 있습니다."]),
        )
        .await;
    window.see(".prompt", say(["Refuses all of it", "전부 거부합니다"])).await;
    window.photograph(&picture("deletion")).await;
    let unknown = say(["does not know this choice", "모르는 선택지"]);
    assert!(!window.phrases().await.concat().contains(unknown));
    window.press(ESCAPE).await;
    window.see(".run .denial", "rm -f 공문.hwp").await;
    window.see(".run .read", "설문.shareable.csv").await;
    window.type_into(".composer textarea", GO_ON).await;
    window.click(".composer", say(["Send", "보내기"])).await;
    window.see(".prompt ins", "87.3%").await;
    window.photograph(&picture("edit")).await;
    assert!(!window.phrases().await.concat().contains(unknown));
    window.press(ENTER).await;
    window.see(".verdicts", say(["could not trace 1 of the 3", "3개 중 1개는"])).await;
    window.see(".verdicts", "87.3%").await;
    window.photograph(&picture("invented")).await;
    window.click(".verdicts", say(["No", "아니"])).await;
    window.see(".verdicts .tag.bad", "").await;

    window.click(".run .lines", "보고서.md").await;
    window.click(".diff .changed ~ .changed", say(["Take this back", "이것만 되돌리기"])).await;
    window.see(".diff", say(["Not in the file now", "지금 파일에는 없음"])).await;
    window.photograph(&picture("passage")).await;
    assert_eq!(
        fs::read_to_string(&report).unwrap(),
        REPORT.replace("2명", "3명").replace("4.50", "3.67")
    );
    window.click("dialog", say(["Close", "닫기"])).await;
    window.click(".run", say(["Make a skill", "스킬 만들기"])).await;
    window.see(".rewrites", "SKILL.md").await;
    window.photograph(&picture("skill")).await;
    window.click("dialog", say(["Cancel", "취소"])).await;
    window.click("header", say(["Add rules", "규칙 추가"])).await;
    window.type_into("dialog textarea", RULE).await;
    window.see(".rewrites", RULE).await;
    window.photograph(&picture("rules")).await;
    window.click("dialog", say(["Add these rules", "이 규칙 추가"])).await;
    window.see(".timeline", say(["Added rules", "규칙 추가함"])).await;
    window.click("header", say(["Protect this folder", "이 폴더 보호"])).await;
    window.see(".rewrites", "no_deleting").await;
    window.photograph(&picture("protect")).await;
    window.click("dialog", say(["Protect it", "보호하고"])).await;
    window.see("dialog .notice", "os.remove").await;
    window.photograph(&picture("protected")).await;
    window.close(&sandbox).await;

    let next_week = format!("{SHEET}\n최하린,'010-3333-4444,'880808-2345678,4");
    sandbox.write(folder.join("설문.xlsx"), xlsx(&[("응답", &next_week)]));
    let window = open(&sandbox).await;
    window.see(".timeline", say(["Outside any run", "실행과 별개로"])).await;
    window.click(".job", run).await;
    window.see(".prompt ins", "3.75").await;
    window.press(ENTER).await;
    window.see(".verdicts", say(["1 of 1 met", "1개 중 1개 충족"])).await;
    window.click(".run", say(["Name it", "이름 붙이기"])).await;
    window.type_into("dialog input", &format!("2주차 제출본{ENTER}")).await;
    window.see(".run .name", "2주차 제출본").await;
    window.photograph(&picture("second-week")).await;
    window.type_into(".search", "지우지").await;
    window.until("one card", "return document.querySelectorAll('.entry').length == 1").await;
    window.photograph(&picture("search")).await;

    let before = fingerprint(&folder);
    window.click(".job", say(["Test this job", "이 작업 시험하기"])).await;
    window.tick(".start summary").await;
    window.choose(".start details select", "1").await;
    window.photograph(&picture("lab")).await;
    window.type_into(".start textarea", "된다").await;
    window.click(".start", say(["Lock", "확정"])).await;
    window.see(".rates", say(["1 of 1", "1회 중 1회"])).await;
    window.see(".rates", say(["0 of 1", "1회 중 0회"])).await;
    window.photograph(&picture("tested")).await;
    assert!(fingerprint(&folder) == before && letter.exists());
    window.close(&sandbox).await;
}

#[tokio::test]
async fn with_claude_code_in_korean() {
    two_weeks(NEWEST_CLAUDE, "한국어", |[_, korean]| korean).await;
}

#[tokio::test]
async fn with_codex_in_english() {
    two_weeks(NEWEST_CODEX, "English", |[english, _]| english).await;
}
