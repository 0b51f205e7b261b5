"""The numbers for weeks 1 and 2, and Figure 1. Made up for practice; the data are real.

Start it from this folder: python analysis.py
"""
import csv
from statistics import mean, stdev


def read_rows(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


# Week 1: petal length by species
flowers = read_rows("iris.csv")
for species in sorted({row["species"] for row in flowers}):
    lengths = [float(row["petal_length"]) for row in flowers if row["species"] == species]
    print(f"{species}: n = {len(lengths)}, mean = {mean(lengths):.2f}, SD = {stdev(lengths):.2f}")

# Week 2: body mass index and disease progression
patients = read_rows("diabetes.csv")
bmi = [float(row["bmi"]) for row in patients]
progression = [float(row["progression"]) for row in patients]
mean_x, mean_y = mean(bmi), mean(progression)
covariance = sum((x - mean_x) * (y - mean_y) for x, y in zip(bmi, progression)) / (len(bmi) - 1)
r = covariance / (stdev(bmi) * stdev(progression))
slope = covariance / stdev(bmi) ** 2
print(f"diabetes: n = {len(bmi)}, r = {r:.2f}, slope = {slope:.1f}")

# Figure 1
try:
    from matplotlib.figure import Figure
except ImportError:
    print("matplotlib is not installed, so the figure was not redrawn.")
else:
    figure = Figure(figsize=(4.8, 3.6), dpi=100, layout="tight")
    axes = figure.subplots()
    axes.scatter(bmi, progression, s=9, linewidths=0)
    axes.set_xlabel("Body mass index")
    axes.set_ylabel("Disease progression after one year")
    figure.savefig("scatter.png", metadata={"Software": None})
