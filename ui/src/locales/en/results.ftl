## Results that stay, and sharing them

result = Result
result-best = Your best time
result-solved-on = Solved on { $date }
result-no-board = This solve is from before boards were kept. Open the puzzle’s link to see it here.
result-missing = This result is no longer here.
result-board = The solved board
play-again = Play again
play-again-resume = Continue playing again
playing-again = Playing again
duel-won-by_copying = You won
duel-lost-by_copying = { $name } won
duel-won-by_time = You won by { $time }
duel-lost-by_time = { $name } won by { $time }
duel-won-by_hints =
    { $hints ->
        [one] You won with one hint fewer
       *[other] You won with { $hints } fewer hints
    }
duel-lost-by_hints =
    { $hints ->
        [one] { $name } won with one hint fewer
       *[other] { $name } won with { $hints } fewer hints
    }
duel-tie = A dead heat
duel-rule = Fewer hints wins. With equal hints, the faster time.
duel-rule-copied = A whole solve beats one that was begun elsewhere.
duel-reply-message = Suguru no. { $number }: I took { $time }, { $help }.
duel-reply-won = I win this one!
duel-reply-lost = You win this one.
duel-reply-tie = A dead heat!
challenge-own = That link carries your own result.
challenge-another = Another challenge: { $time }, { $help }. All are kept, and the best is the one to beat.
share-daily = Suguru { daily-named } · { $date }
share-puzzle = Suguru no. { $number }
share-copied = Copied, ready to paste.
share-picture = Picture
share-picture-description = A card with the unsolved puzzle and your result
share-save-picture = Save picture
share-text = Message
share-as = Share as
history-more = Show more
share-copy = Copy
share-result = Share result
share-key = Thinking time: { $quick } short, { $slow } long
duel-send = Send result back
