## What if

what-if = What if
keep = Keep
discard = Discard
what-if-start = Suppose a number, and see what follows.
what-if-supposing = Supposing that { $cell } is { $digit }.
what-if-clash = The { $digit }s in { $cells } clash.
what-if-not-forced = Not every step was forced, so this proves nothing.
what-if-strike = Strike { $digit } from { $cell }
what-if-broken = The board already breaks the rules, so a what-if can prove nothing.
what-if-discarded = What-if discarded.
what-if-resume = Bring it back
