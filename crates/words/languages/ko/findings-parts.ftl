## A few words on a part that an agent loads

loaded-in-that-folder = 그 폴더에서 작업할 때
loaded-for-paths = { $paths }에 해당하는 파일을 다룰 때
loaded-by-import = { $file }에서 가져옴
loaded-as-override = AGENTS.md 대신 읽음
loaded-if-opened = 모델이 직접 열 때만
loaded-server-connects = { $host }에 연결
loaded-server-starts = { $program } 실행

## A file's name, place and encoding

finding-misnamed = { $agent }{ JOSA($agent, "은") } { $right } 파일을 찾으므로 { $name } 파일은 읽지 않습니다.
fix-rename = 이름을 { $right }{ JOSA($right, "으로") } 바꾸거나 내용을 그 파일로 옮기세요. 파일 탐색기에서는 확장자가 보이지 않을 수 있습니다.
finding-misplaced = { $agent }{ JOSA($agent, "이") } 찾아보지 않는 위치에 있어 이 파일은 읽지 않습니다.
fix-move-contents = 내용을 { $right }{ JOSA($right, "으로") } 옮기세요.
finding-other-encoding = 파일이 { $encoding } 인코딩으로 저장되어 있습니다.
finding-not-plain-text = 일반 텍스트 파일이 아닙니다.
finding-read-garbled = { $agent }{ JOSA($agent, "이") } 읽으면 글자가 깨집니다.
finding-settings-garbled = 파일이 UTF-8로 저장되어 있지 않습니다. Claude Code가 읽으면 한글이 깨지므로, 한글이 들어간 규칙이나 경로는 효과가 없습니다.
fix-save-as-utf8 = UTF-8로 저장하세요.

## Rules files

finding-rules-long = 모두 { $lines }줄입니다. { $most }줄을 넘으면 규칙이 덜 지켜지는 경향이 있습니다.
fix-rules-keep-essentials = 모든 작업에 필요한 내용만 남기고 나머지는 스킬로 옮기세요.
finding-rules-cut-off = Codex는 규칙을 모두 합쳐 { $limit }바이트까지만 읽습니다. 이 줄부터는 읽지 않습니다.
fix-rules-shorten = 규칙을 줄이거나 일부를 스킬로 옮기세요.
finding-agents-md-hidden = { $file } 파일이 있어서 Claude Code가 이 파일을 읽지 않습니다.
fix-import-agents-md = 이 폴더의 CLAUDE.md에 @AGENTS.md라고 한 줄 쓰세요.
finding-empty-override = 같은 폴더에 빈 AGENTS.override.md가 있어서 Codex가 이 파일을 읽지 않습니다.
fix-delete-override = AGENTS.override.md를 삭제하세요.

## Imports in a rules file

finding-import-not-loaded = @{ $path } 파일을 가져오지 못합니다.
finding-import-no-file = 그런 파일이 없습니다.
fix-import-check-name = 이름을 확인하세요. 이 파일이 있는 폴더에서부터의 경로를 적고, 경로 뒤에는 한 칸을 띄어야 합니다.
finding-import-first-letter = 경로의 첫 글자가 영문자가 아닙니다.
fix-import-dot-slash = 이렇게 쓰세요: @./{ $path }
finding-import-not-text = 일반 텍스트 파일만 가져올 수 있습니다.
fix-import-as-markdown = 내용을 .md 파일로 저장한 뒤 그 파일을 가져오세요.
finding-import-punctuation = @{ $path } 바로 뒤에 문장 부호가 있어 예전 버전의 Claude Code는 이 파일을 가져오지 못합니다.
fix-import-own-line = @로 시작하는 경로만 따로 한 줄에 쓰세요.
finding-import-too-deep = { $file } 파일을 가져오지 못합니다. 가져온 파일에서 또 다른 파일을 가져오는 식으로는 { $most }번까지만 이어 갈 수 있습니다.
fix-import-from-first = 가져오기가 시작되는 규칙 파일에서 이 파일을 직접 가져오세요.
finding-import-outside = { $file } 파일은 이 폴더 밖에 있어서, 허용한 뒤에만 가져옵니다.
fix-import-copy-in = 이 폴더 안으로 복사하거나, Claude Code가 물어볼 때 허용하세요.

## Front matter

finding-header-unread = { $agent }{ JOSA($agent, "이") } 이름, 설명, 설정을 읽지 못합니다.
finding-header-after-bom = 앞머리 설정(front matter) 앞에 보이지 않는 표시인 BOM이 있습니다.
finding-header-not-first = 앞머리 설정(front matter)이 파일 맨 위에 있지 않습니다.
fix-header-first = 첫 번째 --- 앞에 있는 것을 모두 지우세요.
finding-header-missing = 파일에 앞머리 설정(front matter)이 없습니다.
fix-header-add = 파일 맨 위에 “---”, “name: …”, “description: …”, “---”를 따옴표 없이 한 줄에 하나씩 쓰세요.
finding-header-broken = 줄표 두 줄 사이의 앞머리 설정(front matter)이 정해진 형식에 맞지 않습니다.
fix-header-lines = 줄마다 “이름: 값” 형식으로 쓰고, 연 따옴표는 모두 닫으세요.

## Skills

finding-skill-no-folder = 전용 폴더가 없어 스킬로 인식되지 않습니다.
fix-skill-own-folder = 이 위치에 스킬 이름으로 폴더를 만들어 그 안으로 옮기고, 파일 이름은 SKILL.md로 하세요.
finding-skill-too-deep = 폴더가 한 겹 더 있어 스킬로 인식되지 않습니다. ZIP 파일의 압축을 풀 때 흔히 생기는 일입니다.
fix-skill-move-up = 이 파일이 든 폴더를 “skills” 바로 아래로 옮기세요.
finding-description-long = 설명(description)이 { $length }자입니다. { $limit }자까지만 쓸 수 있습니다.
fix-description-shorten = 설명을 줄이고, 주된 용도를 맨 앞에 쓰세요.
finding-description-vague = 어디에 쓰는 스킬인지 알려 주는 설명(description)이 없어, 한 번도 호출되지 않을 수 있습니다.
fix-description-say-when = 무엇을 하는 스킬이고 언제 쓰는지를, 평소 요청할 때 쓰는 말로 설명에 적으세요.

## Subagents

finding-subagent-incomplete = 이 서브에이전트는 불러오지 않습니다. 이름(name)과 설명(description)이 모두 있어야 합니다.
fix-subagent-complete = 빠진 것을 추가하세요.
finding-subagent-toml-broken = TOML 형식에 맞지 않아 이 서브에이전트를 불러오지 못합니다.
finding-reader-sandbox = 읽기만 해야 하는 서브에이전트인데, 샌드박스가 쓰기를 허용할 수 있습니다.
fix-reader-sandbox = sandbox_mode = "read-only"로 설정하고, 먼저 물어보는 모드로 Codex를 시작하세요. 모드가 이 파일보다 우선할 수 있습니다.
finding-reader-inherits = 읽기만 해야 하는 서브에이전트인데, 일을 맡긴 에이전트에게서 파일을 바꿀 수 있는 도구까지 물려받습니다.
finding-reader-has-shell = 읽기만 해야 하는 서브에이전트인데, 명령을 실행할 수 있어 파일을 바꾸거나 삭제할 수 있습니다.
finding-reader-has-writer = 읽기만 해야 하는 서브에이전트인데, 파일을 바꾸는 도구가 있습니다.
fix-reader-tools = 도구는 “tools: Read, Grep, Glob” 한 줄로만 지정하세요.

## MCP servers

finding-key-in-file = “{ $name }” 서버의 “{ $key }”에 비밀 키가 그대로 적혀 있습니다. 이 폴더를 받는 사람은 누구나 이 키를 쓸 수 있습니다.
fix-key-variable-codex = 비밀 키는 환경 변수에 두고, env_vars 또는 bearer_token_env_var에 그 변수의 이름을 적으세요.
fix-key-variable-claude = 비밀 키는 환경 변수에 두고, 여기에는 {"${ITS_NAME}"} 형식으로 적으세요. ITS_NAME 자리에 그 변수의 이름을 넣습니다.

## Hooks that never run, or can stop nothing

finding-hooks-off = “disableAllHooks”가 true라서 훅이 하나도 실행되지 않습니다.
fix-hooks-on = false로 바꾸세요.
finding-hook-async = “async”가 true라서 에이전트가 훅을 기다리지 않고 진행합니다. 이 훅은 아무것도 막지 못합니다.
fix-hook-delete-async = “async” 설정 항목을 지우세요.
finding-matcher-like-rule = 매처(matcher)를 권한 규칙처럼 썼지만, 매처는 도구 이름하고만 비교합니다. 이 훅은 실행되지 않습니다.
fix-matcher-name-only = "Bash|PowerShell"처럼 도구 이름만 쓰고, 명령은 스크립트에서 검사하세요.
finding-matcher-invalid = 매처(matcher)가 올바른 패턴이 아니어서 훅이 실행되지 않습니다.
fix-matcher-list-tools = 도구 이름을 세로줄(|)로 구분해 쓰세요. 모든 도구에 적용하려면 별표(*) 하나만 쓰세요.
finding-matcher-separators = 매처(matcher)에서 이름을 구분한 방식을 에이전트가 알아보지 못해, 그 도구에는 훅이 실행되지 않습니다.
fix-matcher-separators = 이름 사이에 빈칸 없이 세로줄(|)을 넣으세요.
finding-matcher-no-tool = “{ $written }”{ JOSA($written, "이라는") } 도구는 없으므로, 이 이름으로는 훅이 실행되지 않습니다.
finding-matcher-bash-only = 이 훅은 Bash만 검사합니다. Windows에서는 명령이 PowerShell로 실행되어 훅을 거치지 않을 수 있습니다.
fix-matcher-add-powershell = "Bash|PowerShell"처럼 매처(matcher)에 |PowerShell을 덧붙이세요.

## A hook's command and script

finding-hook-args-unread = Codex는 “args”를 읽지 않으므로, 거기 적은 내용은 빠진 채 명령이 실행됩니다.
fix-hook-whole-command = 명령 전체를 “command”에 쓰세요.
finding-hook-command-as-name = “args”가 있으면 “command” 전체를 프로그램 이름으로 보는데, 그런 프로그램은 없습니다.
fix-hook-split-command = “command”에는 프로그램만 남기고, 나머지 단어는 하나씩 “args”에 넣으세요.
finding-script-missing = 훅의 스크립트인 { $script } 파일이 없습니다.
fix-script-create = 파일을 만들거나 경로를 고치세요.
finding-script-path-cut = 스크립트 경로에 빈칸이 있는데 따옴표가 없어, 경로가 둘로 잘리고 훅이 시작되지 않습니다.
fix-script-quote-path = 경로를 따옴표로 감싸세요. JSON 안에서는 따옴표를 \" 형태로 씁니다.
finding-script-backslash = Git Bash는 따옴표 밖의 역슬래시(\ 또는 ₩)를 없애 버리므로 스크립트를 찾지 못합니다.
fix-script-slashes = 폴더 사이에는 슬래시(/)를 쓰세요.
finding-script-bare-name = 이름만 쓰면 이 폴더가 아니라 설치된 프로그램 중에서 찾습니다.
fix-script-dot-slash = 스크립트 이름 앞에 ./ 기호를 붙이세요.
finding-script-not-executable = 스크립트가 실행 가능한 파일로 표시되어 있지 않아 훅이 시작되지 않습니다.
fix-script-name-program = 경로 앞에 bash, python3처럼 스크립트를 실행할 프로그램을 쓰세요.
finding-script-line-endings = 스크립트의 줄바꿈이 Windows 방식이어서, 첫 줄에 적힌 프로그램을 찾지 못하고 훅이 시작되지 않습니다.
fix-script-line-endings = 줄바꿈을 Unix(LF) 방식으로 바꿔 저장하세요.
finding-script-without-bom = 한글처럼 영문이 아닌 글자가 있는데 BOM이 없습니다. Windows PowerShell이 글자를 잘못 읽어 실패할 수 있습니다.
fix-save-with-bom = BOM이 있는 UTF-8로 저장하세요.
finding-header-stray = 앞머리 설정의 이 줄은 설명(description)에 들어가지 않아 에이전트가 무시합니다.
fix-header-join = 설명은 한 줄에 써야 합니다. 이 줄 맨 앞에 커서를 놓고 Backspace를 누르세요.
