TEST_SUITES += test-release
test-release: $(ARCHIVE) all
	@tests/release/run $<
