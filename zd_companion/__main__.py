from zd_companion.cli import main

main()
