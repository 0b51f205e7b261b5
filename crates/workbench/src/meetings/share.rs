//! "Share mine": the preview, and the file.

use reins_judge::hash;
use reins_model::lab::Reword;
use reins_model::{Code, Millis, Problem, Result, ShareChoices, SharePreview, bad_input, text};

use super::archive::{self, Files, LONGEST_NAME, OpenedBundle, tidy_name};
use super::bundle::{Bundle, Member};
use super::pack::{Packed, pack};
use super::{Meetings, page};

const STAMP_SETTING: &str = "last_bundle_ms";
const MEMBER_SETTING: &str = "member";
const CHOICES_SETTING: &str = "share";

pub struct Shared {
    /// What to call the file.
    pub name: String,
    pub bytes: Vec<u8>,
    lesson: u32,
    /// Their keys.
    trials: Vec<String>,
}

fn ticks_setting(lesson: u32) -> String {
    format!("meeting/{lesson}/ticks")
}

fn approved_setting(lesson: u32) -> String {
    format!("meeting/{lesson}/approved")
}

fn shared_setting(lesson: u32) -> String {
    format!("meeting/{lesson}/shared")
}

/// Without the member, so that a name may be typed while its preview is on the way.
fn digest_of(bundle: &Bundle) -> String {
    hash::of(&Bundle { member: Member::default(), ..bundle.clone() })
}

pub(super) fn check_name(name: &str) -> Result<String> {
    match (tidy_name(name), name.trim().chars().count()) {
        (tidy, ..=LONGEST_NAME) if !tidy.is_empty() => Ok(tidy),
        _ => Err(bad_input(
            text!("sharing-needs-name", most = LONGEST_NAME),
            text!("sharing-needs-name-way-out"),
        )),
    }
}

impl Meetings<'_> {
    pub(super) fn my_id(&self) -> Result<String> {
        let fresh = uuid::Uuid::new_v4().simple().to_string();
        self.host.records()?.setting_or(MEMBER_SETTING, fresh)
    }

    /// As the learner last left them. The name is for all lessons, and a tick for just the one.
    pub fn choices(&self, lesson: u32) -> Result<ShareChoices> {
        let records = self.host.records()?;
        let ShareChoices { name, ticks } = records.setting(CHOICES_SETTING)?.unwrap_or_default();
        Ok(ShareChoices { name, ticks: records.setting(&ticks_setting(lesson))?.unwrap_or(ticks) })
    }

    pub(crate) fn keep_choices(&self, lesson: u32, choices: &ShareChoices) -> Result<()> {
        let records = self.host.records()?;
        let for_all: ShareChoices = records.setting(CHOICES_SETTING)?.unwrap_or_default();
        records.set(&ticks_setting(lesson), &choices.ticks)?;
        records.set(CHOICES_SETTING, &ShareChoices { name: choices.name.clone(), ..for_all })
    }

    /// The learner has read the preview with this `digest`, and lets the group see it.
    pub(crate) fn approve(&self, lesson: u32, choices: &ShareChoices, digest: &str) -> Result<()> {
        self.approved_pack(lesson, choices, Some(digest)).map(drop)
    }

    /// Whether the slides and exports would show nothing of hers that she has not approved.
    pub(crate) fn is_approved(&self, lesson: u32) -> Result<bool> {
        let bundle = self.pack(lesson, &self.choices(lesson)?)?.bundle;
        let approved: Option<String> = self.host.records()?.setting(&approved_setting(lesson))?;
        Ok(!bundle.member.name.is_empty()
            && (bundle.is_empty() || approved == Some(digest_of(&bundle))))
    }

    /// With the `digest` of a preview, refuses anything else.
    fn approved_pack(
        &self,
        lesson: u32,
        choices: &ShareChoices,
        digest: Option<&str>,
    ) -> Result<Packed> {
        check_name(&choices.name)?;
        let packed = self.pack(lesson, choices)?;
        let now = digest_of(&packed.bundle);
        if digest.is_some_and(|digest| digest != now) {
            return Err(Problem::new(
                Code::Busy,
                text!("sharing-changed"),
                text!("sharing-changed-way-out"),
            ));
        }
        self.keep_choices(lesson, choices)?;
        self.host.records()?.set(&approved_setting(lesson), &now)?;
        Ok(packed)
    }

    pub(super) fn has_ever_shared(&self, lesson: u32) -> Result<bool> {
        Ok(self.host.records()?.setting::<Vec<String>>(&shared_setting(lesson))?.is_some())
    }

    /// For when the bundle has been written.
    pub fn note_shared(&self, shared: &Shared) -> Result<()> {
        self.host.records()?.set(&shared_setting(shared.lesson), &shared.trials)
    }

    /// Whether the lesson's latest bundle had all of these trials.
    pub(super) fn has_shared(&self, lesson: u32, keys: &[String]) -> Result<bool> {
        let shared: Vec<String> =
            self.host.records()?.setting(&shared_setting(lesson))?.unwrap_or_default();
        Ok(!keys.is_empty() && keys.iter().all(|key| shared.contains(key)))
    }

    fn pack(&self, lesson: u32, choices: &ShareChoices) -> Result<Packed> {
        let member = Member { id: self.my_id()?, name: tidy_name(&choices.name), typed: false };
        pack(self, self.host.present_lesson(lesson)?.original(), member, choices)
    }

    /// What the learner would share now, so that a screen in front of the group shows no more than that.
    pub(super) fn mine(&self, lesson: u32) -> Result<OpenedBundle> {
        let Packed { mut bundle, files, .. } = self.pack(lesson, &self.choices(lesson)?)?;
        bundle.made_ms = self.host.now();

        Ok(OpenedBundle { bundle, files: Files::Loose(files) })
    }

    pub fn preview(&self, lesson: u32, choices: &ShareChoices) -> Result<SharePreview> {
        let Packed { mut bundle, files, mut offers } = self.pack(lesson, choices)?;
        let (in_lesson, lesson) = (self.host.translator(lesson), self.host.present_lesson(lesson)?);
        offers.iter_mut().for_each(|it| it.label.reword(&in_lesson));
        let raw = serde_json::to_string_pretty(&bundle).map_err(Problem::unexpected)?;
        let digest = digest_of(&bundle);
        let words = self.host.words();
        bundle.translate(words, &in_lesson);
        let html =
            page::preview(words, &lesson, &OpenedBundle { bundle, files: Files::Loose(files) });
        Ok(SharePreview { offers, html, raw, digest })
    }

    /// Later than that of every earlier bundle, even of one that was made while the clock ran ahead.
    fn next_stamp(&self) -> Result<Millis> {
        let records = self.host.records()?;
        let last: Millis = records.setting(STAMP_SETTING)?.unwrap_or_default();
        let stamp = self.host.now().max(last + 1);
        records.set(STAMP_SETTING, &stamp).map(|()| stamp)
    }

    /// With the `digest` of a preview, refuses to share anything else.
    pub fn share(
        &self,
        lesson: u32,
        choices: &ShareChoices,
        digest: Option<&str>,
    ) -> Result<Shared> {
        let Packed { mut bundle, files, .. } = self.approved_pack(lesson, choices, digest)?;
        bundle.made_ms = self.next_stamp()?;
        let bytes = archive::write(&bundle, &files)?;
        let conditions = bundle.attempts.iter().flat_map(|it| &it.conditions);
        let trials = conditions.flat_map(|it| &it.trials).map(|it| it.id.clone()).collect();
        let name = bundle.member.name.replace(|c: char| !c.is_alphanumeric(), "-");
        Ok(Shared {
            name: format!("lesson{lesson}-{name}-{}.reins", &bundle.member.id[..6]),
            bytes,
            lesson,
            trials,
        })
    }
}
