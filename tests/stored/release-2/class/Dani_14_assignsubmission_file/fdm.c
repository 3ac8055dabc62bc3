int fdm(char **board) { return 1; }
