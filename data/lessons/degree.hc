# The proof of the degree bound (Theorem 3.1), a plane at a time
planes add x >= 0, y >= 0, x + y >= 1; matrix
say "We want any labels to be a polynomial of degree 2. Give A a row for each of the {size} cells and a column for each term. If A is invertible, we are done."
pause

proof; step
say "The proof adds one line at a time. With one line there are two cells, and the two terms 1 and b1."
pause

step
say "A new line leaves some cells alone (D1), and cuts others into a + part (D2) and a - part (D3). The two parts differ only in the new bit."
pause

step
say "So subtracting their rows cancels every old term. What is left is twice the matrix of the same problem inside the new line, one dimension down. Both factors are invertible by induction."
pause

ask answer="planes add x - y >= 5; matrix: determinant" why="Each cut cell gives a factor 2 at every level. The paper's proof of Theorem 3.2 drops these factors, which does no harm." The determinant is 2 to the sum of the terms' degrees. A fourth line makes 4 terms of degree 1 and 6 of degree 2. What is it then?

example point-cell; planes perturb; view planes
say "The proof assumed general position. Otherwise, nudge the lines: the point cell has swollen to a small triangle, and all {cells: cells} cells are still there."
pause

planes random n=8 seed=2; label random; fit; view planes
say "The surprise is that the proof is the algorithm. Its row operation finds these {nonzero} terms without ever forming A, and does as well for half a million cells."
