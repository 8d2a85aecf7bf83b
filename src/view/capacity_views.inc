/* VIEW(name_of_view) */
