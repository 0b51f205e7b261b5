## A run's record

record-stopped = Stopped
record-wrote-outside = It also wrote { $path }. Undo does not reach there.
record-earlier-snapshot = The agent did not wait for a snapshot, so an earlier one stands for the start of this run. Changes of your own may be listed too.
record-a-hook-crashed = A hook crashed, so it checked nothing.
record-not-understood = Parts of its log were not understood. Show raw
record-what-it-did = What it did, in order
record-answer = Its answer
record-what-shaped-it = What shaped it
record-rules-files = Rules files
record-skills = Skills called
record-skill-files = SKILL.md files read
record-subagents = Subagents
record-hooks = Hooks
record-none-observed = None observed
record-subagent-opened = { $name } (opened { $files })
record-hook-crashed = { $event } crashed: { $message }
record-hook-sent-back = { $event } sent work back: { $message }

## Tool calls and denials

calls-none = It used no tools.
calls-first-only = These are the first { $shown } of { $all } calls.
calls-given = Given: { $input }
calls-no-output = No output was logged.
calls-now = Now
calls-no-denials = No denials observed.
calls-denials = { $count } { $count ->
        [one] denial
       *[other] denials
    }
calls-changed-anyway = The run changed { $files } another way.
calls-show-raw = Show raw

## What a run cost

cost-price-unknown = Price unknown
cost-unknown = Cost unknown
# These four stand beside a sum of money.
cost-basis = at API rates
cost-basis-rehearsal = at API rates; made up, not spent
cost-basis-key = at API rates; billed to your key
cost-basis-plan = at API rates; from your plan's allowance
cost-title = What it cost
cost-from-table = The agent gives no cost, so this is from the price table ({ $date }).
cost-from-agent = This is the agent's own estimate.
cost-add-price = You can add a model's price in prices.toml, in the data folder.
cost-no-tokens = The logs hold no count of tokens.
cost-who = Who
cost-model = Model
cost-tokens = Tokens
cost-cost = Cost
cost-money = Money
cost-kind = Kind
cost-share-of-tokens = Of the tokens
cost-share-of-money = Of the money
cost-cell-unknown = Unknown
cost-context = The context, turn by turn
cost-turn = Turn { $turn }: { $tokens } tokens
cost-context-grows = At each turn the model reads all of it again: { $first } tokens at first, and { $last } at the end.
