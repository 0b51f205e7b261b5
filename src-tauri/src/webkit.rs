//! Settings that WebKitGTK takes only from the environment. What the learner has set there stands.

/// Must come before any thread is started.
pub fn tune() {
    let has_gpu = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"]
        .iter()
        .any(|it| std::path::Path::new(it).exists());
    if !has_gpu {
        // It would emulate one, which takes more time and memory than drawing plainly.
        suggest("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
    }
    // At the usual 150 it compiles much WebAssembly that only the start runs, and the page waits.
    suggest("JSC_thresholdForBBQOptimizeAfterWarmUp", "10000");
}

fn suggest(name: &str, value: &str) {
    if cfg!(target_os = "linux") && std::env::var_os(name).is_none() {
        #[expect(unsafe_code, reason = "there is no other thread yet to read the environment")]
        unsafe {
            std::env::set_var(name, value);
        }
    }
}
