## Skill, and Next for you

standing-not_met = Not met
standing-met = Met
standing-helped = Found with help
standing-alone = Found alone
standing-quicker = getting quicker
stats-techniques = Your techniques
stats-techniques-explanation = This goes by your lessons and your latest ten puzzles of each level.
coach-for-you = Next for you
coach-skip = Skip this
coach-learn = Lesson: { $technique }
coach-lesson-hinted = You took a hint for it lately.
coach-lesson-needed = Puzzles of your level need it.
coach-lesson-unfound = Your latest solves did not use it.
coach-puzzle = A puzzle for: { $technique }
coach-puzzle-why = You did the lesson. Now find it in play.
coach-moment = Try a moment again
coach-moment-stall = You were stuck here { $days } days ago.
coach-moment-hint = You took a hint here { $days } days ago.
coach-moment-mistake = It went wrong here { $days } days ago.
coach-level = Play: { $level }
coach-level-first = A gentle one to begin with.
coach-level-outgrown = The level below has become easy for you.
coach-level-settle = Keep practising at this level.
coach-level-rest = The harder ones took many hints.
