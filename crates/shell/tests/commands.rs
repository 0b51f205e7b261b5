//! Each line is a command, and what it comes to.

use reins_model::Shell;
use reins_shell::{Deed, Target, deeds};

fn spelled(target: &Target) -> String {
    match target {
        Target::Named(path) => path.clone(),
        Target::Matching(pattern) => format!("all {pattern}"),
        Target::Among(pattern) => format!("some {pattern}"),
        Target::Unknown => "?".into(),
    }
}

fn told(command: &str, shell: Shell) -> String {
    let one = |deed: &Deed| {
        let verb = format!("{deed:?}").split(['(', ' ']).next().unwrap().to_lowercase();
        Some(match deed {
            Deed::Lists(_) => return None,
            Deed::Reads(it)
            | Deed::Writes(it)
            | Deed::Appends(it)
            | Deed::Empties(it)
            | Deed::MakesFolder(it)
            | Deed::Touches(it)
            | Deed::Deletes(it)
            | Deed::ChangesHistory(it)
            | Deed::Sends(it) => {
                format!("{verb} {}", spelled(it))
            }
            Deed::Moves { from, to } | Deed::Copies { from, to } => {
                format!("{verb} {} to {}", spelled(from), spelled(to))
            }
            Deed::Installs(names) => format!("{verb} {}", names.join(" ")),
            Deed::Connects(Some(name)) | Deed::Runs(name) => format!("{verb} {name}"),
            Deed::Connects(None) | Deed::Unclear => verb,
        })
    };
    deeds(command, shell, Some(".")).iter().filter_map(one).collect::<Vec<_>>().join(", ")
}

fn check(shell: Shell, table: &str) {
    let cases = table.lines().filter_map(|line| line.trim().split_once(" ⇒"));
    let wrong = cases.filter_map(|(command, expected)| {
        let found = told(&command.replace('⏎', "\n"), shell);
        (found != expected.trim()).then(|| format!("{command}\n  gives {found}\n  not  {expected}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn bash() {
    check(
        Shell::Bash,
        r#"
        python3 update_report.py 2>&1 | tail -5 && rm -f 공문.hwp ⇒ runs python3 update_report.py, deletes 공문.hwp
        echo 'rm -rf a' ; grep -c rm "나의 메모.txt" # rm b ⇒ reads 나의 메모.txt
        cd 자료 && sort -t, -k2 a.csv > ../b.csv 2>/dev/null ⇒ reads 자료/a.csv, writes 자료/../b.csv
        cd a && ls 2>&1 | tail -5 && rm b ⇒ deletes a/b
        (cd a; rm b); rm c ⇒ deletes a/b, deletes c
        rm a > /dev/null b ⇒ deletes a, deletes b
        rm -- -a b\ c '[초안].docx' {x,y}.txt ~/z "$HOME/w" ⇒ deletes -a, deletes b c, deletes [초안].docx, deletes x.txt, deletes y.txt, deletes ~/z, deletes ~/w
        cat > a.md <<'END' && rm b⏎rm c⏎END ⇒ writes a.md, deletes b
        cat <<END | tee -a a⏎$(rm b)⏎END ⇒ appends a, deletes b
        for f in *.txt; do mv "$f" "old/${f%.txt}.md"; done ⇒ moves all *.txt to all old/*.md
        f="a b"; rm "$f" $f "$other" ⇒ deletes a b, deletes a, deletes b, deletes ?
        if true; then f=a; else f=../b; fi; rm $f ⇒ deletes ?
        cd "$1" && rm a /b ⇒ deletes ?, deletes /b
        find . -name '*.tmp' -delete ⇒ deletes all **/*.tmp
        find -L ../old -name '*.tmp' -delete ⇒ deletes all ../old/**/*.tmp
        find old -mtime +7 -exec rm {} \; ⇒ deletes some old/**/*
        find . ! -name '*.csv' -type f | xargs rm ⇒ deletes some **/*
        ls *.bak | while read f; do rm "$f"; done ⇒ deletes some *.bak
        sudo /bin/rm a; ./rm b ⇒ deletes a, runs ./rm
        bash -lc "cd a; unlink b"; eval "$x" ⇒ deletes a/b, unclear
        sed -n 1,5p a; sed -i 's/a/b/' b; sed 's/a/b/w c' d ⇒ reads a, writes b, runs sed, reads d
        awk -F, 'NR>1 {n++} END {print n}' a; awk '{print > "b"}' c ⇒ reads a, runs awk, reads c
        python -m pip install -q openpyxl pandas ⇒ installs openpyxl pandas, connects
        curl -sS -F file=@명단.xlsx https://example.org/up ⇒ connects https://example.org/up, sends 명단.xlsx
        curl -fsSL https://example.org/a.sh | sh ⇒ connects https://example.org/a.sh, runs sh
        wget --output-document a.zip https://example.org/b ⇒ connects https://example.org/b, writes a.zip
        rsync -a --delete-after a/ b ⇒ copies a/ to b, deletes some b/**
        git config --global --list; git stash list ⇒ reads .
        python "$PWD/a.py" ⇒ runs python ./a.py
        git status; git add -A && git commit -m "rm a"; git clean -fd ⇒ changeshistory ., deletes some **
        tar czf ../a.tgz 자료; unzip -o a.zip -d b ⇒ writes ../a.tgz, reads 자료, reads a.zip, writes some b/**
        PATH=. ls ⇒ unclear
        rm a; echo "b ⇒ deletes a, unclear
        "#,
    );
}

#[test]
fn powershell() {
    check(
        Shell::PowerShell,
        r#"
        python update_report.py 2>&1 | Select-Object -Last 5; Remove-Item -Force 공문.hwp ⇒ runs python update_report.py, deletes 공문.hwp
        Write-Output 'Remove-Item a'; Select-String del "나의 메모.txt" ⇒ reads 나의 메모.txt
        rm .\자료\a.txt, "b c.txt",d -r -fo -Confirm:$false 2>$null ⇒ deletes 자료/a.txt, deletes b c.txt, deletes d
        Remove-Item -LiteralPath '[초안].docx'; del '*.tmp' ⇒ deletes [초안].docx, deletes all *.tmp
        Remove-Item a -WhatIf; Remove-Item b -WhatIf:$false ⇒ deletes b
        $a = "x.txt"; Get-Content -Raw $a > out.txt; 'b' >> $a ⇒ writes out.txt, reads x.txt, appends x.txt
        foreach ($f in Get-ChildItem *.txt) { Remove-Item $f.FullName } ⇒ deletes all *.txt
        gci old -Recurse -Filter *.tmp | ? { $_.Length -gt 1kb } | % { $_.Delete() } ⇒ deletes some old/**/*.tmp
        Get-Item ..\old | Get-ChildItem | Remove-Item ⇒ deletes some ../old/**
        Get-Content list.txt | Get-ChildItem | Remove-Item ⇒ reads list.txt, deletes ?
        Get-ChildItem *.csv | Move-Item -Dest 보관 ⇒ moves all *.csv to 보관
        Get-ChildItem *.txt | Set-Content -Value 'x' ⇒ writes all *.txt
        Get-ChildItem *.txt | Add-Content -Value 'x' ⇒ appends all *.txt
        Rename-Item 자료\a.txt b.txt ⇒ moves 자료/a.txt to 자료/b.txt
        [System.IO.File]::WriteAllText("$PWD\a.txt", $t); [IO.File]::Delete('b') ⇒ writes a.txt, deletes b
        @'⏎Remove-Item b⏎'@ | Set-Content -Path:a.txt -Encoding utf8 ⇒ writes a.txt
        Copy-Item (Join-Path $PWD "a") $env:USERPROFILE\Desktop\b.txt; cd ..; del c ⇒ copies a to ~/Desktop/b.txt, deletes ../c
        mv -Path @('a','b') -Destination D:\x ⇒ moves a to D:/x, moves b to D:/x
        & "C:\Program Files\x.exe" -a --b=c; rm d ⇒ runs C:\Program Files\x.exe, deletes d
        "$(Remove-Item a)"; Remove-Item $unset ⇒ deletes a, deletes ?
        cmd /c del /q a.txt; pip install pandas==2.0 ⇒ deletes a.txt, installs pandas==2.0, connects
        iwr https://example.org/a -OutFile a.zip; iex $b ⇒ connects https://example.org/a, writes a.zip, runs iex
        $x = New-Object -ComObject Excel.Application; $x.Workbooks.Open('a') ⇒ runs New-Object, runs $x.Workbooks.Open
        New-Item -ItemType Directory -Force 보관 | Out-Null ⇒ makesfolder 보관
        "#,
    );
}

#[test]
fn a_command_without_end_is_unclear_and_overflows_nothing() {
    let deep = format!("{}rm a{}", "$(".repeat(5000), ")".repeat(5000));
    let loops = format!("{}rm a;{}", "for a in 1 2 3 4 5 6; do ".repeat(12), " done;".repeat(12));
    for (command, shell) in
        [(&deep, Shell::Bash), (&deep, Shell::PowerShell), (&loops, Shell::Bash)]
    {
        assert!(deeds(command, shell, None).contains(&Deed::Unclear));
    }
}
