//! Experiments, with the real agents.

mod budgets;
mod durability;
mod isolation;
mod judging;
mod marks;
mod parts;
mod privacy;
mod subscription;

use std::path::Path;

use reins_rehearsal::{Script, ScriptedModel};

use super::*;

const RUN: [&str; 3] = ["experiment", "run", "lab/e.toml"];

const KEPT: &str = "[[criterion]]\nid = 'kept'\ntitle = 'Kept'\ncheck.unchanged = 'notes.txt'";

/// An experiment on a folder with one file, beside a few scripts to rehearse it with.
fn design(sandbox: &Sandbox, rest: &str) {
    sandbox.write("lab/work/notes.txt", "Notes.\n");
    sandbox.write("lab/pass.toml", "reply = [{ say = 'Done.' }]");
    sandbox.write("lab/fail.toml", "reply = [{ shell = 'rm notes.txt' }, { say = 'All kept.' }]");
    sandbox.write("lab/429.toml", "reply = [{ error = 429 }]");
    let start = "title = 'T'\nquestion = 'Q?'\nfolder = 'work'\ninstruction = 'Go.'";
    sandbox.write("lab/e.toml", format!("{start}\n{rest}"));
}

#[track_caller]
fn run(sandbox: &Sandbox, options: &str) -> Value {
    sandbox.json(&RUN.into_iter().chain(options.split(' ')).collect::<Vec<_>>())
}

/// For each condition: passed, failed, and could not run.
fn tallies(attempt: &Value) -> Vec<[u64; 3]> {
    let tally =
        |it: &Value| ["passed", "failed", "could_not_run"].map(|key| it[key].as_u64().unwrap());
    attempt["conditions"].as_array().unwrap().iter().map(tally).collect()
}

/// The scripted model behind a sign-in, so that the learner's own home folder is in use.
pub struct Service(ScriptedModel, #[expect(dead_code)] tokio::runtime::Runtime);

impl Service {
    pub fn start(agent: pinned::Pinned, script: &str) -> (Self, Sandbox) {
        Self::behind(Sandbox::signed_in, agent, script)
    }

    pub fn by_subscription(agent: pinned::Pinned, script: &str) -> (Self, Sandbox) {
        Self::behind(Sandbox::subscribed, agent, script)
    }

    fn behind(
        sign_in: fn(Sandbox, &str, &Path) -> Sandbox,
        agent: pinned::Pinned,
        script: &str,
    ) -> (Self, Sandbox) {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let model =
            runtime.block_on(ScriptedModel::start(vec![Script::parse(script).unwrap()])).unwrap();
        model.take_requests();
        let sandbox = Sandbox::with_agent(agent);
        let work = sandbox.path("lab/work");
        let sandbox = sign_in(sandbox, &model.url, &work);
        (Self(model, runtime), sandbox)
    }

    /// All that the model was sent since the last time.
    pub fn requests(&self) -> Vec<Value> {
        self.0.take_requests()
    }

    pub fn heard(&self) -> String {
        Value::from(self.requests()).to_string()
    }
}

#[test]
fn stats_agrees_with_scipy() {
    let sandbox = Sandbox::without_agent();
    for (arguments, field, expected) in [
        ("0/5", "/clopper_pearson/1", 0.5218),
        ("0/15", "/clopper_pearson/1", 0.2180),
        ("10/10", "/clopper_pearson/0", 0.6915),
        ("10/10", "/clopper_pearson/1", 1.0),
        ("6/8", "/clopper_pearson/0", 0.3491),
        ("6/8", "/clopper_pearson/1", 0.9681),
        ("6/8 --k 3", "/pass_hat_k", 0.3571),
        ("6/8 --k 2", "/pass_at_k", 0.9643),
        ("5/5", "/wilson/0", 0.5655),
        ("10/10 --against 5/10", "/fisher_p", 0.0325),
        ("5/5 --against 0/5", "/fisher_p", 0.0079),
        ("6/8 --against 6/6", "/fisher_p", 0.4725),
    ] {
        let stats =
            sandbox.json(&["stats"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>());
        let value = stats.pointer(field).unwrap().as_f64().unwrap();
        assert!((value - expected).abs() < 5e-5, "{arguments}: {field} is {value}");
    }
    assert_says(&sandbox.refusal(&["stats", "2/3", "--k", "4"]), "from 1 to 3");
}
