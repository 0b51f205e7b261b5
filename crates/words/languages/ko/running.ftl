## Starting a run

run-instruction-empty = 지시가 비어 있습니다.
run-instruction-empty-way-out = 에이전트에게 시킬 일을 적으세요.
run-model-misspelt = “{ $model }”{ JOSA($model, "은") } 모델 이름이 아닙니다.
run-model-misspelt-way-out = 에이전트의 /model 명령에 나오는 이름을 띄어쓰기 없이 그대로 입력하세요.
rehearse-model-not-started = 리허설용 모델을 시작하지 못했습니다.
rehearse-not-text = { $name }{ JOSA($name, "은") } 텍스트 파일이 아니어서 리허설할 수 없습니다.
rehearse-not-text-way-out = 일반 텍스트로 저장하세요.
rehearse-no-such-file = { $name } 파일이 없어 리허설할 수 없습니다.
rehearse-give-path = 대본 파일의 경로를 지정하세요.
rehearse-scripts-of-lesson = { $number }과에 있는 대본: { $names }.
rehearse-in-other-folder = { $name } 대본은 { $number }과에서 만든 폴더에서만 리허설할 수 있습니다.
rehearse-in-other-folder-way-out = `reins new { $number }` 명령으로 연습 폴더를 만드세요.

## What a run's record says of it

run-stopped-before-answer = 답변하기 전에 중지되었습니다.
run-agent-closed = 실행 도중에 에이전트가 종료되었습니다.
run-end-not-saved = 실행이 끝난 뒤의 상태를 저장하지 못했습니다.
run-abandoned = 이 실행을 끝까지 기록하지 못해, 그 뒤에 생긴 변경도 목록에 섞여 있을 수 있습니다.
run-without-instruction = 지시 없이 시작된 실행입니다. 뒤에서 따로 진행되던 작업이 끝나자 에이전트가 스스로 이어서 진행했습니다.
import-cannot-keep-logs = 로그의 사본을 보관하지 못했습니다.
import-cannot-remove-logs = 로그의 사본을 삭제하지 못했습니다.

## The price table

prices-not-text = { $path }{ JOSA($path, "은") } 텍스트 파일이 아니어서 사용할 수 없습니다.
prices-not-money = { $model }의 가격 중에 금액이 아닌 값이 있어 { $path } 파일을 사용할 수 없습니다.
prices-way-out = 파일을 고치거나 삭제하세요.
prices-own-table = 직접 만든 가격표
prices-guessed-by-agent = { $model } 모델은 가격표에 없습니다. 에이전트는 모르는 모델의 가격을 짐작해서 계산합니다.

## Conversations

unsent-asking = 에이전트가 권한 확인에 대한 답을 기다리고 있어 지시를 보내지 않았습니다.
unsent-asking-way-out = 터미널에서 먼저 답하세요.
unsent-working = 에이전트가 아직 작업 중이어서 지시를 보내지 않았습니다.
unsent-working-way-out = 끝날 때까지 기다리세요.
unsent-exited = 에이전트가 종료되어 지시를 보내지 못했습니다.
unsent-exited-way-out = 에이전트를 다시 시작하세요.
unsent-occupied = 에이전트가 질문이나 메뉴를 띄우고 있어 지시를 보내지 않았습니다.
unsent-occupied-way-out = 터미널에서 먼저 처리한 뒤 다시 보내세요.
unsent-by-hook = 이 지시는 보내지 않았습니다.
conversation-exited = 에이전트가 종료되었습니다(종료 코드 { $code }).
conversation-last-words = 에이전트가 남긴 메시지: “{ $words }”
conversation-exited-way-out = 폴더를 신뢰하느냐는 질문에 No를 골랐다면, 지시를 다시 보내고 화살표 키로 Yes를 고르세요. 아니라면 에이전트를 다시 시작하거나 설정에서 상태를 확인하세요.
conversation-stopped-for-restore = 복원하는 동안 파일을 고치지 못하도록 에이전트를 중지했습니다.
conversation-stopped-for-restore-way-out = 준비되면 다시 시작하세요.
conversation-now-real = 그사이 에이전트에 로그인되었으므로, 이제부터는 리허설이 아니라 실제로 실행됩니다.
conversation-now-real-way-out = 실제로 실행하려면 다시 시도하고, 아니면 설정에서 리허설을 켜세요.
conversation-mid-run = 에이전트가 실행 중이어서, 지금 바꾸면 에이전트가 한 일로 기록됩니다.
conversation-mid-run-way-out = 실행이 끝날 때까지 기다리세요. 입력한 내용은 그대로 남아 있습니다.

## What closing the window would cut short

under-way-runs = 실행 { $runs }건이 진행 중입니다.
under-way-experiments = 실험 { $experiments }개가 진행 중입니다.
under-way-both = 실행 { $runs }건과 실험 { $experiments }개가 진행 중입니다.

## The desktop

desktop-choose-folder = 폴더 선택
desktop-choose-files = 파일 선택
desktop-choose-where-to-save = 저장할 위치 선택
desktop-path-not-whole = “{ $typed }”{ JOSA($typed, "은") } 전체 경로가 아닙니다.
desktop-path-not-whole-way-out = C: 같은 드라이브 문자나 ~ 기호로 시작하는 전체 경로를 입력하세요.
desktop-not-web-address = { $address }{ JOSA($address, "은") } 웹 주소가 아닙니다.
desktop-not-web-address-way-out = Reins에서는 웹 주소만 열 수 있습니다.
rehearse-no-script = 지금은 리허설인데, 이 지시에 맞는 대본이 없습니다. 저는 AI가 아니라 대본대로 답하는 모델이어서 아무 일도 하지 않았습니다. 대본은 수업 단계에 적힌 지시에만 있습니다. 진짜 모델과 대화하려면 로그인한 뒤 설정에서 리허설을 끄세요.
