//! What can be wrong with a design that is well formed. A key that the form's user may meet is an
//! argument, so that it can be shown there without its marks.

use reins_documents::toml_file::{Checked, Fault, each, given, inside, one_of, require};
use reins_model::lab::{Check, Condition, Criterion, Design, Overlay, Place, Tally};
use reins_model::{Joint, Mode, Part, Text, text};

use crate::files::Files;
use crate::origin::Origin;
use crate::scripts;

pub const MOST_TRIALS: u32 = 200;

const HOOK_EVENTS: [&str; 6] =
    ["PreToolUse", "PostToolUse", "UserPromptSubmit", "SessionStart", "Stop", "SubagentStop"];

fn exists(path: &str, key: &str, origin: &Origin) -> Checked {
    let is_there = !path.is_empty() && origin.locate(path).is_some();
    require(is_there, key, text!("design-path-missing", path), text!("design-path-missing-fix"))
}

fn is_condition(name: &str, design: &Design, key: &str) -> Checked {
    let names: Vec<_> = design.conditions.iter().map(|it| it.name.as_str()).collect();
    one_of(name, &names, key, text!("design-unknown-condition", name))
}

fn is_check(id: &str, design: &Design, key: &str) -> Checked {
    let ids: Vec<_> =
        design.criteria.iter().chain(&design.counts).map(|it| it.id.as_str()).collect();
    one_of(id, &ids, key, text!("design-unknown-check", id))
}

pub fn first(design: &Design, origin: &Origin, templates: &Files) -> Option<Fault> {
    let check = || {
        of_settings(design, origin, templates)?;
        each("overlay", &design.overlays, |overlay| of_overlay(overlay, origin))?;
        require(
            !design.conditions.is_empty(),
            "",
            text!("design-no-condition"),
            text!("design-no-condition-fix", heading = "[[condition]]"),
        )?;
        each("condition", &design.conditions, |it| {
            of_condition(it, design, origin)?;
            let has_start =
                design.template_of(it).and_then(|it| origin.template(&it, templates)).is_some();
            it.materials.iter().try_for_each(|materials| {
                require(
                    has_start,
                    "materials",
                    text!("design-no-such-materials", materials),
                    text!("design-no-such-materials-fix"),
                )
            })
        })?;
        let has_small = design.conditions.iter().any(|it| !it.extra);
        require(
            has_small,
            "condition/0/extra",
            text!("design-all-extra"),
            text!("design-all-extra-fix"),
        )?;
        of_criteria(design, origin)?;
        each("comparison", &design.comparisons, |it| {
            let [one, other] = &it.between;
            it.between.iter().try_for_each(|name| is_condition(name, design, "between"))?;
            let what = text!("design-compared-with-itself");
            require(one != other, "between", what, text!("design-compared-with-itself-fix"))?;
            it.on.iter().try_for_each(|id| is_check(id, design, "on"))
        })
    };
    check().err()
}

fn of_settings(design: &Design, origin: &Origin, templates: &Files) -> Checked {
    given(&design.title, "title")?;
    given(&design.question, "question")?;
    let start = text!("design-start-fix", folder = "`folder`", template = "`template`");
    match (&design.template, &design.folder) {
        (Some(name), None) => require(
            origin.template(name, templates).is_some(),
            "template",
            text!("template-unknown", name),
            start,
        )?,
        (None, Some(folder)) => {
            let is_folder = origin.on_disk(folder).is_some_and(|it| it.is_dir());
            require(
                is_folder,
                "folder",
                text!("design-folder-missing", folder),
                text!("design-correct-path"),
            )?
        }
        _ => require(false, "folder", text!("design-no-start"), start)?,
    }
    let between = |value: u32, key: &str, most: u32| {
        let what = text!("design-out-of-range", key = format!("`{key}`"), value);
        require((1..=most).contains(&value), key, what, text!("design-range-fix", most))
    };
    between(design.trials, "trials", MOST_TRIALS)?;
    between(design.minutes, "minutes", 240)?;
    let is_sound =
        [design.expect.usd, design.expect.seconds].iter().all(|it| it.is_finite() && *it > 0.0);
    require(
        is_sound && design.expect.tokens > 0,
        "expect",
        text!("design-free-trial"),
        text!("design-free-trial-fix"),
    )
}

fn of_condition(condition: &Condition, design: &Design, origin: &Origin) -> Checked {
    given(&condition.name, "name")?;
    given(&condition.title, "title")?;
    let first = design.condition(&condition.name).is_some_and(|it| std::ptr::eq(it, condition));
    require(
        first,
        "name",
        text!("design-name-twice", name = condition.name),
        text!("design-name-twice-fix"),
    )?;
    given(condition.instruction.as_ref().unwrap_or(&design.instruction), "instruction")?;
    each("paste", &condition.paste, |file| inside(file, ""))?;
    let (mode, modes) = (design.mode_of(condition).name(), Mode::OFFERED.map(Mode::name));
    one_of(mode, &modes, "mode", text!("design-unknown-mode", mode))?;
    let is_tally = |it: &Tally| it.passed <= it.of && (1..=MOST_TRIALS).contains(&it.of);
    let mut tallies = condition.book.iter().chain(condition.book_counts.values());
    require(
        tallies.all(is_tally),
        "book",
        text!("design-bad-tally"),
        text!("design-bad-tally-fix"),
    )?;
    condition.book_counts.keys().try_for_each(|id| is_check(id, design, "book_counts"))?;
    each("rehearse", &condition.rehearse, |file| {
        exists(file, "", origin)?;
        let fault = origin.text(file).and_then(|text| scripts::rehearsal(file, &text)).err();
        fault.map_or(Ok(()), |it| require(false, "", it.cause, it.way_out))
    })?;
    each("overlay", &condition.overlays, |overlay| of_overlay(overlay, origin))?;
    each("later", &condition.later, |run| {
        given(&run.instruction, "instruction")?;
        each("overlay", &run.overlays, |overlay| of_overlay(overlay, origin))
    })
}

fn of_overlay(overlay: &Overlay, origin: &Origin) -> Checked {
    let Overlay { part, name, remove, from, text, place, command, .. } = overlay;
    let has_contents = from.is_some() || text.is_some();
    let is_path = matches!(part, Part::Input | Part::Memory);
    let needs_name = match part {
        Part::Rules | Part::Memory => false,
        Part::Input => true,
        _ => !remove,
    };
    require(
        !needs_name || !name.is_empty(),
        "",
        text!("part-unnamed"),
        text!("design-part-unnamed-fix"),
    )?;
    inside(name, "name")?;
    require(
        is_path || !name.contains(['/', '\\']),
        "name",
        text!("design-name-is-path"),
        text!("design-name-is-path-fix"),
    )?;
    require(
        from.is_none() || text.is_none(),
        "text",
        text!("design-from-and-text"),
        text!("design-from-and-text-fix"),
    )?;
    from.iter().try_for_each(|path| exists(path, "from", origin))?;
    if *remove {
        return require(
            !has_contents,
            "remove",
            text!("design-removes-and-adds"),
            text!("design-removes-and-adds-fix"),
        );
    }
    let choose = |places: &[&str]| {
        // In straight quotes, as the file needs them.
        let places = Text::list(Joint::Or, places.iter().map(|it| format!("\"{it}\"")));
        text!("design-place-fix", places)
    };
    let (places, fix): (&[_], _) = match part {
        Part::Rules | Part::Memory => (&[], text!("design-only-usual-place")),
        Part::Skill => (&[Place::Added, Place::Plugin], choose(&["folder", "added", "plugin"])),
        Part::Subagent => (&[Place::Plugin], choose(&["folder", "plugin"])),
        Part::Hook | Part::Mcp => (&[Place::Hidden], choose(&["folder", "hidden"])),
        Part::Input => (&[Place::Added, Place::Hidden], choose(&["folder", "added", "hidden"])),
    };
    require(
        *place == Place::Folder || places.contains(place),
        "place",
        text!("design-wrong-place"),
        fix,
    )?;
    let is_complete = match part {
        Part::Memory => true,
        Part::Mcp => !command.is_empty(),
        Part::Hook => from.is_some() || !command.is_empty(),
        _ => has_contents || *place != Place::Folder,
    };
    let fix = match part {
        Part::Mcp => text!("design-server-needs-command", command = "`command`"),
        Part::Hook => text!("design-hook-needs-script", from = "`from`", command = "`command`"),
        _ => text!("design-overlay-needs-contents"),
    };
    require(is_complete, "", text!("design-overlay-idle"), fix)?;
    overlay.event.iter().try_for_each(|event| {
        one_of(event, &HOOK_EVENTS, "event", text!("design-unknown-event", event))
    })
}

pub fn of_criteria(design: &Design, origin: &Origin) -> Checked {
    let of_criterion = |criterion: &Criterion| {
        given(&criterion.id, "id")?;
        given(&criterion.title, "title")?;
        let mut all = design.criteria.iter().chain(&design.counts);
        let first =
            all.find(|it| it.id == criterion.id).is_some_and(|it| std::ptr::eq(it, criterion));
        require(first, "id", text!("design-id-twice", id = criterion.id), text!("id-twice-fix"))?;
        criterion.only.iter().try_for_each(|name| is_condition(name, design, "only"))?;
        let judged = design.conditions.iter().filter(|it| criterion.holds_for(&it.name));
        let runs = judged.map(|it| it.later.len() + 1).min().unwrap_or(1);
        let has_run = criterion.run.is_none_or(|run| (1..=runs).contains(&run));
        require(
            has_run,
            "run",
            text!("design-no-such-run"),
            text!("design-range-fix", most = runs),
        )?;
        if let Some(fault) = reins_judge::fault(&criterion.check) {
            let what = text!("design-unsound-check", title = criterion.title).then(fault);
            require(false, "check", what, text!("design-unsound-check-fix"))?;
        }
        let Check::Script { file, text } = &criterion.check else { return Ok(()) };
        let fix = text!("design-script-kind-fix", endings = scripts::endings());
        require(scripts::is_script(file), "check", text!("design-script-kind", file), fix)?;
        if text.is_some() { Ok(()) } else { exists(file, "check", origin) }
    };
    each("criterion", &design.criteria, of_criterion)?;
    each("count", &design.counts, of_criterion)?;
    each("condition", &design.conditions, |condition| {
        let is_judged = design.criteria.iter().any(|it| it.holds_for(&condition.name));
        let what = text!("design-unjudged", title = condition.title);
        require(is_judged, "", what, text!("design-unjudged-fix", heading = "[[criterion]]"))
    })
}
