/* VIEW(name_of_view) */
VIEW(solver_view)
VIEW(capacity_view)
VIEW(cover_view)
VIEW(memory_view)
