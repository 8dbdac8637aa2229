"""XL-Masters: Mastermind on a big table."""

ABOUT = "A table-size game of codebreaking for two. One hides a row of colours, and the other cracks it from the pegs."
