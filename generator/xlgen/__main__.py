from xlgen.cli import program

program()
