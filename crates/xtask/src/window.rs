//! Drives the window as a person does: by what it shows. Panics on any failure, as befits a test.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use fantoccini::elements::Element;
use fantoccini::error::CmdError;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::sync::{Mutex, MutexGuard};

use crate::sandbox::Sandbox;

pub const BACKSPACE: &str = "\u{e003}";
pub const END: &str = "\u{e010}";
pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
pub const F6: &str = "\u{e036}";
pub const RIGHT: &str = "\u{e014}";

const PATIENCE: Duration = Duration::from_secs(60);
const WORDS: &str = "const words = (it) => it.innerText.replace(/\\s+/g, ' ');";

pub struct Window {
    client: Client,
    pub display: String,
    driver: Group,
    _display: Group,
    _turn: MutexGuard<'static, ()>,
}

/// A process, and those that it starts.
pub struct Group(pub Child);

impl Group {
    pub fn start(command: &mut Command) -> Self {
        Self(
            command
                .process_group(0)
                .stdin(Stdio::null())
                .spawn()
                .expect("`cargo xtask test` installs this"),
        )
    }

    /// The ids of those that are alive.
    fn children(&self) -> Vec<String> {
        let child = |process: std::fs::DirEntry| {
            let status = std::fs::read_to_string(process.path().join("status")).ok()?;
            (status.contains(&format!("PPid:\t{}\n", self.0.id())) && !status.contains("(zombie)"))
                .then(|| process.file_name().to_string_lossy().into_owned())
        };
        std::fs::read_dir("/proc").unwrap().flatten().filter_map(child).collect()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ =
            Command::new("/bin/bash").args(["-c", &format!("kill -- -{}", self.0.id())]).status();
        let _ = self.0.wait();
    }
}

/// The driver itself never gives up on a page that does not answer.
async fn in_time<T>(request: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, request).await.expect("an answer from the driver")
}

async fn eventually<T>(mut attempt: impl AsyncFnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(found) = attempt().await {
            return Some(found);
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    None
}

impl Window {
    pub async fn open(program: &Path, sandbox: &Sandbox) -> Self {
        Self::time_opening(program, sandbox, "nav").await.0
    }

    /// Also returns the time from starting the program until `selector` was painted.
    pub async fn time_opening(
        program: &Path,
        sandbox: &Sandbox,
        selector: &str,
    ) -> (Self, Duration) {
        // Drawing in software takes a whole core.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());
        let turn = ONE_AT_A_TIME.lock().await;

        let arguments = ["-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"];
        let mut display = Group::start(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let number =
            BufReader::new(display.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let port =
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
        let mut driver = sandbox.command("/usr/bin/WebKitWebDriver");
        driver.arg(format!("--port={port}")).current_dir("/").stderr(Stdio::null());
        let variables = [("TAURI_WEBVIEW_AUTOMATION", "true"), ("NO_AT_BRIDGE", "1")];
        let driver = Group::start(driver.envs(variables).env("DISPLAY", format!(":{number}")));

        let mut builder = ClientBuilder::new(HttpConnector::new());
        let capabilities = json!({ "webkitgtk:browserOptions": { "binary": program } });
        builder.capabilities(capabilities.as_object().unwrap().clone());
        eventually(async || TcpStream::connect((Ipv4Addr::LOCALHOST, port)).ok())
            .await
            .expect("the driver");
        let (address, started) = (format!("http://127.0.0.1:{port}"), Instant::now());
        let client = in_time(builder.connect(&address)).await;
        let window = Self {
            client: client.expect("a window"),
            display: format!(":{number}"),
            driver,
            _display: display,
            _turn: turn,
        };
        let painted = "const [selector, done] = arguments;
            const look = () => document.querySelector(selector) ? requestAnimationFrame(() => setTimeout(done)) : setTimeout(look, 2);
            look();";
        // The script is lost if the page loads anew under it.
        eventually(async || {
            in_time(window.client.execute_async(painted, vec![selector.into()])).await.ok()
        })
        .await
        .expect("a page");
        let time = started.elapsed();
        let watch = "window.faults = [];
            for (const kind of ['securitypolicyviolation', 'error', 'unhandledrejection'])
                addEventListener(kind, (it) => faults.push(`${kind} ${it.message ?? it.reason ?? it.blockedURI}`));
            console.error = (message) => faults.push(message);";
        window.script(watch, vec![]).await;
        (window, time)
    }

    /// Asks it to quit, as the system would; the driver would only kill it. Nothing may have gone wrong in the page, and no process may stay.
    pub async fn close(self, sandbox: &Sandbox) {
        assert_eq!(self.script("return faults", vec![]).await, json!([]));
        for program in self.driver.children() {
            Command::new("/bin/bash").args(["-c", &format!("kill {program}")]).status().unwrap();
        }
        self.until_gone(sandbox).await;
    }

    pub async fn until_gone(self, sandbox: &Sandbox) {
        eventually(async || self.driver.children().is_empty().then_some(()))
            .await
            .expect("an exit");
        let gone = eventually(async || sandbox.processes().is_empty().then_some(())).await;
        assert!(gone.is_some(), "left behind: {:?}", sandbox.processes());
    }

    /// Does what a window manager does when the window's × is pressed.
    pub fn press_close(&self) {
        use x11rb::connection::Connection;
        use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, MapState};
        let (server, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let atom =
            |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let windows =
            server.query_tree(server.setup().roots[screen].root).unwrap().reply().unwrap().children;
        let is_shown = |it: &u32| {
            server
                .get_window_attributes(*it)
                .unwrap()
                .reply()
                .is_ok_and(|it| it.map_state == MapState::VIEWABLE)
        };
        let window = windows.into_iter().find(is_shown).expect("a window");
        let message = ClientMessageEvent::new(
            32,
            window,
            atom("WM_PROTOCOLS"),
            [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
        server.send_event(false, window, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    }

    async fn script(&self, script: &str, arguments: Vec<Value>) -> Value {
        in_time(self.client.execute(&format!("{WORDS}{script}"), arguments)).await.unwrap()
    }

    /// Runs the body of an async function in the page.
    pub async fn evaluate(&self, body: &str) -> Value {
        let script = format!(
            "(async () => {{ {body} }})().then(arguments[0], (it) => arguments[0](`${{it}} ${{JSON.stringify(it)}}`))"
        );
        in_time(self.client.execute_async(&script, vec![])).await.unwrap()
    }

    async fn wait_for(&self, what: &str, script: &str, arguments: Vec<Value>) -> Value {
        let look = async || {
            Some(self.script(script, arguments.clone()).await)
                .filter(|it| !it.is_null() && *it != false)
        };
        match eventually(look).await {
            Some(found) => found,
            None => {
                self.screenshot("failure").await;
                panic!(
                    "never saw {what} in: {}",
                    self.script("return [words(document.body), window.faults]", vec![]).await
                );
            }
        }
    }

    pub async fn until(&self, what: &str, script: &str) {
        self.wait_for(what, script, vec![]).await;
    }

    pub async fn see(&self, place: &str, text: &str) {
        let script = "return [...document.querySelectorAll(arguments[0])].some((it) => words(it).includes(arguments[1]))";
        self.wait_for(&format!("“{text}” in {place}"), script, vec![place.into(), text.into()])
            .await;
    }

    pub async fn click(&self, place: &str, label: &str) {
        let script = "document.querySelector('[data-next]')?.removeAttribute('data-next');
            const [buttons, isMeant] = [`${arguments[0]} button:enabled`, (it) => it && words(it).includes(arguments[1])];
            const button = [...document.querySelectorAll(buttons)].find(isMeant);
            // The driver does not scroll to what is in the window but hidden by its pane's edge.
            button?.scrollIntoView({ block: 'nearest' });
            // The one that gets the click may be a redrawn one in its place.
            if (button) window.clicked = new Promise((go) =>
                document.addEventListener('click', ({ target }) => isMeant(target.closest(buttons)) && go(true), true));
            return button?.toggleAttribute('data-next')";
        let has_landed = "return Promise.race([window.clicked ?? true, new Promise((go) => setTimeout(go, 2000))])";
        // The page may move or replace the button between finding it and clicking it.
        let click = async || {
            self.wait_for(
                &format!("a button “{label}” in {place}"),
                script,
                vec![place.into(), label.into()],
            )
            .await;
            let button = self.client.find(Locator::Css("[data-next]")).await.ok()?;
            // Only the page knows whether it landed, and a second click might take the first back.
            let _ = in_time(button.click()).await;
            (self.evaluate(has_landed).await == true).then_some(())
        };
        if eventually(click).await.is_none() {
            self.photograph("failure").await;
            panic!("“{label}” cannot be clicked");
        }
    }

    async fn element(&self, selector: &str) -> Element {
        self.with_element(selector, async |it| Ok(it)).await
    }

    /// Tries again if the page replaces or covers it before the driver gets there.
    async fn with_element<T>(
        &self,
        selector: &str,
        act: impl AsyncFn(Element) -> Result<T, CmdError>,
    ) -> T {
        let mut failure = None;
        let done = eventually(async || {
            self.see(selector, "").await;
            let acting = async { act(self.client.find(Locator::Css(selector)).await?).await };
            in_time(acting).await.map_err(|error| failure = Some(error)).ok()
        });
        done.await.unwrap_or_else(|| panic!("{selector}: {failure:?}"))
    }

    pub async fn double_click(&self, selector: &str) {
        let (element, button) = (self.element(selector).await, MOUSE_BUTTON_LEFT);
        let over = PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 };
        let click = [PointerAction::Down { button }, PointerAction::Up { button }];
        let pause = PointerAction::Pause { duration: Duration::from_millis(120) };
        let steps = [over].into_iter().chain(click.clone()).chain([pause]).chain(click);
        let mouse = steps.fold(MouseActions::new("mouse".into()), MouseActions::then);
        in_time(self.client.perform_actions(mouse)).await.unwrap();
    }

    pub async fn tick(&self, selector: &str) {
        self.with_element(selector, async |it| it.click().await).await;
    }

    /// Picks from a drop-down list, by the start of a label.
    pub async fn choose(&self, selector: &str, label: &str) {
        let script = "const list = document.querySelector(arguments[0]);
            const option = [...list?.options ?? []].find((it) => it.text.startsWith(arguments[1]));
            if (option?.selected) return true;
            return !!option && (option.selected = true) && list.dispatchEvent(new Event('change', { bubbles: true }))";
        self.wait_for(
            &format!("“{label}” in {selector}"),
            script,
            vec![selector.into(), label.into()],
        )
        .await;
    }

    pub async fn scroll_to(&self, selector: &str) {
        let script = "const it = document.querySelector(arguments[0]);
            it?.scrollIntoView({ block: 'center' });
            return !!it";
        self.wait_for(selector, script, vec![selector.into()]).await;
    }

    pub async fn type_into(&self, selector: &str, keys: &str) {
        self.with_element(selector, async |it| it.send_keys(keys).await).await;
    }

    /// On the X server's own keyboard, so that an input method sees the keys. They go by X's names.
    pub async fn press_keys(&self, keys: &str) {
        let mut xdotool = tokio::process::Command::new("xdotool");
        xdotool.env("DISPLAY", &self.display).args([
            "search",
            "--onlyvisible",
            "--name",
            "^Reins$",
        ]);
        xdotool.args([
            "windowfocus",
            "--sync",
            "sleep",
            "0.5",
            "key",
            "--window",
            "0",
            "--delay",
            "120",
        ]);
        assert!(xdotool.args(keys.split(' ')).status().await.unwrap().success());
    }

    /// Answers a permission prompt, after the moment in which the agent ignores keys.
    pub async fn press(&self, key: &str) {
        self.see(".terminal-frame.asking", "").await;
        tokio::time::sleep(Duration::from_millis(1500)).await;
        self.type_into(".xterm-helper-textarea", key).await;
    }

    /// Answers each prompt with `key`, until the expression `done` holds.
    pub async fn answer_until(&self, done: &str, key: &str) {
        let (is_asking, pause) =
            ("document.querySelector('.terminal-frame.asking')", Duration::from_secs(1));
        for _ in 0..20 {
            self.until(
                &format!("a prompt, or {done}"),
                &format!("return !!({done} || {is_asking})"),
            )
            .await;
            if self.evaluate(&format!("return !!({done})")).await == true {
                return;
            }
            self.press(key).await;
            tokio::time::sleep(pause).await;
        }
        panic!("the agent keeps asking");
    }

    /// The agent draws a rule across the whole terminal.
    pub async fn terminal_columns(&self) -> u64 {
        let script =
            "return document.querySelector('.xterm-rows').innerText.match(/─{20,}/)?.[0].length";
        self.wait_for("a rule", script, vec![]).await.as_u64().unwrap()
    }

    pub async fn resize(&self, width: u32, height: u32) {
        in_time(self.client.set_window_size(width, height)).await.unwrap();
        self.until("the new size", &format!("return innerWidth == {width}")).await;
    }

    /// Also has axe-core look the screen over. With `REINS_ALBUM` set, does both in light and dark at two sizes.
    pub async fn photograph(&self, name: &str) {
        self.screenshot(name).await;
        self.audit(name).await;
        if std::env::var_os("REINS_ALBUM").is_none() {
            return;
        }
        let before = self.evaluate("return [innerWidth, innerHeight]").await;
        for (width, height) in [(1280, 720), (1920, 1080)] {
            self.resize(width, height).await;
            for theme in ["dark", "light"] {
                self.evaluate(&format!("document.documentElement.dataset.theme = '{theme}'")).await;
                let name = format!("{name}-{theme}-{width}");
                self.screenshot(&name).await;
                self.audit(&name).await;
            }
        }
        let [width, height] = serde_json::from_value(before).unwrap();
        self.resize(width, height).await;
    }

    /// All that the page says or has read out, but for code and the terminal.
    pub async fn phrases(&self) -> Vec<String> {
        let gather = "const said = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
            while (walker.nextNode())
                if (!walker.currentNode.parentElement.closest('code, pre, textarea, style, .xterm')) said.push(walker.currentNode.data);
            for (const name of ['title', 'aria-label', 'placeholder', 'alt'])
                for (const it of document.querySelectorAll(`[${name}]:not(code)`)) said.push(it.getAttribute(name));
            return [...new Set(said.map((it) => it.replace(/\\s+/g, ' ').trim()))]";
        serde_json::from_value(self.evaluate(gather).await).unwrap()
    }

    /// The texts that reach out of a box which hides them, or out of their own button, list or card.
    pub async fn cut_off(&self) -> Vec<String> {
        let gather = "const cut = [], range = document.createRange();
            const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
            while (walker.nextNode()) {
                range.selectNode(walker.currentNode);
                const text = range.getBoundingClientRect();
                for (let box = walker.currentNode.parentElement; box && text.width; box = box.parentElement) {
                    const { overflowX, clipPath, textOverflow } = getComputedStyle(box), room = box.getBoundingClientRect();
                    if (box.matches('.xterm') || clipPath != 'none' || textOverflow == 'ellipsis' || /auto|scroll/.test(overflowX)) break;
                    if (overflowX == 'visible' && !box.matches('button, .card, .tag, svg') || box.closest('.xterm')) continue;
                    if (text.left < room.left - 1 || text.right > room.right + 1) cut.push(walker.currentNode.data);
                }
            }
            const pen = document.createElement('canvas').getContext('2d');
            for (const list of document.querySelectorAll('select')) {
                const { font, paddingLeft, paddingRight, opacity } = getComputedStyle(list), text = list.selectedOptions[0]?.text;
                pen.font = font;
                const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
                if (text && list.clientWidth && opacity > 0 && pen.measureText(text).width > room + 4) cut.push(text);
            }
            return [...new Set(cut)]";
        serde_json::from_value(self.evaluate(gather).await).unwrap()
    }

    /// What is serious counts as a fault of the page. The terminal's colours are the agent's own.
    async fn audit(&self, name: &str) {
        if self.evaluate("return !window.axe").await == true {
            let axe = crate::project_root().join("ui/node_modules/axe-core/axe.min.js");
            self.script(&std::fs::read_to_string(axe).unwrap(), vec![]).await;
        }
        let look = format!(
            "const {{ violations }} = await axe.run({{ exclude: ['.xterm-screen'] }}, {{ resultTypes: ['violations'], preload: false }});
            for (const {{ id, impact, nodes }} of violations)
                if (['serious', 'critical'].includes(impact)) faults.push(`{name}: ${{id}} ${{nodes[0].html.slice(0, 120)}} ${{nodes[0].any[0]?.message ?? ''}}`);
            return true;"
        );
        assert_eq!(self.evaluate(&look).await, true);
    }

    async fn screenshot(&self, name: &str) {
        self.evaluate("for (const _ of [1, 2]) await new Promise(requestAnimationFrame)").await;
        tokio::time::sleep(Duration::from_millis(200)).await;
        let folder = crate::project_root().join("target/screenshots");
        std::fs::create_dir_all(&folder).unwrap();
        let name = format!("{}.png", name.to_lowercase().replace(' ', "-"));
        // Without compositing the driver waits for the next drawing, so something unseen keeps changing.
        let stir = "const { style } = document.body;
            window.stirring = setInterval(() => style.boxShadow = style.boxShadow ? '' : 'inset 0 0 0 1px #00000001', 100)";
        self.evaluate(stir).await;
        let picture = in_time(self.client.screenshot()).await.unwrap();
        self.evaluate("clearInterval(stirring); document.body.style.boxShadow = ''").await;
        std::fs::write(folder.join(name), picture).unwrap();
    }
}
