# The ladder's opponents, the order of the levels, and the trainer.

TEST_SUITES += test-ladder
.PHONY: test-ladder

test-ladder: build/ladder build/lightwall-bot build/train
	@tests/ladder/check.sh
