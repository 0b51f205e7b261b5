//! A group of eight on a projector. Seven are made up from the sample meetings, and the leader does her own work.

use serde_json::{Value, json};
use xtask::bundles::{unzipped, zipped};

use super::*;

const LEADER: &str = "남궁하늘 (통계학과 조교)";
/// Each with the sample that she is made from. D has Codex, and the last is a week late.
const MEMBERS: [(&str, char); 7] = [
    ("독고영재 (사회복지학과 박사과정)", 'a'),
    ("선우은숙", 'b'),
    ("제갈민준 한국보건사회연구원", 'c'),
    ("황보서연 (행정팀)", 'd'),
    ("김수한무거북이와두루미", 'a'),
    ("사공지우 연구원", 'b'),
    ("서문예린 (심리학과)", 'c'),
];

fn share(group: &Path, lesson: &str, position: usize) {
    let (name, sample) = MEMBERS[position];
    let file = format!("lessons/{lesson}/samples/sample-{sample}.reins");
    let mut entries = unzipped(&fs::read(xtask::project_root().join(file)).unwrap());
    let mut bundle: Value = serde_json::from_slice(&entries[0].1).unwrap();
    bundle["member"] = json!({ "id": format!("member-{position}"), "name": name });
    for attempt in bundle["attempts"].as_array_mut().unwrap() {
        let conditions = attempt["conditions"].as_array_mut().unwrap();
        let twice = |it: &mut Value| {
            *it = [&*it; 2].map(|it| it.as_array().unwrap().clone()).concat().into()
        };
        conditions.iter_mut().for_each(|it| twice(&mut it["trials"]));
        let trials = conditions.iter_mut().flat_map(|it| it["trials"].as_array_mut().unwrap());
        for (number, trial) in trials.enumerate() {
            trial["id"] = format!("{}-{position}-{number}", trial["id"]).into();
            // Two of them never succeed.
            trial["passed"] = (trial["passed"] == true && ![4, 5].contains(&position)).into();
        }
    }
    let rules = bundle["parts"].as_array().unwrap().iter().find(|it| it["part"] == "rules");
    if let Some(entry) = rules.and_then(|it| it["files"].as_object()?.values().next()?.as_str()) {
        let (_, text) = entries.iter_mut().find(|it| it.0.ends_with(entry)).unwrap();
        text.extend(format!("- 끝나면 {name} 님에게 무엇을 썼는지 알려 준다.\n").bytes());
    }
    entries[0].1 = bundle.to_string().into();
    let bytes = zipped(entries.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())));
    fs::write(group.join(format!("{lesson}-{position}.reins")), bytes).unwrap();
}

/// Turns every slide. Returns all that they say, after checking that none needs scrolling, but within a member's own text.
async fn present(window: &Window, name: &str) -> String {
    window.see(".slide .agenda", "").await;
    let turn = "const slides = [], frame = () => new Promise(requestAnimationFrame);
        for (;;) {
            for (const _ of [1, 2, 3]) await frame();
            const body = document.querySelector('.fitted'), [at, of] = document.querySelector('.toolbar .end').innerText.match(/\\d+/g);
            const spills = body.scrollHeight > body.clientHeight + 1 || body.scrollWidth > body.clientWidth + 1;
            slides.push({ spills, title: document.querySelector('.slide h1').innerText, text: body.innerText });
            if (at == of || slides.length == 6) return { slides, isLast: at == of };
            dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
        }";
    let mut said = String::new();
    for batch in 1.. {
        let seen = window.evaluate(turn).await;
        for slide in seen["slides"].as_array().unwrap() {
            assert_eq!(slide["spills"], false, "{name}: {slide}");
            said += &format!(
                "{}\n{}\n",
                slide["title"].as_str().unwrap(),
                slide["text"].as_str().unwrap()
            );
        }
        if seen["isLast"] == true {
            break;
        } else if batch % 2 == 0 {
            window.photograph(&format!("group-{name}-{batch}")).await;
        }
    }
    window.type_into(".slide", ESCAPE).await;
    said
}

#[tokio::test]
async fn eight_members_hold_the_meetings_of_lessons_2_and_10_on_a_projector() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    let group = sandbox.write("home/모임/읽어 주세요.txt", "").with_file_name("");
    (0..7).for_each(|it| share(&group, "01-chatbot-or-agent", it));
    (0..6).for_each(|it| share(&group, "02-rules-file", it));
    reins(&sandbox, &["new", "2", "--in", "home"]).await;
    let rules = sandbox.write("home/lesson2/garden/CLAUDE.md", "- records 폴더는 읽기만 한다.\n");
    let run = ["run", "home/lesson2/garden", "--mode", "edit", "--rehearse", "with", "--prompt"];
    reins(&sandbox, &[&run[..], &["Write up the garden meetings."]].concat()).await;

    let window = open(&sandbox).await;
    window.resize(1280, 720).await;
    window.click("nav", "Rules file").await;
    super::meeting::watch(&window, &group).await;
    window.see(".roll", MEMBERS[5].0).await;
    window.click(".actions", "Present").await;
    window.see("dialog .leaving", "Write up the garden meetings.").await;
    window.type_into("dialog [name=name]", LEADER).await;
    window.photograph("group-approve").await;
    window.click("dialog", "Go on").await;
    let said = present(&window, "2-en").await;
    for words in [
        LEADER,
        "records 폴더는 읽기만 한다",
        "선우은숙 님에게",
        "disagree more than chance allows",
        "Apart: another agent",
    ] {
        assert!(said.contains(words), "{words}");
    }
    assert!(!said.contains(MEMBERS[6].0) && !said.contains("What people get wrong"));

    window.click(".actions", "Leader's notes").await;
    window.click("dialog", "I lead this meeting").await;
    window.see(".leading", "If the trials show no difference").await;
    window.photograph("group-leader").await;
    window.click("dialog", "Close").await;
    window.click(".actions", "All weeks").await;
    window.see(".missing tr", &format!("{} Nothing has come", MEMBERS[6].0)).await;
    window.see(".findings tr", "The rules alone").await;
    window.photograph("group-weeks").await;
    share(&group, "02-rules-file", 6);
    window
        .until(
            "the late bundle",
            "return !document.querySelector('.missing').innerText.includes('Nothing has come')",
        )
        .await;
    window.click(".weeks", "Go to its meeting").await;

    let before = fingerprint(&rules.with_file_name(""));
    window.click(".topics", "Written:").await;
    window.photograph("group-parts").await;
    window.click(".to-try", MEMBERS[3].0).await;
    window.see(".borrowed", "황보서연 (행정팀) 님에게").await;
    window.photograph("group-try").await;
    window.click("dialog", "Try it on my practice folder").await;
    window.see(".conditions", MEMBERS[3].0).await;
    window.tick(".start summary").await;
    window.choose(".start details select", "1").await;
    super::lab::predict_and_start(&window).await;
    window.see(".page", "Mark them").await;
    assert_eq!(fingerprint(&rules.with_file_name("")), before);

    (0..7).for_each(|it| share(&group, "10-evaluation", it));
    for (language, lesson, [tab, start], words) in [
        ("English", "Your own project", ["Meeting", "Present"], "Without my rules and skills"),
        ("한국어", "나의 프로젝트", ["모임", "발표"], "각자의 프로젝트"),
        ("한국어", "규칙 파일", ["모임", "발표"], "우연으로 보기 어려울 만큼"),
    ] {
        window.choose("nav select", language).await;
        window.click("nav", lesson).await;
        window.click("header", tab).await;
        window.see(".roll", MEMBERS[6].0).await;
        window.click(".actions", start).await;
        let said = present(
            &window,
            &format!("{lesson}-{}", if language == "English" { "en" } else { "ko" }),
        )
        .await;
        assert!(said.contains(words) && MEMBERS.iter().all(|it| said.contains(it.0)), "{said}");
    }
    window.close(&sandbox).await;
}
