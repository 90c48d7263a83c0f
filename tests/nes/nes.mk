# What the NES's scenarios cannot show: a second emulator's opinion.

TEST_SUITES += test-fceux

test-fceux: build/lightwall.nes
	@tests/nes/fceux build/lightwall.nes build/nes/lightwall.labels build/fceux
