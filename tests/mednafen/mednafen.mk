# A second opinion on the PC Engine's image.

TEST_SUITES += test-mednafen
test-mednafen: build/lightwall.pce
	@tests/mednafen/run $< build/mednafen
