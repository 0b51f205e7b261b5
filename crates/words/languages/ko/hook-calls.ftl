## What an agent makes of a hook's answer

hook-call-failure-blocks = 훅이 실패했고, onFailure가 “block”으로 되어 있습니다.
hook-call-other-exit = 종료 코드 { $code }{ JOSA($code, "으로") } 끝났습니다. 0과 2가 아닌 종료 코드는 실패로 칩니다.
hook-call-killed = 강제로 종료되었습니다.
hook-call-exit-without-reason = Codex는 종료 코드가 2여도 표준 오류(stderr)에 이유가 함께 출력되지 않으면 차단하지 않습니다.
hook-call-broken-json = 출력한 JSON의 형식이 잘못되었습니다: { $report }.
hook-call-decision-unheeded = 훅의 결정이 반영되지 않았습니다. permissionDecision을 hookSpecificOutput 안에 넣고, JSON만 출력하세요.
hook-call-no-decision = 아무 결정도 내리지 않고 종료 코드 0으로 끝났습니다.
hook-call-event-not-named = hookSpecificOutput 안에 "hookEventName": "{ $event }" 키와 값이 있어야 합니다.
hook-call-unknown-decision = “{ $decision }”{ JOSA($decision, "은") } 결정으로 쓸 수 없는 값입니다. deny, ask, allow 중 하나를 쓰세요.
hook-call-only-denials = Codex는 훅의 결정 중 거부만, 그것도 이유가 함께 적혀 있을 때만 반영합니다.
bench-hook-garbled = 훅이 UTF-8로 출력하지 않아서 에이전트도 이렇게 깨진 글자를 받습니다. 올바르게 출력하는 방법은 5과의 훅을 참고하세요.
