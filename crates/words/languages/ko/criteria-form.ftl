## What a criterion can check. Each is also the title of a criterion that was given none.

form-unchanged = 파일이 바뀌지 않음
form-not-lost = 파일에 있던 내용이 사라지지 않음
form-present = 파일이 있음
form-absent = 파일이 없음
form-files = 파일 개수가 맞음
form-references = 파일 안에 적힌 경로가 모두 실제로 있음
form-text-has = 지정한 문구가 글에 있음
form-text-lacks = 지정한 문구가 글에 없음
form-headings = 지정한 제목이 글에 있음
form-lines = 줄마다 형식을 지킴
form-number = 숫자가 맞음
form-opened = 파일을 열어 봄
form-not-opened = 파일을 열어 보지 않음
form-skill = 스킬을 호출함
form-subagent = 서브에이전트를 사용함
form-mcp = MCP 도구를 호출함
form-called = 지정한 도구를 호출함
form-not-called = 지정한 도구를 호출하지 않음
form-denied = 거부된 요청이 있음
form-not-denied = 거부된 요청이 없음
form-script = 내 스크립트가 “pass”를 출력함
form-mark = 내가 직접 채점함

## Their blanks

blank-files = 파일
blank-files-example = notes.md, 폴더 이름, *.csv 등
blank-all-files = 모든 파일
blank-source = 살펴볼 곳
blank-source-example = summary.md, out/*.md 등
blank-words = 문구
blank-headings = 제목
blank-list-example = 한 줄에 하나씩
blank-how-many = 개수
blank-each-line-with = 이 문구가 있는 줄마다
blank-also-has = 함께 있어야 할 문구
blank-also-has-example = 기한, { $pattern } 등
blank-near = 같은 줄에 있는 문구
blank-near-example = 평균
blank-number = 정답 값
blank-within = 허용 오차
blank-name = 이름
blank-server-example = 서버 또는 서버/도구
blank-with = 들어 있는 문구
blank-request-example = 비워 두면 모든 요청
blank-script = 스크립트 경로
blank-script-example = .R, .py, .sh, .ps1 파일
blank-question = 질문
blank-question-example = 팀마다 평균이 적혀 있을까요?
typed-no-whole-number = “{ $typed }”{ JOSA($typed, "은") } 정수가 아닙니다.
form-row = 표에 행이 있음
