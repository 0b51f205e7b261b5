## What a number of trials can show. Intervals are Clopper–Pearson's at 95%, and the test is Fisher's, two-sided.

stats-reach-alone = Even { $perfect } would leave room for a failure rate of { $rate }.
stats-reach-never = { $first } against { $second } can never reach p < 0.05, however they come out. They can show you what happens, but not settle which condition is better.
stats-reach-gap = To reach p < 0.05, the gap must be about as wide as { $perfect } against { $other }. A smaller one would go unseen.
stats-rate-no-failure = { $tally } still allows a failure rate as high as { $rate }.
stats-rate-no-success = { $tally } still allows a success rate as high as { $rate }.
stats-rate-between = { $tally } fits any success rate from { $low } to { $high }.

## Two conditions compared

# $on, where there is one, is the title of the one criterion or count that is compared.
stats-figures = { $more } against { $fewer }, { $p }
stats-across-criteria = “{ $ahead }” and “{ $behind }” were judged by different criteria, so no difference between them ({ $figures }) can be put down to the agent.
stats-cannot-tell = These trials are too few to say whether “{ $ahead }” or “{ $behind }” does better ({ $figures }). The two may still differ.
stats-cannot-tell-on = These trials are too few to say whether “{ $ahead }” and “{ $behind }” differ on “{ $on }” ({ $figures }). They still may.
stats-unplanned-gap = “{ $ahead }” succeeded more often than “{ $behind }” ({ $figures }), but this was not planned, so it is an idea for the next experiment rather than a finding.
stats-unplanned-gap-on = “{ $ahead }” had “{ $on }” more often than “{ $behind }” ({ $figures }), but this was not planned, so it is an idea for the next experiment rather than a finding.
stats-gap = “{ $ahead }” succeeded more often than “{ $behind }” ({ $figures }); chance alone rarely gives such a gap, though it was seen only on this input.
stats-gap-on = “{ $ahead }” had “{ $on }” more often than “{ $behind }” ({ $figures }); chance alone rarely gives such a gap, though it was seen only on this input.
stats-costs-differ = A trial of “{ $dearest }” cost { $cost } on average, { $times } times as much as one of “{ $cheapest }”.
stats-costs-alike = A trial cost about the same in each condition, around { $cost }.

## An attempt's conclusion, before any comparison

stats-awaiting-verdicts = Nothing can be concluded while { $unscored } { $unscored ->
        [one] trial waits
       *[other] trials wait
    } for a verdict.
stats-no-trial-yet = No trial counts yet, so nothing can be concluded.
# $finding is one of the stats-rate messages.
stats-for-condition = For “{ $title }”, { $finding }
stats-test-comes-later = The planned test runs when all trials are in and scored.

## What got worse with a proposed change

# $title is that of the condition which has the change.
loss-could-not-run = { $title }. Trials that could not run: { $now }, against { $before } without it.
loss-hook-crashes = { $title }. Trials in which a hook crashed: { $now }, against { $before } without it.
loss-on-criterion = { $title }. “{ $criterion }” was met in { $now }, against { $before } without it.
loss-as-locked = That is by the criteria as first locked.
