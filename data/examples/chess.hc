# The chess board: 49 terms in one encoding, and 1 in the other
points clear
planes grid 8 8
label parity
fit
say "The chequer pattern needs 49 terms. 'encodings' finds a way with one."
