# What the NES's scenarios cannot show: the banks' references, and a second emulator's opinion.

TEST_SUITES += test-nes-banks test-fceux

test-nes-banks: build/lightwall.nes
	@awk -f tests/nes/banks.awk build/nes/lightwall.dbg

test-fceux: build/lightwall.nes
	@tests/nes/fceux build/lightwall.nes build/nes/lightwall.labels build/fceux
