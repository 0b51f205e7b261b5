## Finding a lesson or an experiment

lesson-unknown = { $number }과는 없습니다.
lesson-unknown-way-out = 다음 중에서 고르세요: { $numbers }
catalogue-no-experiment = { $id }{ JOSA($id, "이라는") } 실험은 없습니다.
catalogue-no-experiment-way-out = 실험 파일의 경로를 쓰거나 다음 중에서 고르세요: { $ids }

## What a step's file still lacks

lacking-file = 파일이 아직 없습니다.
lacking-lines = { $needed }줄이 필요한데 지금은 { $lines }줄입니다.
lacking-change = 아직 고칠 곳이 남아 있습니다.
lacking-something = 이 단계에 필요한 내용이 빠져 있습니다. 완성된 예시를 참고하세요.
lacking-words = “{ $words }”{ JOSA($words, "이") } 들어 있지 않습니다.

## What a group's lesson could run. Each is the heading of a listing.

runnable-rehearsal-commands = “{ $name }” 리허설에서 실행하는 명령
runnable-rehearsal-writes = “{ $name }” 리허설이 { $path }에 쓰는 내용
runnable-server = { $name } MCP 서버
runnable-part = “{ $title }” 실험의 { $part }
runnable-variables = “{ $title }” 실험에서 에이전트에 넘기는 환경 변수
runnable-scoring-script = “{ $title }” 실험의 판정 스크립트 { $file }
runnable-file = { $path } 파일
runnable-file-not-text = { $path } 파일(텍스트가 아니어서 내용을 표시할 수 없음)

## A lesson's folder that does not load

lesson-file-absent = { $folder }에 lesson.toml이 없습니다.
lesson-file-absent-way-out = 그 파일이 들어 있는 폴더를 고르세요.
lesson-has-link = { $path }{ JOSA($path, "은") } 일반 파일이 아니라 링크(바로 가기)나 특수 파일입니다.
lesson-has-link-way-out = 그 자리에 사본을 넣으세요.
lesson-too-large = { $folder }의 파일이 { $files }개를 넘거나 크기가 { $size }보다 큽니다.
lesson-too-large-way-out = 폴더에 수업 파일만 남기세요.
lesson-does-not-load = { $folder }의 수업을 불러올 수 없습니다.
lesson-left-out = { $folder }의 수업은 불러오지 않았습니다.
lesson-number-twice = 번호가 { $number }인 수업이 두 개입니다.
lesson-number-twice-way-out = 둘 중 하나의 번호를 바꾸세요.
lesson-see-manual = 올바른 형식은 설명서의 수업 만들기 부분을 보세요.
lesson-file-unreadable = { $name }{ JOSA($name, "이") } 없거나 텍스트 파일이 아닙니다.
lesson-picture-missing = guide.md { $line }번째 줄: { $picture }{ JOSA($picture, "이") } 없습니다.

## Mistakes in lesson.toml, each with its fix

lesson-number-not-own = { $number }번은 모임에서 만든 수업에 쓸 수 없는 번호입니다.
lesson-number-not-own-fix = { $first }~999 중에서 고르세요.
lesson-bad-format = 지원하지 않는 형식 번호(`format`)입니다.
lesson-bad-format-fix = `format = 1`로 쓰세요.
template-unknown = { $name }{ JOSA($name, "이라는") } 템플릿은 없습니다.
lesson-template-fix = `templates/` 안의 폴더나 과정에 있는 템플릿의 이름을 쓰세요.
lesson-right-choices = 정답인 보기가 { $right }개입니다.
lesson-right-choices-fix = 보기 하나에만 `right = true`를 쓰세요.
lesson-unknown-step = “{ $step }”{ JOSA($step, "이라는") } 단계는 없습니다.
lesson-step-twice = ID가 { $id }인 단계가 두 개입니다.
id-twice-fix = ID를 서로 다르게 쓰세요.
lesson-pattern-fix = `expect`에 적은 문구나 검색 패턴을 고치세요.
lesson-rehearsal-missing = rehearsals/{ $id }.toml이 없거나, 다른 지시에 답하는 대본입니다.
lesson-rehearsal-missing-fix = 대본의 `instruction`을 단계의 지시와 똑같이 쓰세요.
lesson-empty-command = 비어 있는 명령이 있습니다.
lesson-empty-command-fix = 명령을 이루는 단어를 목록으로 쓰세요.
lesson-part-not-written = 참가자가 직접 작성하는 단계에는 이 종류의 구성 요소를 지정할 수 없습니다.
lesson-part-not-written-fix = rules, skill, subagent, hook, input 중에서 고르세요.
part-unnamed = 이 구성 요소에 이름이 없습니다.
lesson-part-unnamed-fix = `name`을 추가하세요.
lesson-path-missing = { $file }{ JOSA($file, "이") } 없습니다.
lesson-path-missing-fix = 경로를 고치세요. 수업 폴더에서부터의 경로를 적어야 합니다.

## What `reins course check` finds in a lesson that loads

lesson-gap-no-diagram = 안내문(guide.md)에 그림이 없습니다.
lesson-gap-questions = 확인 문제가 3개 있어야 합니다.
lesson-gap-sections = 용어, 모임 준비물, 토론할 질문이 모두 있어야 합니다.
lesson-gap-term-twice = “{ $word }” 용어의 정의가 두 번 나옵니다.
lesson-gap-unportable-name = { $path }{ JOSA($path, "은") } 일부 운영 체제에서 쓸 수 없는 이름입니다.
lesson-gap-hook-for-one-system = { $folder }에는 한 운영 체제용 훅만 있습니다.
lesson-gap-no-experiment = 실험이 없습니다.
cases-file-missing = { $file }{ JOSA($file, "이") } 없습니다.
cases-no-such-criterion = 그런 기준은 없습니다.
cases-should-be-met = “{ $name }” 사례는 { $id } 기준을 충족해야 하는데, 그렇게 판정되지 않았습니다.
cases-should-not-be-met = “{ $name }” 사례는 { $id } 기준에서 미충족이어야 하는데, 그렇게 판정되지 않았습니다.
cases-too-few = { $id } 기준에는 충족하는 사례 2개와 충족하지 않는 사례 1개가 필요합니다.

## Mistakes in an experiment's design, each with its fix

design-path-missing = “{ $path }”{ JOSA($path, "이") } 없습니다.
design-path-missing-fix = 경로를 고치세요. 실험 파일이 있는 폴더에서부터의 경로를 적어야 합니다.
design-file-missing = { $path } 파일이 없습니다.
design-folder-missing = { $folder } 폴더가 없습니다.
design-correct-path = 경로를 고치세요.
design-no-start = 시행을 시작할 폴더를 하나만 정해야 합니다.
design-start-fix = { $folder }에 내 폴더의 경로를 적거나, { $template }에 과정에 있는 템플릿의 이름을 적으세요.
design-out-of-range = { $key } 값이 { $value }입니다.
design-range-fix = 1부터 { $most }까지의 수를 쓰세요.
design-free-trial = 시행의 예상 토큰, 비용, 시간은 0일 수 없습니다.
design-free-trial-fix = 0보다 큰 수를 쓰세요.
design-no-condition = 조건이 없습니다.
design-no-condition-fix = 조건({ $heading })을 추가하세요.
design-all-extra = 모든 조건이 추가 조건(extra)입니다.
design-all-extra-fix = 적어도 한 조건에서는 `extra`를 지워 “간단한 실험”에 들어가게 하세요.
design-name-twice = 이름이 { $name }인 조건이 두 개입니다.
design-name-twice-fix = 이름을 서로 다르게 쓰세요.
design-unknown-condition = “{ $name }”{ JOSA($name, "이라는") } 조건은 없습니다.
design-unknown-check = “{ $id }”{ JOSA($id, "이라는") } 기준이나 집계 항목은 없습니다.
design-unknown-mode = “{ $mode }”{ JOSA($mode, "이라는") } 모드는 없습니다.
design-unknown-event = “{ $event }”{ JOSA($event, "이라는") } 이벤트는 없습니다.
design-compared-with-itself = 같은 조건끼리 비교하고 있습니다.
design-compared-with-itself-fix = 서로 다른 조건 두 개를 고르세요.
design-bad-tally = 성공 횟수와 전체 시행 횟수가 맞지 않습니다.
design-bad-tally-fix = `passed`는 `of`보다 클 수 없습니다.
design-bad-rehearsal = { $name } 대본으로는 리허설을 할 수 없습니다.
design-bad-rehearsal-fix = 대본을 고치세요.
design-part-unnamed-fix = `name =`으로 시작하는 줄을 추가하세요.
design-name-is-path = 이름에는 경로를 쓸 수 없습니다.
design-name-is-path-fix = 슬래시(/)와 역슬래시(\ 또는 ₩)를 빼세요.
design-from-and-text = `from`과 `text`가 둘 다 있습니다.
design-from-and-text-fix = 하나만 남기세요.
design-removes-and-adds = 구성 변경(overlay) 하나에서 구성 요소를 빼는 일과 넣는 일을 함께 하고 있습니다.
design-removes-and-adds-fix = 빼는 것과 넣는 것을 각각의 구성 변경(overlay)으로 나누세요.
design-wrong-place = 이 구성 요소는 그 위치에 둘 수 없습니다.
design-only-usual-place = 이 구성 요소는 폴더 안의 정해진 위치에 있어야만 불러옵니다. `place`에 "folder"를 적으세요.
design-place-fix = { $places } 중에서 고르세요.
design-overlay-idle = 이 구성 변경(overlay)은 아무것도 바꾸지 않습니다.
design-server-needs-command = 서버를 시작하는 명령을 { $command }에 쓰세요.
design-hook-needs-script = { $from }에 스크립트를 지정하거나 { $command }에 명령을 쓰세요.
design-overlay-needs-contents = `from`이나 `text`로 내용을 넣거나, `place`를 바꾸거나, `remove = true`를 쓰세요.
design-id-twice = ID가 { $id }인 기준이나 집계 항목이 두 개입니다.
design-no-such-run = `run`에 적은 번호가 한 시행에서 보내는 지시의 순번에 없습니다.
design-unsound-check = “{ $title }”{ JOSA($title, "은") } 이대로는 판정할 수 없습니다.
design-unsound-check-fix = 확인할 내용(check)에서 이 문제를 고치세요.
design-script-kind = { $file }{ JOSA($file, "은") } 실행할 수 없는 종류의 파일입니다.
design-script-kind-fix = 확장자가 다음 중 하나인 스크립트를 쓰세요: { $endings }
design-unjudged = “{ $title }” 조건을 판정할 기준이 없습니다.
design-unjudged-fix = 이 조건에 적용할 기준({ $heading })을 추가하세요.
lacking-blank = { $line }번째 줄에 아직 { $blank } 표시가 있습니다: { $start }. 그 표시와 뒤의 안내 문장을 지우고 내 말로 쓰세요.
lacking-only-hint = { $line }번째 줄은 아직 도움말({ $hint }) 그대로입니다. 무엇을 쓸지 알려 주는 글일 뿐, 에이전트에게는 뜻이 없습니다. 그 자리에 실제 내용을 쓰세요.
lacking-own-lines = 직접 쓴 줄이 { $needed }줄은 있어야 하는데, 지금은 { $own }줄입니다. 표시되어 있던 자리마다 한 줄씩 쓰세요.
unmet-otherwise = 실행이 이 단계에서 기대한 대로 되지 않았습니다. 단계의 설명을 다시 읽고 한 번 더 보내세요.
unmet-not-denied = 그 실행에서는 아무것도 거부하지 않았습니다. 바뀐 것이 있으면 되돌린 뒤 다시 보내고, 에이전트가 물을 때 Esc를 누르세요.
unmet-unfinished = 실행이 끝나기 전에 멈췄습니다. 다시 보내고, 이번에는 에이전트가 물으면 Yes로 답하세요.
unmet-no-rules = 에이전트가 규칙 파일을 불러오지 않았습니다. 규칙 파일을 저장하고 “불러오는 내용”에 나오는지 확인한 뒤 다시 보내세요.
unmet-rules = 이 단계는 규칙 파일이 없는 폴더에서 해야 합니다. 첫 단계에서 연습 폴더를 새로 만들고 거기서 보내세요.
unmet-no-skill = 에이전트가 { $name } 스킬을 쓰지 않았습니다. 에이전트는 설명(description)을 보고 고르므로, 이 지시에 나오는 말을 설명에 넣으세요. 그다음 실행을 되돌리고 다시 보내세요.
unmet-skill = 에이전트가 그래도 스킬을 썼습니다. 앞 단계에서 고친 내용을 저장했는지 확인하고 다시 보내세요.
unmet-no-server = { $name } 서버를 부른 것이 하나도 성공하지 않았습니다. 서버가 연결되어 있는지 확인하고 다시 보낸 뒤, 에이전트가 쓰겠다고 물으면 Yes로 답하세요.
unmet-no-subagent = { $name } 서브에이전트가 불리지 않았습니다. “불러오는 내용”에 나오는지, 설명에 언제 쓸지 적혀 있는지 확인하고 다시 보내세요.
unmet-subagent = 에이전트가 서브에이전트에게 일을 맡겼습니다. 이 단계에서는 혼자 해야 하므로, 실행을 되돌리고 다시 보내세요.
unmet-not-blocked = 훅이 아무것도 막지 않았습니다. Codex는 터미널에서 신뢰한다고 답한 훅만 실행합니다. 지워진 것이 있으면 실행을 되돌리고, 에이전트가 쓴 명령을 “훅”에서 시험해 보세요.
unmet-not-sent-back = 훅이 일을 돌려보내지 않았습니다. 고칠 것이 남지 않았을 수 있습니다. 실행을 되돌리고 다시 보내세요.
unmet-not-remembered = 에이전트가 메모리에 아무것도 저장하지 않았습니다. 기억해 두라고 분명히 적어서 다시 보내세요.
unmet-no-changes = 그 실행은 파일을 바꾸지 않았습니다. 에이전트가 무언가 물었다면 터미널 아래에서 답하고, 아니면 다시 보내세요.
unmet-changes = 그 실행은 파일을 바꿨는데, 이 단계에서는 아무것도 바뀌지 않아야 합니다. 실행을 되돌리고 다시 보내세요.
unmet-not-written = 그 실행은 { $path }{ JOSA($path, "을") } 만들지 않았습니다. 거부했다면 다시 보내고 허용하세요. 아니라면 파일 이름을 말해 주며 다시 요청하세요.
unmet-not-said = 답변에 이 단계가 찾는 말이 없습니다. 같은 뜻을 다른 말로 했다면 이 단계에 직접 표시하세요.
lesson-stray-prose = 이 글은 “{ $name }”의 것인데, lesson.toml에는 그런 이름이 없습니다.
lesson-stray-prose-fix = 이름을 고치거나 이 부분을 지우세요.
lesson-no-advice = “{ $name }” 검사에 안내문이 없습니다.
lesson-no-advice-fix = 그 단계의 `advice`에 같은 이름으로, 무엇이 빠졌고 어떻게 하면 되는지 적으세요.
lesson-gap-too-long = 단계에 { $minutes }분이 걸리는데, 참가자에게는 { $most }분뿐입니다. 일부를 선택 단계로 바꾸세요.
walk-passes-without-blanks = 아무것도 쓰지 않고 { $blank } 표시만 지워도 통과합니다.
project-in-lesson-folder = 그 폴더는 수업의 연습 폴더입니다.
project-in-lesson-folder-way-out = 내 폴더를 따로 만들어 파일의 사본을 넣고, 그 폴더를 고르세요.
project-few-criteria = 작업에 기준이 { $needed }개는 있어야 하는데, 지금은 { $count }개입니다. 작업의 “고치기”를 눌러 더 추가하세요.
project-few-trials = 한 회차에서 두 조건을 각각 { $needed }회 이상 시행해야 합니다. 먼저 규칙이나 스킬을 추가하고, 작업을 다시 시험하세요.
lesson-agenda-minutes = 진행 순서의 한 항목은 1분에서 240분 사이여야 합니다.
lesson-agenda-minutes-fix = 그 범위의 수를 적으세요.
lesson-answers = 답은 { $answers }개인데 토론 질문은 { $questions }개입니다.
lesson-answers-fix = 질문마다 답을 하나씩 같은 순서로 적으세요.
lesson-gap-leader = 예시 모임, 진행 순서 항목별 진행자 메모, 흔한 오해 두 가지 중 빠진 것이 있습니다.
unmet-marks = { $of }개 중 { $marked }개를 표시했습니다. { $row }번에는 아직 표시가 없습니다.
translation-absent = { $language } 폴더에 번역이 없습니다.
translation-lacks = { $language } 번역에 빠진 것이 있습니다: { $what }.
translation-clashes = { $language } 번역에서 “{ $phrase }”의 번역이 둘이거나 다른 글의 번역과 같습니다. 그 글만의 번역을 하나 정하세요.
translation-stale = { $language }/{ $name } 파일이 원문보다 오래되었습니다. 번역을 고친 뒤 { $file }에 다음 줄을 적으세요: { $line }
swap-idle = { $file }에서 바꾸려는 “{ $phrase }” 문구가 본문에 없습니다. 그 줄을 고치거나 지우세요.
materials-lack = { $folder }에 { $file } 파일이 없습니다.
design-no-such-materials = 이 실험의 템플릿에는 { $materials }가 없습니다.
design-no-such-materials-fix = 과정의 템플릿에서 시작하고, "en"이나 "ko"를 적으세요.
