## The rules

rules = How to play
rule-regions = Fill each region with the numbers from 1 to its size, once each.
rule-touching = Equal numbers never touch, not even at a corner.
rules-footnote = There is no rule about rows or columns. Each puzzle has one solution, and logic alone finds it.
try-lesson = Try it in a short lesson
