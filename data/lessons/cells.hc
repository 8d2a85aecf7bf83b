# Cells and their polynomial (Mayoraz 1995)
planes add x >= 0, y >= 0, x + y >= 1
say "Each line gives a point one bit: + on the side of its arrow. Three bits could spell {2^3} sign vectors, but only {cells: cells} occur. Those are the cells."
pause

label parity; fit; view planes
say "Label each cell with the product of its bits. That product has degree 3, yet 'fit' finds a polynomial of degree {degree} that agrees on every cell. In the plane, degree 2 is always enough."
pause

highlight term 1,2
say "Each term of degree 2 belongs to a crossing. Its coefficient, here {why term 1,2: coefficient}, depends only on the four cells around that crossing."
pause

highlight off
ask answer="eval --+: value" why="That is not ±1, and need not be: no point has those signs. This freedom is what lowers the degree." No cell has the signs --+. What is the polynomial's value there? Add up the terms, or try 'eval --+'.

example point-cell; cells; view planes
say "The surprise: a cell need not have any area. These closed half-planes share only the origin, so there are {regions} regions but {cells} cells. Whole-number data lands on such cells all the time."
pause

example xor; view planes
say "This is a network: the lines are its hidden units, and the polynomial is its output. XOR needs only the one term b1·b2."
pause

points add 1/4,1/4 +; view planes
ask until="cells: cells > 4" solution="points separate" why="Every new hidden unit adds terms, but the degree stays at 2." A new point now shares a cell with one of the other label. Add a line that parts them, with 'planes add' or 'points separate'.
