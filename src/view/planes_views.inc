/* VIEW(name_of_view) */
VIEW(planes_view)
VIEW(proof_view)
