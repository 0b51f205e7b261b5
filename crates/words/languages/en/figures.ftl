form-figures = Every number written comes from the data
blank-data = The data
check-figures = every new number in { $source } is found in, or worked out from, { $from }
judged-no-figure = It wrote no new number.
judged-figures-traced = { $of ->
        [one] The one new number matches
       *[other] All { $of } new numbers match
    } the data. Check that each is the figure that its sentence means:
judged-figures-untraced = Reins could not trace { $count } of the { $of } new numbers to the data. Look at { $count ->
        [one] it
       *[other] them
    } yourself:
judged-figure-is = • { $number }: { $what }
judged-figure-in = • { $number } in { $name }: { $place }
figure-in-instruction = given in the instruction
figure-in-earlier-report = stood in the report before
figure-found = stands in { $file }
figure-statistic = { $measure } ({ $place })
figure-latest-week = the last seven days
figure-before-latest-week = before the last seven days
figure-count = the count
figure-sum = the total
figure-mean = the mean
figure-median = the median
figure-deviation = the standard deviation
figure-least = the lowest
figure-greatest = the highest
figure-per-day = the average per day
figure-share = the share of the total
figure-holding = those with { $value }
figure-at-least = those at { $value } or more
figure-at-most = those at { $value } or less
figure-over = the total over that of { $other }
figure-difference = { $first } less { $second }
figure-added = { $first } plus { $second }
figure-ratio = { $first } out of { $second }
figure-change = the change from { $first } to { $second }
figure-below = those below { $value }
figures-question = Are the listed numbers right?
figures-to-look-at = The numbers to look at
