example triangle
cells; cells list; why term 1,2; why term 3; eval --+; matrix
terms select 1,2; screen
proof at=3; screen
example point-cell; cells; screen size=60x18
example go; encodings; screen
spectrum majority 3
