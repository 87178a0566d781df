This has no commands, so it would fail if it were taken for a test.
