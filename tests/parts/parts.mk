# What the build refuses: a bad reference, a circle of modules, and content that does not fit.

TEST_SUITES += test-parts
.PHONY: test-parts test-nes-banks

test-parts: $(IMAGES)
	@tests/parts/run

test-nes-banks: test-parts
