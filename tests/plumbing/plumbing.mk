TEST_SUITES += test-plumbing
test-plumbing:
	@tests/plumbing/make-test
