## What a number of trials can show. Intervals are Clopper–Pearson's at 95%, and the test is Fisher's, two-sided.

stats-reach-alone = { $perfect } 성공하더라도 실패율의 95% 신뢰구간 상한은 { $rate }입니다.
stats-reach-never = 비교하는 두 조건의 시행 횟수가 각각 { $first }회, { $second }회이면 결과가 어떻게 나오든 p < 0.05가 될 수 없습니다. 어떤 일이 일어나는지는 볼 수 있지만, 어느 조건이 더 나은지는 가릴 수 없습니다.
stats-reach-gap = p < 0.05가 되려면 성공 횟수가 대략 “{ $perfect }”와 “{ $other }”만큼은 벌어져야 합니다. 이보다 작은 차이는 가려낼 수 없습니다.
stats-rate-no-failure = { $tally } 성공했지만 실패할 가능성은 남아 있습니다. 실패율의 95% 신뢰구간 상한은 { $rate }입니다.
stats-rate-no-success = { $tally } 성공에 그쳤지만 성공할 가능성은 남아 있습니다. 성공률의 95% 신뢰구간 상한은 { $rate }입니다.
stats-rate-between = { $tally } 성공했습니다. 성공률의 95% 신뢰구간은 { $low }~{ $high }입니다.

## Two conditions compared

stats-figures = 각각 { $more }와 { $fewer }, 피셔의 정확 검정 { $p }
stats-across-criteria = “{ $ahead }” 조건과 “{ $behind }” 조건은 서로 다른 기준으로 판정했습니다({ $figures }). 차이가 있더라도 기준이 달라서 생긴 것일 수 있으므로, 에이전트가 다르게 행동한 결과라고 할 수 없습니다.
stats-cannot-tell = 이번 시행만으로는 “{ $ahead }” 조건과 “{ $behind }” 조건의 성공률이 다르다고 할 수 없습니다({ $figures }). 그렇다고 두 조건이 같다는 뜻은 아닙니다.
stats-cannot-tell-on = 이번 시행만으로는 “{ $ahead }” 조건과 “{ $behind }” 조건에서 “{ $on }”에 해당하는 비율이 다르다고 할 수 없습니다({ $figures }). 그렇다고 두 조건이 같다는 뜻은 아닙니다.
stats-unplanned-gap = “{ $ahead }” 조건의 성공률이 “{ $behind }” 조건보다 높았습니다({ $figures }). 다만 미리 계획한 비교가 아니므로, 결론이 아니라 다음 실험에서 확인할 가설입니다.
stats-unplanned-gap-on = “{ $on }”에 해당하는 비율은 “{ $ahead }” 조건이 “{ $behind }” 조건보다 높았습니다({ $figures }). 다만 미리 계획한 비교가 아니므로, 결론이 아니라 다음 실험에서 확인할 가설입니다.
stats-gap = “{ $ahead }” 조건의 성공률이 “{ $behind }” 조건보다 높았습니다({ $figures }). 두 조건에 실제로 차이가 없다면 이 정도 이상의 차이가 나는 일은 드뭅니다. 다만 이 입력 자료에서만 확인한 결과입니다.
stats-gap-on = “{ $on }”에 해당하는 비율은 “{ $ahead }” 조건이 “{ $behind }” 조건보다 높았습니다({ $figures }). 두 조건에 실제로 차이가 없다면 이 정도 이상의 차이가 나는 일은 드뭅니다. 다만 이 입력 자료에서만 확인한 결과입니다.
stats-costs-differ = 시행 1회의 평균 비용은 “{ $dearest }” 조건이 { $cost }입니다. “{ $cheapest }” 조건의 { $times }배입니다.
stats-costs-alike = 시행 1회의 비용은 어느 조건에서나 { $cost } 정도로 비슷했습니다.

## An attempt's conclusion, before any comparison

stats-awaiting-verdicts = 시행 { $unscored }회가 판정을 기다리고 있어 아직 결론을 낼 수 없습니다.
stats-no-trial-yet = 결과에 넣을 시행이 아직 없어 결론을 낼 수 없습니다.
stats-for-condition = “{ $title }” 조건에서 { $finding }
stats-test-comes-later = 계획한 검정은 모든 시행과 판정이 끝난 뒤에 합니다.

## What got worse with a proposed change

loss-could-not-run = { $title }: 진행하지 못한 시행이 { $now }회입니다. 변경안을 적용하지 않았을 때는 { $before }회였습니다.
loss-hook-crashes = { $title }: 훅이 오류로 멈춘 시행이 { $now }회입니다. 변경안을 적용하지 않았을 때는 { $before }회였습니다.
loss-on-criterion = { $title }: “{ $criterion }” 기준을 { $now } 충족했습니다. 변경안을 적용하지 않았을 때의 결과는 { $before }입니다.
loss-as-locked = 처음 확정한 기준으로 판정한 결과입니다.
