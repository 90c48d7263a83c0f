TEST_SUITES += test-art
test-art: build/tools/art
	@tests/art/run
