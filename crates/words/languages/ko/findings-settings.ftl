## A settings file that Reins is to change

settings-file-unreadable = { $file } 파일을 읽을 수 없습니다: { $report }.
settings-file-unreadable-way-out = 파일을 고치세요. 이대로는 에이전트도 불러오지 못합니다.
settings-file-not-utf8 = { $file } 파일이 UTF-8로 저장되어 있지 않아 바꾸지 않았습니다.
settings-file-not-utf8-way-out = UTF-8로 저장한 뒤 다시 해 보세요.

## What comes of a fault. One of these follows each finding below.

finding-entry-skipped = { $agent }{ JOSA($agent, "은") } 이 부분을 건너뜁니다.
finding-file-ignored = { $agent }{ JOSA($agent, "은") } 이 파일 전체를 무시합니다.
finding-agent-will-not-start = 이대로는 { $agent }{ JOSA($agent, "이") } 시작되지 않습니다.

## Encoding and syntax

finding-starts-with-bom = 파일 맨 앞에 보이지 않는 표시인 BOM이 있습니다.
finding-not-utf8 = 파일이 UTF-8로 저장되어 있지 않습니다.
fix-save-without-bom = BOM 없는 UTF-8로 저장하세요.
finding-toml-broken = TOML 형식에 맞지 않습니다.
fix-toml-line = 이 줄을 확인하세요. 텍스트 값은 곧은 따옴표(")로 감싸야 합니다.
finding-json-curly-quotes = JSON에는 둥근 따옴표를 쓸 수 없습니다.
fix-json-quotes = 곧은 따옴표(")로 다시 입력하세요.
finding-json-trailing-comma = 마지막 값 뒤에 쉼표가 있습니다.
fix-json-comma = 그 쉼표를 지우세요.
finding-json-comment = JSON에는 주석을 쓸 수 없습니다.
fix-json-comment = 주석을 지우세요.
finding-json-backslash = 역슬래시(\ 또는 ₩)가 하나만 쓰였습니다.
fix-json-backslash = 경로에는 슬래시(/)를 쓰거나 역슬래시를 두 번 쓰세요.
finding-json-broken = JSON 형식에 맞지 않습니다.
fix-json-line = 이 줄이나 바로 위에 쉼표, 따옴표, 괄호가 빠지지 않았는지 살펴보세요.
finding-settings-unbraced = 설정이 중괄호 {"{ }"} 안에 들어 있지 않습니다.
fix-brace-settings = 파일 맨 앞에 {"{"} 기호를, 맨 끝에 {"}"} 기호를 쓰세요.

## Keys and their values

finding-no-such-setting = “{ $key }”{ JOSA($key, "이라는") } 설정 항목은 없습니다.
fix-spelling = “{ $right }”{ JOSA($right, "으로") } 고치세요.
finding-key-repeated = “{ $key }” 설정 항목이 아래에 한 번 더 나옵니다.
fix-join-keys = 둘을 하나로 합치세요.
finding-key-misplaced = “{ $key }” 설정 항목은 여기에 둘 수 없습니다.
fix-delete-key = 이 설정 항목을 지우세요.
fix-move-servers = 서버 설정을 이 폴더 바로 아래의 .mcp.json 파일로 옮기세요.
fix-write-as-rules = 규칙을 "permissions": {"{"} "{ $list }": [ ] {"}"} 형식으로 쓰세요.
fix-move-into-permissions = "permissions": {"{ }"} 안으로 옮기세요.
fix-move-out-of-permissions = “permissions”의 중괄호 밖으로 꺼내 “permissions”와 같은 수준에 두세요.
fix-move-above-headings = 이 줄을 파일 맨 앞으로 옮기세요. [대괄호]로 감싼 구역 이름이 나오기 전에 있어야 합니다.
finding-wrong-type = “{ $key }” 값의 종류가 맞지 않습니다.
fix-write-as-text = “{ $key }” 값은 따옴표로 감싸서 쓰세요.
fix-write-as-switch = “{ $key }” 값은 따옴표 없이 true 또는 false로 쓰세요.
fix-write-as-number = “{ $key }” 값은 따옴표 없이 숫자로 쓰세요.
fix-write-as-list = “{ $key }” 값은 ["one", "two"] 같은 목록으로 쓰세요.
fix-write-as-table = “{ $key }”에는 중괄호 {"{ }"} 안에 이름과 값을 짝지어 쓰세요.
fix-write-as-table-of-texts = “{ $key }”에는 중괄호 {"{ }"} 안에 이름과 값을 짝지어 쓰고, 값은 모두 따옴표로 감싸세요.
fix-write-as-one-of = “{ $key }” 값은 { $choices } 중 하나로 쓰세요.

## MCP servers

finding-no-servers = “mcpServers” 아래에 서버가 없습니다.
fix-nest-servers = 서버를 "mcpServers": {"{ }"} 안에 넣으세요.
finding-server-malformed = “{ $name }” 서버의 형식이 잘못되었습니다.
fix-add-server-type = “url” 옆에 "type": "http" 설정 항목을 추가하세요.
fix-add-server-command = “command” 또는 “url” 설정 항목을 추가하세요.

## Hooks

finding-event-outside-hooks = “{ $key }” 설정 항목이 “hooks” 밖에 있습니다.
finding-hooks-in-list = “hooks”가 대괄호 [ ] 목록으로 되어 있는데, 중괄호 {"{ }"} 안에 이벤트 이름을 써야 합니다.
finding-no-such-event = “{ $event }”{ JOSA($event, "이라는") } 이벤트는 없습니다.
finding-hook-malformed = { $event } 훅의 형식이 잘못되었습니다.
fix-hook-layout = { $example } 형식으로 쓰고, 이벤트 이름은 원하는 것으로 바꾸세요.
fix-add-hook-type = 명령 옆에 "type": "command" 설정 항목을 추가하세요.
fix-add-hook-command = “command” 설정 항목을 추가하세요.

## Permission rules that match nothing. $list is “deny” or “ask”.

finding-rule-not-text = “{ $list }”의 { $number }번째 규칙이 따옴표로 감싼 텍스트가 아닙니다.
finding-rule-malformed = “{ $list }”의 { $number }번째 규칙이 권한 규칙의 형식에 맞지 않습니다.
fix-rule-layout = Bash(rm *), Edit(data/**)처럼 도구 이름 바로 뒤에 빈칸 없이 괄호를 붙이고, 그 안에 적용할 대상을 쓰세요.
finding-rule-no-tool = “{ $list }”의 { $number }번째 규칙에 적힌 도구 이름이 올바르지 않습니다.
fix-rule-tool = 도구 이름을 { $right }{ JOSA($right, "으로") } 고치세요.
finding-rule-quotes = “{ $list }”의 { $number }번째 규칙은 괄호 안에 따옴표가 있습니다.
fix-rule-quotes = 그 따옴표를 지우세요.
finding-rule-takes-no-path = “{ $list }”의 { $number }번째 규칙은 경로를 지정할 수 없는 도구에 경로를 적었습니다.
fix-rule-use-edit = { $tool } 대신 Edit 도구를 쓰세요. Edit 규칙은 파일을 바꾸는 모든 방법에 적용됩니다.
fix-rule-use-read = Glob 대신 Read를 쓰세요.
finding-rule-no-domain = “{ $list }”의 { $number }번째 규칙은 사이트를 도메인 형식으로 적지 않았습니다.
fix-rule-domain = WebFetch(domain:example.org)처럼 쓰세요.
finding-rule-drive = “{ $list }”의 { $number }번째 규칙은 경로가 드라이브 문자로 시작합니다.
fix-rule-drive = C:\Users\me 같은 경로는 //c/Users/me처럼 쓰세요.
finding-rule-backslash = “{ $list }”의 { $number }번째 규칙은 경로에 역슬래시(\ 또는 ₩)가 있습니다.
fix-rule-backslash = Windows에서도 폴더 사이에는 슬래시(/)를 쓰세요.
finding-rule-variable = “{ $list }”의 { $number }번째 규칙은 경로에 변수가 있습니다.
fix-rule-variable = 홈 폴더는 ~/ 기호로, 이 폴더는 ./ 기호로 쓰세요.
finding-rule-space = “{ $list }”의 { $number }번째 규칙은 괄호 바로 안쪽에 빈칸이 있습니다.
fix-rule-space = 그 빈칸을 지우세요.
finding-rule-several-paths = “{ $list }”의 { $number }번째 규칙에 경로가 여러 개 적혀 있습니다.
finding-rule-several-commands = “{ $list }”의 { $number }번째 규칙에 명령이 여러 개 적혀 있습니다.
fix-rule-one-each = 규칙 하나에 하나씩만 쓰세요.
finding-rule-one-slash = “{ $list }”의 { $number }번째 규칙은 경로가 슬래시 하나로 시작해서, 이 설정이 속한 폴더 안의 경로로 해석됩니다.
fix-rule-two-slashes = 디스크의 최상위 폴더부터 적는 경로는 앞에 슬래시 두 개(//)를 쓰세요.
finding-rule-command-prefix = “{ $list }”의 { $number }번째 규칙은 괄호 안이 “command:”로 시작합니다.
fix-rule-command-alone = Bash(rm *)처럼 명령만 쓰세요.
finding-rule-early-wildcard = “{ $list }”의 { $number }번째 규칙은 :* 기호가 끝이 아닌 중간에 있습니다.
fix-rule-wildcard = 어떤 내용이 와도 되는 자리에는 Bash(git * main)처럼 빈칸과 별표(*)를 쓰세요.
finding-rule-bare-command = “{ $list }”의 { $number }번째 규칙은 명령 뒤에 아무것도 붙지 않을 때만 적용됩니다.
fix-rule-open-end = Bash(rm *)처럼 끝에 빈칸과 별표(*)를 붙이세요.
fix-toml-backslash = 이 줄에 \(한국어 자판에서는 ₩) 기호가 있습니다. 그 자리에 /를 쓰세요.
