TEST_SUITES += test-plumbing test-launcher test-kept-records

test-plumbing:
	@tests/plumbing/make-test

test-launcher: $(IMAGES) $(FIRMWARE)
	@tests/plumbing/make-run $(LAUNCHED_MACHINES)

test-kept-records: $(IMAGES) $(FIRMWARE)
	@tests/plumbing/kept-records $(LAUNCHED_MACHINES)
