## A run's record

record-stopped = 중지됨
record-wrote-outside = { $path }에도 내용을 썼습니다. 그곳에서 바뀐 내용은 되돌릴 수 없습니다.
record-earlier-snapshot = 스냅샷이 저장되기 전에 에이전트가 작업을 시작해서, 이전 스냅샷을 이 실행의 시작 상태로 삼았습니다. 직접 바꾼 내용도 목록에 섞여 있을 수 있습니다.
record-a-hook-crashed = 훅이 오류로 멈춰 아무것도 검사하지 못했습니다.
record-not-understood = 로그 일부를 해석하지 못했습니다. 원본 보기
record-what-it-did = 한 일(시간순)
record-answer = 답변
record-what-shaped-it = 실행에 영향을 준 것
record-rules-files = 규칙 파일
record-skills = 호출한 스킬
record-skill-files = 읽은 SKILL.md 파일
record-subagents = 서브에이전트
record-hooks = 훅
record-none-observed = 발견되지 않음
record-subagent-opened = { $name }(연 파일: { $files })
record-hook-crashed = { $event } 훅이 오류로 멈춤: { $message }
record-hook-sent-back = { $event } 훅이 작업을 다시 하도록 요구함: { $message }

## Tool calls and denials

calls-none = 도구를 쓰지 않았습니다.
calls-first-only = 도구 호출 { $all }회 중 처음 { $shown }회만 표시합니다.
calls-given = 입력: { $input }
calls-no-output = 로그에 남은 출력이 없습니다.
calls-now = 진행 중
calls-no-denials = 거부된 요청은 발견되지 않았습니다.
calls-denials = 거부 { $count }건
calls-changed-anyway = 이 요청은 거부되었지만, 에이전트가 다른 방법으로 { $files }{ JOSA($files, "을") } 바꿨습니다.
calls-show-raw = 원본 보기

## What a run cost

cost-price-unknown = 가격 알 수 없음
cost-unknown = 비용 알 수 없음
cost-basis = API 요금으로 환산
cost-basis-rehearsal = API 요금으로 환산, 실제로 쓰지 않은 가상의 금액
cost-basis-key = API 요금으로 환산, API 키로 청구
cost-basis-plan = API 요금으로 환산, 구독의 사용 한도에서 차감
cost-title = 든 비용
cost-from-table = 에이전트가 비용을 알려 주지 않아 가격표({ $date })로 계산했습니다.
cost-from-agent = 에이전트가 직접 추정한 값입니다.
cost-add-price = 데이터 폴더의 prices.toml에 모델의 가격을 추가할 수 있습니다.
cost-no-tokens = 로그에 토큰 수가 없습니다.
cost-who = 에이전트
cost-model = 모델
cost-tokens = 토큰
cost-cost = 비용
cost-money = 금액
cost-kind = 종류
cost-share-of-tokens = 토큰 비중
cost-share-of-money = 금액 비중
cost-cell-unknown = 알 수 없음
cost-context = 모델이 응답하는 차례(턴)별 컨텍스트(context) 크기
cost-turn = { $turn }번째 턴: { $tokens }토큰
cost-context-grows = 모델은 턴마다 컨텍스트 전체를 다시 읽습니다. 처음에는 { $first }토큰, 마지막에는 { $last }토큰이었습니다.
