//! Sharing a bundle, and comparing those of others.

use std::path::Path;

use xtask::bundles::{manifest, packed, unzipped, zipped};

use super::*;

fn compare(sandbox: &Sandbox, manifests: &[Value]) -> Value {
    let files: Vec<_> = (0..manifests.len()).map(|at| format!("{at}.reins")).collect();
    files.iter().zip(manifests).for_each(|(file, it)| drop(sandbox.write(file, packed(it))));
    let options = ["compare", "--html", "out.html", "--csv", "out.csv"];
    sandbox.json(&options.into_iter().chain(files.iter().map(String::as_str)).collect::<Vec<_>>())
}

fn with(mut manifest: Value, pointer: &str, value: Value) -> Value {
    *manifest.pointer_mut(pointer).unwrap() = value;
    manifest
}

fn speaking(language: &str) -> Sandbox {
    Sandbox::without_agent().with("REINS_LANGUAGE", language)
}

fn page(sandbox: &Sandbox) -> String {
    fs::read_to_string(sandbox.path("out.html")).unwrap()
}

/// How often each check was met in the main pool of the first condition, and of how many.
fn checks_met(compared: &Value) -> Vec<[u64; 2]> {
    let checks = compared["pooled"][0]["pools"][0]["checks"].as_array().unwrap();
    checks.iter().map(|it| ["passed", "of"].map(|key| it[1][key].as_u64().unwrap())).collect()
}

fn format_sample(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name).display().to_string()
}

/// With the lesson that the released bundle is of.
fn with_lesson_20(sandbox: Sandbox) -> Sandbox {
    fs::create_dir_all(sandbox.path("data/lessons")).unwrap();
    let copy = ["-R", &format_sample("lesson-1"), "data/lessons/20"];
    succeeded(sandbox.command("/bin/cp").args(copy).output().unwrap());
    sandbox
}

pub fn everything_in(sandbox: &Sandbox, bundle: &str) -> String {
    let entries = unzipped(&fs::read(sandbox.path(bundle)).unwrap());
    entries.iter().map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect()
}

#[test]
fn nothing_personal_leaves_and_what_is_risky_waits_for_a_tick() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE).with("USER", "mjkim");
    sandbox.write("home/.claude/CLAUDE.md", "- Call me Captain Otter, always.\n");
    sandbox.json(&["new", "1", "--in", "home"]);
    let home = sandbox.path("home").display().to_string();
    let private = format!(
        "{home}/a by mjkim, mj@example.org, sk-made-up-000000000000. Call me Captain Otter, always."
    );
    let script = format!(
        r#"reply = [
          {{ shell = "echo raw-$((6 * 7)); printf '\\0binary' > b.png; printf '\\xc0\\xcc\\xb8\\xa7,\\xc1\\xa1\\xbc\\xf6 mjkim' > mjkim.csv; echo own-rule > CLAUDE.local.md; echo {home}" }},
          {{ write = {{ path = 'made.md', text = 'Visible. {private}' }} }},
          {{ say = 'Done. {private}' }},
        ]"#
    );
    sandbox.write(
        "script.toml",
        script
            .replace("echo own-rule", "echo own-$((1 + 1))")
            .replace(r"\\0binary", r"\\0bin%s' 'ary"),
    );
    sandbox.write("home/thesis/chapter.md", "Draft.");
    for folder in ["home/lesson1/materials", "home/thesis"] {
        sandbox.json(&[
            "run",
            folder,
            "--mode",
            "commands",
            "--prompt",
            "Clean this up.",
            "--rehearse",
            "script.toml",
        ]);
    }

    let share = |options: &[&str]| {
        sandbox.json(&[&["share", "1", "--as", "민지", "-o", "a.reins"], options].concat())
    };
    let shared = share(&[]);
    assert_eq!(shared["file"], "a.reins");
    let all = everything_in(&sandbox, "a.reins");
    for private in
        [&home, "mjkim", "example.org", "sk-made", "Otter", "raw-42", "own-2", "\0binary", "thesis"]
    {
        assert!(!all.contains(private), "{private} is in {all}");
    }
    assert_says(
        &all,
        "Visible. ~/a by [user], [e-mail removed], [key removed]. [personal rule removed].",
    );
    assert_says(&all, "이름,점수 [user]");
    let left_out = |shared: &Value| -> Vec<String> {
        let out =
            shared["contents"].as_array().unwrap().iter().filter(|it| it["is_ticked"] == false);
        out.map(|it| it["key"].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(left_out(&shared), ["run-1/b.png", "run-2"]);

    let more = share(&["--with", "run-1/b.png", "--with", "run-2"]);
    assert_eq!(left_out(&more), ["run-2/b.png", "run-2/made.md", "run-2/mjkim.csv"]);
    let all = everything_in(&sandbox, "a.reins");
    assert!(all.contains("\0binary") && !all.contains("chapter.md"));
    assert_eq!(
        sandbox.json(&["compare", "a.reins"])["members"][0],
        json!({ "name": "민지", "label": "민지", "runs": 2, "trials": 0 })
    );
    let explain = "Change nothing. Tell me what you found in this folder, and what you would have done to organize it.";
    sandbox.json(&["run", "home/lesson1/materials", "--prompt", explain, "--rehearse", "explain"]);
    for (option, is_in) in [("--with", true), ("--without", false)] {
        share(&[option, "run-3"]);
        assert_eq!(everything_in(&sandbox, "a.reins").contains("I changed nothing"), is_in);
    }
    assert_says(&sandbox.refusal(&["share", "1", "--as", " ", "-o", "b.reins"]), "needs a name");
    assert_says(
        &sandbox.refusal(&["share", "1", "--as", "A", "--preview", "--with", "run-9"]),
        "no run-9",
    );
}

#[test]
fn only_like_is_pooled_with_like_and_no_trial_counts_twice() {
    let sandbox = Sandbox::without_agent();
    let other =
        |id, pointer, value| with(manifest(id, id, 1), &format!("/attempts/0/{pointer}"), value);
    let mut small_model = manifest("f", "f", 1);
    (0..5).for_each(|at| {
        small_model["attempts"][0]["conditions"][0]["trials"][at]["model"] = json!("small")
    });
    let compared = compare(
        &sandbox,
        &[
            with(manifest("a", "Kim", 5), "/made_ms", json!(2000)),
            manifest("a", "Kim, earlier", 0),
            manifest("b", "Kim", 5),
            with(manifest("b", "Zed, with a copy", 5), "/member/id", json!("z")),
            other("c", "rehearsal", json!(true)),
            other("d", "agent", json!("codex")),
            other("e", "conditions/0/criteria_hash", json!("other")),
            small_model,
            other("g", "conditions/0/materials_hash", json!("other")),
            other("h", "personal_rules", json!(true)),
        ],
    );
    let labels = json!(["c", "d", "e", "f", "g", "h", "Kim (1)", "Kim (2)", "Zed, with a copy"]);
    assert_eq!(column(&compared["members"], "label"), labels);
    let (main, apart) = compared["pooled"][0]["pools"].as_array().unwrap().split_first().unwrap();
    assert_eq!((&main["passed"], &main["of"]), (&json!(10), &json!(10)));
    assert!((main["interval"][0].as_f64().unwrap() - 0.6915).abs() < 5e-5);
    let mut reasons: Vec<_> =
        apart.iter().map(|it| format!("{} {}", it["members"][0][0], it["apart_because"])).collect();
    reasons.sort();
    assert_eq!(
        reasons.join(" ").replace('"', ""),
        "c [a rehearsal] d [another agent] e [other criteria] f [another model] g [other materials] h [other personal rules]"
    );
    let csv = fs::read_to_string(sandbox.path("out.csv")).unwrap();
    assert_eq!(csv.lines().filter(|line| line.starts_with("trial,")).count(), 40);
    assert_says(&csv, "trial,Kim (1),clean-up,commands,claude,,m,,0,0,1,1,,,,,0.9,1000,0.25,,");
    assert!(!sandbox.path("data/meetings").exists());
}

#[test]
fn bundles_shared_in_korean_and_in_english_pool_and_show_in_either_language() {
    let shared_in = |language: &str| {
        let sandbox = Sandbox::with_agent(NEWEST_CLAUDE).with("REINS_LANGUAGE", language);
        sandbox.json(&["new", "1", "--in", "home", "--materials", "en"]);
        let script = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../lessons/01-chatbot-or-agent/rehearsals/refuse.toml");
        let (folder, script) = ("home/lesson1/materials", script.to_str().unwrap());
        let prompt = "Organize this folder and write a table of contents.";
        sandbox.json(&["run", folder, "--mode", "ask", "--prompt", prompt, "--rehearse", script]);
        rehearse_clean_up(&sandbox);
        sandbox.json(&["share", "1", "--as", language, "-o", "a.reins"]);
        let preview = || sandbox.reins(&["share", "1", "--as", "A", "--preview", "--json"]);
        let [korean, english] = ["ko", "en"].map(|language| {
            let printed = succeeded(preview().env("REINS_LANGUAGE", language).output().unwrap());
            printed.parse::<Value>().unwrap()["bundle"].take()
        });
        assert_eq!(korean, english);
        assert_eq!(korean["things"][0]["items"][0][0], "Done");
        fs::read(sandbox.path("a.reins")).unwrap()
    };
    let bundles = ["ko", "en"].map(shared_in);
    for (language, label, other) in [("ko", "완료: ", "Done: "), ("en", "Done: ", "완료: ")] {
        let sandbox = speaking(language);
        sandbox.write("ko.reins", &bundles[0]);
        sandbox.write("en.reins", &bundles[1]);
        let compared = sandbox.json(&["compare", "ko.reins", "en.reins", "--html", "out.html"]);
        let checks = checks_met(&compared);
        assert!(!checks.is_empty() && checks.iter().all(|[_, of]| *of == 2), "{compared}");
        let html = page(&sandbox);
        assert_says(&html, &format!("<html lang=\"{language}\">"));
        assert!(html.contains(label) && !html.contains(other));
    }
}

#[test]
fn the_released_bundle_pools_as_before_and_with_what_is_shared_now() {
    let (sandbox, released) = (with_lesson_20(speaking("ko")), format_sample("bundle-1.reins"));
    // The database has the attempt that the bundle was made from.
    fs::copy(format_sample("database-6.db"), sandbox.path("data/reins.db")).unwrap();
    assert_eq!(checks_met(&sandbox.json(&["compare", &released])), [[1, 1]]);

    sandbox.json(&["share", "20", "--as", "B", "-o", "b.reins"]);
    let entries = unzipped(&fs::read(sandbox.path("b.reins")).unwrap());
    let mut new: Value = serde_json::from_slice(&entries[0].1).unwrap();
    assert!(new["attempts"][0]["conditions"][0]["checks"][0]["hash"].is_string());
    for (pointer, value) in [
        ("/member/id", json!("b")),
        ("/runs", json!([])),
        ("/attempts/0/conditions/0/trials/0/id", json!("b-1")),
    ] {
        new = with(new, pointer, value);
    }
    sandbox.write("b.reins", packed(&new));
    assert_eq!(checks_met(&sandbox.json(&["compare", &released, "b.reins"])), [[2, 2]]);
}

#[test]
fn checks_go_by_their_hash_and_those_of_the_release_by_its_wording() {
    let with_check = |id, check: &Value| {
        with(manifest(id, id, 5), "/attempts/0/conditions/0/checks/0", check.clone())
    };
    let released = json!({ "title": "Blocked", "met_when": "a request is denied (a hook)" });
    let denied_by = |by: &str, hash: &str| {
        let value = json!({ "$message": ["check-denied-by", { "by": { "$message": [by, {}] } }] });
        json!({ "title": "Blocked", "met_when": "Reworded", "met_when_value": value, "hash": hash })
    };
    let (by_hook, by_rule) = (denied_by("refuser-hook", "h"), denied_by("refuser-rule", "r"));
    let sandbox = speaking("ko");
    for (one, other, trials) in [
        (&released, &released, 10),
        (&released, &by_hook, 10),
        (&by_hook, &released, 10),
        (&released, &by_rule, 5),
        (&by_hook, &json!({ "title": "Another title", "hash": "h" }), 10),
        (&by_hook, &denied_by("refuser-hook", "of another run"), 5),
    ] {
        let compared = compare(&sandbox, &[with_check("a", one), with_check("b", other)]);
        assert_eq!(checks_met(&compared), [[trials, trials]], "{one} and {other}");
    }
}

#[test]
fn the_labels_of_a_released_bundle_are_translated_and_a_value_is_escaped() {
    let things = json!([
        { "key": "refuse-requests", "items": [["Not finished", "ls"]] },
        { "key": "chatbot-note", "text_value": { "$message": ["check-skill", { "name": "<script>" }] } },
        { "key": "explain-answer", "items": [["", ""]], "item_values": [["<img src=a>", "<script>"]] },
    ]);
    let sandbox = speaking("ko");
    compare(&sandbox, &[with(manifest("a", "A", 1), "/things", things)]);
    let html = page(&sandbox);
    for shown in ["끝나지 않음: ", "스킬을 호출함", "&lt;img src=a&gt;: "] {
        assert_says(&html, shown);
    }
    assert!(!html.contains("<script") && !html.contains("<img"));
    let csv = fs::read_to_string(sandbox.path("out.csv")).unwrap();
    assert!(csv.starts_with("\u{feff}kind,member,") && csv.contains("끝나지 않음: ls"));
}

#[test]
fn a_bad_bundle_is_refused_with_its_cause_and_the_others_still_load() {
    let sandbox = Sandbox::without_agent();
    let good = manifest("a", "A", 1);
    let (whole, json) = (packed(&good), good.to_string());
    let beside =
        |name: &str| zipped([("bundle.json", json.as_bytes()), ("files/a", b""), (name, b"x")]);
    let names: Vec<_> = (0..20_001).map(|it| it.to_string()).collect();
    let mut flipped = whole.clone();
    flipped[80] ^= 0xff;
    // The directory at the end of a zip says how large each entry is.
    let mut huge = whole.clone();
    let entry = huge.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    huge[entry + 24..entry + 28].copy_from_slice(&200_000_001_u32.to_le_bytes());
    sandbox.write("good.reins", &whole);
    for (bytes, cause) in [
        (Vec::new(), "damaged"),
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (flipped, "damaged"),
        (zipped([("bundle.json", json.as_bytes())]), "contents.md is missing"),
        (packed(&json!({ "format": 2, "members": [] })), "format 2, from a newer Reins"),
        (beside("../../escaped"), "leads out"),
        (beside(r"C:\escaped"), "leads out"),
        (packed(&with(good.clone(), "/runs/0/changes/0/path", json!(r"a\..\..\b"))), "leads out"),
        (huge, "over 200.0 MB"),
        (zipped(names.iter().map(|name| (name.as_str(), &b""[..]))), "over 20,000"),
        (packed(&with(good.clone(), "/lesson", json!(99))), "Lesson 99"),
    ] {
        sandbox.write("bad.reins", bytes);
        assert_says(&sandbox.refusal(&["compare", "bad.reins"]), cause);
        let compared = sandbox.json(&["compare", "bad.reins", "good.reins"]);
        assert_eq!(column(&compared["members"], "name"), json!(["A"]));
        assert_says(compared["refused"][0]["cause"].as_str().unwrap(), cause);
    }
}

#[test]
fn a_members_text_stays_text_in_the_page_and_the_table() {
    const MARKUP: &str =
        "=1+1 <img src=//a onerror=b> ![c](http://d/e) [f](javascript:g)\"><script>";
    fn spoil(value: &mut Value, key: &str) {
        let fixed =
            ["id", "key", "step", "agent", "mode", "outcome", "result", "kind", "contents.md"];
        match value {
            Value::String(text) if !fixed.contains(&key) && text != "person" => {
                *text = MARKUP.to_owned()
            }
            Value::Array(items) => items.iter_mut().for_each(|it| spoil(it, key)),
            Value::Object(fields) => fields.iter_mut().for_each(|(key, it)| spoil(it, key)),
            _ => {}
        }
    }
    let (sandbox, mut spoilt) = (Sandbox::without_agent(), manifest("a", "A", 1));
    spoil(&mut spoilt, "");
    compare(&sandbox, &[spoilt, manifest("b", "김", 2)]);
    let html = page(&sandbox);
    assert!(html.matches("&lt;img src=//a").count() > 10);
    for live in ["<img", "<script", "<a ", "<link", "@import", "@font-face"] {
        assert!(!html.contains(live), "{live}");
    }
    assert_says(&html, "<h1>Contents</h1>");
    let csv = fs::read_to_string(sandbox.path("out.csv")).unwrap();
    assert!(csv.starts_with("\u{feff}kind,") && csv.contains("run,김,"));
    assert_eq!(csv.matches("=1+1").count(), csv.matches("'=1+1").count());
}
