## Hints

technique-rules = The two rules
technique-hidden_single = Hidden single
technique-naked_single = Naked single
technique-touches_every_spot = Touches every spot
technique-whole_region = Touches a whole region
technique-naked_pair = Naked pair
technique-naked_triple = Naked triple
technique-hidden_pair = Hidden pair
technique-hidden_triple = Hidden triple
technique-touching_pair = Touching pair
technique-touching_triple = Touching triple
technique-twins = Twins
technique-twins_see_every_spot = Twins see every spot
technique-seeing_set = Seeing set
technique-xy_wing = XY-wing
technique-number_chain = One-number chain
technique-xyz_wing = XYZ-wing
technique-w_wing = W-wing
technique-what_if = What if
technique-deep_what_if = Deep what if
explanation = Explanation
hint-wrong-number = A wrong number
hint-lost-note = A missing note
hint-last-cell = The last cell
hint-not-noted = Your notes already leave that out. The next hint builds on it.
hint-noted-by-hand = Your notes already agree, but they may be unfinished, so hints count only what you struck from full notes.
hint-searching = Searching for the shortest reason…
hint-none = The search ran out of steps before it found a reason. Place a number yourself, and ask again.
show-reason = Show why
apply = Apply
open-lesson = Lesson on this technique
step-through = Step by step
step-previous = Previous step
step-next = Next step
look-region = Look at the region of { $cell }.
look-around = Look at { $cell } and the cells around it.
reason-wrong-number = The { $digit } in { $cell } is wrong, so take it out before you go on.
reason-lost-note = The notes of { $cell } no longer include its number, so put its candidates back.
reason-one-cell = { $cell } is a region of one cell, so it is { $digit }.
reason-hidden_single = { $cell } is the only cell left in its region for the { $digit }.
reason-naked_single = { $cell } can only be { $digit }.
reason-touches_every_spot =
    The { $digits } of this region lies in { $spots }. { $targets } { $count ->
        [one] touches each of those, so it
       *[other] touch each of those, so they
    } cannot be { $digits }.
reason-whole-region =
    { $targets } { $count ->
        [one] touches every cell of the region of { $region }, so it
       *[other] touch every cell of the region of { $region }, so they
    } must be larger than { $size }.
reason-naked_set = { $cells } hold { $digits } between them. So { $targets }, in the same region, cannot be { $removed }.
reason-hidden_set = In this region, { $digits } fit only in { $cells }. That leaves no room for { $removed } in { $targets }.
reason-touching_set =
    { $cells } touch, and hold { $digits } between them. { $targets } { $count ->
        [one] sees each of them, so it
       *[other] see each of them, so they
    } cannot be { $removed }.
number-in-cell = the { $digit } in { $cell }
reason-last-cell = { $cell } is the last empty cell of its region, which lacks only the { $digit }.
cause-region = Its region already has { $digits }.
cause-touches = It touches { $numbers }.
cause-touches-ringed = It touches the ringed { $digits }.
cause-earlier-digits = Earlier steps ruled out { $digits }.
cause-blockers =
    { $count ->
        [one] The { $digit } in { $blockers } rules
       *[other] The { $digit }s in { $blockers } rule
    } out { $cells }.
cause-ringed = Each ringed { $digit } rules out the cells that it touches.
cause-earlier-cells = Earlier steps ruled out { $cells }.
then-last-note = That leaves { $digit } for { $cell }.
then-last-spot = That leaves { $cell } for the { $digit } of its region.
reason-open-cells =
    { $targets } { $count ->
        [one] touches every open cell of the region of { $region }, so it
       *[other] touch every open cell of the region of { $region }, so they
    } cannot be { $removed }.
reason-spots-of-several =
    In this region, { $digits } fit only in { $cells }. { $targets } { $count ->
        [one] touches each of those, so it
       *[other] touch each of those, so they
    } cannot be { $removed }.
reason-twins = { $outside } is { $digits }. The lit region needs that number too, and only { $inside } can take it without touching { $outside }. So they are twins, and { $inside } cannot be { $removed }.
reason-twins-see-spots = { $outside } and { $inside } are twins: they hold the same number. Together they touch every spot for a { $digits } in the region of { $region }, so neither can be { $digits }.
reason-seeing-set =
    { $cells } all see one another, and hold { $digits } between them. { $targets } { $count ->
        [one] sees each of them, so it
       *[other] see each of them, so they
    } cannot be { $removed }.
reason-xy-wing =
    If { $pivot } is { $a }, then { $first } is { $removed }. If { $pivot } is { $b }, then { $second } is { $removed }. { $targets } { $count ->
        [one] sees both of those, so it
       *[other] see both of those, so they
    } cannot be { $removed }.
reason-number-chain = A { $removed } in { $targets } would force a { $removed } in { $forced }, and leave the region of { $region } no spot for its { $removed }. So { $targets } cannot be { $removed }.
reason-xyz-wing =
    If { $pivot } is not { $removed }, then { $first } or { $second } is. { $targets } { $count ->
        [one] sees all three, so it
       *[other] see all three, so they
    } cannot be { $removed }.
reason-w-wing =
    { $cells } cannot both be { $digit }, as the region of { $region } needs one. So one of them is { $removed }. { $targets } { $count ->
        [one] sees both, so it
       *[other] see both, so they
    } cannot be { $removed }.
reason-chain-no_candidate =
    { $cell } cannot be { $digit }: { $count ->
        [0] that would leave
        [one] after one forced number, that leaves
       *[other] after { $count } forced numbers, that leaves
    } no number for { $where }.
reason-chain-no_spot =
    { $cell } cannot be { $digit }: { $count ->
        [0] that would leave
        [one] after one forced number, that leaves
       *[other] after { $count } forced numbers, that leaves
    } no cell for the { $missing } in the region of { $where }.
reason-steps-no_candidate =
    { $cell } cannot be { $digit }: after { $count ->
        [one] one step
       *[other] { $count } steps
    }, that leaves no number for { $where }.
reason-steps-no_spot =
    { $cell } cannot be { $digit }: after { $count ->
        [one] one step
       *[other] { $count } steps
    }, that leaves no cell for the { $missing } in the region of { $where }.
walk-suppose = Suppose that { $cell } is { $digit }.
walk-conclusion = So { $cell } cannot be { $digit }.
dead-end-no_candidate = No number is left for { $where }.
dead-end-no_spot = The region of { $where } has no cell left for its { $missing }.
why-wrong = Why is this wrong?
why-touches = The { $digit } in { $cell } touches the { $digit } in { $other }.
why-repeats = The region of { $cell } already has its { $digit }, in { $other }.
why-no-short-reason = The { $digit } in { $cell } is wrong, but no short chain shows it from here. It would fail only much later.
why-others-left-out =
    { $count ->
        [one] Your number in { $cells } is wrong too, so it is
       *[other] Your numbers in { $cells } are wrong too, so they are
    } left out here.
why-earlier = An earlier number was wrong too, so Rewind goes back to before that one.
rewind =
    Rewind { $count ->
        [one] one move
       *[other] { $count } moves
    }
