TEST_SUITES += test-constants
test-constants: $(IMAGES)
	@tests/constants/run $(MACHINES)
