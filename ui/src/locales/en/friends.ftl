## A game on its way to another device

continue-elsewhere = Continue on another device
continue-game = Scan this on your other device, or open the link there. It goes on with your numbers, notes and clock.
continue-result = Scan this on your other device, or open the link there. The result then counts there too.
arrived-continued = Your game goes on here.
arrived-outdated = You have played on since that link was made.
arrived-parted = This game went on differently on the two devices. Both are kept.
arrived-finished = This result now counts here. “{ import-undo }” in { settings } takes it back.
cannot-play-bad_clock = That result has a date that cannot be right. Check the clocks of both devices.

## Asking a friend

ask-friend = Ask a friend
ask-explanation = Your friend sees the board as it stands, can try moves, and can send it back.
ask-message = I am stuck on this Suguru. Do you see the next step? { $link }
visit-title = A friend’s board
visit-line = Try anything: your own games stay as they are.
spoiler-warning = This link shows numbers of a puzzle that you have not solved yet. Looking changes nothing in your own game.
spoiler-show = Show the numbers
spoiler-own = Solve it myself first
answer-send = Send it back
answer-explanation = Your friend sees what you have changed, and can take it over.
answer-message = Here is your Suguru back, with my moves. { $link }
answer-title = Your friend’s answer
answer-changes =
    { $count ->
        [0] It is the same as your board.
        [one] One cell differs. Taking their board replaces yours and counts as a hint.
       *[other] { $count } cells differ. Taking their board replaces yours and counts as a hint.
    }
answer-theirs = Your friend’s board
answer-own = Your board
answer-take = Take it
answer-keep = Keep mine

## What a link is for

purpose-ask = A friend’s board
purpose-answer = An answer
purpose-continue = A game to continue
purpose-finished = A finished game
purpose-challenge = Challenge
purpose-reply = Reply
purpose-from = { $kind } from { $name }

## Friends

own-name = Your name
own-name-detail = Optional. It travels in your challenges and replies.
time-to-beat-named = To beat: { $name }, { $time }, { $help }
duel-replied = { $name } has replied to your challenge.
duel-beat-by_copying = You beat { $name }
duel-beat-by_time = You beat { $name } by { $time }
duel-beat-by_hints =
    { $hints ->
        [one] You beat { $name } with one hint fewer
       *[other] You beat { $name } with { $hints } fewer hints
    }
help-also =
    { $hints ->
        [0] { hints-used } (used: { $others })
       *[other] { hints-used } (also used: { $others })
    }
help-copied = { $help }, begun elsewhere
helped-usedCheck = Check
helped-sawWrong = Wrong numbers
helped-sawSolution = the solution
friends = Friends
friend-unnamed = A friend without a name
tally-won = { $count } won
tally-lost = { $count } lost
tally-tied = { $count } tied
tally-open = { $count } to play
rematch = Rematch
rematch-detail = A new puzzle: { $kind }. Solve it, then send the challenge.
friend-name = Name
friend-merge = Merge
friend-merge-with = This is the same person as
friend-is-me = Me, on another device
friend-remove = Remove
friend-remove-warning = This friend’s name and results go for good. Your own results stay.
