//! The permission checklist, filled in from the settings.

mod claude;
mod codex;

use std::path::Path;

use reins_documents::secrets::without_secrets;
use reins_model::{AgentKind, Checklist, ChecklistTopic, Danger, Setting, Text, ToText, text};
use serde_json::Value;

use crate::Scene;
use crate::settings::host_of;

/// The checklist so far, and the ways in which each danger is open without a prompt.
struct Filling<'a> {
    scene: &'a Scene,
    topics: Vec<ChecklistTopic>,
    private: Vec<Text>,
    untrusted: Vec<Text>,
    ways_out: Vec<Text>,
}

impl Scene {
    pub fn checklist(&self) -> Checklist {
        let mut filling = Filling {
            scene: self,
            topics: Vec::new(),
            private: vec![text!("checklist-private-folder")],
            untrusted: vec![text!("checklist-untrusted-documents")],
            ways_out: Vec::new(),
        };
        match self.agent {
            AgentKind::Claude => claude::fill(&mut filling),
            AgentKind::Codex => codex::fill(&mut filling),
        }
        filling.servers();
        let Filling { topics, private, untrusted, ways_out, .. } = filling;
        let conclusion = match ways_out.is_empty() {
            true => text!("checklist-dangers-apart"),
            false => text!("checklist-dangers-meet"),
        };
        let dangers = [
            Danger { title: text!("checklist-private"), ways: private },
            Danger { title: text!("checklist-untrusted"), ways: untrusted },
            Danger { title: text!("checklist-way-out"), ways: ways_out },
        ];
        Checklist { topics, dangers, conclusion }
    }
}

impl Filling<'_> {
    fn setting(&self, text: impl ToText, file: &Path, concern: Option<Text>) -> Setting {
        let text = text.to_text().map_verbatim(&without_secrets);
        Setting { text, file: self.scene.shown(file), concern }
    }

    fn topic(&mut self, title: Text, settings: Vec<Setting>, otherwise: Text) {
        self.topics.push(ChecklistTopic { title, settings, otherwise });
    }

    /// The value in force, and the file that gives it.
    fn in_force(&self, pointer: &str) -> Option<(Value, std::path::PathBuf)> {
        let mut files = self.scene.settings().into_iter().rev();
        files.find_map(|it| Some((it.value.pointer(pointer)?.clone(), it.file)))
    }

    /// Of a server's address only the host is shown, and of its command only the program.
    fn servers(&mut self) {
        let mut settings = Vec::new();
        for server in self.scene.servers() {
            let address = server.definition["url"].as_str().map(host_of);
            let program = server.definition["command"].as_str().and_then(|it| it.split(' ').next());
            let (place, concern) = match address {
                Some(host) => (host, text!("checklist-server-remote")),
                None => (program.unwrap_or_default(), text!("checklist-server-local")),
            };
            settings.push(self.setting(
                format!("{} ({place})", server.name),
                &server.file,
                Some(concern),
            ));
            self.untrusted.push(text!("checklist-untrusted-server", name = server.name));
        }
        self.topic(text!("checklist-servers"), settings, text!("checklist-none"));
    }
}

fn is_script(command: &str) -> bool {
    let endings = [".py", ".sh", ".js", ".r", ".ps1", ".bat"];
    command.starts_with("./")
        || command.to_lowercase().split(' ').any(|word| endings.iter().any(|it| word.ends_with(it)))
}

/// Why allowing a command that starts with these words allows more than it seems to, and whether
/// it can reach the network.
fn hazard_of(start: &str) -> Option<(Text, bool)> {
    const RUNNERS: &str = "python py node npx npm pnpm bun deno uv uvx pip bash sh zsh pwsh powershell cmd \
        pytest cargo go java timeout time nice nohup watch rscript r ruby perl make env xargs find awk sed sudo docker eval source invoke-expression iex start-process";
    const SENDERS: &str = "curl wget ssh scp rsync nc ftp gh mail invoke-webrequest iwr invoke-restmethod irm send-mailmessage";
    const DESTROYERS: &str = "rm rmdir del mv remove-item move-item";
    let start = start.to_lowercase();
    let words: Vec<_> = start.split_whitespace().skip_while(|word| word.contains('=')).collect();
    let program = words.first().and_then(|it| it.rsplit(['/', '\\']).next()).unwrap_or_default();
    let unversioned =
        program.trim_end_matches(".exe").trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let is_among = |names: &str| names.split_whitespace().any(|name| name == unversioned);
    match words[..] {
        [] => Some((text!("checklist-hazard-every-command"), true)),
        _ if is_among(RUNNERS) => Some((text!("checklist-hazard-runs-others"), true)),
        _ if is_script(&start) => Some((text!("checklist-hazard-script"), true)),
        _ if is_among(SENDERS) => Some((text!("checklist-hazard-sends"), true)),
        ["git"] | ["git", "push", ..] => Some((text!("checklist-hazard-pushes"), true)),
        _ if is_among(DESTROYERS) => Some((text!("checklist-hazard-destroys"), false)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checklist(agent: AgentKind, files: &[(&str, &str)]) -> Checklist {
        let home = tempfile::tempdir().unwrap();
        for (file, text) in files {
            let file = home.path().join(file);
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, text).unwrap();
        }
        let (folder, config) =
            (home.path().join("work"), home.path().join(format!(".{}", agent.name())));
        Scene {
            agent,
            folder,
            home: home.path().to_owned(),
            config,
            is_windows: false,
            has_bash: true,
        }
        .checklist()
    }

    #[test]
    fn a_folders_list_of_domains_does_not_hide_the_learners_own() {
        let with = |domains: &str| {
            format!(
                r#"{{ "sandbox": {{ "enabled": true, "network": {{ "allowedDomains": [{domains}] }} }} }}"#
            )
        };
        let files = [
            (".claude/settings.json", &*with(r#""example.org""#)),
            ("work/.claude/settings.json", &with("")),
        ];
        assert!(
            format!("{:?}", checklist(AgentKind::Claude, &files).dangers).contains("example.org")
        );
    }

    #[test]
    fn a_way_out_is_open_only_where_nothing_asks_or_denies() {
        for (settings, is_open) in [
            (r#"{}"#, false),
            (
                r#"{ "permissions": { "allow": ["Bash(git status)", "Bash(ls *)", "Bash(python a.py --help)"] } }"#,
                true,
            ),
            (
                r#"{ "permissions": { "allow": ["Bash(git status)", "Bash(ls *)", "Bash(rm:*)"] } }"#,
                false,
            ),
            (r#"{ "permissions": { "allow": ["Bash(git *)"] } }"#, true),
            (r#"{ "permissions": { "allow": ["Bash(./sync.sh:*)"] } }"#, true),
            (r#"{ "permissions": { "allow": ["Bash(X=1 python3.12 *)"] } }"#, true),
            (
                r#"{ "permissions": { "allow": ["Bash(curl:*)"], "deny": ["Bash(curl *)"] } }"#,
                false,
            ),
            (r#"{ "permissions": { "allow": ["WebFetch(domain:example.org)"] } }"#, true),
            (
                r#"{ "permissions": { "allow": ["WebFetch(domain:example.org)"], "ask": ["WebFetch"] } }"#,
                false,
            ),
            (r#"{ "permissions": { "defaultMode": "bypassPermissions" } }"#, true),
        ] {
            let checklist = checklist(AgentKind::Claude, &[(".claude/settings.json", settings)]);
            assert_eq!(!checklist.dangers[2].ways.is_empty(), is_open, "{settings}");
        }
        let open =
            "sandbox_mode = 'workspace-write'\nsandbox_workspace_write.network_access = true";
        for (file, text, is_open) in [
            (".codex/config.toml", "sandbox_mode = 'workspace-write'", false),
            (".codex/config.toml", open, true),
            (
                ".codex/rules/default.rules",
                "prefix_rule(pattern=[\"curl\"], decision=\"allow\")",
                true,
            ),
            (
                ".codex/rules/default.rules",
                "prefix_rule(\n pattern = ['curl'],\n decision = 'forbidden')",
                false,
            ),
        ] {
            assert_eq!(
                !checklist(AgentKind::Codex, &[(file, text)]).dangers[2].ways.is_empty(),
                is_open,
                "{text}"
            );
        }
    }

    #[test]
    fn each_rule_has_its_file_and_no_secret_is_shown() {
        let local = r#"{ "env": { "MY_KEY": "made-up-0001" },
            "permissions": { "allow": ["Bash(curl -H 'Authorization: Bearer made-up-0002-aaaabbbbcccc' example.org)"] } }"#;
        let servers = r#"{ "mcpServers": { "a": { "type": "http", "url": "https://me:made-up-0003@example.org/made-up-0004?k=made-up-0005" },
            "b": { "command": "run", "args": ["made-up-0006"], "env": { "K": "made-up-0007" } } } }"#;
        let checklist = checklist(
            AgentKind::Claude,
            &[("work/.claude/settings.local.json", local), ("work/.mcp.json", servers)],
        );
        let all = format!("{checklist:?}");
        assert!(!all.contains("made-up"), "{all}");
        assert!(
            [".claude/settings.local.json", "MY_KEY", "a (example.org)"]
                .iter()
                .all(|it| all.contains(it)),
            "{all}"
        );
    }
}
