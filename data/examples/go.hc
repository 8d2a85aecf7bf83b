# The go board: 36 lines, 361 cells, and five terms for one stone
points clear
planes grid 19 19
label all -
label at 10,10 +
fit
say "One stone needs 5 of the 361 terms. Try 'label at 4,4 +' or 'encodings'."
