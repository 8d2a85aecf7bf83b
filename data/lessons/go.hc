# The go board: two encodings of 361 points (Mayoraz 1995, section 4)
example go; view planes
say "{cells: n} lines cut the plane into the {cells: cells} points of a go board. A set of stones is a labelling, and so a polynomial in those bits. One stone takes {fit: nonzero} terms."
pause

say "There are 2^{cells: n} products of the bits. Theorem 3.1 keeps the {fit: by_degree} of degree 2 or less. Parallel lines never meet, so Theorem 3.2 keeps {fit: by_intersection}: one for each point."
pause

highlight term 9,27
say "A term belongs to a crossing of two lines. The stone's four corners give four terms, and the fifth is the constant."
pause

highlight off; label at 11,10 +; label at 10,11 +
ask answer="label at 11,11 +; fit: nonzero" why="Inner corners cancel, so a rectangle of any size costs as much as one stone." Three stones take {fit: nonzero} terms. How many are there once 11,11 completes the square?

example chess; label all -; label at 4,4 +; encodings
say "A chess square could also be numbered in 6 bits. For one square the lines win by far:"
pause

label parity; encodings
say "The surprise: for the chequer pattern it is the other way round. Neither encoding is better; each makes different things simple."
