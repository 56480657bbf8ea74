"""The command line. It words what the layers below it do, and has no rules of its own."""
