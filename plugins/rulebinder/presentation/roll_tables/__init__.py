"""Tables that a die picks a row of. They are found once, on the tree, for every output."""
