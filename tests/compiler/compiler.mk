TEST_SUITES += test-compiler

test-compiler:
	@tests/compiler/run $(CC65_FLAGS)
