//! Skills. A description is sent with every request, and a body only when the skill is called.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use reins_model::{Part, Scope, text};

use super::document::tokens;
use super::front_matter::{self, Header};
use super::{DEEPEST, Survey, files_under, has_extension, name_of, pattern};
use crate::fault::{Fault, line_of_key};
use crate::settings::read_file;

/// Words that could describe any skill. Korean ones may carry an ending.
static EMPTY_WORD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^(?:(?:an?|the|this|it|is|my|your?|to|for|with|of|and|or|in|on|when|as|all|any|some|do(?:es)?|",
        r"help(?:er|ful|ing)?|assist(?:ant)?|use(?:d|ful|r)?|need(?:ed)?|ask(?:ed)?|tid(?:y|ies|ying)|clean|up|",
        r"handle|process(?:es)?|manage|organi[sz]e|make|work|thing|stuff|anything|task|file|document|data|text|",
        r"skill|tool|utility|general|purpose|various|simple|handy|good|better|misc|todo|test|description)s?|",
        r"(?:정리|도우미|도움|도와|돕|문서|파일|자료|작업|처리|관리|스킬|도구|유용|편리|여러|가지|각종|다양|필요|사용|일반|",
        r"테스트|설명)(?:[을를이가은는에의용]|[한할하해합줍준주줘는습됩][가-힣]{0,3})?|때|것|일을?|잘|및|줍니다|준다|합니다|한다)$",
    ))
});

pub(super) fn survey(survey: &mut Survey) {
    let scene = survey.scene;
    let own = scene.config.join("skills");
    let shelves = if survey.is_codex() {
        let shared = scene.shelves(scene.home.join(".agents/skills"), ".agents/skills");
        [shared, scene.shelves(own, ".codex/skills")].concat()
    } else {
        scene.shelves(own, ".claude/skills")
    };
    for (shelf, scope) in shelves {
        for file in &files_under(&shelf, DEEPEST) {
            let folder = file.parent().unwrap_or(&shelf);
            let is_in_place = survey.is_codex() || folder.parent() == Some(&shelf);
            if file.ends_with("SKILL.md") && is_in_place {
                add(survey, file, scope, &name_of(folder), true);
            } else if let Some(fault) = misplaced(file, &shelf) {
                survey.report(file, fault);
            }
        }
    }
    if !survey.is_codex() {
        for (shelf, scope) in scene.shelves(scene.config.join("commands"), ".claude/commands") {
            for file in files_under(&shelf, DEEPEST).iter().filter(|it| has_extension(it, "md")) {
                add(survey, file, scope, &name_of(&file.with_extension("")), false);
            }
        }
    }
}

/// None for a file that belongs to a skill, and for one that was not meant as a skill.
fn misplaced(file: &Path, shelf: &Path) -> Option<Fault> {
    let top = shelf.join(file.strip_prefix(shelf).ok()?.iter().next()?);
    let is_described = || {
        read_file(file).is_some_and(|it| String::from_utf8_lossy(&it).contains("\ndescription:"))
    };
    let (message, fix) = if top == file
        && (file.ends_with("SKILL.md") || has_extension(file, "md") && is_described())
    {
        (text!("finding-skill-no-folder"), text!("fix-skill-own-folder"))
    } else if file.ends_with("SKILL.md") && !top.join("SKILL.md").exists() {
        (text!("finding-skill-too-deep"), text!("fix-skill-move-up"))
    } else {
        return None;
    };
    Some(Fault::new("skill_misplaced", message, fix))
}

/// A command, the older kind of skill, is typed by name and needs no header.
fn add(survey: &mut Survey, file: &Path, scope: Scope, name: &str, needs_header: bool) {
    let Some(text) = survey.visit(file).then(|| survey.read(file)).flatten() else { return };
    let is_codex = survey.is_codex();
    let header = front_matter::read(&text, survey.scene.agent);
    let is_judged = needs_header && header.is_ok();
    let header = header.unwrap_or_else(|fault| {
        if needs_header {
            survey.report(file, fault);
        }
        Header { fields: Default::default(), body: &text }
    });
    let when = header.text("when_to_use").filter(|_| !is_codex);
    let description =
        header.text("description").into_iter().chain(when).collect::<Vec<_>>().join(" ");
    if let Some(line) = front_matter::stray_line(&text).filter(|_| is_judged) {
        let fault = Fault::new(
            "front_matter_stray_line",
            text!("finding-header-stray"),
            text!("fix-header-join"),
        );
        survey.report(file, fault.at(Some(line)));
    }
    let is_offered = match is_codex {
        true => !is_only_called_by_name(&file.with_file_name("agents").join("openai.yaml")),
        false => header.fields["disable-model-invocation"] != true,
    };
    let limit = if is_codex { 1024 } else { 1536 };
    if is_judged
        && is_offered
        && let Some(fault) = judge(&description, limit)
    {
        survey.report(file, fault.at(line_of_key(&text, &["description:"])));
    }
    let description = match description.as_str() {
        "" if is_codex => return,
        // Claude Code falls back on the first line, even if that is `---`.
        "" => header.body.trim_start().lines().next().unwrap_or_default(),
        written => written,
    };
    let description: String = description.chars().take(limit).collect();
    let name = header.text("name").filter(|_| is_codex).unwrap_or(name);
    let part = survey.add(Part::Skill, name, file, scope, &description);
    part.lines = text.lines().count();
    part.tokens_always = if is_offered { tokens(&format!("{name}: {description}")) } else { 0 };
    part.tokens_on_demand = tokens(header.body);
}

fn is_only_called_by_name(settings: &Path) -> bool {
    let settings =
        read_file(settings).and_then(|it| serde_saphyr::from_slice::<serde_json::Value>(&it).ok());
    settings.is_some_and(|it| it["policy"]["allow_implicit_invocation"] == false)
}

fn judge(description: &str, limit: usize) -> Option<Fault> {
    let length = description.chars().count();
    let mut words = description.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    if length > limit {
        let message = text!("finding-description-long", length, limit);
        Some(Fault::new("skill_description_long", message, text!("fix-description-shorten")))
    } else if words.all(|it| EMPTY_WORD.is_match(it)) {
        let message = text!("finding-description-vague");
        Some(Fault::new("skill_description_vague", message, text!("fix-description-say-when")))
    } else {
        None
    }
}
