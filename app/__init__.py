"""What touches a terminal, a socket or a disk: the command line, the workbench and stored files."""
