## What an agent makes of a hook's answer

hook-call-failure-blocks = The hook failed, and onFailure is “block”.
hook-call-other-exit = It exited with { $code }. Any code but 0 and 2 counts as a failure.
hook-call-killed = It was killed.
hook-call-exit-without-reason = Codex heeds exit code 2 only with a reason on standard error.
hook-call-broken-json = It printed broken JSON: { $report }.
hook-call-decision-unheeded = Its decision was not heeded. Print nothing but the JSON, with permissionDecision inside hookSpecificOutput.
hook-call-no-decision = It exited with 0, and gave no decision.
hook-call-event-not-named = Its hookSpecificOutput needs "hookEventName": "{ $event }".
hook-call-unknown-decision = “{ $decision }” is no decision. Use deny, ask or allow.
hook-call-only-denials = Codex heeds only a denial, and only with a reason.
bench-hook-garbled = That is how the agent gets it, since the hook did not print UTF-8. The hooks of Lesson 5 show how to.
