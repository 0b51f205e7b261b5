"""1주차와 2주차의 수치를 계산하고 그림 1을 그립니다. 연습용으로 만든 것이며, 데이터는 실제 데이터입니다.

이 폴더에서 실행하세요: python 분석.py
"""
import csv
import sys
from statistics import mean, stdev

sys.stdout.reconfigure(encoding="utf-8")  # 한글이 깨지지 않게


def read_rows(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


# 1주차: 품종별 꽃잎 길이
flowers = read_rows("붓꽃.csv")
for species in sorted({row["species"] for row in flowers}):
    lengths = [float(row["petal_length"]) for row in flowers if row["species"] == species]
    print(f"{species}: n = {len(lengths)}, 평균 = {mean(lengths):.2f}, 표준편차 = {stdev(lengths):.2f}")

# 2주차: 체질량지수와 병의 진행 정도
patients = read_rows("당뇨병.csv")
bmi = [float(row["bmi"]) for row in patients]
progression = [float(row["progression"]) for row in patients]
mean_x, mean_y = mean(bmi), mean(progression)
covariance = sum((x - mean_x) * (y - mean_y) for x, y in zip(bmi, progression)) / (len(bmi) - 1)
r = covariance / (stdev(bmi) * stdev(progression))
slope = covariance / stdev(bmi) ** 2
print(f"당뇨병: n = {len(bmi)}, r = {r:.2f}, 기울기 = {slope:.1f}")

# 그림 1
try:
    from matplotlib.figure import Figure
except ImportError:
    print("matplotlib이 설치되어 있지 않아 그림은 다시 그리지 않았습니다.")
else:
    figure = Figure(figsize=(4.8, 3.6), dpi=100, layout="tight")
    axes = figure.subplots()
    axes.scatter(bmi, progression, s=9, linewidths=0)
    font = {"win32": "Malgun Gothic", "darwin": "AppleGothic"}.get(sys.platform, "NanumGothic")  # 한글 글꼴
    axes.set_xlabel("체질량지수", family=font)
    axes.set_ylabel("1년 뒤 병의 진행 정도", family=font)
    figure.savefig("산점도.png", metadata={"Software": None})
