TEST_SUITES += test-plumbing test-launcher

test-plumbing:
	@tests/plumbing/make-test

test-launcher: $(IMAGES) $(FIRMWARE)
	@tests/plumbing/make-run $(LAUNCHED_MACHINES)
