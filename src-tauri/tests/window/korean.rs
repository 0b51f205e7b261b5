//! The window in Korean: no English but names and code, nothing cut off, and typing that composes.

use reins_words::Words;
use xtask::window::Group;

use super::*;

/// On a Korean system, with nothing set in Reins.
fn in_korea(sandbox: Sandbox) -> Sandbox {
    sandbox.with("LANGUAGE", "ko_KR")
}

fn words(text: &str) -> Vec<String> {
    let all = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|it| !it.is_empty());
    all.map(str::to_lowercase).collect()
}

/// The English of the catalogue, and what of it may be seen all the same.
struct Inspector {
    /// Every three words that stand together in a message, and every message that is shorter.
    english: Vec<String>,
    /// The Korean course, and the Korean catalogue with its names and terms.
    allowed: String,
}

impl Inspector {
    fn new() -> Self {
        let source = |language| Words::messages(language).unwrap().source;
        let files = walkdir::WalkDir::new(xtask::project_root().join("lessons")).into_iter();
        let korean = files.flatten().filter(|it| it.path().iter().any(|name| name == "ko"));
        let course: String = korean.filter_map(|it| fs::read_to_string(it.path()).ok()).collect();
        let english = source("en");
        let messages = english.lines().filter_map(|it| Some(it.split_once(" = ")?.1));
        let pieces = messages.flat_map(|it| it.split(['{', '}']).step_by(2)).map(words);
        let runs = |piece: Vec<String>| {
            Vec::from_iter(piece.windows(piece.len().clamp(2, 3)).map(|it| it.join(" ")))
        };
        Self {
            english: pieces.flat_map(runs).collect(),
            allowed: words(&(course + &source("ko"))).join(" "),
        }
    }

    async fn look_over(&self, window: &Window, name: &str) {
        window.photograph(&format!("korean-{name}")).await;
        assert_eq!(window.cut_off().await, [""; 0], "cut off in {name}");
        for phrase in window.phrases().await {
            let said = format!(" {} ", words(&phrase).join(" "));
            let is_left =
                |it: &&String| said.contains(&format!(" {it} ")) && !self.allowed.contains(*it);
            assert_eq!(self.english.iter().find(is_left), None, "English in {name}: {phrase}");
        }
    }
}

#[tokio::test]
async fn a_korean_member_takes_lesson_1_to_its_meeting_and_can_change_the_language() {
    let (sandbox, inspector) = (in_korea(Sandbox::with_agent(NEWEST_CLAUDE)), Inspector::new());
    let window = open(&sandbox).await;
    let look_over = async |name| inspector.look_over(&window, name).await;
    window.see("nav", "로그인 안 됨").await;
    look_over("first").await;
    window.click("nav", "챗봇과 에이전트").await;
    window.click("header", "실습").await;
    window.click(".step", "연습 폴더 만들기").await;
    window.see(".step.open", "챗봇에게 물어보기").await;
    window.click(".step", "고삐 늦추기").await;
    window.click(".step.open", "에이전트에게 보내기").await;
    let has_ended = "[...document.querySelectorAll('.run button')].some((it) => it.innerText == '이 실행 되돌리기')";
    window.answer_until(has_ended, ENTER).await;
    look_over("run").await;
    window.click(".run", "실행 전체 보기").await;
    look_over("whole-run").await;
    window.click("dialog", "닫기").await;

    window.click(".run", "이 실행 되돌리기").await;
    window.see(".run", "되돌림").await;

    window.click("header", "허점 찾기").await;
    window.click(".start", "차이가 없을 것입니다.").await;
    look_over("experiment").await;
    window.click(".start", "기준 확정하고 시작").await;
    window.see(".rates .compared", "p = ").await;
    window.click(".sheet .unmet", "×").await;
    look_over("results").await;
    window.click("header", "모임").await;
    window.click(".topics", "깔끔하게 정리하기").await;
    window.see(".forest", "3회 중 2회").await;
    look_over("meeting").await;
    window.click(".actions", "발표").await;
    window.type_into("dialog [name=name]", "하늘").await;
    look_over("approve").await;
    window.click("dialog", "계속").await;
    window.see(".slide", "분").await;
    look_over("slide").await;
    window.type_into(".slide", ESCAPE).await;

    window.click("nav", "더 보기").await;
    for place in ["전체 과정", "내 폴더", "내 실험", "기록장", "사용량", "설정", "도움말", "용어집"]
    {
        window.click("nav", place).await;
        window.see("header", place).await;
        window.until("the screen", "return !document.querySelector('.loading')").await;
        look_over(place).await;
    }
    window.type_into("input[name=search]", "스냅샷을").await;
    window.see(".glossary .line:first-child", "스냅샷(snapshot)").await;

    // What was recorded in Korean reads as English, at once and after a restart.
    window.choose("nav select", "English").await;
    window.see("header", "Glossary").await;
    window.see("nav", "Chatbot or agent").await;
    window.click("nav", "Help").await;
    window.see(".manual article", "Install Reins").await;
    window.tick(".manual article a").await;
    window.see(".contents [aria-current=true]:not(:first-child)", "").await;
    window.photograph("help").await;
    window.close(&sandbox).await;
    let window = open(&sandbox).await;
    window.click("nav", "Chatbot or agent").await;
    window.click("header", "Practise").await;
    window.see(".timeline", "Undid run 1").await;
    window.click("header", "Break it").await;
    window.see(".rates .compared", "These trials are too few").await;
    window.close(&sandbox).await;
}

#[tokio::test]
async fn she_builds_marks_and_exports_with_no_english_word_to_type() {
    // As far as Reins can tell these are real trials, but the model is scripted and the key made up.
    let script = Script::parse("reply = [{ say = '평균은 5.84입니다.' }]").unwrap();
    let (model, inspector) = (ScriptedModel::start(vec![script]).await.unwrap(), Inspector::new());
    let sandbox = in_korea(Sandbox::with_agent(NEWEST_CLAUDE));
    let folder = sandbox.write("home/주간 보고/CLAUDE.md", "짧게 쓴다.").with_file_name("");
    let sandbox = sandbox.signed_in(&model.url, &folder);
    let window = open(&sandbox).await;
    let look_over = async |name| inspector.look_over(&window, name).await;
    window.click("nav", "더 보기").await;
    window.click("nav", "내 실험").await;
    window.click(".page", "실험 만들기").await;
    window.type_into(".page input", &format!("~/주간 보고{ENTER}")).await;
    window.type_into("input[name=title]", "주간 보고").await;
    window.type_into("input[name=question]", "평균이 맞는가?").await;
    window.type_into(".job textarea", "평균을 알려 줘.").await;
    window.click(".page", "규칙 파일 없음").await;
    look_over("builder").await;
    let last = ".draft:not(:has(~ .draft))";
    window.click(".page", "기준 추가").await;
    window.choose(&format!("{last} select"), "내가 직접 채점함").await;
    window.type_into(&format!("{last} [name=Question]"), "보내도 되는가?").await;
    window.click(last, "답변").await;
    window.scroll_to(last).await;
    look_over("criteria").await;
    window.click(".page", "저장하고 계속").await;

    window.tick(".start summary").await;
    window.choose("select[aria-label='조건별 시행 횟수']", "1").await;
    window.click(".start", "차이가 없을 것입니다.").await;
    window.see(".start", "시행 2회").await;
    look_over("own-setup").await;
    window.click(".start", "기준 확정하고 시작").await;
    window.click(".page", "채점 시작").await;
    window.see("dialog", "평균은 5.84입니다.").await;
    look_over("marking").await;
    window.click("dialog", "닫기").await;
    window.click(".locked", "기준 바꾸기").await;
    window.scroll_to("input[name=reason]").await;
    look_over("amending").await;

    let samples = xtask::project_root().join("lessons/10-evaluation/materials/ko/samples");
    let [a, b] =
        ["가", "나"].map(|it| samples.join(format!("예시-{it}.reins")).display().to_string());
    reins(&sandbox, &["compare", "--html", "out.html", &a, &b]).await;
    let page = serde_json::json!(fs::read_to_string(sandbox.path("out.html")).unwrap());
    window.evaluate(&format!("document.documentElement.innerHTML = {page}")).await;
    window.scroll_to(".forest").await;
    look_over("export").await;
    window.close(&sandbox).await;
}

/// IBus, with Hangul switched on.
async fn start_input_method(sandbox: Sandbox) -> (Sandbox, Group) {
    let settings = "[org/freedesktop/ibus/engine/hangul]\ninitial-input-mode='hangul'\n";
    sandbox.write("home/.config/glib-2.0/settings/keyfile", settings);
    let address = format!("unix:path={}", sandbox.path("ibus").display());
    let sandbox = sandbox.with("IBUS_ADDRESS", &address).with("GTK_IM_MODULE", "ibus");
    let sandbox = sandbox.with("GSETTINGS_BACKEND", "keyfile");
    let mut ibus = sandbox.command("/usr/bin/ibus-daemon");
    let ibus = Group::start(
        ibus.args(["--panel=disable", "--emoji-extension=disable", "--address", &address])
            .current_dir("/"),
    );
    let ask =
        |words: &[&str]| sandbox.command("/usr/bin/ibus").args(words).output().unwrap().stdout;
    for _ in 0..100 {
        // It also tries to set the keyboard's layout, and so fails even when it has chosen.
        ask(&["engine", "hangul"]);
        if ask(&["engine"]) == b"hangul\n" {
            return (sandbox, ibus);
        }
        tokio::time::sleep(std::time::Duration::from_millis(200)).await;
    }
    panic!("IBus has no Hangul");
}

#[tokio::test]
async fn a_syllable_shows_as_it_is_composed_and_the_enter_that_completes_it_sends_nothing() {
    let (sandbox, _ibus) = start_input_method(in_korea(Sandbox::with_agent(NEWEST_CLAUDE))).await;
    let window = open(&sandbox).await;
    window.click(".page", "실습으로 이동").await;
    window.click(".stage", "연습 폴더 만들기").await;
    window.tick(".composer textarea").await;
    window.press_keys("d k s s u d").await;
    window
        .until("안녕", "return document.querySelector('.composer textarea').value == '안녕'")
        .await;
    window.press_keys("Return g k t p d y Return Return").await;
    window.see(".run .quote", "안녕하세요").await;
    window.see(".xterm-rows", "대본이 없습니다").await;

    window.tick(".xterm-screen").await;
    window.press_keys("x j a l s j f Return d p t j Return Return").await;
    window
        .until(
            "one more run",
            "return document.querySelector('.run .quote')?.innerText == '터미널에서'",
        )
        .await;
    window.photograph("korean-terminal").await;
    window.close(&sandbox).await;
}
