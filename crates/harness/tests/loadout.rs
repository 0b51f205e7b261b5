//! What an agent will load, in made-up folders.

use std::fs;

use reins_harness::Scene;
use reins_model::AgentKind::{self, Claude, Codex};
use reins_model::{Loadout, Part};
use serde_json::json;

const SETTINGS: &str = ".claude/settings.json";
const SKILL: &str = ".claude/skills/tidy/SKILL.md";
const SUBAGENT: &str = ".claude/agents/reviewer.md";

/// In the folder `~/above/work`. `"FOLDER"` in a text stands for its path.
fn in_scene<T>(agent: AgentKind, files: &[(&str, impl AsRef<[u8]>)], look: fn(&Scene) -> T) -> T {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("above").join("work");
    fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in files {
        let file = name.strip_prefix("~/").map_or(folder.join(name), |it| home.path().join(it));
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        let text = str::from_utf8(bytes.as_ref())
            .map(|it| it.replace("\"FOLDER\"", &json!(folder).to_string()));
        fs::write(file, text.as_ref().map_or(bytes.as_ref(), |it| it.as_bytes())).unwrap();
    }
    let config = home.path().join(format!(".{}", agent.name()));
    look(&Scene {
        agent,
        folder,
        home: home.path().to_owned(),
        config,
        has_bash: true,
        is_windows: cfg!(windows),
    })
}

fn loadout(agent: AgentKind, files: &[(&str, impl AsRef<[u8]>)]) -> Loadout {
    in_scene(agent, files, Scene::loadout)
}

/// Such as "json_comment:2".
fn found(agent: AgentKind, files: &[(&str, impl AsRef<[u8]>)]) -> String {
    let findings = loadout(agent, files).findings.into_iter();
    let with_line =
        findings.map(|it| it.line.map_or(it.code.clone(), |line| format!("{}:{line}", it.code)));
    with_line.collect::<Vec<_>>().join(" ")
}

fn hook(event: &str, matcher: &str, command: &str) -> String {
    let handler = json!({ "type": "command", "command": command });
    json!({ "hooks": { event: [{ "matcher": matcher, "hooks": [handler] }] } }).to_string()
}

fn described(description: &str) -> String {
    format!("---\r\nname: tidy\r\ndescription: {description}\r\n---\r\nThe steps.\r\n")
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn each_fault_is_found_and_its_mended_version_is_not() {
    let good = &described("Formats minutes. Use when: notes are messy");
    let stop = |command| hook("Stop", "", command);
    let server =
        |rest: &str| format!(r#"{{"mcpServers": {{"law": {{"command": "npx", {rest}}}}}}}"#);
    let reviewer = "name = 'reviewer'\ndescription = 'A read-only check'\n";
    #[rustfmt::skip]
    let cases: &[(AgentKind, &str, &str, &str, &str)] = &[
        (Claude, "CLAUDE.md", "rules_too_long:201", &"Rule.\n".repeat(201), &"Rule.\n".repeat(200)),
        (Codex, "AGENTS.md", "rules_cut_off:1", &"가".repeat(10_923), &"가".repeat(10_922)),
        (Claude, "CLAUDE.md", "import_broken:2", "Hi\n@gone.md", "Ask @minsu or a@b.md about `@gone.md`"),
        (Claude, "CLAUDE.md", "import_broken:1", "@a.md를 읽는다", "@a.md 를 읽는다"),
        (Claude, "CLAUDE.md", "import_broken:1", "@규칙.md", "@./규칙.md"),
        (Claude, "CLAUDE.md", "import_punctuation:1", "See @a.md.", "See @a.md"),
        (Claude, "CLAUDE.md", "import_outside:1", "@../b.md", "@../work/a.md"),
        (Claude, SETTINGS, "json_curly_quotes:2", "{\n“model”: \"x\"}", "{\"model\": \"“x”\"}"),
        (Claude, SETTINGS, "json_curly_quotes:2", "{\n\"model\": \"x”\n}", ""),
        (Claude, SETTINGS, "json_trailing_comma:2", "{\n\"model\": \"x\",\n}", "{\"model\": \",}\"}"),
        (Claude, SETTINGS, "json_comment:2", "{\n // Mine\n}", "{\"model\": \"a//b\"}"),
        (Claude, SETTINGS, "json_broken:1", r#"{"model": "C:\Users"}"#, "\u{feff}{}"),
        (Codex, ".codex/hooks.json", "settings_encoding", "\u{feff}{}", "{}"),
        (Codex, ".codex/config.toml", "toml_broken:1", "model = “x”", "\u{feff}model = 'x'"),
        (Claude, SETTINGS, "wrong_type:2", "{\"permissions\":\n{\"deny\": \"Bash\"}}", r#"{"permissions": {"deny": ["Bash"]}, "new": 1}"#),
        (Claude, SETTINGS, "hooks_array:1", r#"{"hooks": [{"type": "command"}]}"#, r#"{"hooks": []}"#),
        (Claude, SETTINGS, "hook_malformed:1", r#"{"hooks": {"Stop": [{"command": "x"}]}}"#, &stop("x")),
        (Claude, SETTINGS, "hooks_switched_off", r#"{"disableAllHooks": true, "hooks": {"Stop": []}}"#, r#"{"disableAllHooks": true}"#),
        (Claude, SETTINGS, "hook_event_misspelt:1", &hook("stop", "", "x"), &hook("NewEvent", "", "x")),
        (Claude, SETTINGS, "hook_script_missing:1", &stop("bash \"$CLAUDE_PROJECT_DIR\"/gone.sh"), &stop("bash \"$CLAUDE_PROJECT_DIR\"/a.sh")),
        (Codex, ".codex/hooks.json", "hook_script_missing:1", &stop("./gone"), &stop("bash -c 'echo > new.sh'")),
        (Claude, SETTINGS, "ps1_without_bom:2", &stop("powershell -File bare.ps1"), &stop("powershell -File bom.ps1")),
        (Claude, SETTINGS, "matcher_without_powershell:1", &hook("PreToolUse", "Bash", "x"), &hook("PreToolUse", "Bash|PowerShell", "x")),
        (Claude, SETTINGS, "hook_event_misspelt:1", &hook("BeforeTool", "", "x"), &hook("SubagentStart", "", "x")),
        (Claude, SETTINGS, "matcher_never_fires:1", &hook("PostToolUse", "Edit|write", "x"), &hook("PostToolUse", "Edit, Write", "x")),
        (Codex, ".codex/hooks.json", "matcher_never_fires:1", &hook("PreToolUse", "Bash, Edit", "x"), &hook("PreToolUse", "^(Bash|apply_patch)$", "x")),
        (Claude, SETTINGS, "rule_ignored:2", "{\"permissions\": {\"ask\": [\n\"WebFetch(a.org)\"]}}", r#"{"permissions": {"ask": ["WebFetch(domain:a.org)", "mcp__*", "Write", "Read(**/*.{a,b})", "Bash(git push)"]}}"#),
        (Claude, SETTINGS, "key_misplaced:1", r#"{"permissions": {"hooks": {}}}"#, r#"{"permissions": {}, "hooks": {}, "theme": "dark"}"#),
        (Codex, ".codex/config.toml", "key_misspelt:1", "sandbox-mode = 'read-only'", "sandbox_mode = 'read-only'"),
        (Codex, ".codex/config.toml", "key_misplaced:2", "[tui]\nsandbox_mode = 'read-only'", "[profiles.a]\nsandbox_mode = 'read-only'"),
        (Claude, SKILL, "front_matter_not_first:2", &format!("\n{good}"), &format!("\u{feff}{good}")),
        (Codex, ".agents/skills/tidy/SKILL.md", "front_matter_not_first:1", &format!("\u{feff}{good}"), good),
        (Claude, SKILL, "front_matter_missing:1", "The steps.", good),
        (Claude, SKILL, "front_matter_broken:1", &described("\"Minutes"), &described(">\r\n  Minutes")),
        (Claude, SKILL, "front_matter_broken:4", &described("Formats minutes.\nUse it weekly."), good),
        (Claude, SKILL, "front_matter_stray_line:4", &described("회의록을 쓴다.\n사용할 때: 매주"), &described("회의록을 쓴다.\n  매주 쓴다.")),
        (Claude, SKILL, "skill_description_vague:3", &described("Helps with files."), &described("Formats minutes")),
        (Claude, SKILL, "skill_description_vague:3", &described("문서 정리를 도와줍니다"), &described("회의록 정리")),
        (Claude, SKILL, "skill_description_long:3", &described(&"가".repeat(1537)), &described(&"가".repeat(1536))),
        (Claude, SUBAGENT, "subagent_not_read_only:4", &described("Read-only\ntools: Read, Bash"), &described("Read-only\ntools: [Read, Grep]")),
        (Claude, SUBAGENT, "subagent_not_read_only", &described("읽기 전용 검토자"), &described("초안 작성자")),
        (Codex, ".codex/agents/a.toml", "subagent_not_read_only", reviewer, &format!("{reviewer}sandbox_mode = 'read-only'")),
        (Claude, SUBAGENT, "subagent_incomplete", "---\nname: a\n---\n", good),
        (Claude, ".mcp.json", "mcp_malformed:1", &server(r#""args": "x""#), &server(r#""args": ["x"]"#)),
        (Claude, ".mcp.json", "key_in_mcp_file:1", &server(r#""env": {"LAW_OC": "mine"}"#), &server(r#""env": {"LAW_OC": "${LAW_OC}", "LANG": "ko"}"#)),
        (Claude, ".mcp.json", "key_in_mcp_file:1", &server(r#""args": ["--api-key", "mine"]"#), &server(r#""args": ["--api-key", "${KEY}"]"#)),
    ];
    let others = ["a.md", "규칙.md", "../b.md", "a.sh", "bare.ps1"].map(|it| (it, "#\n# 한글"));
    for (agent, file, expected, faulty, mended) in cases {
        let with = |text| [&others[..], &[("bom.ps1", "\u{feff}# 한글"), (file, text)]].concat();
        assert_eq!(
            [found(*agent, &with(faulty)), found(*agent, &with(mended))],
            [expected, &""].map(|it| *it),
            "{faulty}"
        );
    }
}

#[test]
fn the_folders_variable_needs_quotes_only_where_the_folder_has_a_space() {
    let home = tempfile::tempdir().unwrap();
    // On Windows the temporary folder has the user's name in it.
    let is_spaced = home.path().to_string_lossy().contains(' ');
    for (name, command, expected) in [
        ("내 실습", "bash $CLAUDE_PROJECT_DIR/a.sh", &["hook_cannot_start"][..]),
        ("내 실습", "bash \"$CLAUDE_PROJECT_DIR\"/a.sh", &[]),
        (
            "실습",
            "bash $CLAUDE_PROJECT_DIR/a.sh",
            if is_spaced { &["hook_cannot_start"] } else { &[] },
        ),
    ] {
        let (folder, home) = (home.path().join(name), home.path().to_owned());
        fs::create_dir_all(folder.join(".claude")).unwrap();
        fs::write(folder.join("a.sh"), "").unwrap();
        fs::write(folder.join(SETTINGS), hook("Stop", "", command)).unwrap();
        let scene = Scene {
            agent: Claude,
            folder,
            config: home.join(".claude"),
            home,
            is_windows: false,
            has_bash: true,
        };
        assert_eq!(
            scene.loadout().findings.iter().map(|it| &it.code).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn an_added_ending_is_found() {
    let skill = described("Formats minutes");
    for (file, text) in [
        ("CLAUDE.md", "Hi"),
        (SETTINGS, "{}"),
        (SKILL, &skill),
        (SUBAGENT, &skill),
        ("~/.claude/CLAUDE.md", "Hi"),
    ] {
        assert_eq!(found(Claude, &[(&format!("{file}.txt"), text)]), "misnamed_file", "{file}");
        assert_eq!(found(Claude, &[(file, text)]), "");
    }
    assert_eq!(found(Codex, &[("AGENTS.md", "Old"), ("AGENTS.md.txt", "New")]), "misnamed_file");
    assert_eq!(found(Claude, &[(".claude/skills/SKILL.md", skill)]), "skill_misplaced");
}

#[test]
fn an_encoding_is_a_fault_only_where_the_agent_misreads_it() {
    for (agent, file, bytes, expected) in [
        (Claude, "CLAUDE.md", utf16("Hi"), "text_encoding"),
        (Codex, "AGENTS.md", b"\xc7\xd1\xb1\xdb".to_vec(), "text_encoding"),
        (Claude, "CLAUDE.md", "\u{feff}한글".into(), ""),
        (Claude, ".mcp.json", utf16("{}"), "settings_encoding"),
        (Claude, SETTINGS, utf16("{}"), ""),
    ] {
        assert_eq!(found(agent, &[(file, bytes)]), expected, "{file}");
    }
}

#[test]
fn agents_md_is_hidden_unless_it_loads_some_other_way() {
    for (agent, file, text, expected) in [
        (Claude, "CLAUDE.md", "Mine", "agents_md_hidden"),
        (Claude, "../CLAUDE.local.md", "Mine", "agents_md_hidden"),
        (Claude, "CLAUDE.md", "@AGENTS.md", ""),
        (Claude, "CLAUDE.md", "", ""),
        (Codex, "AGENTS.override.md", "", "agents_md_hidden"),
        (Codex, "CLAUDE.md", "Mine", ""),
    ] {
        assert_eq!(found(agent, &[("AGENTS.md", "Shared"), (file, text)]), expected, "{file}");
    }
}

#[test]
fn rules_load_in_order_for_four_hops_and_some_only_on_demand() {
    let files = [
        ("~/.claude/CLAUDE.md", "Mine"),
        ("../CLAUDE.md", "Above"),
        ("CLAUDE.md", "@1.md\n```\n@5.md\n```"),
        ("1.md", "@CLAUDE.md @2.md"),
        ("2.md", "@3.md"),
        ("3.md", "@4.md"),
        ("4.md", "@5.md"),
        ("5.md", "Too far"),
        (".claude/rules/tables.md", "---\npaths: ['*.csv']\n---\nKeep the header."),
        ("CLAUDE.local.md", "Local"),
        ("data/CLAUDE.md", "Below"),
    ];
    let (always, later): (Vec<_>, Vec<_>) =
        loadout(Claude, &files).parts.into_iter().partition(|it| it.tokens_always > 0);
    let [always, later] = [always, later]
        .map(|parts| parts.into_iter().map(|it| it.file).collect::<Vec<_>>().join(" "));
    assert_eq!(
        always,
        "~/.claude/CLAUDE.md ~/above/CLAUDE.md CLAUDE.md 1.md 2.md 3.md 4.md CLAUDE.local.md"
    );
    assert_eq!(later, ".claude/rules/tables.md data/CLAUDE.md");
    assert_eq!(found(Claude, &files), "import_too_deep:1");
}

#[test]
fn codex_looks_above_only_inside_a_repository() {
    let files = [("AGENTS.md", "Here"), ("../AGENTS.md", "Above"), ("../.git/HEAD", "")];
    assert_eq!([2, 3].map(|count| loadout(Codex, &files[..count]).parts.len()), [1, 2]);
}

#[test]
fn some_faults_void_every_hook_in_a_file_and_some_only_their_own() {
    let good = json!([{ "hooks": [{ "type": "command", "command": "x" }] }]);
    let faulty = json!([{ "hooks": [{ "command": "x" }] }]);
    for (settings, count) in [
        (json!({ "hooks": { "Stop": good, "PostToolUse": faulty } }), 1),
        (json!({ "hooks": { "Stop": good, "PreToolUse": faulty } }), 0),
        (json!({ "hooks": { "Stop": good }, "model": 1 }), 0),
        (json!({ "hooks": { "Stop": good }, "disableAllHooks": true }), 0),
    ] {
        assert_eq!(
            in_scene(Claude, &[(SETTINGS, settings.to_string())], Scene::hooks).len(),
            count,
            "{settings}"
        );
    }
}

#[test]
fn servers_come_from_every_file_and_show_no_secret() {
    let named = |name: &str| json!({ "mcpServers": { name: { "command": "run", "args": ["hush"], "env": { "KEY": "hush" } } } });
    let mut users = named("mine");
    users["projects"] = json!({ "FOLDER": named("here"), "/elsewhere": named("other") });
    let remote = json!({ "type": "http", "url": "https://me:hush@x.example/hush?k=hush" });
    let loadout = loadout(
        Claude,
        &[
            ("~/.claude.json", users.to_string()),
            ("../.mcp.json", named("above").to_string()),
            (".mcp.json", json!({ "mcpServers": { "remote": remote } }).to_string()),
            (SETTINGS, hook("Stop", "", "A=hush notify hush")),
        ],
    );
    let servers = loadout.parts.iter().filter(|it| it.part == Part::Mcp).map(|it| &it.name);
    assert_eq!(servers.collect::<Vec<_>>(), ["mine", "above", "remote", "here"]);
    assert!(!format!("{loadout:?}").contains("hush"), "{loadout:#?}");
}

#[test]
fn an_at_sign_later_in_an_address_does_not_change_its_host() {
    for url in ["https://x.example/@hush/mcp", "https://x.example?user=me@hush.example&k=hush"] {
        let servers = json!({ "mcpServers": { "remote": { "type": "http", "url": url } } });
        let shown = format!("{:?}", loadout(Claude, &[(".mcp.json", servers.to_string())]).parts);
        assert!(shown.contains("x.example") && !shown.contains("hush"), "{shown}");
    }
}
