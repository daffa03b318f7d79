"""What each command shows people: a module of its name, with a function `blocks(result)`."""
